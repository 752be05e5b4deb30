"""The verdict on a person, from their detections so far."""

from dataclasses import dataclass, replace

from stream_app.config import VerificationSettings
from stream_app.core.odds import log_odds, probability_of

# One detection is never surer than this, so that the next ones can overturn it.
LIMIT = 0.02
MEMORY_SECONDS = 1.0
MAX_PAST_WEIGHT = 0.75
# The first look after a long gap is usually a poor one, and must not outweigh the past.
MAX_RATE = 0.3
# A thing that has never moved in this time must be convincingly a person.
STILL_SECONDS = 0.5
# Someone who has convinced for seconds stays a person when little of them shows. Each second
# adds these log-odds to their later detections, up to the limit.
CREDIT_RATE = 1.0
MAX_CREDIT = 3.0


@dataclass(frozen=True)
class Verdict:
    """Attributes:
    probability: that this is a person, as judged now.
    is_lifeless: whether it was rejected for never having moved.
    mean_odds: a running mean of the log-odds of `count` detections, the last at `time`.
    credit: log-odds that their convincing past adds.
    """

    probability: float = 1.0
    verified: bool = True
    is_lifeless: bool = False
    mean_odds: float = 0.0
    count: int = 0
    time: float = 0.0
    credit: float = 0.0

    def after(
        self,
        detection: float | None,
        time: float,
        settings: VerificationSettings,
        seconds_still: float = 0.0,
    ) -> "Verdict":
        """Take the verifier's probability for a detection. Without one, the past alone decides."""
        if detection is None:
            judged = replace(self, probability=probability_of(self.mean_odds + self.credit))
        elif self.count and settings.history:
            is_alive = self.is_convincing(settings) and not seconds_still
            earned = CREDIT_RATE * min(time - self.time, MEMORY_SECONDS) * is_alive
            judged = self._with(log_odds(detection, LIMIT), time, earned)
        else:
            judged = Verdict(detection, mean_odds=log_odds(detection, LIMIT), count=1, time=time)
        # Only moving redeems it: over time, some frames will convince by chance.
        is_doubted = self.is_lifeless or not judged.is_convincing(settings)
        is_lifeless = seconds_still >= STILL_SECONDS and is_doubted
        verified = judged.probability >= settings.threshold and not is_lifeless
        return replace(judged, verified=verified, is_lifeless=is_lifeless)

    def is_convincing(self, settings: VerificationSettings) -> bool:
        return probability_of(self.mean_odds) >= settings.still_threshold

    def _with(self, odds: float, time: float, earned: float) -> "Verdict":
        past = min(self.count / (self.count + 1), MAX_PAST_WEIGHT)
        rate = max(1 / (self.count + 1), min((time - self.time) / MEMORY_SECONDS, MAX_RATE))
        return Verdict(
            probability=probability_of(past * self.mean_odds + (1 - past) * odds + self.credit),
            mean_odds=self.mean_odds + rate * (odds - self.mean_odds),
            count=self.count + 1,
            time=time,
            credit=min(self.credit + earned, MAX_CREDIT),
        )
