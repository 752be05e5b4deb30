"""The `match` job: who wears the same clothes in different photos."""

import csv
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app import weights
from stream_app.clothing.appearance import IDENTITY, NETWORK
from stream_app.clothing.matching import (
    CLOTHING_WEIGHTS,
    AppearanceGallery,
    Gallery,
    Neighbour,
    PartGallery,
    nearest,
)
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult
from stream_app.formats import results
from stream_app.formats.images import read_image, write_image
from stream_app.formats.tables import as_text
from stream_app.report.match_sheet import TILE_SHAPE, SheetPair, Tile, contact_sheet, outlined
from stream_app.report.templating import render, save
from stream_app.results import claiming, folder
from stream_app.results.names import REPORT
from stream_app.results.record import Counts, PhotosRecord, Record

log = logging.getLogger(__name__)

PAIRS = "pairs.csv"
SHEET = "contact_sheet.jpg"
LISTED = (REPORT, PAIRS, SHEET)
COLUMNS = ("rank", "distance", "photo_a", "id_a", "photo_b", "id_b", "folder_a", "folder_b")
MAX_PEOPLE = 10_000
NEAREST_LISTED = 30
NEAREST_ON_PAGE = 6
PAIRS_ON_SHEET = 24
# The vectors of `appearance` that a network gives, and its name among a run's models.
NETWORKS = {NETWORK: Path(weights.CLOTHING_NETWORK).stem, IDENTITY: Path(weights.IDENTITY).stem}


@dataclass(frozen=True, eq=False)
class _Person:
    """`models` are the hashes of their run's models, by name."""

    results_dir: Path
    photo: Path
    id: int
    histograms: dict[str, Array]
    appearance: dict[str, Array]
    models: Mapping[str, str]


class _Pair(NamedTuple):
    distance: float
    first: int
    second: int


def match(
    paths: Sequence[Path], output: Path | None, overwrite: bool
) -> folder.ResultsFolder[Record]:
    claiming.check_free(output, overwrite)
    people = _read(paths)
    photos = np.unique([str(person.photo) for person in people], return_inverse=True)[1]
    if not photos.any():
        raise InputError("Matching needs people in at least two photos. Give more results.")
    gallery = _gallery(people)
    neighbours = nearest(gallery, photos, NEAREST_LISTED)
    pairs = _ranked_pairs(neighbours)
    files = [*LISTED, *map(_tile_name, range(len(people)))]
    inputs = [path / results.NAME for path in paths]
    output = output or claiming.fresh_folder("match")
    with claiming.create(output, Record(command="match"), files, inputs, overwrite) as made:
        _write_pairs(made.path / PAIRS, people, pairs)
        _write_pictures(made.path, people, pairs[:PAIRS_ON_SHEET])
        _write_page(made.path / REPORT, people, neighbours, gallery.basis)
        made.record.counts = Counts(people=len(people), pairs=len(pairs))
        made.record.completed = True
        made.save()
    return made


def _photos(path: Path, masks: bool) -> Iterator[tuple[Path, FrameResult]]:
    photos = folder.read_record(path, PhotosRecord).photos
    for result in results.read(path / results.NAME, masks):
        yield Path(photos[result.frame - 1]), result


def _read(paths: Sequence[Path]) -> list[_Person]:
    """Those who show clothing. A photo that is in several folders counts in the last."""
    by_photo: dict[Path, list[_Person]] = {}
    count = 0
    for path in paths:
        record = folder.read_record(path, Record)
        if not isinstance(record, PhotosRecord) or record.command != "clothing":
            raise InputError(f"{path} was not written by `clothing`. Run that on the photos first.")
        for photo, result in _photos(path, masks=False):
            count -= len(by_photo.get(photo, ()))
            by_photo[photo] = list(_clothed(path, photo, result, record.models))
            count += len(by_photo[photo])
            if count > MAX_PEOPLE:
                raise InputError(f"Over {MAX_PEOPLE} people to compare; give fewer results.")
    return [person for people in by_photo.values() for person in people]


