"""`scene` and `measure`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common, secrets
from stream_app.cli.stale import print_stale


def scene(
    source: common.Source,
    scene: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A scene file to go on with.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PAGE.html")] = Path(
        "scene.html"
    ),
    start: common.Start = None,
    rotate: common.Rotate = 0,
    overrides: common.Overrides = None,
) -> None:
    """Write a page on which to draw lines, zones and the ground plane."""
    settings = common.settings_from("default", overrides, None, None)

    from stream_app.jobs.scene import write_page

    span = common.span_from(start, None, 1, 1, rotate)
    write_page(secrets.reveal(source), span, scene, output, settings.live)
    typer.echo(
        f"Open {typer.format_filename(output)} in a browser. It shows a frame of the footage."
    )


def measure(
    results_dirs: Annotated[
        list[Path], typer.Argument(help="Folders that `run` or `batch` wrote.")
    ],
    scene: Annotated[Path, typer.Option(metavar="FILE", help="Lines, zones and the ground plane.")],
    interval: common.Interval = None,
    clock: common.Clock = None,
    time_zone: common.TimeZone = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Default: RESULTS_DIR/measures."),
    ] = None,
) -> None:
    """Count crossings and visits, and measure speeds, from stored results."""
    from stream_app.jobs import measure as job
    from stream_app.measures.study import DEFAULT_INTERVAL

    measured = job.measure(
        results_dirs, scene, interval or DEFAULT_INTERVAL, clock, output, time_zone
    )
    common.print_answers(measured.answers)
    typer.echo(f"  {typer.format_filename(measured.page)}")
    print_stale(measured.stale)
