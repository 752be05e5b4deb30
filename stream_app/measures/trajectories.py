"""People's paths on the ground, for PedPy."""

from collections import Counter
from typing import TextIO

import numpy as np

from stream_app.formats import pedpy
from stream_app.measures.ground import Ground
from stream_app.measures.paths import RATE, Path

# Each gap adds this to a person's id in PedPy. No study has as many people.
ID_STEP = 1_000_000_000


class Trajectories:
    """Writes paths to `file` as they are measured.

    PedPy takes an id's rows as consecutive frames, so every unbroken piece gets its own id.
    """

    def __init__(self, file: TextIO, ground: Ground) -> None:
        self._file = file
        self._ground = ground
        self._pieces = Counter[int]()
        file.write(pedpy.header(RATE))

    def add(self, person: int, path: Path) -> None:
        metres = self._ground.to_metres(path.steady_feet)
        frames = np.round(path.times * RATE)
        on_the_ground = np.flatnonzero(np.isfinite(metres).all(axis=1))
        if not len(on_the_ground):
            return
        gaps = np.flatnonzero(np.diff(on_the_ground) > 1) + 1
        for piece in np.split(on_the_ground, gaps):
            trajectory = person + ID_STEP * self._pieces[person]
            self._pieces[person] += 1
            self._file.write(pedpy.lines(trajectory, person, frames[piece], metres[piece]))
