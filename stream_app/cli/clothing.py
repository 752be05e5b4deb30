"""`clothing` and `match`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common
from stream_app.cli.segment import run_photos


def clothing(
    photos: Annotated[list[Path], typer.Argument(help="Group photos, or folders of them.")],
    output: common.Output = None,
    parts: Annotated[
        bool, typer.Option("--parts", help="Label shirt, jacket, tie and skin.")
    ] = False,
    face_model: common.FaceModel = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Segment everyone's clothing in group photos."""
    common.check_clothing_overrides(overrides)
    settings = common.settings_from(config, overrides, detector, device)

    from stream_app.jobs.analysers import Clothes
    from stream_app.jobs.options import RunOptions

    run_photos(
        photos, RunOptions(output, overwrite), lambda _: Clothes(settings, face_model, parts)
    )


def match(
    results_dirs: Annotated[list[Path], typer.Argument(help="Folders that `clothing` wrote.")],
    output: common.Output = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Rank pairs of people in different photos by how alike their clothes are."""
    from stream_app.jobs import match as job

    made = job.match(results_dirs, output, overwrite)
    assert made.record.counts
    typer.echo(f"People: {made.record.counts.people}. Pairs: {made.record.counts.pairs}.")
    for name in job.LISTED:
        typer.echo(f"  {typer.format_filename(made.path / name)}")
