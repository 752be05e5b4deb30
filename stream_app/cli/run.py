"""`run`"""

import gc
import signal
from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common, secrets
from stream_app.core.errors import InputError


def run(
    context: typer.Context,
    source: common.Source,
    output: common.Output = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    detections: common.DetectionsFile = None,
    box_kind: common.BoxKindOption = common.BoxKind.visible,
    fps: common.Fps = None,
    start: common.Start = None,
    end: common.End = None,
    stride: common.Stride = 1,
    max_frames: common.MaxFrames = None,
    rotate: common.Rotate = 0,
    causal: common.Causal = False,
    show: Annotated[
        bool, typer.Option("--show", help="Open a window: q stops, space pauses.")
    ] = False,
    no_video: common.NoVideo = False,
    export: common.Exports = "",
    export_images: common.ExportImages = None,
    no_images: common.NoImages = False,
    anonymize: common.Anonymize = False,
    style: common.StyleOption = None,
    cover: common.CoverOption = None,
    scene: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Count at these lines and zones.")
    ] = None,
    interval: common.Interval = None,
    clock: common.Clock = None,
    time_zone: common.TimeZone = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the stopped run in -o.")
    ] = False,
    overwrite: common.Overwrite = False,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
) -> None:
    """Find, track and segment the people in a video."""
    common.check_box_source(detector, detections, box_kind)
    if resume and overwrite:
        raise InputError("Give either --resume or --overwrite, not both.")
    overrides = common.with_cover_options(overrides, anonymize, style, cover)

    from stream_app.core.workers import Workers

    crew = context.with_resource(Workers(workers, scheduler and secrets.reveal(scheduler)))
    crew.prepare("stream_app.tracking.helper")
    settings = common.settings_from(config, overrides, detector, device, causal)

    from stream_app.export.exports import Images, parse_list
    from stream_app.jobs.options import RunOptions
    from stream_app.jobs.run import Run
    from stream_app.results.claiming import overwritten_by

    options = RunOptions(
        output,
        overwrite,
        detections,
        box_kind is common.BoxKind.whole,
        fps,
        common.span_from(start, end, stride, max_frames, rotate),
        not no_video,
        parse_list(export),
        Images(export_images, not no_images),
        show,
        anonymize,
        scene,
        interval or RunOptions.interval,
        clock,
        resume,
        time_zone,
    )
    job = Run(secrets.reveal(source), settings, options, crew)
    # The libraries' many objects would otherwise be searched for garbage again and again.
    gc.freeze()
    received = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        job.stop.set()
        if number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    # Windows has no SIGHUP, and `nohup` has it ignored. A closing terminal may send it twice.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)
    with common.progress("frames", job.frame_count) as advance:
        results = job.execute(lambda _: advance())
    if job.answers:
        common.print_answers(job.answers)
    common.print_summary(results, "frames", job.stale)
    if not results.record.completed:
        place = typer.format_filename(overwritten_by(results.path))
        typer.echo("Stopped early. The files are complete up to there.", err=True)
        typer.echo(f"To go on, give --resume -o {place}", err=True)
        raise typer.Exit(128 + received[0] if received else 0)
