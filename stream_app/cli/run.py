"""`run`"""

import math
import signal
from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common
from stream_app.core.errors import InputError


def _seconds(text: str) -> float:
    """Seconds, or [hours:]minutes:seconds."""
    parts = [float(part) for part in text.split(":")]
    if len(parts) > 3 or not all(0 <= part < math.inf for part in parts):
        raise ValueError(text)
    return sum(part * 60**power for power, part in enumerate(reversed(parts)))


def _time_option(what: str) -> typer.models.OptionInfo:
    return typer.Option(parser=_seconds, metavar="T", help=f"{what} at this time: 90 or 1:30.")


def run(
    source: Annotated[Path, typer.Argument(help="A video, or a folder of frames.")],
    output: common.Output = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    detections: common.DetectionsFile = None,
    box_kind: common.BoxKindOption = common.BoxKind.visible,
    fps: Annotated[float | None, typer.Option(metavar="N", help="A folder's frame rate.")] = None,
    start: Annotated[float | None, _time_option("Start")] = None,
    end: Annotated[float | None, _time_option("Stop")] = None,
    stride: common.Stride = 1,
    max_frames: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N frames.")
    ] = None,
    causal: Annotated[
        bool, typer.Option("--causal", help="Never revise with later frames.")
    ] = False,
    no_video: Annotated[bool, typer.Option("--no-video", help="Write no annotated video.")] = False,
    export: Annotated[
        str, typer.Option(metavar="LIST", help="Any of mot,mots,coco,trajectories.")
    ] = "",
    overwrite: common.Overwrite = False,
) -> None:
    """Find, track and segment the people in a video."""
    common.check_box_source(detector, detections, box_kind)
    if fps is not None and not 0.001 <= fps <= 10_000:
        raise InputError("--fps must be between 0.001 and 10000.")
    settings = common.settings_from(config, overrides, detector, device)

    from stream_app.jobs.exports import parse_list
    from stream_app.jobs.run import Run, RunOptions
    from stream_app.video.sources import Span

    span = Span(start or 0.0, math.inf if end is None else end, stride, max_frames)
    whole = box_kind is common.BoxKind.whole
    options = RunOptions(
        output, overwrite, detections, whole, fps, span, not no_video, parse_list(export)
    )
    job = Run(source, settings.changed("delay.seconds=0") if causal else settings, options)
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        job.stop.set()
        signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    with common.progress("frames", job.frame_count) as advance:
        results = job.execute(advance)
    common.print_summary(results, "frames")
    if received:
        typer.echo("Stopped early. The files are complete up to there.", err=True)
        raise typer.Exit(128 + received[0])
