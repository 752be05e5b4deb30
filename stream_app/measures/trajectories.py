"""People's paths on the ground, for PedPy."""

from typing import TextIO

import numpy as np

from stream_app.formats import pedpy
from stream_app.measures.ground import Ground
from stream_app.measures.paths import RATE, Path


class Trajectories:
    """Writes paths to `file` as they are measured."""

    def __init__(self, file: TextIO, ground: Ground) -> None:
        self._file = file
        self._ground = ground
        file.write(pedpy.header(RATE))

    def add(self, person: int, path: Path) -> None:
        metres = self._ground.to_metres(path.steady_feet)
        self._file.write(pedpy.lines(person, np.round(path.times * RATE), metres))
