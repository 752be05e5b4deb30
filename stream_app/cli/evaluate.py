"""`evaluate`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common
from stream_app.core.errors import InputError


class Dataset(StrEnum):
    tud_crossing = "tud-crossing"
    mot = "mot"
    mots = "mots"
    coco = "coco"
    clothing = "clothing"


class Boxes(StrEnum):
    true = "true"
    detected = "detected"


def evaluate(
    dataset: Annotated[Dataset, typer.Argument(case_sensitive=False, help="The dataset's layout.")],
    paths: Annotated[list[Path], typer.Argument(help="Its folders, or COCO annotation files.")],
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    masks: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Label PNGs for tud-crossing.")
    ] = None,
    boxes: Annotated[
        Boxes | None, typer.Option(help="Default: true for coco, else detected.")
    ] = None,
    ablation: Annotated[
        bool, typer.Option("--ablation", help="Leave out each stage in turn.")
    ] = False,
    stride: common.Stride = 1,
    face_model: common.FaceModel = None,
    results: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For mot or mots: also score this tracker's text."),
    ] = None,
    json: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the tables here.")
    ] = None,
    plots: Annotated[
        Path | None,
        typer.Option(metavar="FILE.png", help="Default: beside --json, or under runs/."),
    ] = None,
) -> None:
    """Measure accuracy on a dataset, and print Markdown tables."""
    if dataset is Dataset.clothing and any((path / "labels.txt").is_file() for path in paths):
        common.check_clothing_overrides(overrides)
    settings = common.settings_from(config, overrides, detector, device)

    from stream_app.jobs.evaluate import Evaluation
    from stream_app.results import publish
    from stream_app.results.claiming import fresh_folder

    true_boxes = boxes is Boxes.true if boxes else ablation or dataset is Dataset.coco
    evaluation = Evaluation(
        dataset.value, paths, true_boxes, ablation, masks, stride, face_model, results
    )
    plots = plots or (json and json.with_suffix(".png"))
    inputs = [
        *paths,
        *filter(None, (masks, face_model, results)),
        Path(config),
        Path(settings.detector.name),
    ]
    for path in filter(None, (json, plots)):
        publish.check_outside(path)
        # No JSON file is read from a dataset's folder.
        places = [path.resolve(), *(() if path.suffix == ".json" else path.resolve().parents)]
        if path.exists() and any(given.resolve() in places for given in inputs):
            raise InputError(f"{path} may be part of the input. Choose another file to write.")
        path.parent.mkdir(parents=True, exist_ok=True)
    report = evaluation.run(settings)
    typer.echo(report.markdown())
    if json:
        report.write_json(json)
    if report.plots:
        plots = plots or fresh_folder(dataset.value) / "plots.png"
        report.write_plots(plots)
        typer.echo(f"Plots: {plots}")
