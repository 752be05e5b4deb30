"""What blockers and the frame's border hide of a box."""

import numpy as np

from trackers.geometry import Array, area, share_inside

TYPICAL_ASPECT = 0.36
LEVEL_FEET = 0.05
"""Feet that differ by less than this share of a height do not tell who is nearer."""
# The strip at each side of a box has that side of the visible box as its opposite edge.
_INNER_EDGE = np.roll(np.eye(4, dtype=bool), 2, axis=1)
_CUT_COVER = 0.85
_SAMPLES = (np.arange(8) + 0.5) / 8


def beyond(frame_size: tuple[int, int] | None) -> Array:
    """(4, 4) boxes that cover all that lies outside the frame; none if its size is unknown."""
    if frame_size is None:
        return np.empty((0, 4))
    # Detectors stop a pixel or two short of the border.
    low = 2.0
    right = frame_size[0] - 2.0
    bottom = frame_size[1] - 2.0
    far = 1e9
    return np.array(
        [
            [-far, -far, low, far],
            [right, -far, far, far],
            [-far, -far, far, low],
            [-far, bottom, far, far],
        ]
    )


def feet_lead(first: Array, second: Array, bottom: float = np.inf) -> float:
    """How much lower the first box's feet are, in mean heights. Lower feet are nearer.

    Feet below `bottom`, the frame's lower edge, count as being on it.
    """
    mean_height = (first[3] - first[1] + second[3] - second[1]) / 2
    return float((min(first[3], bottom) - min(second[3], bottom)) / mean_height)


def is_in_front(first: Array, second: Array) -> bool:
    """Whether the feet allow it."""
    return feet_lead(first, second) > -LEVEL_FEET


def share_in_view(box: Array, frame_size: tuple[int, int] | None) -> float:
    return float(share_inside(box, np.array([0, 0, *frame_size]))) if frame_size else 1.0


def covered_share(box: Array, blockers: Array) -> float:
    """The share of the box under the union of (K, 4) blockers."""
    if not len(blockers):
        return 0.0
    xs = box[0] + _SAMPLES * (box[2] - box[0])
    ys = box[1] + _SAMPLES * (box[3] - box[1])
    across = (xs >= blockers[:, :1]) & (xs <= blockers[:, 2:3])
    down = (ys >= blockers[:, 1:2]) & (ys <= blockers[:, 3:])
    return float((down[:, :, None] & across[:, None]).any(axis=0).mean())


def cut_edges(whole: Array, visible: Array, blockers: Array) -> Array:
    """(M, 4) bool: sides where each of (M, 4) visible boxes falls short of the whole box, and
    blockers cover the strip that is missing."""
    if not len(blockers):
        return np.zeros((len(visible), 4), dtype=bool)
    strips = np.where(_INNER_EDGE, visible[:, :, None], whole)
    cover = share_inside(strips[:, :, None], blockers).sum(axis=2)
    return (area(strips) > 0) & (cover >= _CUT_COVER)


def reach_of(visible: Array) -> Array:
    """A box that holds any guess of `first_whole_box`."""
    return visible + (visible[3] - visible[1]) * np.array([-TYPICAL_ASPECT, 0, TYPICAL_ASPECT, 1])


def first_whole_box(visible: Array, blockers: Array) -> tuple[Array, Array]:
    """A guess at a new person's whole box, and which of its edges are guessed.

    A box too narrow or too short for someone standing grows towards whatever hides them.
    """
    width, height = visible[2:] - visible[:2]
    wider = max(TYPICAL_ASPECT * height - width, 0)
    taller = min(max(width / (1.3 * TYPICAL_ASPECT) - height, 0), height)
    grown = visible + np.array([-wider, 0, wider, taller])
    cut = cut_edges(grown, visible[None], blockers)[0]
    if cut[0] and cut[2]:
        grown += np.array([wider, 0, -wider, 0]) / 2
    return np.where(cut, grown, visible), cut


def moved_over(known: Array, visible: Array, blockers: Array) -> tuple[Array, Array]:
    """The whole box of someone whose size is `known`, and which of its edges are guessed.

    What the visible box lacks lies at whichever side something hides.
    """
    lacking = np.maximum((known[2:] - known[:2]) - (visible[2:] - visible[:2]), 0)
    growth = np.concatenate([-lacking, lacking])
    cut = np.array(
        [
            cut_edges(visible + growth * side, visible[None], blockers)[0, n]
            for n, side in enumerate(np.eye(4))
        ]
    )
    sharing = np.tile(np.maximum(cut[:2].astype(int) + cut[2:], 1), 2)
    return visible + cut * growth / sharing, cut
