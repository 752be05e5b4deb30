"""The text file of trajectories that PedPy loads, in metres."""

import numpy as np

from stream_app.core.arrays import Array


def header(rate: int) -> str:
    return f"# framerate: {rate}\n# id frame x/m y/m z/m person\n"


def lines(trajectory: int, person: int, frames: Array, metres: Array) -> str:
    """`trajectory` is the id for PedPy, which passes over the last column."""
    rows = np.column_stack([frames, metres])
    return f"{trajectory} %.0f %.3f %.3f 0 {person}\n" * len(rows) % tuple(rows.ravel().tolist())
