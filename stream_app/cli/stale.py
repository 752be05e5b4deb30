"""Telling the user which files are stale, and the commands that make them again."""

import shlex
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from stream_app.results.staleness import Stale


def print_stale(found: "Sequence[Stale]") -> None:
    from stream_app.results.derived import INPUT_NAMES

    if not found:
        return
    for each in found:
        lacking = " and ".join(INPUT_NAMES[name] for name in each.changed)
        typer.echo(f"Out of date: {typer.format_filename(each.path)} was made without {lacking}.")
    typer.echo("To bring that up to date:")
    for command in dict.fromkeys(shlex.join(_command(each)) for each in found):
        typer.echo(f"  stream-app {typer.format_filename(command)}")


def _command(stale: "Stale") -> Iterator[str]:
    """With the options that the file was made with."""
    from stream_app.config import AnonymizeSettings
    from stream_app.results.derived import ExportOptions, Marks, StudyOptions
    from stream_app.results.names import EXPORTS

    place = str(stale.folder)
    match options := stale.options:
        case Marks():
            yield from ("render", place)
            for name, is_drawn in options.model_dump(exclude_defaults=True).items():
                yield f"--{name}" if is_drawn else f"--no-{name}"
        case AnonymizeSettings():
            yield from ("render", place, "--anonymize")
            for name, value in options.model_dump(exclude_defaults=True).items():
                yield from (f"--{name}", value) if name in ("style", "cover") else ()
        case ExportOptions():
            (kind,) = (kind for kind, name in EXPORTS.items() if name == stale.name)
            yield from ("export", place, kind)
            yield from ("--export-images", str(options.stride)) if options.stride else ()
            yield from () if options.images else ("--no-images",)
        case StudyOptions() if not options.is_of_own_run:
            yield "measure"
            yield from (str((stale.folder / each).resolve()) for each in options.places)
            yield from ("--scene", "FILE", "--interval", f"{options.interval:g}s")
            yield from ("--clock", options.clock.isoformat()) if options.clock else ()
            yield from ("--time-zone", options.time_zone) if options.time_zone else ()
            yield from ("-o", str(stale.path))
        case _:
            yield from ("edit", place)
