"""Exports, made from a results folder. They leave out whatever was rejected."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from stream_app.core import files
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult
from stream_app.formats import coco, cvat, mot, mots, results, tables, yolo
from stream_app.formats.images import read_image, write_image
from stream_app.output.folder import ResultsFolder, read_tracks
from stream_app.temporal.verdicts import accepted_only
from stream_app.video.sources import open_source
from stream_app.video.span import Span

log = logging.getLogger(__name__)

FILES = {
    "trajectories": "exports/trajectories.csv",
    "mot": "exports/mot.txt",
    "mots": "exports/mots.txt",
    "coco": "exports/coco.json",
    "cvat": "exports/cvat.xml",
    "yolo": "exports/data.yaml",
}
TRAINING = {"coco", "yolo"}
IMAGES = "exports/images/"
LABELS = "exports/labels/"


def parse_list(text: str) -> list[str]:
    kinds = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    for kind in kinds:
        if kind not in FILES:
            raise InputError(f"Unknown export '{kind}'. Choose from {', '.join(FILES)}.")
    return kinds


def check(kinds: list[str], image_stride: int | None, source: Path | None) -> None:
    if image_stride and not TRAINING.intersection(kinds):
        raise InputError("--export-images goes with the coco and yolo exports; ask for one.")
    if image_stride and source is None:
        raise InputError("--export-images needs a source on disk. Record it first, or drop that.")


def export(folder: ResultsFolder, kinds: list[str], image_stride: int | None = None) -> list[Path]:
    """With `image_stride`, training exports hold every so many processed frames, with images."""
    if not kinds:
        return []
    record = folder.record
    rejected = {track.id for track in read_tracks(folder.path, record) if not track.verified}

    def accepted(stride: int | None = None, masks: bool = True) -> Iterator[FrameResult]:
        found = results.read(folder.path / results.NAME, masks)
        return (accepted_only(result, rejected) for result in islice(found, 0, None, stride))

    if "cvat" in kinds and tables.TRACKS not in record["files"]:
        raise InputError("The cvat export is for videos. For photos, CVAT imports coco.")
    names: dict[int, str] = {}
    if TRAINING.intersection(kinds):
        times = {}
        hidden = 0
        for result in accepted(image_stride, masks=False):
            times[result.frame] = result.time
            hidden += sum(person.state == "hidden" for person in result.people)
        names = _image_names(record.get("frame_names", []), list(times), bool(image_stride))
        if image_stride and times:
            _write_images(folder, names, min(times.values()))
        log.info("Hidden people left out of the training data: %d.", hidden)
    writers: dict[str, Callable[[Path], None]] = {
        "trajectories": lambda path: tables.write_trajectories(path, accepted(masks=False)),
        "mot": lambda path: mot.write(path, accepted(masks=False)),
        "mots": lambda path: _write_mots(folder, path, accepted),
        "coco": lambda path: coco.write(path, accepted(image_stride), names),
        "cvat": lambda path: cvat.write(path, lambda: accepted(masks=False)),
        "yolo": lambda path: _write_yolo(folder, path, accepted(image_stride), names),
    }
    for kind in kinds:
        with folder.replacing(FILES[kind]) as path:
            writers[kind](path)
    return [folder.path / FILES[kind] for kind in kinds]


def _image_names(originals: list[str], frames: list[int], written: bool) -> dict[int, str]:
    """The source's own file names where it has them, unless two would share a label file."""
    if originals and len({Path(name).stem.casefold() for name in originals}) == len(originals):
        names = {frame: Path(originals[frame - 1]) for frame in frames}
        return {
            n: (name.with_suffix(".jpg") if written else name).name for n, name in names.items()
        }
    # CVAT knows a video's frames by these names, which count from 0.
    return {frame: f"frame_{frame - 1:06d}.jpg" for frame in frames}


def _write_images(folder: ResultsFolder, names: dict[int, str], start: float) -> None:
    record = folder.record
    places = [Path(place) for place in record.get("photos") or [record["source"]]]
    if record.get("live") or not all(place.exists() for place in places):
        raise InputError(
            "The source is not where the run read it. Put it back, or drop --export-images."
        )
    if "photos" in record:
        _check_unchanged(record, places)
        folder.add_files(IMAGES + name for name in names.values())
        for number, name in names.items():
            write_image(folder.path / IMAGES / name, read_image(places[number - 1]))
        return
    is_retimed = places[0].is_dir() or record.get("retimed")
    source = open_source(places[0], record["fps"] if is_retimed else None)
    _check_unchanged(record, source.files)
    folder.add_files(IMAGES + name for name in names.values())
    wanted = dict(names)
    span = Span(start, stride=record["stride"], rotate=record.get("rotate", 0))
    with closing(source.frames(span)) as frames:
        for frame in frames:
            if name := wanted.pop(frame.number, ""):
                write_image(folder.path / IMAGES / name, frame.image)
            if not wanted:
                return
    raise InputError(f"{places[0]} no longer gives frame {min(wanted)}. Run it again.")


def _check_unchanged(record: dict[str, Any], paths: Sequence[Path]) -> None:
    """A record without a fingerprint has only the names of a folder's frames to go by."""
    names = [path.name for path in paths]
    if "source_fingerprint" in record:
        is_same = files.fingerprint(paths) == record["source_fingerprint"]
    else:
        is_same = (record.get("frame_names") or names) == names
    if not is_same:
        raise InputError(
            "The source has changed since the run, so its pictures would not fit the labels. "
            "Put the original back, or run it again."
        )


def _write_yolo(
    folder: ResultsFolder, path: Path, found: Iterator[FrameResult], names: dict[int, str]
) -> None:
    labels = {frame: f"{LABELS}{Path(name).stem}.txt" for frame, name in names.items()}
    # An image without a label file would teach that nobody is in it.
    kept = {Path(name).stem for name in names.values()}
    listed = (name for name in folder.record["files"] if name.startswith((IMAGES, LABELS)))
    if stale := [n for n in listed if Path(n).stem not in kept and (folder.path / n).exists()]:
        raise InputError(
            f"{folder.path / stale[0]} is from an export of other frames. Use the same "
            "--export-images, or remove exports/."
        )
    folder.add_files(labels.values())
    for result in found:
        (folder.path / labels[result.frame]).write_text(yolo.labels(result), encoding="utf-8")
    path.write_text(yolo.DATA, encoding="utf-8")


def _write_mots(
    folder: ResultsFolder, path: Path, accepted: Callable[..., Iterator[FrameResult]]
) -> None:
    """The format has ids for 999 people, so the rest go into further files."""
    people = list({p.id: None for result in accepted(masks=False) for p in result.people})
    paths = [path]
    for number in range(2, (len(people) - 1) // mots.MAX_PEOPLE + 2):
        folder.add_files([name := f"exports/mots-{number}.txt"])
        paths.append(folder.path / name)
    if len(paths) > 1:
        log.warning("MOTS holds 999 people, so it goes on in %d more files.", len(paths) - 1)
    mots.write_parts(paths, accepted(), people)
