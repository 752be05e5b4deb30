"""Examples for the clothing network: people behind things, among others, and cut by the frame."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.clothing.geometry import FACE_PIXELS, body_box
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.garments import GARMENTS, NEIGHBOUR, NOBODY, PART_COUNT, UNLABELLED
from stream_app.core.resample import to_grid
from stream_app.datasets.augment import degrade, relight
from stream_app.solver.shapes.network_input import input_planes
from stream_app.training.clothing.busts import FACE_XYXY, GAINS, Bust
from stream_app.training.clothing.wardrobe import Wardrobe
from stream_app.training.network_examples import UNKNOWN, Example, onto_grid

WINDOW_XYXY = boxes.windows(body_box(FACE_XYXY))
# How far a head that is found on a detected mask is off: in face widths, and in log scale.
PLACE_ERROR = 0.17
SCALE_ERROR = 0.13
LEAN_DEGREES = 7.0
# How often each change is made.
RECOLOURED_SHARE = 0.4
NEIGHBOUR_SHARE = 0.3
HELD_SHARE = 0.2
TABLE_SHARE = 0.15
HALF_LENGTH_SHARE = 0.2
MISSED_NEIGHBOUR_SHARE = 0.2
VIEWS = 3


class _View(NamedTuple):
    """A person's window, with the neighbours' faces in its pixels."""

    image: Image
    parts: Array
    neighbours_xyxy: Array


def examples(
    wardrobe: Wardrobe, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[Example]:
    chances = np.cumsum(wardrobe.weights)
    while True:
        bust = wardrobe.busts[np.searchsorted(chances, rng.random() * chances[-1])]
        yield _example_of(bust, wardrobe, shape, rng, RECOLOURED_SHARE)


def views(
    wardrobe: Wardrobe, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[list[Example]]:
    """Of one person after another, who keeps the colours of their clothes."""
    for person in rng.permutation(len(wardrobe.busts)):
        yield [_example_of(wardrobe.busts[person], wardrobe, shape, rng, 0) for _ in range(VIEWS)]


def _example_of(
    bust: Bust,
    wardrobe: Wardrobe,
    shape: tuple[int, int],
    rng: np.random.Generator,
    recoloured_share: float,
) -> Example:
    view = _view(bust, rng.normal(0, PLACE_ERROR, 2), shape, rng, recoloured_share)
    while rng.random() < NEIGHBOUR_SHARE:
        view = _with_neighbour(view, wardrobe, rng)
    if rng.random() < HELD_SHARE:
        view = _covered(view, _held_thing(shape, rng), _texture(wardrobe, shape, rng))
    if rng.random() < TABLE_SHARE:
        view = _covered(view, _below_chest(shape, 0.15, rng), _texture(wardrobe, shape, rng))
    view = view._replace(image=degrade(relight(view.image, rng, 0.6), 0.7 * shape[0], rng))
    if rng.random() < HALF_LENGTH_SHARE:
        view = _covered(view, _below_chest(shape, 0, rng), np.zeros_like(view.image))
    return _example(view, GAINS if bust.has_true_parts else {}, rng)


def _view(
    bust: Bust,
    shift: Array,
    shape: tuple[int, int],
    rng: np.random.Generator,
    recoloured_share: float,
) -> _View:
    """The person leans, may be mirrored, and has their face moved by `shift` face widths."""
    centre = boxes.centres(FACE_XYXY)
    scale = np.exp(rng.normal(0, SCALE_ERROR))
    turn = cv2.getRotationMatrix2D(centre.tolist(), LEAN_DEGREES * rng.standard_t(4), scale)
    if rng.random() < 0.5:
        turn[0] = [0, 0, 2 * centre[0]] - turn[0]
    turn[:, 2] += FACE_PIXELS * shift
    warp = onto_grid(turn, WINDOW_XYXY, shape)
    image = cv2.warpAffine(bust.image, warp, shape[::-1])
    parts = cv2.warpAffine(bust.parts, warp, shape[::-1], flags=cv2.INTER_NEAREST)
    if rng.random() < recoloured_share:  # A garment's kind must not be learned from its colour.
        image = np.where(_is_garment(parts)[..., None], image[..., rng.permutation(3)], image)
    centres = boxes.centres(bust.neighbours_xyxy) @ turn[:, :2].T + turn[:, 2]
    faces_xyxy = boxes.from_centres(np.hstack([centres, scale * boxes.sizes(bust.neighbours_xyxy)]))
    return _View(image, parts, to_grid(faces_xyxy, WINDOW_XYXY, shape))


def _with_neighbour(view: _View, wardrobe: Wardrobe, rng: np.random.Generator) -> _View:
    """Someone beside the person, who is likelier in front the lower their face is."""
    shape = view.image.shape[0], view.image.shape[1]
    shift = np.array([rng.choice([-1, 1]) * rng.uniform(1.2, 3.2), rng.normal(0.3, 1.0)])
    cutout = wardrobe.cutouts[rng.integers(len(wardrobe.cutouts))]
    other = _view(cutout, shift, shape, rng, RECOLOURED_SHARE)
    shown = other.parts != NOBODY
    if shift[1] + rng.normal(0, 0.7) < 0.3:
        shown &= np.isin(view.parts, [NOBODY, NEIGHBOUR])
    view = _covered(view, shown, other.image, NEIGHBOUR)
    face_xyxy = to_grid(FACE_XYXY + FACE_PIXELS * np.tile(shift, 2), WINDOW_XYXY, shape)
    return view._replace(neighbours_xyxy=np.vstack([view.neighbours_xyxy, face_xyxy]))


def _covered(view: _View, cover: Array, colours: Image, label: int = NOBODY) -> _View:
    opacity = cv2.GaussianBlur(cover.astype(np.float32), (3, 3), 0.6).clip(0, 1)
    image = cv2.blendLinear(colours, view.image, opacity, 1 - opacity)
    return view._replace(image=image, parts=np.where(cover, np.uint8(label), view.parts))


def _held_thing(shape: tuple[int, int], rng: np.random.Generator) -> Array:
    """A plate, a book or a bat before the chest. Lengths are shares of the window."""
    size = np.array(shape[::-1])
    centre = rng.uniform((0.2, 0.45), (0.8, 0.9)) * size
    sides = rng.uniform((0.05, 0.15), (0.35, 0.55)) * size
    turned = centre.tolist(), sides.tolist(), rng.uniform(0, 180)
    cover = np.zeros(shape, dtype=np.uint8)
    if rng.random() < 0.5:
        cv2.ellipse(cover, turned, 1, cv2.FILLED)
    else:
        cv2.fillConvexPoly(cover, cv2.boxPoints(turned).astype(np.int32), 1)
    return cover > 0


def _below_chest(shape: tuple[int, int], slant: float, rng: np.random.Generator) -> Array:
    """What a table hides of someone seated, or what a half-length photo leaves out."""
    edge = rng.uniform(0.42, 0.85) * shape[0]
    edges = edge + rng.normal(0, slant) * (np.arange(shape[1]) - shape[1] / 2)
    return np.arange(shape[0])[:, None] > edges


def _texture(wardrobe: Wardrobe, shape: tuple[int, int], rng: np.random.Generator) -> Image:
    backdrop = wardrobe.backdrops[rng.integers(len(wardrobe.backdrops))]
    top, left = rng.integers(len(backdrop) // 2, size=2)
    return cv2.resize(backdrop[top:, left:], shape[::-1])


def _is_garment(parts: Array) -> Array:
    return np.isin(parts, GARMENTS, kind="table")


def _example(view: _View, gains: Mapping[int, float], rng: np.random.Generator) -> Example:
    """The person's mask is their clothing. Silhouette and order come from the scene solver."""
    shape = view.parts.shape
    detected = rng.random(len(view.neighbours_xyxy)) > MISSED_NEIGHBOUR_SHARE
    own_xyxy = to_grid(body_box(FACE_XYXY), WINDOW_XYXY, shape)
    all_xyxy = np.vstack([own_xyxy, body_box(view.neighbours_xyxy[detected])])
    known = view.parts != UNLABELLED
    clothed = _is_garment(view.parts)
    others = view.parts == NEIGHBOUR
    shares = np.array([known & ~clothed & ~others, clothed, others, np.zeros_like(known)])
    labels = np.where(view.parts < PART_COUNT, view.parts, NOBODY)
    parts = [gains.get(part, 1) * ((labels == part) & known) for part in range(PART_COUNT)]
    return Example(
        input_planes(view.image, all_xyxy, False),
        shares=shares.astype(np.float32),
        silhouette=np.full(shape, UNKNOWN, dtype=np.float32),
        order=np.zeros(shape, dtype=np.float32)[::2, ::2],
        parts=np.array(parts, dtype=np.float32),
    )
