"""The text file of trajectories that PedPy loads, in metres."""

import numpy as np

from stream_app.core.arrays import Array


def header(rate: int) -> str:
    return f"# framerate: {rate}\n# id frame x/m y/m z/m\n"


def lines(person: int, frames: Array, metres: Array) -> str:
    """Points that have no place on the ground are left out."""
    rows = np.column_stack([frames, metres])[np.isfinite(metres).all(axis=1)]
    return f"{person} %.0f %.3f %.3f 0\n" * len(rows) % tuple(rows.ravel().tolist())
