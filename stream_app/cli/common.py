"""Options and printing that several commands share."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stream_app.cli.stale import print_stale
from stream_app.core.durations import seconds_in, time_in
from stream_app.core.errors import InputError

if TYPE_CHECKING:
    from stream_app.config import Settings
    from stream_app.results.folder import ResultsFolder
    from stream_app.results.record import Record
    from stream_app.results.staleness import Stale
    from stream_app.results.study_files import Answers
    from stream_app.video.span import Span


class BoxKind(StrEnum):
    visible = "visible"
    whole = "whole"


class Style(StrEnum):
    fill = "fill"
    blur = "blur"
    pixelate = "pixelate"


class Cover(StrEnum):
    body = "body"
    head = "head"


Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="DIR", help="Default: a new folder under runs/."),
]
Config = Annotated[
    str, typer.Option(metavar="PRESET|FILE", help="default, accurate, paper or a TOML file.")
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one setting; may be repeated."),
]
DetectorName = Annotated[
    str | None,
    typer.Option(metavar="NAME|FILE", help="fast, detr, a folder of DETR's, or an .onnx file."),
]
Device = Annotated[
    str | None, typer.Option(metavar="NAME", help="OpenVINO device, such as CPU or GPU.")
]
DetectionsFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use these boxes: MOT text, .idl or COCO JSON.")
]
BoxKindOption = Annotated[
    BoxKind,
    typer.Option(case_sensitive=False, help="Whether the file's boxes include hidden parts."),
]
FaceModel = Annotated[Path | None, typer.Option(metavar="FILE", help="YuNet's ONNX file.")]
WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", min=1, metavar="N", help="Cores to use. Default: all that it may."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask cluster that shares this storage.")
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace an earlier run's files.")]
Stride = Annotated[int, typer.Option(min=1, metavar="N", help="Process every Nth frame.")]

Start = Annotated[
    float | None, typer.Option(parser=time_in, metavar="T", help="Start at 90 or 1:30.")
]
End = Annotated[float | None, typer.Option(parser=time_in, metavar="T", help="Stop at this time.")]
Fps = Annotated[float | None, typer.Option(metavar="N", help="Frame rate; overrides a file's own.")]
MaxFrames = Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after N frames.")]
Rotate = Annotated[
    int, typer.Option(metavar="90|180|270", help="Turn each frame clockwise.", show_default=False)
]
Causal = Annotated[bool, typer.Option("--causal", help="Never revise with later frames.")]
NoVideo = Annotated[bool, typer.Option("--no-video", help="Write no annotated video.")]
EXPORTS = "Any of trajectories,mot,mots,coco,cvat,yolo."
Exports = Annotated[str, typer.Option(metavar="LIST", help=EXPORTS)]
ExportImages = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="For coco, cvat and yolo: only every Nth frame."),
]
NoImages = Annotated[
    bool, typer.Option("--no-images", help="For coco, cvat and yolo: only labels.")
]
MovedSource = Annotated[
    Path | None, typer.Option(metavar="PATH", help="Where the footage is now, if it has moved.")
]
Anonymize = Annotated[
    bool, typer.Option("--anonymize", help="Also write publish/, with everyone painted over.")
]
StyleOption = Annotated[
    Style | None, typer.Option(case_sensitive=False, help="Of --anonymize. Default: fill.")
]
CoverOption = Annotated[
    Cover | None, typer.Option(case_sensitive=False, help="Of --anonymize. Default: body.")
]


Source = Annotated[
    str, typer.Argument(help="A video, a folder of frames, a camera, or a stream's address.")
]


Interval = Annotated[
    float | None,
    typer.Option(parser=seconds_in, metavar="30s|15m|1h", help="Of the counts. Default: 15m."),
]
Clock = Annotated[
    datetime | None,
    typer.Option(
        parser=datetime.fromisoformat,
        metavar="ISO_TIME",
        help="The time of the first frame, such as 2026-05-04T08:00+02:00.",
    ),
]
TimeZone = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Of the times of day, such as Europe/Berlin."),
]


def span_from(
    start: float | None, end: float | None, stride: int, max_frames: int | None, rotate: int
) -> "Span":
    from stream_app.video.span import Span

    return Span(start or 0.0, math.inf if end is None else end, stride, max_frames, rotate)


def settings_from(
    config: str,
    overrides: list[str] | None,
    detector: str | None,
    device: str | None,
    causal: bool = False,
) -> "Settings":
    from stream_app.config import load_settings

    flags = {"detector.name": detector, "device": device, "delay.seconds": "0" * causal}
    pairs = [f"{key}={value}" for key, value in flags.items() if value]
    return load_settings(config, [*(overrides or []), *pairs])


def with_cover_options(
    overrides: list[str] | None, anonymize: bool, style: Style | None, cover: Cover | None
) -> list[str]:
    flags = {name: value for name, value in (("style", style), ("cover", cover)) if value}
    if flags and not anonymize:
        raise InputError(f"--{min(flags)} goes with --anonymize; add it.")
    return [*(overrides or []), *(f"anonymize.{name}={value}" for name, value in flags.items())]


def check_clothing_overrides(overrides: list[str] | None) -> None:
    from stream_app.clothing.models import FIXED_SETTINGS

    for key in (pair.partition("=")[0].strip().lower() for pair in overrides or []):
        if key in FIXED_SETTINGS:
            raise InputError(f"Setting '{key}' is for pedestrians; clothing has its own. Drop it.")


def check_box_source(detector: str | None, detections: Path | None, box_kind: BoxKind) -> None:
    if detector and detections:
        raise InputError("Give either --detector or --detections, not both.")
    if box_kind is BoxKind.whole and not detections:
        raise InputError("--box-kind describes a --detections file; give one, or drop it.")


@contextmanager
def progress(unit: str, total: int | None) -> Iterator[Callable[[], None]]:
    """A bar with rate and time left. In a log file it is refreshed twice a minute."""
    import sys

    from tqdm.contrib.logging import tqdm_logging_redirect

    interval = 0.2 if sys.stderr.isatty() else 30
    with tqdm_logging_redirect(
        total=total, unit=f" {unit}", mininterval=interval, maxinterval=60, delay=0.01
    ) as bar:

        def advance() -> None:
            bar.update()

        yield advance


def print_summary(
    output: "ResultsFolder[Record]", unit: str, stale: "Sequence[Stale]" = ()
) -> None:
    from stream_app.results.record import RunRecord

    record = output.record
    counts = record.counts
    assert counts
    seconds = record.seconds["total"]
    typer.echo(
        f"{unit.capitalize()}: {counts.frames} in {seconds:.1f} s. People: {counts.people}. "
        f"Detections rejected: {counts.rejected_detections} of {counts.detections}."
    )
    if not counts.people:
        typer.echo(
            "Nobody was found. If there are people, try --config accurate; for small ones, "
            "--set detector.short_side=768; for seated or half-hidden ones, --detector detr."
        )
    if isinstance(record, RunRecord) and record.live:
        typer.echo(f"Dropped frames: {counts.dropped_frames}. Outages: {len(record.outages)}.")
    many = "annotated/", "publish/", "measures/", "exports/images/", "exports/labels/"
    names = (name.rpartition("/")[0] if name.startswith(many) else name for name in record.files)
    for name in [*dict.fromkeys(names), "run.json"]:
        typer.echo(f"  {typer.format_filename(output.path / name)}")
    print_stale(stale)
    is_stale = any(each.name.startswith("publish/") for each in stale)
    if any(name.startswith("publish/") for name in record.files) and not is_stale:
        print_publishable(output.path / "publish")


def print_publishable(path: Path) -> None:
    typer.echo("Everything else shows people. Look through the anonymised pictures first; then")
    typer.echo(f"only this is safe to publish: {typer.format_filename(path)}")


def print_answers(answers: "Answers") -> None:
    from stream_app.measures import summary

    for note in answers.study.notes:
        typer.echo(typer.format_filename(note))
    for line in summary.line_totals(answers.study, answers.tables):
        typer.echo(f"{line.name}: " + ", ".join(f"{way} {n}" for way, n in line.counts.items()))
    for zone in summary.zone_totals(answers.study, answers.tables):
        typer.echo(f"{zone.name}: visits {zone.visits}, at most {zone.peak_occupancy} at once")
