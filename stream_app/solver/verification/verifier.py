"""The verifier: a forest on a detection's mask, then a logistic model that adds its score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.inference.forest import Forest
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.verification.features import verification_features

# The lookalike network learned from as many lookalikes as people, and detections hold fewer. These
# log-odds are chosen on COCO's tuning photos and on photos of dogs.
PERSON_PRIOR = 1.0


def summary(features: Array, votes: Array, rectangle_count: int) -> Array:
    """What the logistic model reads: all but the rectangles, and the forest's log-odds."""
    return np.column_stack([features[:, :-rectangle_count], logit(0.02 + 0.96 * votes)])


@dataclass(frozen=True, eq=False)
class Verifier:
    """A forest alone ranks worse than DETR's score, as its steps blur that smooth signal.

    Attributes:
        heads: (2, K + 1) logistic weights and bias, without and with a score.
        family: the detector whose scores it knows.
        reads_look: whether it has learned what the lookalike network says.
    """

    forest: Forest
    rectangles: Array
    heads: Array
    family: str
    reads_look: bool = False

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> "Verifier":
        family = str(arrays["family"])
        forest = Forest.from_arrays(arrays)
        reads_look = bool(arrays.get("reads_look", False))
        return cls(forest, arrays["rectangles"], arrays["heads"], family, reads_look)

    def to_arrays(self) -> dict[str, Array]:
        own = {"rectangles": self.rectangles, "heads": self.heads, "family": np.array(self.family)}
        return self.forest.to_arrays() | own | {"reads_look": np.array(self.reads_look)}

    def judge(self, features: Array) -> Array:
        inputs = summary(features, self.forest.probability(features[:, 1:]), len(self.rectangles))
        heads = self.heads[np.isfinite(features[:, 0]).astype(int)]
        return expit((np.nan_to_num(inputs) * heads[:, :-1]).sum(axis=1) + heads[:, -1])

    def probabilities(
        self,
        shapes: Sequence[ShapeEvidence],
        masks: Sequence[Mask | None],
        scores: Array,
        family: str,
        frame: Rect,
        look_odds: Array | None,
    ) -> Array:
        """(N,) that each detection is a person.

        Most false detections that the verifier learns from are second boxes on real people, so it
        heeds `look_odds` too little. A detection must therefore pass that test by itself as well.
        """
        if not shapes:
            return np.empty(0)
        calibrated = family == self.family
        read_odds = look_odds if self.reads_look else None
        features = verification_features(
            shapes, masks, scores, calibrated, frame, self.rectangles, read_odds
        )
        if look_odds is None:
            return self.judge(features)
        return self.judge(features) * expit(look_odds + PERSON_PRIOR)
