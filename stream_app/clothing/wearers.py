"""What is known of a person's garments before the MRF: their outfit, and a weight for each part."""

from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.clothing.prior import MAP_SHAPE, OUTFITS, DeformablePrior
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.garments import GARMENTS, JACKET, NOBODY, PART_COUNT, SHIRT, SKIN, TIE
from stream_app.core.masks import Mask, coverage
from stream_app.core.resample import reframe
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.network import NetworkMaps
from stream_app.solver.shapes.self_similarity import similarity

# These are chosen on CCP's and COCO's tuning photos.
GAINS = (1, 2, 2, 20, 1, 1)
"""On the network's odds of each part. More would raise the scores, by leaving little as `other`."""
CLOTHING_GAIN = 3.0
"""On its odds of clothing."""
LEAST_SHARES = {SHIRT: 0.05, JACKET: 0.28, TIE: 0.012}
"""A garment is worn if the network gives it this share of the clothing."""
SURE_ODDS = 4.5
"""The shape network's log-odds from which it has no doubt that a pixel is the person's."""
DOUBT_POWER = 1.1
"""Each unit below that adds this to the log-odds of nobody."""
MAP_POWER = 0.3
"""Of the prior's maps, beside the network's 1."""

# The weight that is left to a label which the clothing's mask speaks against.
MASK_DOUBT = 0.03
_FLOOR = 1e-4


@dataclass(frozen=True, eq=False)
class Wearer:
    """Attributes:
    box_xyxy: the clothing box.
    outfit: its place in OUTFITS.
    weights: (parts, 100, 100) over the box's window.
    map_power: how much the prior's maps count beside them.
    """

    box_xyxy: Array
    outfit: int
    weights: Array
    map_power: float

    def costs(self, maps: Array) -> Array:
        """-log prior, for (..., parts, height, width) maps over the window."""
        height, width = maps.shape[-2:]
        own = np.array([cv2.resize(plane, (width, height)) for plane in self.weights])
        own[[part for part in LEAST_SHARES if part not in OUTFITS[self.outfit]]] = 0
        weights = (maps + _FLOOR) ** self.map_power * own
        return -np.log(weights / weights.sum(axis=-3, keepdims=True) + _FLOOR)


def from_network(box_xyxy: Array, maps: NetworkMaps, person: ShapeEvidence) -> Wearer:
    """The clothing network says what is clothing, and of which kind.

    The shape network saw the whole person, and its doubts about a pixel count as well.
    """
    assert maps.parts is not None
    gained = maps.parts * np.array(GAINS, dtype=np.float32)[:, None, None] + _FLOOR
    bare = [NOBODY, SKIN]
    shares = np.empty_like(gained)
    shares[GARMENTS] = CLOTHING_GAIN * maps.own * gained[GARMENTS] / gained[GARMENTS].sum(axis=0)
    shares[bare] = (1 - maps.own) * gained[bare] / gained[bare].sum(axis=0)
    weights = np.array([cv2.resize(plane, MAP_SHAPE) for plane in shares])
    window = boxes.windows(box_xyxy)
    odds = reframe(person.odds, person.window_xyxy, window, MAP_SHAPE, replicate=True)
    weights[NOBODY] *= np.exp(DOUBT_POWER * (SURE_ODDS - odds.clip(0, SURE_ODDS)))
    weights /= weights.sum(axis=0)
    areas = weights.sum(axis=(1, 2))
    worn = {
        part for part, least in LEAST_SHARES.items() if areas[part] > least * areas[GARMENTS].sum()
    }
    return Wearer(box_xyxy, _outfit(worn), weights + _FLOOR, MAP_POWER)


def from_clothing_mask(shape: ShapeEvidence, mask: Mask | None, prior: DeformablePrior) -> Wearer:
    """Without the network, forests choose the outfit, and the prior's maps place its garments."""
    clothed = coverage([mask], shape.window_xyxy, MAP_SHAPE)
    weights = np.repeat(1 - clothed[None], PART_COUNT, axis=0)
    weights[GARMENTS] = clothed
    features = similarity(shape.patches, prior.pairs)[None]
    worn = {part for part, forest in prior.wears.items() if forest.probability(features)[0] > 0.5}
    return Wearer(shape.box_xyxy, _outfit(worn), weights + MASK_DOUBT, map_power=1)


def _outfit(worn: set[int]) -> int:
    """The fullest outfit that has no other garments than these."""
    possible = [outfit for outfit in OUTFITS if worn.issuperset(outfit)]
    return OUTFITS.index(max(possible, key=len))
