"""The sink that draws a run's results as they come."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from stream_app.core.arrays import Image
from stream_app.core.records import Frame
from stream_app.render import overlay
from stream_app.tracking.observation import Observation


class Annotated:
    """Draws each result on its frame once, for the video and the window. `draw_more` adds to it."""

    def __init__(
        self,
        viewers: Sequence[Callable[[Frame], None]],
        draw_more: Callable[[Image], None] | None = None,
    ) -> None:
        self._draw_more = draw_more
        self._viewers = viewers

    def write(self, frame: Frame, observation: Observation) -> None:
        drawn = replace(frame, image=overlay.draw(frame.image, observation.result))
        if self._draw_more:
            self._draw_more(drawn.image)
        for view in self._viewers:
            view(drawn)

    def close(self) -> None:
        pass
