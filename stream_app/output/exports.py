"""Exports, made from a results folder. They leave out whatever was rejected."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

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
        frames = [
            (result.frame, result.time, sum(p.state == "hidden" for p in result.people))
            for result in accepted(image_stride, masks=False)
        ]
        names = _image_names(
            record.get("frame_names", []), [f[0] for f in frames], bool(image_stride)
        )
        if image_stride and frames:
            _write_images(folder, names, frames[0][1])
        log.info("Hidden people left out of the training data: %d.", sum(f[2] for f in frames))
    writers: dict[str, Callable[[Path], None]] = {
        "trajectories": lambda path: tables.write_trajectories(path, accepted(masks=False)),
        "mot": lambda path: mot.write(path, accepted(masks=False)),
        "mots": lambda path: _write_mots(folder, path, accepted),
        "coco": lambda path: coco.write(path, accepted(image_stride), names),
        "cvat": lambda path: cvat.write(path, lambda: accepted(masks=False)),
        "yolo": lambda path: _write_yolo(folder, path, accepted(image_stride), names),
    }
    for kind in kinds:
        _replace(folder, FILES[kind], writers[kind])
    return [folder.path / FILES[kind] for kind in kinds]


def _replace(folder: ResultsFolder, name: str, write: Callable[[Path], None]) -> None:
    folder.add_files([name])
    path = folder.path / name
    unfinished = path.with_name(f".{path.name}")
    try:
        write(unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _image_names(originals: list[str], frames: list[int], written: bool) -> dict[int, str]:
    """The source's own file names where it has them, unless two would share a label file."""
    if originals and len({Path(name).stem.casefold() for name in originals}) == len(originals):
        names = {frame: Path(originals[frame - 1]) for frame in frames}
        return {
            n: (name.with_suffix(".jpg") if written else name).name for n, name in names.items()
        }
    return {frame: f"{frame:06d}.jpg" for frame in frames}


def _write_images(folder: ResultsFolder, names: dict[int, str], start: float) -> None:
    record = folder.record
    places = [Path(place) for place in record.get("photos") or [record["source"]]]
    if record.get("live") or not all(place.exists() for place in places):
        raise InputError(
            "The source is not where the run read it. Put it back, or drop --export-images."
        )
    folder.add_files(IMAGES + name for name in names.values())
    if "photos" in record:
        for number, name in names.items():
            write_image(folder.path / IMAGES / name, read_image(places[number - 1]))
        return
    source = open_source(places[0], record["fps"] if places[0].is_dir() else None)
    last = max(names)
    span = Span(start, stride=record["stride"], rotate=record.get("rotate", 0))
    with closing(source.frames(span)) as frames:
        for frame in frames:
            if frame.number in names:
                write_image(folder.path / IMAGES / names[frame.number], frame.image)
            if frame.number >= last:
                return
    raise InputError(f"{places[0]} is shorter than when it was run. Put the original back.")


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
