"""`segment`"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stream_app.cli import common

if TYPE_CHECKING:
    from stream_app.jobs.options import RunOptions
    from stream_app.jobs.photos import Analyser


def segment(
    photos: Annotated[list[Path], typer.Argument(help="Photos, or folders of them.")],
    output: common.Output = None,
    config: common.Config = "default",
    overrides: common.Overrides = None,
    detector: common.DetectorName = None,
    device: common.Device = None,
    detections: common.DetectionsFile = None,
    box_kind: common.BoxKindOption = common.BoxKind.visible,
    anonymize: common.Anonymize = False,
    style: common.StyleOption = None,
    cover: common.CoverOption = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Segment the people in unrelated photos, without tracking."""
    common.check_box_source(detector, detections, box_kind)
    overrides = common.with_cover_options(overrides, anonymize, style, cover)
    settings = common.settings_from(config, overrides, detector, device)

    from stream_app.jobs.analysers import Pedestrians
    from stream_app.jobs.options import RunOptions

    are_whole = box_kind is common.BoxKind.whole
    options = RunOptions(output, overwrite, detections, are_whole, anonymize=anonymize)
    run_photos(photos, options, lambda found: Pedestrians(found, settings, options))


def run_photos(
    paths: list[Path], options: "RunOptions", load: "Callable[[list[Path]], Analyser]"
) -> None:
    from stream_app.jobs.photos import PhotoJob

    job = PhotoJob(paths, options, load)
    with common.progress("photos", len(job.photos)) as advance:
        results = job.execute(advance)
    common.print_summary(results, "photos")
    for failure in job.failures:
        typer.echo(f"Error: {failure}", err=True)
    if job.failures:
        raise typer.Exit(1)
