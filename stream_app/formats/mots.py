"""MOTS text: `frame id class height width rle`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult, Person, as_box
from stream_app.formats import rle
from stream_app.formats.text import read_text

PEDESTRIAN = 2
IGNORE_CLASS = 10
FIRST_ID = 2000
MAX_PEOPLE = 999
IGNORE_ID = 10000


def read(path: Path) -> dict[int, dict[int, Mask]]:
    """Per frame, pedestrians' masks by id. The ignored region has IGNORE_ID."""
    frames: dict[int, dict[int, Mask]] = defaultdict(dict)
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not line.strip():
            continue
        try:
            *numbers, counts = line.split()
            frame, identity, category, height, width = map(int, numbers)
            mask = rle.decode({"size": [height, width], "counts": counts}, height, width)
        except ValueError as error:
            raise InputError(
                f"{path}, line {number}: expected frame id class height width rle."
            ) from error
        if mask and category in (PEDESTRIAN, IGNORE_CLASS):
            frames[frame][IGNORE_ID if category == IGNORE_CLASS else identity] = mask
    return dict(frames)


def read_people(path: Path) -> dict[int, tuple[Person, ...]]:
    """A tracker's results, by frame."""

    def person(identity: int, mask: Mask) -> Person:
        return Person(identity, as_box(mask.visible_box_xyxy), None, "tracked", 1, True, 1, mask)

    return {
        frame: tuple(person(key, mask) for key, mask in masks.items() if key != IGNORE_ID)
        for frame, masks in read(path).items()
    }


def line(frame: int, identity: int, mask: Mask, height: int, width: int) -> str:
    category = IGNORE_CLASS if identity == IGNORE_ID else PEDESTRIAN
    counts = rle.encode(mask, height, width)["counts"]
    return f"{frame} {identity} {category} {height} {width} {counts}\n"


def write(path: Path, results: Iterable[FrameResult]) -> None:
    """One file, for results that fit in memory."""
    results = list(results)
    people = list({person.id: None for result in results for person in result.people})
    if len(people) > MAX_PEOPLE:
        raise InputError(f"MOTS holds at most {MAX_PEOPLE} people; use a shorter sequence.")
    write_parts([path], results, people)


def write_parts(paths: Sequence[Path], results: Iterable[FrameResult], people: list[int]) -> None:
    """Each file takes the next 999 of `people`, renumbered from 2001."""
    places = {person: divmod(index, MAX_PEOPLE) for index, person in enumerate(people)}
    with ExitStack() as stack:
        files = [stack.enter_context(path.open("w", encoding="utf-8")) for path in paths]
        for result in results:
            for person in result.people:
                if person.mask:
                    (part, index) = places[person.id]
                    size = (result.height, result.width)
                    files[part].write(line(result.frame, FIRST_ID + 1 + index, person.mask, *size))
