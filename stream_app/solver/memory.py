"""What a track remembers of its person. The solver reads one and returns the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stream_app.solver.segmentation.colour import Colours
from stream_app.solver.shapes.previous_frame import PreviousShape
from stream_app.solver.verification.lookalike import Look
from stream_app.solver.verification.stillness import Stillness


@dataclass(frozen=True, eq=False)
class TrackMemory:
    """Attributes:
    shape: of the frame before, if they showed in it.
    order: by the ids of those whom they overlapped then, the log-odds of being in front.
    """

    shape: PreviousShape | None = None
    colours: Colours | None = None
    order: Mapping[int, float] = field(default_factory=dict)
    stillness: Stillness | None = None
    look: Look | None = None

    def after_absence(self) -> "TrackMemory":
        """What still holds after a frame in which they did not show."""
        return TrackMemory(colours=self.colours, stillness=self.stillness)
