"""The CSV tables: `verification.csv`, `tracks.csv` trajectories and a study's."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, TrackSummary
from stream_app.formats.text import read_text

VERIFICATION = "verification.csv"
VERIFICATION_HEADER = "frame,time,id,x1,y1,x2,y2,score,probability,decision\n"
TRACKS = "tracks.csv"
TRACKS_HEADER = "id,first_time,last_time,seconds_hidden,verdict\n"


def _verdict(verified: bool) -> str:
    return "verified" if verified else "rejected"


def verification_rows(result: FrameResult) -> Iterator[str]:
    for person in result.people:
        if person.state == "detected":
            box = ",".join(f"{value:.2f}" for value in person.box_xyxy)
            yield (
                f"{result.frame},{result.time:.6f},{person.id},{box},{person.score:.5f},"
                f"{person.verification:.4f},{_verdict(person.verified)}\n"
            )


def track_row(track: TrackSummary) -> str:
    times = f"{track.first_time:.6f},{track.last_time:.6f},{track.seconds_hidden:.3f}"
    return f"{track.id},{times},{_verdict(track.verified)}\n"


def read_tracks(path: Path) -> list[TrackSummary]:
    """An unfinished last line, as a killed run leaves it, is passed over."""
    text = read_text(path)
    times = ("first_time", "last_time", "seconds_hidden")
    verdicts = {_verdict(verified): verified for verified in (False, True)}
    lines = text.splitlines()
    if lines and not text.endswith(("\n", *verdicts)):
        lines.pop()
    try:
        tracks = []
        for row in csv.DictReader(lines):
            first, last, hidden = (float(row[name]) for name in times)
            verified = verdicts[row["verdict"].strip().lower()]
            tracks.append(TrackSummary(int(row["id"]), first, last, hidden, verified))
        return tracks
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} no longer has the columns {TRACKS_HEADER.strip()}.") from error


def write_trajectories(path: Path, results: Iterable[FrameResult]) -> None:
    """The foot point is the middle of the whole box's lower edge."""
    with path.open("w", encoding="utf-8") as file:
        file.write("frame,time,id,x,y,state\n")
        for result in results:
            for person in result.people:
                x1, _, x2, y2 = person.box_xyxy
                foot = f"{(x1 + x2) / 2:.2f},{y2:.2f}"
                file.write(f"{result.frame},{result.time:.6f},{person.id},{foot},{person.state}\n")


Row = dict[str, Any]


class Table(NamedTuple):
    """Every row has every column, in this order. None is an empty cell."""

    columns: list[str]
    rows: list[Row]


def as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_table(path: Path, table: Table) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file).writerow(table.columns)
    append_rows(path, table)


def append_rows(path: Path, table: Table) -> None:
    with path.open("a", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(_cell, row.values()) for row in table.rows)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return as_text(value) if isinstance(value, str) else value
