"""`export`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common
from stream_app.cli.stale import print_stale


def export(
    results_dir: Annotated[Path, typer.Argument(help="A folder that `run` or `segment` wrote.")],
    kinds: Annotated[str, typer.Argument(metavar="LIST", help=common.EXPORTS)],
    export_images: common.ExportImages = None,
    no_images: common.NoImages = False,
    source: common.MovedSource = None,
    workers: common.WorkerCount = None,
) -> None:
    """Write finished results in other formats."""
    from stream_app.core.workers import Workers
    from stream_app.export import exports
    from stream_app.jobs import export as job

    chosen = exports.parse_list(kinds)
    images = exports.Images(export_images, not no_images, source)
    exports.check(chosen, images, results_dir)
    with Workers(workers) as crew:
        exported = job.export(results_dir, chosen, images, crew)
    for path in exported.files:
        typer.echo(typer.format_filename(path))
    print_stale(exported.stale)
