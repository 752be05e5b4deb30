"""What cameras and phones write about when a file was recorded, and how fast."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from stream_app.formats.images import natural_key

ClockSource = Literal["given", "computer", "apple", "android", "gopro", "container"]

# A phone in the dark may deliver half of the frames that it was set to, so from the first ratio
# of captured to played frames a file may be slowed, and from the second it is.
_DOUBTFUL_RATIO = 1.9
_CLEAR_RATIO = 3.5
# Beyond these, the tag is no frame rate.
_CAPTURE_RATES = 1e-4, 1e4
# GOPR0123 is followed by GP010123; GH010123 by GH020123. X stands for HEVC, and S for 360 degrees.
_GOPRO_NAME = re.compile(r"(?:GOPR|G[PHXS](?P<chapter>\d\d))(?P<recording>\d{4})", re.IGNORECASE)


class Start(NamedTuple):
    """The time of day of a source's first frame, and who says so."""

    time: datetime
    source: ClockSource


class Pace(NamedTuple):
    """`slowed` is how many times slower than life a file plays. It is under 1 in a time-lapse."""

    slowed: float = 1.0
    notes: tuple[str, ...] = ()


class Chapter(NamedTuple):
    """A GoPro cuts a long recording into files, whose `number` counts from 1."""

    recording: int
    number: int


def start_of(tags: Mapping[str, str], seconds: float) -> Start | None:
    """`tags` are the container's and its video's. `seconds` is how long it took to record."""
    if local := _time_in(tags, "com.apple.quicktime.creationdate"):
        return Start(local, "apple")
    if (created := _time_in(tags, "creation_time")) is None:
        return None
    if "gopro" in (tags.get("handler_name", "") + tags.get("encoder", "")).lower():
        # Older models write their local time as if it were UTC. Newer ones write UTC.
        return Start(created.replace(tzinfo=None), "gopro")
    created = created if created.tzinfo else created.replace(tzinfo=UTC)
    if not any(key.startswith("com.android.") for key in tags):
        return Start(created, "container")
    if not seconds:
        return None
    with suppress(KeyError, ValueError):
        offset = datetime.strptime(_last(tags["com.samsung.android.utc_offset"]), "%z")
        created = created.astimezone(offset.tzinfo)
    # Android stamps a file as it closes it.
    return Start(created - timedelta(seconds=seconds), "android")


def pace_of(tags: Mapping[str, str], steady_fps: float | None, name: str) -> Pace:
    """`steady_fps` is the rate at which a file plays, if its frames come at even times.

    An iPhone's originals keep the times of life, whatever their rate.
    """
    try:
        captured = float(_last(tags["com.android.capture.fps"]))
    except (KeyError, ValueError):
        return Pace()
    if not steady_fps or not _CAPTURE_RATES[0] < captured < _CAPTURE_RATES[1]:
        return Pace()
    ratio = round(captured / steady_fps, 9)
    said = f"By its tags, {name} was captured at {captured:g} frames a second, "
    said += f"and plays at {steady_fps:.3g}."
    if ratio >= _CLEAR_RATIO or 1 / ratio >= _DOUBTFUL_RATIO:
        return Pace(ratio, (f"{said} Times are those of life; --fps overrides them.",))
    if ratio >= _DOUBTFUL_RATIO:
        return Pace(1.0, (f"{said} If it is slow motion, run it with --fps {captured:g}.",))
    return Pace()


def chapter_of(name: str) -> Chapter | None:
    if not (match := _GOPRO_NAME.fullmatch(PurePath(name).stem)):
        return None
    number = int(match["chapter"] or 1)
    follows_gopr = match[0].upper().startswith("GP")
    return Chapter(int(match["recording"]), number + 1 if follows_gopr else number)


def recording_order(path: str) -> Any:
    """Sorts files by name, but a GoPro's chapters after each other."""
    if chapter := chapter_of(path):
        path = str(PurePath(path).with_name(f"GOPR{chapter.recording}-{chapter.number}"))
    return natural_key(path)


def _last(values: str) -> str:
    """FFmpeg joins the values of a tag that a file has twice. The header's own comes first."""
    return values.rpartition(";")[2]


def _time_in(tags: Mapping[str, str], key: str) -> datetime | None:
    """A recorder whose clock was never set writes 1970, or earlier."""
    with suppress(KeyError, ValueError):
        time = datetime.fromisoformat(_last(tags[key]))
        return time if time.year > 1970 else None
    return None
