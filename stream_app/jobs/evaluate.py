"""The `evaluate` job: choosing the measures that fit a dataset."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.datasets.material import read_scenes
from stream_app.datasets.sequences import find_sequences
from stream_app.detection.detector import ModelDetector
from stream_app.evaluation import (
    ablation,
    blocking,
    garments,
    label_images,
    masks,
    reidentification,
    sequences,
    stills,
    tud,
)
from stream_app.evaluation.report import Report
from stream_app.solver.models import Models
from stream_app.video.folder import FrameFolder

# Boxes are moved on every few scenes only, since each costs eight segmentations.
ROBUSTNESS_STRIDE = 4


@dataclass(frozen=True)
class Evaluation:
    dataset: str
    paths: Sequence[Path]
    true_boxes: bool
    ablation: bool = False
    masks: Path | None = None
    stride: int = 1
    face_model: Path | None = None
    results: Path | None = None

    def __post_init__(self) -> None:
        for path in filter(None, (*self.paths, self.masks, self.results)):
            if not path.exists():
                raise InputError(f"There is no file or folder {path}. Check the path.")
        if self.true_boxes and self.dataset not in ("coco", "mots", "clothing") and not self.masks:
            raise InputError("True boxes and --ablation need masks: use coco, mots or --masks.")
        if self.ablation and not self.true_boxes:
            raise InputError("--ablation uses true boxes; drop --boxes detected.")
        if self.results and (self.dataset not in ("mot", "mots") or self.true_boxes):
            raise InputError("--results takes another tracker's results, for mot or mots.")
        if self.masks and self.dataset != "tud-crossing":
            raise InputError("--masks is for tud-crossing; the other datasets have their own.")
        if self.dataset == "tud-crossing" and (len(self.paths) > 1 or self.stride > 1):
            raise InputError("tud-crossing takes one folder, and no --stride.")

    def _scenes(self) -> Iterator[Scene]:
        if self.masks:
            return label_images.scenes(FrameFolder(self.paths[0], tud.FPS), self.masks)
        if self.dataset == "coco":
            return islice(read_scenes(self.paths, "evaluate"), 0, None, self.stride)
        return chain.from_iterable(
            s.scenes(self.stride) for s in find_sequences(self.paths, "mots.txt")
        )

    def run(self, settings: Settings) -> Report:
        if self.dataset == "clothing":
            return self._clothing(settings)
        models = Models(settings)
        if self.true_boxes:
            return self._with_true_boxes(models)
        with_masks = self.dataset == "mots"
        tracked = []
        if self.dataset in ("mot", "mots"):
            tracked = find_sequences(self.paths, "mots.txt" if with_masks else "gt.txt")
        detector = ModelDetector(settings, are_photos=self.dataset == "coco")
        if self.dataset == "tud-crossing":
            return tud.tud_report(self.paths[0], models, detector, self.masks)
        if self.dataset == "coco":
            return stills.detected_box_report(self._scenes(), models, detector)
        runs = {s: sequences.observe(s.source(), models, detector, self.stride) for s in tracked}
        report = sequences.tracking_report(runs, with_masks)
        if self.results:
            theirs = sequences.other_trackers_rows(runs, self.results, with_masks)
            kind = "Mask" if with_masks else "Box"
            report.tables[f"{kind} tracking, {self.results.name}"] = theirs
        return report

    def _clothing(self, settings: Settings) -> Report:
        """CCP for the masks and parts, and MOT sequences for matching."""
        photos = [path for path in self.paths if (path / "labels.txt").is_file()]
        if len(photos) > 1:
            raise InputError("Give one CCP folder, and any number of MOT sequences.")
        tracked = find_sequences([path for path in self.paths if path not in photos], "gt.txt")
        report = reidentification.matching_report(tracked, settings)
        for folder in photos:
            found = garments.clothing_report(
                folder, settings, self.face_model, self.ablation, self.stride
            )
            report.tables = found.tables | report.tables
        return report

    def _with_true_boxes(self, models: Models) -> Report:
        report = Report()
        if self.ablation:
            report.tables["Ablation, true boxes"] = ablation.ablation_rows(self._scenes(), models)
            some = islice(self._scenes(), 0, None, ROBUSTNESS_STRIDE)
            report.plots = ablation.robustness_plots(some, models)
        else:
            report.tables["Masks, true boxes"] = masks.true_box_rows(
                self._scenes(), models.segmenter
            )
        if self.dataset != "coco":
            report.tables["Blocking"] = {
                "Agrees with feet": blocking.feet_row(self._scenes(), models)
            }
        elif self.ablation:
            report.tables["Blocking on composites"] = blocking.composite_rows(
                self._scenes(), models
            )
            detector = ModelDetector(models.settings, are_photos=True)
            detected = stills.detected_box_report(self._scenes(), models, detector)
            report.tables |= detected.tables
            report.plots |= detected.plots
        return report
