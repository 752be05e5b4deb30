"""CVAT for video 1.1: a track of whole boxes per person. Its frames count from 0."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from stream_app.core.records import FrameResult, Person

OCCLUDED_BELOW = 0.85
"""Someone is marked as occluded when less than this share of them is visible."""

_HEAD = """\
<?xml version="1.0" encoding="utf-8"?>
<annotations>
<version>1.1</version>
<meta><task>
<size>{size}</size><mode>interpolation</mode>
<start_frame>0</start_frame><stop_frame>{stop}</stop_frame>
<labels><label><name>person</name><attributes></attributes></label></labels>
<original_size><width>{width}</width><height>{height}</height></original_size>
</task></meta>
"""


def _box(person: Person, result: FrameResult, outside: bool) -> str:
    limits = (result.width, result.height) * 2
    x1, y1, x2, y2 = (min(max(v, 0), most) for v, most in zip(person.box_xyxy, limits, strict=True))
    return (
        f'<box frame="{result.frame - 1}" keyframe="1" outside="{outside:d}" '
        f'occluded="{person.visible < OCCLUDED_BELOW:d}" '
        f'xtl="{x1:.2f}" ytl="{y1:.2f}" xbr="{x2:.2f}" ybr="{y2:.2f}" z_order="0"/>\n'
    )


def write(path: Path, results: Callable[[], Iterator[FrameResult]]) -> None:
    """`results` is read twice, so that only the tracks that still go on are held."""
    last_frames = dict[int, int]()
    size = 0
    width = 0
    height = 0
    for result in results():
        last_frames |= {person.id: result.frame for person in result.people}
        size = result.frame
        width = result.width
        height = result.height
    tracks = defaultdict[int, list[str]](list)
    before = dict[int, Person]()
    with path.open("w", encoding="utf-8") as file:

        def finish(person: int) -> None:
            lines = "".join(tracks.pop(person))
            file.write(f'<track id="{person}" label="person" source="auto">\n{lines}</track>\n')

        file.write(_HEAD.format(size=size, stop=max(size - 1, 0), width=width, height=height))
        for result in results():
            now = {person.id: person for person in result.people}
            for person in result.people:
                tracks[person.id].append(_box(person, result, outside=False))
            # CVAT shows a track until a box says that it is outside.
            for gone in sorted(before.keys() - now.keys()):
                tracks[gone].append(_box(before[gone], result, outside=True))
                if last_frames[gone] < result.frame:
                    finish(gone)
            before = now
        for remaining in sorted(tracks):
            finish(remaining)
        file.write("</annotations>\n")
