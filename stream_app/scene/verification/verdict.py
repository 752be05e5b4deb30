"""The verdict on a person, from their detections so far."""

from dataclasses import dataclass

from stream_app.config import VerificationSettings
from stream_app.core.odds import log_odds, probability_of

# One detection is never surer than this, so that the next ones can overturn it.
LIMIT = 0.02
MEMORY_SECONDS = 1.0
MAX_PAST_WEIGHT = 0.75
# The first look after a long gap is usually a poor one, and must not outweigh the past.
MAX_RATE = 0.3


@dataclass(frozen=True)
class Verdict:
    """Attributes:
    probability: that this is a person, as judged now.
    mean_odds: a running mean of the log-odds of `count` detections, the last at `time`.
    """

    probability: float = 1.0
    verified: bool = True
    mean_odds: float = 0.0
    count: int = 0
    time: float = 0.0

    def after(
        self, detection: float | None, time: float, settings: VerificationSettings
    ) -> "Verdict":
        """Take the verifier's probability for a detection. Without one, the past alone decides."""
        if detection is None:
            return _decided(
                probability_of(self.mean_odds), self.mean_odds, self.count, self.time, settings
            )
        odds = log_odds(detection, LIMIT)
        if not (self.count and settings.history):
            return _decided(detection, odds, 1, time, settings)
        past = min(self.count / (self.count + 1), MAX_PAST_WEIGHT)
        probability = probability_of(past * self.mean_odds + (1 - past) * odds)
        rate = max(1 / (self.count + 1), min((time - self.time) / MEMORY_SECONDS, MAX_RATE))
        mean_odds = self.mean_odds + rate * (odds - self.mean_odds)
        return _decided(probability, mean_odds, self.count + 1, time, settings)


def _decided(
    probability: float, mean_odds: float, count: int, time: float, settings: VerificationSettings
) -> Verdict:
    return Verdict(probability, probability >= settings.threshold, mean_odds, count, time)
