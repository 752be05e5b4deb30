"""The command line. Commands import their work when called, so that `--help` is instant."""

import logging
import os
import sys
from typing import Annotated

import typer

from stream_app import __version__
from stream_app.cli import (
    batch,
    clothing,
    edit,
    evaluate,
    export,
    render,
    run,
    secrets,
    segment,
    study,
    train,
)
from stream_app.core.errors import InputError, explain

app = typer.Typer(
    help="Finds, tracks and segments pedestrians, and decides who blocks whom.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    # Rich's tables cut descriptions short, and show `<bool>` after every flag.
    rich_markup_mode=None,
    context_settings={"max_content_width": 100},
)
for command in (
    run.run,
    edit.edit,
    render.render,
    study.scene,
    study.measure,
    segment.segment,
    clothing.clothing,
    clothing.match,
    batch.batch,
    export.export,
    evaluate.evaluate,
    train.train,
):
    app.command(short_help=command.__doc__)(command)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"stream-app {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # The stages have their own threads. These libraries' would only spin beside them.
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("stream_app").setLevel(logging.INFO)
    # Typer expands `*.jpg` for Windows' shells only if it reads the arguments itself.
    sys.argv[1:] = map(secrets.conceal, sys.argv[1:])
    try:
        app(prog_name="stream-app")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {explain(error)}")
