"""`export`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common


def export(
    results_dir: Annotated[Path, typer.Argument(help="A folder that `run` or `segment` wrote.")],
    kinds: Annotated[str, typer.Argument(metavar="LIST", help=common.EXPORTS)],
    export_images: common.ExportImages = None,
) -> None:
    """Write finished results in other formats."""
    from stream_app.output import exports, folder

    chosen = exports.parse_list(kinds)
    exports.check(chosen, export_images, results_dir)
    with folder.reopen(results_dir) as results:
        for path in exports.export(results, chosen, export_images):
            typer.echo(typer.format_filename(path))
