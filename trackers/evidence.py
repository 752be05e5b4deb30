"""What speaks for a tracklet being a person, and the features that the fitted model reads."""

import math
from dataclasses import astuple, dataclass

from trackers.samples import Check, Sample

# No single check is surer than this, so that the next ones can overturn it.
LEAST_DOUBT = 0.02
# Stand in for scores that are not given: the means of our detector's.
USUAL_SCORES = {"strong": 0.8, "weak": 0.52}
# A tracklet's first moments count the most: after a few times this many seconds, only its quality.
BRIEF_SECONDS = 0.3

FEATURES = (
    "score",
    "few detections",
    "brief",
    "brief and over",
    "detection rate",
    "inside another",
    "covered",
    "wrong size for the place",
    "movement",
    "verifier",
    "verifier, if brief",
    "still",
)
WITHOUT_CHECKS = len(FEATURES) - 3


@dataclass
class Evidence:
    """Sums over its detections. `frames` and `seconds` also count the misses between them."""

    detections: int = 0
    frames: int = 0
    seconds: float = 0.0
    score: float = 0.0
    inside: float = 0.0
    covered: float = 0.0
    misfit: float = 0.0
    movement: float = 0.0
    checks: int = 0
    odds: float = 0.0
    moving_checks: int = 0

    def add(
        self, sample: Sample, frames: int, seconds: float, shortfall: float, moved: float
    ) -> None:
        """`frames`, `seconds` and the lengths `moved` are since its last sample."""
        self.frames += frames
        self.seconds += seconds
        self.movement += moved
        if sample.is_detected:
            self.detections += 1
            self.score += USUAL_SCORES[sample.kind] if math.isnan(sample.score) else sample.score
            self.inside += sample.inside
            self.covered += 1 - sample.clear
            self.misfit += abs(shortfall)

    def add_check(self, check: Check) -> None:
        probability = min(max(check.probability, LEAST_DOUBT), 1 - LEAST_DOUBT)
        self.checks += 1
        self.odds += math.log(probability / (1 - probability))
        self.moving_checks += not check.is_still

    def joined(self, other: "Evidence") -> "Evidence":
        return Evidence(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def is_still(self) -> bool:
        return self.checks > 1 and not self.moving_checks

    def features(self, has_ended: bool) -> list[float]:
        """As `FEATURES`, without the last three unless it has been checked."""
        count = max(self.detections, 1)
        brief = math.exp(-self.seconds / BRIEF_SECONDS)
        features = [
            self.score / count,
            1 / count,
            brief,
            brief * has_ended,
            self.detections / max(self.frames, 1),
            self.inside / count,
            self.covered / count,
            self.misfit / count,
            min(self.movement, 1.0),
        ]
        if not self.checks:
            return features
        odds = self.odds / self.checks
        return [*features, odds, odds * brief, (1 - brief) * self.is_still]
