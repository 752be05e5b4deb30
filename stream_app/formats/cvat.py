"""CVAT 1.1: a track of whole boxes per person, and each frame's masks. Frames count from 0.

A mask cannot be part of a track, so a person's masks and track are one group, with their id.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from pathlib import Path
from typing import TextIO
from xml.sax.saxutils import quoteattr

import numpy as np

from stream_app.core.depth import depth_ranks
from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult, Person
from stream_app.core.workers import Workers
from stream_app.formats.edits import MAX_ID

OCCLUDED_BELOW = 0.85
"""Someone is marked as occluded when less than this share of them is visible."""

_HEAD = """\
<?xml version="1.0" encoding="utf-8"?>
<annotations>
<version>1.1</version>
<meta><task>
<size>{size}</size><mode>interpolation</mode>
<start_frame>0</start_frame><stop_frame>{stop}</stop_frame>
<labels><label><name>person</name><attributes><attribute>
<name>track_id</name><mutable>False</mutable><input_type>number</input_type>
</attribute></attributes></label></labels>
<original_size><width>{width}</width><height>{height}</height></original_size>
</task></meta>
"""

# The values of a number are its least, greatest and step, and CVAT wants all three to differ.
_TRACK_ID = {
    "name": "track_id",
    "input_type": "number",
    "mutable": False,
    "values": ["0", str(MAX_ID), "1"],
    "default_value": "0",
}


def write_labels(path: Path) -> None:
    """For CVAT's raw label editor. An import drops the attributes that the task's label lacks."""
    labels = [{"name": "person", "type": "any", "attributes": [_TRACK_ID]}]
    path.write_text(json.dumps(labels, indent=2) + "\n", encoding="utf-8")


def write(
    path: Path,
    results: Callable[..., Iterator[FrameResult]],
    names: dict[int, str],
    workers: Workers,
    moved: Callable[[FrameResult], FrameResult] = copy,
) -> None:
    """`names` are those of the frames that get masks. `moved` puts a result on CVAT's picture.

    `results` is read three times, so that only the tracks that still go on are held.
    """
    last_frames = dict[int, int]()
    last = FrameResult(0, 0.0, "", 0, 0, (), ())
    for last in map(moved, results(masks=False)):
        last_frames |= {person.id: last.frame for person in last.people}
    stop = max(last.frame - 1, 0)
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.write(_HEAD.format(size=last.frame, stop=stop, width=last.width, height=last.height))
        _write_tracks(file, map(moved, results(masks=False)), last_frames)
        named = ((result, names[result.frame]) for result in results() if result.frame in names)
        file.writelines(workers.map(partial(_image, moved), named))
        file.write("</annotations>\n")


def _write_tracks(
    file: TextIO, results: Iterator[FrameResult], last_frames: dict[int, int]
) -> None:
    tracks = defaultdict[int, list[str]](list)

    def finish(person: int) -> None:
        head = f'<track id="{person}" label="person" source="auto" group_id="{person}">\n'
        file.write(head + "".join(tracks.pop(person)) + "</track>\n")

    before = dict[int, Person]()
    for result in results:
        ranks = depth_ranks(result.blocking)
        now = {person.id: person for person in result.people}
        for person in result.people:
            tracks[person.id].append(_box(person, result, ranks[person.id], outside=False))
        # CVAT shows a track until a box says that it is outside.
        for gone in sorted(before.keys() - now.keys()):
            tracks[gone].append(_box(before[gone], result, 0, outside=True))
            if last_frames[gone] < result.frame:
                finish(gone)
        before = now
    for remaining in sorted(tracks):
        finish(remaining)


def _box(person: Person, result: FrameResult, z_order: int, outside: bool) -> str:
    limits = (result.width, result.height) * 2
    x1, y1, x2, y2 = (min(max(v, 0), most) for v, most in zip(person.box_xyxy, limits, strict=True))
    return (
        f'<box frame="{result.frame - 1}" keyframe="1" outside="{outside:d}" '
        f'occluded="{person.visible < OCCLUDED_BELOW:d}" '
        f'xtl="{x1:.2f}" ytl="{y1:.2f}" xbr="{x2:.2f}" ybr="{y2:.2f}" z_order="{z_order}">'
        f'<attribute name="track_id">{person.id}</attribute></box>\n'
    )


def _image(moved: Callable[[FrameResult], FrameResult], named: tuple[FrameResult, str]) -> str:
    result = moved(named[0])
    name = named[1]
    ranks = depth_ranks(result.blocking)
    masks = "".join(_mask(p, p.mask, ranks[p.id]) for p in result.people if p.mask)
    return (
        f'<image id="{result.frame - 1}" name={quoteattr(name)} '
        f'width="{result.width}" height="{result.height}">\n{masks}</image>\n'
    )


def _mask(person: Person, mask: Mask, z_order: int) -> str:
    """Runs go along the rows of the mask's own rectangle, and the first is of background."""
    pixels = mask.pixels.ravel()
    changes = np.flatnonzero(np.diff(pixels, prepend=False))
    runs = ", ".join(map(str, np.diff(changes, prepend=0, append=pixels.size).tolist()))
    height, width = mask.rect.shape
    return (
        f'<mask label="person" source="auto" occluded="{person.visible < OCCLUDED_BELOW:d}" '
        f'rle="{runs}" left="{mask.rect.left}" top="{mask.rect.top}" width="{width}" '
        f'height="{height}" z_order="{z_order}" group_id="{person.id}">'
        f'<attribute name="track_id">{person.id}</attribute></mask>\n'
    )
