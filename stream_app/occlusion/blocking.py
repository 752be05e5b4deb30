"""Deciding which of two overlapping people is in front."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import expit

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import crop, reframe, to_grid
from stream_app.inference.forest import Forest
from stream_app.occlusion.graph import Edge, overlapping_pairs
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.self_similarity import similarity

Cues = Literal["position", "appearance", "both"]

CUE_COLUMNS: dict[Cues, slice] = {
    "position": slice(9),
    "appearance": slice(9, None),
    "both": slice(None),
}
_OVERLAP_GRID = (8, 3)
_NETWORK_GRID = (48, 24)


@dataclass(frozen=True, eq=False)
class Figure:
    """A person as the blocking forest sees them. Without a tracker, the whole box is unknown."""

    shape: ShapeEvidence
    whole_box_xyxy: Array | None = None

    @property
    def box_xyxy(self) -> Array:
        return self.shape.box_xyxy if self.whole_box_xyxy is None else self.whole_box_xyxy


def pair_features(first: Figure, second: Figure, frame_height: int) -> Array:
    """(2, F): the features of the pair as given, and swapped."""
    overlap = boxes.common(first.shape.window_xyxy, second.shape.window_xyxy)
    inner = boxes.common(first.shape.box_xyxy, second.shape.box_xyxy)
    if boxes.sizes(inner).min() >= 3:
        overlap = inner
    elif boxes.sizes(overlap).min() < 1:
        overlap = boxes.common(first.box_xyxy, second.box_xyxy)
    # H1 - H2: the overlap looks like whoever is in front.
    likeness = _likeness(first.shape, overlap) - _likeness(second.shape, overlap)
    rows = [
        [_position(first, second, frame_height), likeness],
        [_position(second, first, frame_height), -likeness],
    ]
    if first.shape.network and second.shape.network:
        claims = _claims(first.shape, second.shape), _claims(second.shape, first.shape)
        rows[0] += [claims[0] - claims[1], *claims]
        rows[1] += [claims[1] - claims[0], *claims[::-1]]
    return np.array([np.concatenate(row) for row in rows], dtype=np.float32)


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

    def edges(
        self,
        figures: Sequence[Figure],
        frame_height: int,
        known: Mapping[tuple[int, int], float] | None = None,
    ) -> list[Edge]:
        """The object graph, with each edge's direction decided on its own, unless it is `known`."""

        def decide(i: int, j: int) -> float:
            return self.first_in_front(pair_features(figures[i], figures[j], frame_height))

        pairs = overlapping_pairs(np.array([figure.box_xyxy for figure in figures]).reshape(-1, 4))
        return [
            Edge.between(*pair, known[pair] if known and pair in known else decide(*pair))
            for pair in pairs
        ]


def first_in_front_by_boxes(
    first_xyxy: Array, second_xyxy: Array, first_hidden: bool, second_hidden: bool
) -> float:
    """For whole boxes of people who may show no pixels: lower feet are nearer, and someone who
    cannot be seen is behind the visible person who covers them."""
    pair = np.array([first_xyxy, second_xyxy])
    feet = (first_xyxy[3] - second_xyxy[3]) / boxes.sizes(pair)[:, 1].mean()
    covered = boxes.areas(boxes.common(first_xyxy, second_xyxy)) / boxes.areas(pair)
    hiding = second_hidden * covered[1] - first_hidden * covered[0]
    if first_hidden and second_hidden:
        hiding = 0
    return float(expit(np.clip(feet / 0.03, -3, 3) + 8 * hiding))


def _position(first: Figure, second: Figure, frame_height: int) -> Array:
    a, b = first.box_xyxy, second.box_xyxy
    size_a, size_b = boxes.sizes(a), boxes.sizes(b)
    unit = (size_a[1] + size_b[1]) / 2
    across, down = (boxes.centres(a) - boxes.centres(b)) / unit
    feet = np.minimum([a[3], b[3]], frame_height)
    return np.array([
        np.arctan2(down, abs(across)),
        np.hypot(across, down),
        (feet[0] - feet[1]) / unit,
        (a[1] - b[1]) / unit,
        *np.log(size_a / size_b),
        np.log(size_a[0] / size_a[1] * size_b[1] / size_b[0]),
        (frame_height - feet.min()) / unit < 0.03,
        first.whole_box_xyxy is not None,
    ])  # fmt: skip


def _likeness(shape: ShapeEvidence, overlap_xyxy: Array) -> Array:
    """How much each patch of the overlap resembles this person's patches outside it."""
    rows, columns = shape.patches.shape[:2]
    left, top, right, bottom = to_grid(overlap_xyxy, shape.window_xyxy, (rows, columns))
    ys = (top + (np.arange(_OVERLAP_GRID[0]) + 0.5) / _OVERLAP_GRID[0] * (bottom - top)).astype(int)
    xs = (left + (np.arange(_OVERLAP_GRID[1]) + 0.5) / _OVERLAP_GRID[1] * (right - left)).astype(
        int
    )
    ys, xs = ys.clip(0, rows - 1), xs.clip(0, columns - 1)
    whole_map = np.array([0.0, 0.0, *shape.foreground.shape[::-1]])
    foreground = crop(shape.foreground, whole_map, (rows, columns))
    y, x = np.arange(0.5, rows)[:, None], np.arange(0.5, columns)
    outside = (x < left) | (x > right) | (y < top) | (y > bottom)
    # Someone wholly inside the overlap has only their likeliest patches to compare with.
    trust = (foreground + 0.01) * np.where(outside, 1, 0.02)
    best = np.argsort(trust, axis=None)[::-1][:96:2]
    trust, own_rows = trust.ravel()[best], best // columns
    alike = similarity(shape.patches, (ys[:, None] * columns + xs)[:, :, None], best)
    level = trust * (np.exp(-np.square((own_rows - ys[:, None, None]) / 3)) + 1e-3)
    beside = (alike * level).sum(axis=2) / level.sum(axis=2)
    closest = (alike * np.sqrt(trust / trust.max())).max(axis=2)
    maps = np.stack([beside, closest])
    summary = [maps.mean(axis=(1, 2)), maps[:, :4].mean(axis=(1, 2)), maps[:, 4:].mean(axis=(1, 2))]
    return np.concatenate([*summary, maps.mean(axis=2).ravel(), maps[:, :, 1].ravel()])


def _claims(first: ShapeEvidence, second: ShapeEvidence) -> Array:
    """The network's evidence that the second person covers part of the first."""
    assert first.network and second.network
    window = first.window_xyxy

    def sample(values: Array, shape: ShapeEvidence) -> Array:
        return reframe(values, shape.window_xyxy, window, _NETWORK_GRID)

    own, other = sample(first.network.own, first), sample(first.network.other, first)
    whole, rival = sample(first.network.silhouette, first), sample(second.network.own, second)
    both = whole * sample(second.network.silhouette, second)
    missing, contested, area = np.maximum(whole - own, 0), both.sum() + 1, whole.sum() + 1
    return np.array([
        (both * rival).sum() / contested,
        (both * own).sum() / contested,
        (both * other).sum() / contested,
        (missing * rival).sum() / (missing.sum() + 1),
        np.sqrt((missing * rival).sum() / area),
        np.sqrt((whole * rival).sum() / area),
        own.sum() / area,
    ])  # fmt: skip
