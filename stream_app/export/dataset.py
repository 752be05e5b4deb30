"""The exports that go with images: `cvat`, and `coco` and `yolo` with their split."""

import logging
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cached_property
from itertools import compress
from pathlib import Path

import numpy as np

from stream_app.core.ahead import behind
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult
from stream_app.core.workers import Workers
from stream_app.export.cvat_files import write_cvat_files
from stream_app.export.splits import split_by_time
from stream_app.formats import coco, yolo
from stream_app.formats.images import write_image
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.record import AnalysisRecord
from stream_app.results.stored_results import StoredResults

log = logging.getLogger(__name__)

IMAGES = "exports/images/"
LABELS = "exports/labels/"
# What the images must leave free of the disk.
RESERVE_BYTES = 200e6


def _image_namer(originals: list[str], are_written: bool) -> Callable[[int], str]:
    """The source's own file names where it has them, unless two would share a label file."""
    if originals and len({Path(name).stem.casefold() for name in originals}) == len(originals):
        names = list(map(_trainable, originals)) if are_written else originals
        return lambda frame: names[frame - 1]
    # CVAT knows a video's frames by these names, which count from 0.
    return lambda frame: f"frame_{frame - 1:06d}.jpg"


def _trainable(name: str) -> str:
    """Ultralytics passes over these two formats."""
    return Path(name).stem + ".png" if name.lower().endswith((".ppm", ".pgm")) else name


class Dataset:
    """Every `stride`th processed frame. Without `footage`, only labels are written."""

    def __init__(
        self,
        folder: ResultsFolder[AnalysisRecord],
        stored: StoredResults,
        stride: int,
        footage: Footage | None,
        workers: Workers,
    ) -> None:
        self._workers = workers
        self._folder = folder
        self._stored = stored
        self._places = range(0, sys.maxsize, stride)
        self._footage = footage
        self._name_of = _image_namer(folder.record.frame_names, are_written=footage is not None)
        self._names: dict[int, str] = {}
        self._times = []
        self._has_people = []
        self._hidden = 0
        for result in self._results(masks=False):
            self._names[result.frame] = self._name_of(result.frame)
            self._times.append(result.time)
            self._has_people.append(any(person.state != "hidden" for person in result.people))
            self._hidden += sum(person.state == "hidden" for person in result.people)

    @cached_property
    def _splits(self) -> dict[str, Array]:
        """Which frames are in `train`, and which in `val`."""
        splits = split_by_time(np.array(self._times), np.array(self._has_people))
        log.info("Hidden people left out of the training data: %d.", self._hidden)
        log.info("Frames for training: %d. For validation: %d.", *map(np.sum, splits))
        return splits._asdict()

    def write_images(self) -> None:
        if self._footage is None:
            return
        names = self._names
        missing = sum(not (self._folder.path / IMAGES / name).exists() for name in names.values())
        self._folder.add_files(IMAGES + name for name in names.values())
        pictures = self._footage.beside(self._results(masks=False))
        with closing(pictures), behind(write_image) as write:
            for count, (frame, _) in enumerate(pictures):
                path = self._folder.path / IMAGES / names[frame.number]
                if count:
                    write(path, frame.image)
                else:
                    write_image(path, frame.image)
                    self._check_room(missing * path.stat().st_size)

    def write_cvat(self, path: Path, place: Path | None = None) -> None:
        write_cvat_files(path, self._folder, self._stored, self._names, place, self._workers)

    def write_coco(self, path: Path) -> None:
        """Every frame with exact masks, and each split with polygons."""
        coco.write(path, self._results(), self._names, self._workers)
        for split, chosen in self._splits.items():
            results = self._stored.accepted(only=set(compress(self._places, chosen)))
            with self._folder.replacing(f"exports/coco_{split}.json") as part:
                coco.write(part, results, self._names, self._workers, as_polygons=True)

    def write_yolo(self, path: Path) -> None:
        folder = self._folder
        labels = self._label_files()
        folder.add_files(labels.values())
        texts = self._workers.map(yolo.labels, self._stored.accepted(only=labels))
        for place, text in zip(sorted(labels), texts, strict=True):
            (folder.path / labels[place]).write_text(text, encoding="utf-8")
        for split, chosen in self._splits.items():
            with folder.replacing(f"exports/{split}.txt") as part:
                text = yolo.image_list(compress(self._names.values(), chosen))
                part.write_text(text, encoding="utf-8", errors="surrogateescape")
        # Ultralytics keeps the labels there, and notices only a change in their files' sizes.
        (folder.path / "exports/labels.cache").unlink(missing_ok=True)
        path.write_text(yolo.DATA, encoding="utf-8")

    def _label_files(self) -> dict[int, str]:
        """By place, those of the chosen frames, and of any that an earlier export left.

        To a reader of the whole folder, an image without a label file shows nobody.
        """
        stems = dict(zip(self._places, (Path(n).stem for n in self._names.values()), strict=False))
        listed = (name for name in self._folder.record.files if name.startswith((IMAGES, LABELS)))
        left = {Path(name).stem for name in listed if (self._folder.path / name).exists()}
        if others := left - set(stems.values()):
            for place, result in enumerate(self._stored.uncorrected(masks=False)):
                if (stem := Path(self._name_of(result.frame)).stem) in others:
                    stems[place] = stem
        if strangers := left - set(stems.values()):
            raise InputError(f"{min(strangers)} in exports/ is of no frame here. Remove exports/.")
        return {place: f"{LABELS}{stem}.txt" for place, stem in stems.items()}

    def _results(self, masks: bool = True) -> Iterator[FrameResult]:
        return self._stored.accepted(masks, self._places)

    def _check_room(self, needed: int) -> None:
        free = shutil.disk_usage(self._folder.path).free
        if needed > free - RESERVE_BYTES:
            raise InputError(
                f"The images would take about {needed / 1e9:.1f} GB, and the disk has "
                f"{free / 1e9:.1f}. Take fewer with --export-images N, or give --no-images."
            )
