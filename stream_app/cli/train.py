"""`train`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common


class Model(StrEnum):
    detector = "detector"
    shape_network = "shape-network"
    identity = "identity"
    lookalike_network = "lookalike-network"
    shape_forest = "shape-forest"
    blocking_forest = "blocking-forest"
    round_weights = "round-weights"
    verification_forest = "verification-forest"
    linker = "linker"
    clothing_shape_network = "clothing-shape-network"
    clothing_shape_forest = "clothing-shape-forest"
    clothing_blocking_forest = "clothing-blocking-forest"
    clothing_round_weights = "clothing-round-weights"
    clothing_prior = "clothing-prior"


def train(
    model: Annotated[Model, typer.Argument(help="Each builds on those before it.")],
    data: Annotated[
        list[Path],
        typer.Option(metavar="PATH", help="A COCO file, CCP or a MOT sequence; may be repeated."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")] = Path("models"),
    amount: Annotated[
        int | None,
        typer.Option(min=10, metavar="N", help="Steps, examples, pairs, people or pictures."),
    ] = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    face_model: common.FaceModel = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Start a network from a pretrained backbone.")
    ] = False,
    overwrite: common.Overwrite = False,
) -> None:
    """Train one model on COCO-format data."""
    if model.startswith("clothing"):
        common.check_clothing_overrides(overrides)
    settings = common.settings_from(config, overrides, detector, device)

    from stream_app.jobs import train as job

    path = job.train(
        model.value, data, output, settings, amount, overwrite, face_model, from_scratch
    )
    typer.echo(f"Wrote {path}. Use it with --set models={output}")
