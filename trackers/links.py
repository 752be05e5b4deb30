"""The features from which the fitted model tells whether two chains are one person."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trackers.appearance import MeanAppearance, compare, stacked
from trackers.chain import Chain
from trackers.ends import End
from trackers.fitted import LinkerModels
from trackers.geometry import Array, centres, lengths, overlap
from trackers.reach import is_within_reach
from trackers.settings import TrackerSettings

# Added to distances in lengths, and to seconds, before their logarithms are taken.
_FLOOR = 0.04
_SIZE_FLOOR = 0.2

BY_APPEARANCE = 3
"""How many features an appearance adds to those of motion. An identity adds as many again."""


class Candidates(NamedTuple):
    """The pairs that are possible, as indices of an earlier and of a later chain.

    `features` is (P, F). Those of appearance are NaN where either has none.
    """

    earlier: Array
    later: Array
    features: Array


class _Ends(NamedTuple):
    time: Array
    frame: Array
    box_xyxy: Array
    velocity: Array
    seconds: Array
    clear: Array
    shortfall: Array
    in_view: Array
    from_edge: Array
    turnover: Array

    @classmethod
    def of(cls, ends: Sequence[End]) -> "_Ends":
        return cls(*(np.array([getattr(end, name) for end in ends]) for name in cls._fields))

    def select(self, chosen: Array) -> "_Ends":
        return _Ends(*(column[chosen] for column in self))


def candidates(
    earlier: Sequence[Chain], later: Sequence[Chain], settings: TrackerSettings
) -> Candidates:
    """A link that nobody could make is no candidate."""
    tails = _Ends.of([chain.tail for chain in earlier])
    heads = _Ends.of([chain.head for chain in later])
    gaps = heads.time - tails.time[:, None]
    missed = heads.frame - tails.frame[:, None] - 1
    has_looks = np.array([chain.appearance is not None for chain in earlier])
    longest = np.where(has_looks, settings.return_seconds, 0).clip(min=settings.memory_seconds)
    # In a time-lapse even the next frame is late, and needs something to go by.
    may_tell = has_looks[:, None] | (overlap(tails.box_xyxy[:, None], heads.box_xyxy) > 0)
    is_in_time = (missed >= 0) & ((gaps <= longest[:, None]) | ((missed == 0) & may_tell))
    is_possible = is_in_time & is_within_reach(tails.box_xyxy[:, None], heads.box_xyxy, gaps)
    rows, columns = np.nonzero(is_possible)
    lost_view = np.array([np.inf if c.lost_view is None else c.lost_view for c in earlier])
    stays = np.where(lost_view[rows] > heads.time[columns], tails.in_view[rows], 0)
    features = _of_motion(tails.select(rows), heads.select(columns), stays)

    appearance = _similarity([c.appearance for c in earlier], [c.appearance for c in later])
    # On the scale that the user gave for their own appearances.
    odds = settings.appearance_weight * (appearance - settings.appearance_neutral)
    identity = _similarity([c.identity for c in earlier], [c.identity for c in later])
    for alike in (odds[rows, columns], identity[rows, columns]):
        # Only a close likeness can tell who returns.
        features += [
            alike,
            np.square(np.maximum(alike, 0)),
            (1 - stays) * np.square(np.maximum(alike, 0)),
        ]
    return Candidates(rows, columns, np.column_stack(features))


def odds_by_motion(tails: Sequence[End], heads: Sequence[End], models: LinkerModels) -> Array:
    """(N, M) log-odds that each pair is one person, for a caller who has only their boxes."""
    odds = np.full((len(tails), len(heads)), -np.inf)
    if not odds.size:
        return odds
    earlier = _Ends.of(tails)
    later = _Ends.of(heads)
    gaps = later.time - earlier.time[:, None]
    is_later = later.frame > earlier.frame[:, None]
    is_near = is_within_reach(earlier.box_xyxy[:, None], later.box_xyxy, gaps)
    rows, columns = np.nonzero(is_later & is_near)
    features = _of_motion(earlier.select(rows), later.select(columns), earlier.in_view[rows])
    odds[rows, columns] = models.link[0](np.column_stack(features))
    return odds


def _of_motion(tails: _Ends, heads: _Ends, stays: Array) -> list[Array]:
    """`stays` is 0 for someone who has left the picture, and 1 for someone well inside it."""
    gap = heads.time - tails.time
    length = np.sqrt(lengths(tails.box_xyxy) * lengths(heads.box_xyxy))
    way = (centres(heads.box_xyxy) - centres(tails.box_xyxy)) / length[:, None]
    before = tails.velocity / length[:, None]
    after = heads.velocity / length[:, None]
    diagonals = [np.hypot(*(e.box_xyxy[:, 2:] - e.box_xyxy[:, :2]).T) for e in (tails, heads)]

    def log_size(vectors: Array) -> Array:
        return np.log(np.linalg.norm(vectors, axis=1) + _FLOOR)

    forward = log_size(way - before * gap[:, None])
    backward = log_size(way - after * gap[:, None])
    distance = log_size(way)
    return [
        np.log(gap + _FLOOR),
        np.log(heads.frame - tails.frame),
        # Whoever is in the very place that someone has just left is most likely them.
        overlap(tails.box_xyxy, heads.box_xyxy) / (heads.frame - tails.frame),
        distance,
        np.log(np.abs(way[:, 1]) + _FLOOR),
        # How far each one's course misses the other, which says more the longer that course is.
        forward,
        forward * tails.seconds,
        backward,
        backward * heads.seconds,
        # They may also have stopped.
        np.minimum(forward, distance),
        np.log(np.abs(np.log(diagonals[1] / diagonals[0])) + _SIZE_FLOOR),
        np.log(np.abs(heads.shortfall - tails.shortfall) + _SIZE_FLOOR),
        np.minimum(heads.turnover - tails.turnover, 1),
        tails.seconds,
        heads.seconds,
        tails.clear,
        heads.clear,
        heads.in_view,
        heads.from_edge,
        # Someone who has left may come back anywhere at the edge.
        stays,
        stays * forward,
        stays * backward,
        stays * heads.in_view,
        stays * heads.from_edge,
    ]


def _similarity(earlier: list[MeanAppearance | None], later: list[MeanAppearance | None]) -> Array:
    """(N, M), and NaN where either has no appearance."""
    has_rows, has_columns = (np.array([bool(mean) for mean in side]) for side in (earlier, later))
    is_known = has_rows[:, None] & has_columns
    if not is_known.any():
        return np.full(is_known.shape, np.nan)
    shape = next(mean.total.shape for mean in earlier if mean)
    similarity, _ = compare(stacked(earlier, shape), stacked(later, shape))
    return np.where(is_known, similarity, np.nan)
