"""`export`"""

from pathlib import Path
from typing import Annotated

import typer


def export(
    results_dir: Annotated[Path, typer.Argument(help="A folder that `run` or `segment` wrote.")],
    kinds: Annotated[
        str, typer.Argument(metavar="LIST", help="Any of mot,mots,coco,trajectories.")
    ],
) -> None:
    """Write finished results in other formats."""
    from stream_app.jobs import exports, folder

    chosen = exports.parse_list(kinds)
    with folder.reopen(results_dir) as results:
        for path in exports.export(results, chosen):
            typer.echo(typer.format_filename(path))
