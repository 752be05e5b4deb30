"""The command line. Commands import their work when called, so that `--help` is instant."""

import logging
import sys

import typer

from stream_app.cli import evaluate, export, run, segment, train
from stream_app.core.errors import InputError

app = typer.Typer(
    help="Finds, tracks and segments pedestrians, and decides who blocks whom.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (run.run, segment.segment, export.export, evaluate.evaluate, train.train):
    app.command()(command)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("stream_app").setLevel(logging.INFO)
    try:
        app(prog_name="stream-app")
    except InputError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(
            f"Error: {error.strerror or error}" + (f": {error.filename}" if error.filename else "")
        )
