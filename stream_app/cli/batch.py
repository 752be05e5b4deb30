"""`batch`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common, secrets
from stream_app.cli.stale import print_stale


def batch(
    sources: Annotated[list[Path], typer.Argument(help="Videos, or folders of videos or frames.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Gets a folder for each video.")
    ],
    scheduler: common.Scheduler = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Local processes. Default: one per core."),
    ] = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    fps: common.Fps = None,
    start: common.Start = None,
    end: common.End = None,
    stride: common.Stride = 1,
    max_frames: common.MaxFrames = None,
    rotate: common.Rotate = 0,
    causal: common.Causal = False,
    no_video: common.NoVideo = False,
    export: common.Exports = "",
    export_images: common.ExportImages = None,
    no_images: common.NoImages = False,
    anonymize: common.Anonymize = False,
    style: common.StyleOption = None,
    cover: common.CoverOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Redo finished videos.")] = False,
) -> None:
    """Run many videos. Those already finished with the same settings are skipped."""
    overrides = common.with_cover_options(overrides, anonymize, style, cover)
    settings = common.settings_from(config, overrides, detector, device, causal)

    from stream_app.export.exports import Images, parse_list
    from stream_app.jobs.batch import Batch
    from stream_app.jobs.options import RunOptions

    options = RunOptions(
        output,
        overwrite,
        fps=fps,
        span=common.span_from(start, end, stride, max_frames, rotate),
        video=not no_video,
        exports=parse_list(export),
        images=Images(export_images, not no_images),
        anonymize=anonymize,
    )
    job = Batch(sources, settings, options)
    outcomes = {}
    stream = job.on_cluster(secrets.reveal(scheduler)) if scheduler else job.locally(workers)
    with common.progress("videos", len(job.sources)) as advance:
        for outcome in stream:
            outcomes[outcome.source] = outcome
            advance()
    rows = [("Status", "Frames", "People", "Source", "Results, or cause")]
    for done in map(outcomes.__getitem__, job.sources):
        source = typer.format_filename(done.source)
        detail = typer.format_filename(done.cause or str(done.folder))
        rows.append((done.status, str(done.frames), str(done.people), source, detail))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    stale = job.conclude(outcomes)
    print_stale(stale)
    if anonymize and not any(each.name.startswith("publish/") for each in stale):
        common.print_publishable(output / "*" / "publish")
    raise typer.Exit(any(outcome.status == "failed" for outcome in outcomes.values()))
