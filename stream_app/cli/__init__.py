"""The command line. Commands import their work when called, so that `--help` is instant."""

import logging
import os
import sys

import typer

from stream_app.cli import batch, clothing, evaluate, export, run, secrets, segment, train
from stream_app.core.errors import InputError, explain

app = typer.Typer(
    help="Finds, tracks and segments pedestrians, and decides who blocks whom.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    segment.segment,
    clothing.clothing,
    clothing.match,
    batch.batch,
    export.export,
    evaluate.evaluate,
    train.train,
):
    app.command()(command)


def main() -> None:
    # The stages have their own threads. These libraries' would only spin beside them.
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("stream_app").setLevel(logging.INFO)
    try:
        app(list(map(secrets.conceal, sys.argv[1:])), prog_name="stream-app")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {explain(error)}")
