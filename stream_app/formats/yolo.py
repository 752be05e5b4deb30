"""Ultralytics' segmentation datasets: a class and one polygon in 0..1 per line of a label file."""

from collections.abc import Iterable

from stream_app.core.records import FrameResult
from stream_app.formats import polygons

DATA = """\
train: train.txt
val: val.txt
names:
  0: person
"""


def labels(result: FrameResult) -> str:
    # Readers round or truncate. A quarter of a pixel in, both give the pixel meant.
    outlines = (
        (polygons.through_pixels(person.mask) + 0.25) / (result.width, result.height)
        for person in result.people
        if person.mask
    )
    lines = (("0" + " %.6f" * p.size + "\n") % tuple(p.ravel().tolist()) for p in outlines)
    return "".join(lines)


def image_list(names: Iterable[str]) -> str:
    """Only a path that begins with ./ is taken from the list's own folder."""
    return "".join(f"./images/{name}\n" for name in names)
