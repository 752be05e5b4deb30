"""Deciding which of two overlapping people is in front."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.resample import crop, reframe, to_grid
from stream_app.inference.forest import Forest
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.self_similarity import PATCH_GRID, similarity
from trackers.occlusion import feet_lead

Cues = Literal["position", "appearance", "both"]

CUE_COLUMNS: dict[Cues, slice] = {
    "position": slice(9),
    "appearance": slice(9, None),
    "both": slice(None),
}
_OVERLAP_GRID = (8, 3)
_NETWORK_GRID = (48, 24)
_REFERENCE_PATCHES = 48


@dataclass(frozen=True, eq=False)
class Figure:
    """A person as the blocking forest sees them. Without a tracker, the whole box is unknown."""

    shape: ShapeEvidence
    whole_box_xyxy: Array | None = None

    @property
    def box_xyxy(self) -> Array:
        return self.shape.box_xyxy if self.whole_box_xyxy is None else self.whole_box_xyxy


@dataclass(frozen=True)
class BlockingModel:
    """The forest that reads both cues, and one for each cue alone, to measure what it adds."""

    forests: dict[Cues, Forest]

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> "BlockingModel":
        return cls({cues: Forest.from_arrays(arrays, f"{cues}_") for cues in CUE_COLUMNS})

    def to_arrays(self) -> dict[str, Array]:
        tables = (forest.to_arrays(f"{cues}_") for cues, forest in self.forests.items())
        return {name: array for table in tables for name, array in table.items()}

    def first_in_front(self, features: Array, cues: Cues = "both") -> float:
        """The probability from `pair_features`. Swapping the pair turns p into 1 - p."""
        forward, backward = self.forests[cues].probability(features[:, CUE_COLUMNS[cues]])
        return float(forward + 1 - backward) / 2


def pair_features(first: Figure, second: Figure, frame_height: int) -> Array:
    """(2, F): the features of the pair as given, and swapped.

    Stored forests address features by column, so new ones go at the end.
    """
    overlap = _overlap(first, second)
    # H1 - H2: the overlap looks like whoever is in front.
    likeness = _likeness(first.shape, overlap) - _likeness(second.shape, overlap)
    given = [_position(first, second, frame_height), likeness]
    swapped = [_position(second, first, frame_height), -likeness]
    if first.shape.network and second.shape.network:
        of_first = _network_cues(first.shape, second.shape)
        of_second = _network_cues(second.shape, first.shape)
        for one, other in zip(of_first, of_second, strict=True):
            given += [one - other, one, other]
            swapped += [other - one, other, one]
    return np.array([np.concatenate(given), np.concatenate(swapped)], dtype=np.float32)


def _overlap(first: Figure, second: Figure) -> Array:
    inner = boxes.common(first.shape.box_xyxy, second.shape.box_xyxy)
    if boxes.sizes(inner).min() >= 3:
        return inner
    outer = boxes.common(first.shape.window_xyxy, second.shape.window_xyxy)
    return outer if boxes.sizes(outer).min() >= 1 else boxes.common(first.box_xyxy, second.box_xyxy)


def _position(first: Figure, second: Figure, frame_height: int) -> Array:
    a = first.box_xyxy
    b = second.box_xyxy
    unit = (a[3] - a[1] + b[3] - b[1]) / 2
    across, down = (boxes.centres(a) - boxes.centres(b)) / unit
    wider, taller = np.log(boxes.sizes(a) / boxes.sizes(b))
    angle = np.arctan2(down, abs(across))
    distance = np.hypot(across, down)
    feet = feet_lead(a, b, frame_height)
    heads = (a[1] - b[1]) / unit
    are_cropped = (frame_height - min(a[3], b[3])) / unit < 0.03
    are_whole = first.whole_box_xyxy is not None
    return np.array(
        [angle, distance, feet, heads, wider, taller, wider - taller, are_cropped, are_whole]
    )


def _likeness(shape: ShapeEvidence, overlap_xyxy: Array) -> Array:
    """How much each patch of the overlap resembles this person's patches outside it."""
    rows, columns = PATCH_GRID
    left, top, right, bottom = to_grid(overlap_xyxy, shape.window_xyxy, PATCH_GRID).tolist()
    ys = _cell_centres(top, bottom, _OVERLAP_GRID[0], rows)
    xs = _cell_centres(left, right, _OVERLAP_GRID[1], columns)
    y = np.arange(0.5, rows)[:, None]
    x = np.arange(0.5, columns)
    outside = ((x < left) | (x > right)) | ((y < top) | (y > bottom))
    foreground = crop(shape.foreground, Rect.of(shape.foreground), PATCH_GRID)
    # Someone wholly inside the overlap has only their likeliest patches to compare with.
    trust = ((foreground + 0.01) * np.where(outside, 1, 0.02)).ravel()
    references = np.argsort(trust)[::-1][: 2 * _REFERENCE_PATCHES : 2]
    trust = trust[references]

    pairs = np.empty((*_OVERLAP_GRID, len(references), 2), dtype=np.int64)
    pairs[..., 0] = (ys[:, None] * columns + xs)[:, :, None]
    pairs[..., 1] = references
    alike = similarity(shape.patches, pairs.reshape(-1, 2)).reshape(pairs.shape[:3])
    level = trust * (np.exp(-np.square((references // columns - ys[:, None, None]) / 3)) + 1e-3)
    beside = (alike * level).sum(axis=2) / level.sum(axis=2)
    closest = (alike * np.sqrt(trust / trust[0])).max(axis=2)

    maps = np.array([beside, closest])
    by_row = maps.sum(axis=2) / _OVERLAP_GRID[1]
    upper, lower = by_row.reshape(2, 2, -1).sum(axis=2).T / (_OVERLAP_GRID[0] / 2)
    middle = maps[:, :, 1]
    return np.concatenate([(upper + lower) / 2, upper, lower, by_row.ravel(), middle.ravel()])


def _cell_centres(start: float, end: float, count: int, limit: int) -> Array:
    centres = start + np.arange(0.5, count) / count * (end - start)
    return np.minimum(np.maximum(centres.astype(int), 0), limit - 1)


class _NetworkCues(NamedTuple):
    """The network's evidence that a neighbour blocks a person.

    Attributes:
        cover: from what the person's silhouette lacks, and who shows there.
        order: from whether the network calls the neighbour's pixels in front or behind.
    """

    cover: Array
    order: Array


def _network_cues(person: ShapeEvidence, neighbour: ShapeEvidence) -> _NetworkCues:
    own, other, whole, in_front = _network_planes(person, person.window_xyxy)
    rival, _, rival_whole, _ = _network_planes(neighbour, person.window_xyxy)
    both = whole * rival_whole
    missing = np.maximum(whole - own, 0)
    contested = both.sum() + 1
    area = whole.sum() + 1
    cover = [
        both @ rival / contested,
        both @ own / contested,
        both @ other / contested,
        missing @ rival / (missing.sum() + 1),
        np.sqrt(missing @ rival / area),
        np.sqrt(whole @ rival / area),
        own.sum() / area,
    ]
    nearby = cv2.blur(whole.reshape(_NETWORK_GRID), (5, 5)).ravel()
    places = rival, rival * other, rival * other * nearby, both
    order = [(in_front - 0.5) @ weights / (weights.sum() + 1) for weights in places]
    return _NetworkCues(np.array(cover), np.array(order))


def _network_planes(shape: ShapeEvidence, window_xyxy: Array) -> Array:
    """(4, cells) own, other, silhouette and in front, on a grid over the window."""
    maps = shape.network
    assert maps
    planes = cv2.merge([maps.own, maps.other, maps.silhouette, maps.in_front])
    sampled = reframe(planes, shape.window_xyxy, window_xyxy, _NETWORK_GRID)
    return np.ascontiguousarray(sampled.reshape(-1, 4).T)
