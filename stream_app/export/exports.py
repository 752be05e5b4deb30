"""Exports, made from a results folder. They leave out whatever was rejected."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from stream_app.core.errors import InputError
from stream_app.core.workers import Workers
from stream_app.export.dataset import Dataset
from stream_app.formats import mot, mots, tables
from stream_app.results.derived import Derived, ExportOptions
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.names import EXPORTS
from stream_app.results.record import AnalysisRecord
from stream_app.results.stored_results import StoredResults

log = logging.getLogger(__name__)

WITH_IMAGES = {"coco", "cvat", "yolo"}


class Images(NamedTuple):
    """Of the exports that have them. These hold every `stride`th processed frame, or else all.

    `source` is where the footage is now, if it has moved.
    """

    stride: int | None = None
    wanted: bool = True
    source: Path | None = None


def parse_list(text: str) -> list[str]:
    kinds = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    for kind in kinds:
        if kind not in EXPORTS:
            raise InputError(f"Unknown export '{kind}'. Choose from {', '.join(EXPORTS)}.")
    return kinds


def check(kinds: list[str], images: Images, source: Path | None) -> None:
    if images.stride and not WITH_IMAGES.intersection(kinds):
        raise InputError("--export-images goes with the coco, cvat and yolo exports; ask for one.")
    if images.stride and not images.wanted:
        raise InputError("Give either --export-images or --no-images, not both.")
    if images.stride and source is None:
        raise InputError("--export-images needs a source on disk. Record it first, or drop that.")


def export(
    folder: ResultsFolder[AnalysisRecord],
    kinds: list[str],
    images: Images,
    stored: StoredResults | None = None,
    workers: Workers | None = None,
) -> list[Path]:
    """`stored` is the folder's, if the caller has opened it."""
    if not kinds:
        return []
    record = folder.record
    if "cvat" in kinds and tables.TRACKS not in record.files:
        raise InputError("The cvat export is for videos. For photos, CVAT imports coco.")
    stored = stored or StoredResults(folder.path, record)
    writers: dict[str, Callable[[Path], None]] = {
        "trajectories": lambda path: tables.write_trajectories(path, stored.accepted(masks=False)),
        "mot": lambda path: mot.write(path, stored.accepted(masks=False)),
        "mots": lambda path: _write_mots(folder, path, stored),
    }

    def write(kind: str) -> None:
        with folder.replacing(EXPORTS[kind]) as path:
            writers[kind](path)
        options = ExportOptions(stride=images.stride, images=images.wanted)
        record.derived.exports[kind] = Derived(
            made_from=stored.inputs.only("source", "frames", "edits"),
            options=options if kind in WITH_IMAGES else ExportOptions(),
        )
        folder.save()

    # These come first, so that trouble with images does not cost them.
    for kind in kinds:
        if kind not in WITH_IMAGES:
            write(kind)
    if with_images := [kind for kind in kinds if kind in WITH_IMAGES]:
        footage = _footage(folder, images)
        data = Dataset(folder, stored, images.stride or 1, footage, workers or Workers(1))
        data.write_images()
        writers |= {"coco": data.write_coco, "yolo": data.write_yolo}
        writers["cvat"] = lambda path: data.write_cvat(path, images.source)
        for kind in with_images:
            write(kind)
    return [folder.path / EXPORTS[kind] for kind in kinds]


def _footage(folder: ResultsFolder[AnalysisRecord], images: Images) -> Footage | None:
    """Labels are of use without their images, unless those were asked for."""
    try:
        return Footage(folder.record, images.source) if images.wanted else None
    except InputError as error:
        if images.stride or images.source:
            raise
        log.warning("Only labels are written, without their images. %s", error)
        return None


def _write_mots(folder: ResultsFolder[AnalysisRecord], path: Path, stored: StoredResults) -> None:
    """The format has ids for 999 people, so the rest go into further files."""
    people = list({p.id: None for result in stored.accepted(masks=False) for p in result.people})
    count = (len(people) - 1) // mots.MAX_PEOPLE + 1
    names = [f"exports/mots-{number}.txt" for number in range(2, count + 1)]
    folder.remove(n for n in folder.record.files if n.startswith("exports/mots-"))
    folder.add_files(names)
    if names:
        log.warning("MOTS holds 999 people, so it goes on in %d more files.", len(names))
    mots.write_parts([path, *(folder.path / name for name in names)], stored.accepted(), people)
