"""`edits.toml`: a user's corrections to the tracks, in the order in which they apply."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from stream_app.core.durations import time_in
from stream_app.core.errors import InputError
from stream_app.formats.text import read_toml

NAME = "edits.toml"
# Adding to a file takes two or three seconds at this length.
MAX_EDITS = 100_000
# Ids pass through floating point, which holds these exactly.
MAX_ID = 10**9
_EXAMPLE = "edits = [{ delete = 3 }, { restore = 5 }, { merge = [7, 12] }, { split = 4, at = 2.5 }]"


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("not a number")
    return value


Id = Annotated[int, Field(ge=1, le=MAX_ID), BeforeValidator(_not_a_flag)]


class _Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def as_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)

    def as_toml(self) -> str:
        return "{ " + ", ".join(f"{key} = {value}" for key, value in self.as_dict().items()) + " }"

    def without_new_id(self) -> Self:
        """Edits that are equal in this form do the same."""
        return self


class Delete(_Edit):
    delete: Id

    def __str__(self) -> str:
        return f"delete {self.delete}"


class Restore(_Edit):
    restore: Id

    def __str__(self) -> str:
        return f"restore {self.restore}"


class Merge(_Edit):
    """The first id stays."""

    merge: tuple[Id, Id]

    def __str__(self) -> str:
        return f"merge {self.merge[0]} and {self.merge[1]}"


class Split(_Edit):
    """From `at` seconds on, the track has the id `new`: by default, the next that is free."""

    split: Id
    at: Annotated[float, BeforeValidator(lambda value: time_in(str(value)))]
    new: Id | None = None

    def __str__(self) -> str:
        return f"split {self.split} at {self.at:g} s"

    def without_new_id(self) -> Self:
        return self.model_copy(update={"new": None})


Edit = Delete | Restore | Merge | Split
_KINDS: dict[str, type[Edit]] = {
    "delete": Delete,
    "restore": Restore,
    "merge": Merge,
    "split": Split,
}


class EditsFile(NamedTuple):
    """`results` is the fingerprint of those that the edits were made for, if it says."""

    results: str | None
    edits: list[Edit]


def parse(values: dict[str, Any]) -> Edit:
    """Raises ValueError unless they are exactly one edit."""
    (kind,) = values.keys() & _KINDS.keys()
    return _KINDS[kind].model_validate(values)


def read(path: Path) -> EditsFile:
    table = _in_lower_case(read_toml(path))
    results = table.pop("results", None)
    entries = table.pop("edits", [])
    if table or not isinstance(entries, list):
        raise InputError(f"{path} must list its corrections as: {_EXAMPLE}")
    if len(entries) > MAX_EDITS:
        raise InputError(f"{path} is over the limit of {MAX_EDITS:,} corrections.")
    edits = []
    for number, entry in enumerate(entries, start=1):
        try:
            edits.append(parse(_in_lower_case(entry)))
        except (ValidationError, ValueError, AttributeError) as error:
            raise InputError(f"{path}, edit {number}: write it like one of {_EXAMPLE}") from error
    return EditsFile(None if results is None else str(results).lower(), edits)


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    lowered = {key.lower(): value for key, value in table.items()}
    # A key that is there twice, in two cases, stays as it is and is refused.
    return lowered if len(lowered) == len(table) else table
