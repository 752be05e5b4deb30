"""`edit`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stream_app.cli.stale import print_stale
from stream_app.core.errors import InputError

if TYPE_CHECKING:
    from stream_app.formats.edits import Edit
    from stream_app.jobs.edit import Edited

Texts = list[str] | None


def edit(
    results_dir: Annotated[Path, typer.Argument(help="A folder that `run` wrote.")],
    delete: Annotated[Texts, typer.Option(metavar="ID", help="Remove a track.")] = None,
    restore: Annotated[
        Texts, typer.Option(metavar="ID", help="Count a rejected or deleted track.")
    ] = None,
    merge: Annotated[
        Texts, typer.Option(metavar="ID,ID", help="Make two tracks one. The first id stays.")
    ] = None,
    split: Annotated[
        Texts, typer.Option(metavar="ID@TIME", help="Give a track a new id from 12.5 or 1:30 on.")
    ] = None,
    from_file: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="An edits.toml, as the report saves it."),
    ] = None,
) -> None:
    """Correct the tracks of stored results. Each option may be repeated."""
    given = [
        *(_split(text) for text in split or []),
        *(_parsed("--restore", text, restore=n) for text in restore or [] for n in _ids(text)),
        *(each for text in merge or [] for each in _merges(text)),
        *(_parsed("--delete", text, delete=n) for text in delete or [] for n in _ids(text)),
    ]

    from stream_app.jobs import edit as job

    _print(job.edit(results_dir, from_file, given), results_dir)


def _ids(text: str) -> list[str]:
    return re.split(r"\s*[,\s]\s*", text.strip())


def _split(text: str) -> "Edit":
    person, _, time = text.partition("@")
    return _parsed("--split", text, split=person.strip(), at=time)


def _merges(text: str) -> "list[Edit]":
    kept, *others = _ids(text)
    return [_parsed("--merge", text, merge=(kept, other)) for other in others or [""]]


def _parsed(option: str, text: str, **values: Any) -> "Edit":
    from stream_app.formats import edits

    example = {"--split": "4@12.5 or 4@1:30", "--merge": "7,12"}.get(option, "3")
    try:
        return edits.parse(values)
    except ValueError as error:
        raise InputError(f"Cannot read {option} '{text}'. Write it like {example}.") from error


def _print(edited: "Edited", results_dir: Path) -> None:
    from stream_app.formats.edits import Split

    for each in edited.applied:
        new_id = f"; the later part is {each.new}" if isinstance(each, Split) else ""
        typer.echo(f"Done: {each}{new_id}.")
    if edited.passed_over:
        typer.echo(f"Applied before, and passed over: {edited.passed_over}.")
    typer.echo(f"People: {edited.people}.")
    typer.echo(f"  {typer.format_filename(results_dir / 'report.html')}")
    print_stale(edited.stale)
