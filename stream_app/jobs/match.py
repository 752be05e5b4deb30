"""The `match` job: who wears the same clothes in different photos."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from stream_app.clothing.matching import Gallery, Histograms
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.resample import crop
from stream_app.formats import results
from stream_app.formats.images import read_image, write_image
from stream_app.formats.tables import as_text
from stream_app.output import folder
from stream_app.output.drawing import WHITE, Pen

PAIRS = "pairs.csv"
SHEET = "contact_sheet.jpg"
MAX_PEOPLE = 10_000
NEAREST = 30
SHOWN = 24
_TILE = (180, 140)
_ACROSS = 4


@dataclass(frozen=True, eq=False)
class _Wearer:
    photo: Path
    id: int
    box_xyxy: Array
    histograms: Histograms


def _read(paths: Sequence[Path]) -> list[_Wearer]:
    people: dict[tuple[Path, int], _Wearer] = {}
    for path in paths:
        record = folder.read_record(path)
        if record.get("command") != "clothing":
            raise InputError(f"{path} was not written by `clothing`. Run that on the photos first.")
        for result in results.read(path / results.NAME, masks=False):
            photo = Path(record["photos"][result.frame - 1])
            for person in result.people:
                if person.clothing and person.clothing.histograms:
                    box = np.array(person.box_xyxy)
                    people[photo, person.id] = _Wearer(
                        photo, person.id, box, person.clothing.histograms
                    )
            if len(people) > MAX_PEOPLE:
                raise InputError(f"Over {MAX_PEOPLE} people to compare; give fewer results.")
    return list(people.values())


def _rank(people: list[_Wearer]) -> list[tuple[float, int, int]]:
    """Each person's nearest in other photos, nearest first."""
    gallery = Gallery([person.histograms for person in people])
    pairs = {}
    photos = np.unique([str(person.photo) for person in people], return_inverse=True)[1]
    for one in range(len(people)):
        distances = gallery.by_parts(one)
        others = np.flatnonzero(photos != photos[one])
        for other in others[np.argsort(distances[others], kind="stable")[:NEAREST]].tolist():
            pairs[min(one, other), max(one, other)] = float(distances[other])
    return sorted((distance, *pair) for pair, distance in pairs.items())


def _sheet(people: list[_Wearer], pairs: list[tuple[float, int, int]]) -> Image:
    @cache
    def tile(index: int) -> Image:
        person = people[index]
        picture = np.full((*_TILE, 3), 60, dtype=np.uint8)
        if person.photo.is_file():
            picture = crop(read_image(person.photo), boxes.windows(person.box_xyxy), _TILE)
        pen = Pen(cv2.copyMakeBorder(picture, 0, 16, 0, 0, cv2.BORDER_CONSTANT))
        pen.text(
            f"{person.photo.stem[-16:].encode(errors='replace').decode()} #{person.id}",
            (2, _TILE[0] + 12),
            WHITE,
        )
        return pen.image

    cells = []
    for rank, (distance, one, other) in enumerate(pairs, start=1):
        pen = Pen(
            cv2.copyMakeBorder(
                np.hstack([tile(one), tile(other)]), 22, 6, 8, 8, cv2.BORDER_CONSTANT
            )
        )
        pen.text(f"{rank}. distance {distance:.3f}", (8, 16), WHITE)
        cells.append(pen.image)
    cells += [np.zeros_like(cells[0])] * (-len(cells) % min(_ACROSS, len(cells)))
    return np.vstack([np.hstack(cells[n : n + _ACROSS]) for n in range(0, len(cells), _ACROSS)])


def match(paths: Sequence[Path], output: Path | None, overwrite: bool) -> folder.ResultsFolder:
    folder.check_free(output, overwrite)
    people = _read(paths)
    if len({person.photo for person in people}) < 2:
        raise InputError("Matching needs people in at least two photos. Give more results.")
    pairs = _rank(people)
    inputs = [path / results.NAME for path in paths]
    sheet = _sheet(people, pairs[:SHOWN])
    with folder.create(output, "match", [PAIRS, SHEET], inputs, overwrite, command="match") as made:
        with (made.path / PAIRS).open("w", encoding="utf-8", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(
                ("rank", "distance", "photo_a", "id_a", "photo_b", "id_b", "folder_a", "folder_b")
            )
            for rank, (distance, *pair) in enumerate(pairs, start=1):
                a, b = (people[index] for index in pair)
                names = as_text(a.photo.name), a.id, as_text(b.photo.name), b.id
                writer.writerow((rank, f"{distance:.4f}", *names, a.photo.parent, b.photo.parent))
        write_image(made.path / SHEET, sheet)
        made.save(completed=True, counts={"people": len(people), "pairs": len(pairs)})
    return made
