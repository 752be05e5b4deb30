"""A long recording as spans of time that are tracked apart, and joined by the linker.

The spans depend on the footage alone, so the results are the same however many run at once.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

# A span's tracker first warms up on the end of the span before, for at least this long.
LEAD_SECONDS = 1.0
LEAD_FRAMES = 10
# A span is this many times as long, so the overlaps cost 2.5% more work.
LEADS_IN_A_SPAN = 40
# No span makes as many tracklets.
TRACKLETS_IN_A_SPAN = 10**7


class Place(NamedTuple):
    """A frame's part in one span. In its lead, the frame only warms it up."""

    span: int
    is_lead: bool = False

    @property
    def first_tracklet(self) -> int:
        return self.span * TRACKLETS_IN_A_SPAN + 1


@dataclass(frozen=True)
class Spans:
    """From `start`, each takes `seconds`, and is led by the last `lead` seconds before it."""

    start: float = 0.0
    seconds: float = math.inf
    lead: float = 0.0

    @classmethod
    def at_rate(cls, start: float, fps: float) -> "Spans":
        lead = max(LEAD_SECONDS, LEAD_FRAMES / fps)
        return cls(start, LEADS_IN_A_SPAN * lead, lead)

    def places(self, time: float) -> list[Place]:
        """The frame's own span first."""
        own, ahead = (
            math.floor((at - self.start) / self.seconds + 1e-6) for at in (time, time + self.lead)
        )
        return [Place(own)] if own == ahead else [Place(own), Place(ahead, is_lead=True)]

    def start_of(self, span: int) -> float:
        return self.start + span * self.seconds


WHOLE = Spans()
