"""The shape network's two views, which take turns in a video."""

from dataclasses import replace

import numpy as np

from stream_app.config import ShapeSettings
from stream_app.solver.shapes.evidence import ShapeProposer
from stream_app.solver.shapes.previous_frame import LONGEST_STEP


class Turns:
    """The proposer for one frame after another.

    Where the network's views take turns, the previous frame's shape stands in for the other view.
    A frame without a recent one is read both ways. The turn follows from the frame's number, so a
    run that is resumed reads the same views as an unbroken one.
    """

    def __init__(self, proposer: ShapeProposer, settings: ShapeSettings) -> None:
        one_view = [replace(proposer, turn=view) for view in proposer.views]
        takes_turns = settings.take_turns and settings.previous_frame
        self._both_views = proposer
        self._turns = one_view if takes_turns else [proposer]
        self._time = -np.inf
        self._number = 0

    def at(self, number: int, time: float) -> ShapeProposer:
        is_recent = 0 <= time - self._time <= LONGEST_STEP
        stride = max(number - self._number, 1)
        self._time = time
        self._number = number
        return self._turns[number // stride % len(self._turns)] if is_recent else self._both_views
