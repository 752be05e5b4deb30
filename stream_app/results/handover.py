"""Carrying people from one file of a recording into the next, by the linker's odds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.measures.events import FINDING_SECONDS
from stream_app.measures.paths import Samples
from stream_app.measures.person import Stretch
from stream_app.results.lay_out import CLOCK_SLACK
from stream_app.results.stored_runs import StoredRun
from trackers import fitted
from trackers.association import assign
from trackers.course import WINDOW_SECONDS, Fit
from trackers.ends import End
from trackers.geometry import overlap
from trackers.links import odds_by_motion

# From this IoU, two boxes show one person, as in the usual scores of tracking.
SAME_BOX = 0.5


class Seen(NamedTuple):
    """Someone's samples in one stretch of footage, on the study's timeline."""

    stretch: Stretch
    samples: Samples


def follows(run: StoredRun, before: StoredRun) -> bool:
    gap = run.offset + run.outline.first_time - before.offset - before.end
    return gap <= CLOCK_SLACK and run.outline.size == before.outline.size


def reaches_the_end(seen: Seen, run: StoredRun) -> bool:
    return bool(run.offset + run.outline.last_time - seen.samples.times[-1] <= FINDING_SECONDS)


def continuations(
    leaving: Sequence[Seen], arriving: Sequence[Seen], before: StoredRun, run: StoredRun
) -> dict[int, int]:
    """From places in `arriving`, who are the people of `run`, to places in `leaving`.

    A recorder that rolls over loses no frame, though clocks of whole seconds may say so. So people
    are compared as in consecutive frames. Unless most go on as they were, the footage breaks.
    """
    step = run.record.step
    start = run.offset + run.outline.first_time
    early = [
        n for n, seen in enumerate(arriving) if seen.samples.times[0] - start <= FINDING_SECONDS
    ]
    tails = [_end(seen.samples, -1, step) for seen in leaving]
    shift = before.offset + before.outline.last_time + step - start
    heads = [_end(arriving[place].samples, 0, step, shift) for place in early]
    pairs = assign(odds_by_motion(tails, heads, fitted.shipped()))
    going_on = sum(_goes_on(tails[row], heads[column]) for row, column in pairs.items())
    if 2 * going_on <= min(len(tails), len(heads)):
        return {}
    return {early[column]: row for row, column in pairs.items()}


def joined(earlier: Seen, later: Seen) -> Seen:
    rest = later.samples.select(later.samples.times > earlier.samples.times[-1])
    samples = Samples(*map(np.concatenate, zip(earlier.samples, rest, strict=True)))
    return Seen(Stretch(earlier.stretch.first_time, later.stretch.last_time), samples)


def _goes_on(tail: End, head: End) -> bool:
    """Whether each one's course leads to the other. In a crowd, anyone has a likely partner."""
    seconds = head.time - tail.time
    ahead_xyxy = Fit(tail.box_xyxy, tail.velocity).after(seconds)
    back_xyxy = Fit(head.box_xyxy, head.velocity).after(-seconds)
    overlaps = overlap(np.array([ahead_xyxy, back_xyxy]), np.array([head.box_xyxy, tail.box_xyxy]))
    return bool(overlaps.min() >= SAME_BOX)


def _end(samples: Samples, place: int, step: float, shift: float = 0.0) -> End:
    near = samples.select(np.abs(samples.times - samples.times[place]) <= WINDOW_SECONDS / 2)
    seconds = float(np.ptp(near.times))
    first, last = boxes.centres(near.boxes_xyxy[[0, -1]])
    time = float(samples.times[place]) + shift
    velocity = (last - first) / max(seconds, step)
    return End(time, int(time / step + 0.5), samples.boxes_xyxy[place], velocity, seconds)
