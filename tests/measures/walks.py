"""Stored results of people who walk as a test tells them."""

from dataclasses import replace

import numpy as np

from stream_app.formats import results, tables
from stream_app.results import claiming
from stream_app.results.record import RunRecord
from tests.factories import person, result

HEIGHT = 100
# A hundred pixels are two metres.
SCENE = """
size = [640, 480]
[lines.gate]
points = [[300, 100], [300, 400]]
directions = ["west", "east"]
[zones.kerb]
points = [[400, 100], [500, 100], [500, 400], [400, 400]]
[ground]
pixels = [[0, 0], [600, 0], [600, 400], [0, 400]]
metres = [[0, 8], [12, 8], [12, 0], [0, 0]]
"""


def box_at(x, y):
    return x - 18, y - HEIGHT, x + 18, y


def walk(*stops, fps=10):
    """From one (time, x, y) to the next: each frame's feet, by frame number."""
    times, xs, ys = np.transpose(stops)
    numbers = np.arange(round(times[0] * fps), round(times[-1] * fps) + 1)
    return {
        n + 1: (np.interp(n / fps, times, xs), np.interp(n / fps, times, ys))
        for n in numbers.tolist()
    }


def frames_of(walks, hidden=(), returned=()):
    for frame in range(1, max(max(feet) for feet in walks.values()) + 1):
        state = "hidden" if frame in hidden else "detected"
        present = [
            person(n, box_at(*feet[frame]), state) for n, feet in walks.items() if frame in feet
        ]
        yield result(frame, [replace(each, returned=frame in returned) for each in present])


def store(path, walks, hidden=(), rejected=(), returned=(), **record):
    usual = {"source": path.name, "fps": 10, "camera_moves": [], "completed": True}
    record = RunRecord(**usual | record)
    files = [results.NAME, tables.TRACKS]
    with claiming.create(path, record, files):
        frames = frames_of(walks, hidden, returned)
        lines = (results.to_line(replace(r, source=path.name)) for r in frames)
        (path / results.NAME).write_text("".join(lines))
        rows = "".join(f"{n},0,1,0,rejected\n" for n in rejected)
        (path / tables.TRACKS).write_text(tables.TRACKS_HEADER + rows)
    return path
