"""Files of one JSON record per frame, which a run writes as it goes."""

import json
from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any, TypeVar

from stream_app.core.errors import InputError

Parsed = TypeVar("Parsed")


def read_lines(
    path: Path, parse: Callable[[dict[str, Any]], Parsed], only: Container[int] | None = None
) -> Iterator[Parsed]:
    """Streams the file's records, or `only` those at these places, which count from 0.

    An unfinished last line, as a killed run leaves it, is passed over.
    """
    with path.open("rb") as file:
        lines = (pair for pair in enumerate(file, start=1) if not pair[1].isspace())
        for place, (number, line) in enumerate(lines):
            if only is not None and place not in only:
                continue
            try:
                yield parse(json.loads(line))
            except (ValueError, KeyError, TypeError) as error:
                if line.endswith(b"\n"):
                    raise InputError(f"{path}, line {number}: not a result; run again.") from error
