"""Adding to `edits.toml`, and leaving what the user wrote there as it is."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import AoT, Table

from stream_app.core import files
from stream_app.core.errors import InputError
from stream_app.formats.edits import Edit, Split, parse, read
from stream_app.formats.text import read_text

# tomlkit takes a few seconds for this many. A longer file is still read.
MAX_WRITTEN = 10_000
_BYTE_ORDER_MARK = "\ufeff"
_INDENT = "  "


class _Text(NamedTuple):
    """`mark` and `line_ending` are what `content` has been freed of."""

    content: str = ""
    mark: str = ""
    line_ending: str = "\n"


@dataclass
class _Entry:
    """An edit as it is spelled, with the comments above it and beside it."""

    values: dict[str, Any]
    above: list[str] = field(default_factory=list)
    beside: str = ""


def update(path: Path, results: str, edits: Sequence[Edit], from_file: Path | None) -> None:
    """`edits` begin with those in the file. New ones from `from_file` bring their comments."""
    if len(edits) > MAX_WRITTEN:
        raise InputError(f"{path} would be over the limit of {MAX_WRITTEN:,} corrections.")
    # A pipe cannot be read a second time.
    from_file = from_file if from_file and from_file.is_file() else None
    original = path if path.exists() else from_file
    text = _read_exactly(original) if original else _Text()
    document = tomlkit.parse(text.content)
    if not _key(document, "results"):
        document["results"] = results
    name = _key(document, "edits") or "edits"
    listed = document.setdefault(name, tomlkit.array())
    for index, edit in enumerate(edits[: len(listed)]):
        if isinstance(edit, Split) and not _key(listed[index], "new"):
            _add_new_id(listed, index, edit)
    entries = _entries(edits[len(listed) :], from_file)
    content = tomlkit.dumps(document)
    if isinstance(listed, AoT):
        content += "".join(_as_table(name, entry) for entry in entries)
    else:
        content = _with_lines(content, entries)
    with files.replacing(path) as unfinished:
        unfinished.write_text(text.mark + content, encoding="utf-8", newline=text.line_ending)
        # Every reader of the results would stumble over a faulty file.
        if read(unfinished).edits != list(edits):
            raise InputError(f"{path} has changed meanwhile. Give the corrections again.")


def _read_exactly(path: Path) -> _Text:
    """Mixed line endings stay in the content. It ends with a whole line."""
    whole = path.read_bytes().decode()
    mark = _BYTE_ORDER_MARK if whole.startswith(_BYTE_ORDER_MARK) else ""
    content = whole.removeprefix(mark)
    endings = set(re.findall(r"\r\n|\r|\n", content))
    ending = endings.pop() if len(endings) == 1 else "\n"
    content = re.sub(r"\r(?!\n)", "\n", content.replace(ending, "\n"))
    if content and not content.endswith("\n"):
        content += "\n"
    return _Text(content, mark, ending)


def _key(table: Mapping[str, Any], name: str) -> str | None:
    """In the user's letter case."""
    return next((key for key in table if key.lower() == name), None)


def _add_new_id(listed: Any, index: int, split: Split) -> None:
    """The split then keeps its id, even if the user removes an earlier one."""
    entry = listed[index]
    if isinstance(entry, Table):
        # Appended as a key, it would follow the comments that lead to the next table.
        values = [value for key, value in entry.value.body if key]
        last = values[-1].trivia
        last.trail += f"{last.indent}new = {split.new}\n"
    else:
        spelled = re.sub(r"(?=\s*}$)", f", new = {split.new}", entry.as_string(), count=1)
        listed[index] = tomlkit.value(spelled)


def _entries(edits: Sequence[Edit], from_file: Path | None) -> list[_Entry]:
    """Of equal edits in the file, the earlier ones may have been applied before."""
    spelled = defaultdict[Edit, list[_Entry]](list)
    for entry in _commented_entries(read_text(from_file)) if from_file and edits else []:
        edit = parse({key.lower(): value for key, value in entry.values.items()})
        spelled[edit.without_new_id()].append(entry)
    entries = []
    for edit in reversed(edits):
        alike = spelled[edit.without_new_id()]
        entry = alike.pop() if alike else _Entry(edit.as_dict())
        if isinstance(edit, Split):
            entry.values[_key(entry.values, "new") or "new"] = edit.new
        entries.append(entry)
    return entries[::-1]


def _commented_entries(text: str) -> list[_Entry]:
    """A comment belongs to the edit on its line, or else to the next one, or else to the last.

    No value of a valid file holds a # or a bracket.
    """
    table = tomllib.loads(text)
    entries = [_Entry(values) for values in table.get(_key(table, "edits") or "edits", [])]
    if not entries:
        return []
    begun = 0
    waiting: list[str] = []
    for line in text.split("\n"):
        code, _, comment = (part.strip() for part in line.partition("#"))
        first = begun
        begun += code.count("{") + code.startswith("[[")
        is_in_edit = begun > 0 and code not in ("", "]")
        if is_in_edit:
            entries[min(first, begun - 1)].above += waiting
            waiting = []
        if comment and is_in_edit:
            entry = entries[begun - 1]
            entry.beside = f"{entry.beside}; {comment}" if entry.beside else comment
        elif comment:
            waiting.append(comment)
    entries[-1].above += waiting
    return entries


def _pairs(entry: _Entry) -> list[str]:
    return [f"{key} = {tomlkit.item(value).as_string()}" for key, value in entry.values.items()]


def _with_lines(content: str, entries: Sequence[_Entry]) -> str:
    """They are joined as text: tomlkit's `append` takes quadratic time, and may omit a comma."""
    uncommented = re.sub("#.*", lambda comment: " " * len(comment[0]), content)
    end = uncommented.rindex("]")
    code = uncommented[:end].rstrip()
    head = content[:end].rstrip(" \t")
    if code.endswith("}"):
        head = f"{head[: len(code)]},{head[len(code) :]}"
    if not head.endswith("\n"):
        head += "\n"
    indents = re.findall(r"\n([ \t]*){", code)
    indent = indents[-1] if indents else _INDENT
    lines = []
    for entry in entries:
        lines += [f"# {comment}" for comment in entry.above]
        line = "{ " + ", ".join(_pairs(entry)) + " },"
        lines.append(f"{line}  # {entry.beside}" if entry.beside else line)
    return head + "".join(f"{indent}{line}\n" for line in lines) + content[end:]


def _as_table(name: str, entry: _Entry) -> str:
    above = [f"# {comment}" for comment in entry.above]
    header = f"[[{name}]]  # {entry.beside}" if entry.beside else f"[[{name}]]"
    return "\n".join(["", *above, header, *_pairs(entry), ""])