def _clothed(
    path: Path, photo: Path, result: FrameResult, models: Mapping[str, str]
) -> Iterator[_Person]:
    for person in result.people:
        if (clothing := person.clothing) and clothing.histograms:
            histograms, appearance = (
                {name: np.array(values, dtype=np.float32) for name, values in table.items()}
                for table in (clothing.histograms, clothing.appearance)
            )
            yield _Person(path, photo, person.id, histograms, appearance, models)


def _gallery(people: Sequence[_Person]) -> Gallery:
    """Everyone is compared by the same vectors, so that their distances rank together."""
    if not _is_comparable(people, NETWORK):
        log.info(
            "These results do not all have one clothing network's features, so only colours are "
            "compared. Running `clothing` again with its defaults matches better."
        )
        return PartGallery([person.histograms for person in people])
    looks = [person.appearance for person in people]
    if not _is_comparable(people, IDENTITY):
        log.info(
            "These results do not all have one identity network's vectors, so none are compared. "
            "Running `clothing` again with its defaults matches better."
        )
        return AppearanceGallery(looks, CLOTHING_WEIGHTS)
    return AppearanceGallery(looks)


def _is_comparable(people: Sequence[_Person], vector: str) -> bool:
    """Whether everyone has this vector, and one network gave them all."""
    if not all(vector in person.appearance for person in people):
        return False
    hashes = {person.models.get(NETWORKS[vector]) for person in people}
    return len(hashes) == 1 and None not in hashes


def _ranked_pairs(neighbours: Sequence[Sequence[Neighbour]]) -> list[_Pair]:
    """Each pair once, nearest first."""
    distances = {
        (min(one, other), max(one, other)): distance
        for one, own in enumerate(neighbours)
        for other, distance in own
    }
    return sorted(_Pair(distance, *pair) for pair, distance in distances.items())


def _write_pairs(path: Path, people: Sequence[_Person], pairs: Sequence[_Pair]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for rank, pair in enumerate(pairs, start=1):
            a = people[pair.first]
            b = people[pair.second]
            names = as_text(a.photo.name), a.id, as_text(b.photo.name), b.id
            writer.writerow((rank, f"{pair.distance:.4f}", *names, a.photo.parent, b.photo.parent))


def _tile_name(index: int) -> str:
    return f"people/{index + 1}.jpg"


def _write_pictures(path: Path, people: Sequence[_Person], pairs: Sequence[_Pair]) -> None:
    """Everyone's tile, and the sheet. One photo and its masks are in memory at a time."""
    places = {(p.results_dir, p.photo, p.id): index for index, p in enumerate(people)}
    on_sheet = {index for pair in pairs for index in (pair.first, pair.second)}
    tiles = {}
    for results_dir in dict.fromkeys(person.results_dir for person in people):
        for photo, result in _photos(results_dir, masks=True):
            image = _photo_if_unchanged(photo, result) if result.people else None
            for person in result.people:
                if (index := places.get((results_dir, photo, person.id))) is not None:
                    picture = outlined(image, person)
                    write_image(path / _tile_name(index), picture)
                    if index in on_sheet:
                        tiles[index] = Tile(picture, photo.stem, person.id)
    shown = [SheetPair(pair.distance, tiles[pair.first], tiles[pair.second]) for pair in pairs]
    write_image(path / SHEET, contact_sheet(shown))


def _photo_if_unchanged(photo: Path, result: FrameResult) -> Image | None:
    try:
        image = read_image(photo)
    except InputError:
        return None
    return image if image.shape[:2] == (result.height, result.width) else None


def _write_page(
    path: Path, people: Sequence[_Person], neighbours: Sequence[Sequence[Neighbour]], basis: str
) -> None:
    entries = [
        {
            "photo": person.photo.name,
            "id": person.id,
            "tile": _tile_name(index),
            "nearest": [
                (other, round(gap, 3)) for other, gap in neighbours[index][:NEAREST_ON_PAGE]
            ],
        }
        for index, person in enumerate(people)
    ]
    height, width = TILE_SHAPE
    page = render("match.html", people=entries, basis=basis, height=height, width=width)
    save(path, page)
