"""The pictures that `match` shows: one tile per person, and a contact sheet of pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.masks import coverage
from stream_app.core.records import Person
from stream_app.core.resample import crop
from stream_app.render.drawing import BLACK, WHITE, Pen

TILE_SHAPE = (180, 150)
OUTLINE = (40, 230, 255)
# What is not the person's clothing keeps this much of its brightness.
DIMMED = 0.7
NO_PHOTO = 90
PAIRS_ACROSS = 4
CAPTION_HEIGHT = 16
CAPTION_LETTERS = 16


class Tile(NamedTuple):
    picture: Image
    photo_name: str
    id: int


class SheetPair(NamedTuple):
    distance: float
    first: Tile
    second: Tile


def outlined(photo: Image | None, person: Person) -> Image:
    """The person's window with their clothing outlined. Without the photo, the outline alone."""
    window = boxes.windows(np.array(person.box_xyxy))
    if photo is None:
        picture = np.full((*TILE_SHAPE, 3), NO_PHOTO, dtype=np.uint8)
    else:
        picture = crop(photo, window, TILE_SHAPE)
    clothed = coverage([person.mask], window, TILE_SHAPE) > 0.5
    picture[~clothed] = picture[~clothed] * DIMMED
    outlines, _ = cv2.findContours(clothed.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for colour, width in ((BLACK, 3), (OUTLINE, 2)):
        cv2.drawContours(picture, outlines, -1, colour, width, cv2.LINE_AA)
    return picture


def contact_sheet(pairs: Sequence[SheetPair]) -> Image:
    cells = [_cell(rank, pair) for rank, pair in enumerate(pairs, start=1)]
    across = min(PAIRS_ACROSS, len(cells))
    cells += [np.zeros_like(cells[0])] * (-len(cells) % across)
    return np.vstack([np.hstack(cells[n : n + across]) for n in range(0, len(cells), across)])


def _cell(rank: int, pair: SheetPair) -> Image:
    both = np.hstack([_captioned(pair.first), _captioned(pair.second)])
    pen = Pen(cv2.copyMakeBorder(both, 22, 6, 8, 8, cv2.BORDER_CONSTANT))
    pen.text(f"{rank}. distance {pair.distance:.3f}", (8, 16), WHITE)
    return pen.image


def _captioned(tile: Tile) -> Image:
    pen = Pen(cv2.copyMakeBorder(tile.picture, 0, CAPTION_HEIGHT, 0, 0, cv2.BORDER_CONSTANT))
    name = tile.photo_name[-CAPTION_LETTERS:].encode(errors="replace").decode()
    pen.text(f"{name} #{tile.id}", (2, len(pen.image) - 4), WHITE)
    return pen.image
