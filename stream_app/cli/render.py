"""`render`"""

from pathlib import Path
from typing import Annotated

import typer

from stream_app.cli import common
from stream_app.cli.stale import print_stale
from stream_app.core.errors import InputError


def render(
    results_dir: Annotated[Path, typer.Argument(help="A folder that `run` wrote.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.mp4", help="Default: the folder's own video."),
    ] = None,
    masks: Annotated[bool, typer.Option(help="Tint each person's mask.")] = True,
    boxes: Annotated[bool, typer.Option(help="Draw each person's whole box.")] = False,
    ids: Annotated[bool, typer.Option(help="Tag each person with their id.")] = True,
    arrows: Annotated[bool, typer.Option(help="Point from the front to behind.")] = True,
    trails: Annotated[bool, typer.Option(help="Draw the last three seconds' way.")] = False,
    rejected: Annotated[bool, typer.Option(help="Mark rejected detections.")] = True,
    counts: Annotated[bool, typer.Option(help="Draw the scene's lines, zones and counts.")] = True,
    scene: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Other lines and zones, or more regions to cover."),
    ] = None,
    anonymize: Annotated[
        bool, typer.Option("--anonymize", help="Paint everyone over, and draw nothing else.")
    ] = False,
    uncover: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="No longer cover this region.")
    ] = None,
    style: common.StyleOption = None,
    cover: common.CoverOption = None,
    source: common.MovedSource = None,
    overrides: common.Overrides = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the -o file.")] = False,
) -> None:
    """Draw the video again from stored results, with their corrections."""
    changes = common.with_cover_options(overrides, anonymize, style, cover)
    if uncover and not anonymize:
        raise InputError("--uncover goes with --anonymize; add it.")

    from stream_app.jobs.render import Render, RenderOptions
    from stream_app.results.derived import Marks

    marks = Marks(
        masks=masks,
        boxes=boxes,
        ids=ids,
        arrows=arrows,
        rejected=rejected,
        trails=trails,
        counts=counts,
    )
    options = RenderOptions(
        output, overwrite, source, scene, changes, anonymize, marks, uncover or ()
    )
    job = Render(results_dir, options)
    with common.progress("frames", job.frame_count) as advance:
        stale = job.execute(advance)
    typer.echo(f"  {typer.format_filename(job.target)}")
    print_stale(stale)
    if anonymize:
        common.print_publishable(job.target.parent if job.is_in_place else job.target)
