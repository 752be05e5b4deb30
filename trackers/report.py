"""What the tracker says of each person, and for how long it speaks of the unseen."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from trackers.settings import TrackerSettings
from trackers.state import TrackState

State = Literal["detected", "coasting", "hidden"]

MIN_INSIDE = 0.5
# A guess from a short track is soon wrong: it lasts at most this many times as long.
GUESS_FACTOR = 4


@dataclass(frozen=True)
class Track:
    """One person at one time.

    Attributes:
        box_xyxy: the whole box, hidden parts included.
        state: `hidden` has blockers to explain the missing detection; `coasting` has not.
        confirmed: False while a new track could still be a false detection.
        detection: the index of their box in this update, if they have one.
        blockers: ids of the detected people in front of them.
        seconds_unseen: since they were last detected or sighted.
        replaces: a new track that turned out to be this person, and is gone.
    """

    id: int
    box_xyxy: tuple[float, float, float, float]
    state: State
    confirmed: bool
    detection: int | None
    blockers: tuple[int, ...]
    seconds_unseen: float
    replaces: int | None = None


def state_when_missed(
    track: TrackState, cover: float, inside: float, time: float, settings: TrackerSettings
) -> State | None:
    """None if they cannot be located. `cover` and `inside` are shares of their box."""
    if not track.confirmed or track.rejected or inside < MIN_INSIDE:
        return None
    seen_for = track.last_time - track.first_time
    if track.seconds_unseen(time) > min(settings.hidden_seconds, GUESS_FACTOR * seen_for):
        return None
    if time - track.last_time > max(settings.hidden_seconds, GUESS_FACTOR * seen_for):
        return None
    if track.updates_unseen > 1 and track.seconds_in_open > settings.coast_seconds:
        return None
    return "hidden" if cover >= settings.hidden_cover else "coasting"


def report(
    track: TrackState,
    state: State,
    detection: int | None,
    blockers: Iterable[TrackState],
    replaces: int | None,
    time: float,
    stride_margin: float,
) -> Track:
    margin = stride_margin * track.motion.height / 2
    left, top, right, bottom = track.motion.box_xyxy.tolist()
    return Track(
        track.id,
        (left - margin, top, right + margin, bottom),
        state,
        track.confirmed,
        detection,
        tuple(blocker.id for blocker in blockers),
        track.seconds_unseen(time),
        replaces,
    )
