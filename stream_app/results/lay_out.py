"""Laying runs out on one timeline, by their clocks or end to end."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import PurePath

from stream_app.core.errors import InputError
from stream_app.core.moments import in_zone
from stream_app.measures.clock import Clock, ZoneFrom, zone_of
from stream_app.measures.study import Study
from stream_app.results.record import RunRecord
from stream_app.results.stored_runs import StoredRun
from stream_app.video.makers import chapter_of, recording_order

# Containers give whole seconds, so files that follow each other may seem to overlap by this much.
CLOCK_SLACK = 2.0
# A run whose offset from UTC differs by more is shown in the first one's.
DAYLIGHT_SAVING = timedelta(hours=1)
_DOUBTS = {
    "container": "Times come from the container's creation time, taken as the start and as UTC. "
    "Some cameras write the end, or local time: if the times look wrong, give --clock.",
    "android": "Times are counted back from the end, which Android stamps. They are too late for a "
    "recording that was paused or trimmed: then give --clock.",
    "gopro": "Times are those of the GoPro's own clock, which is local time on older models and "
    "UTC on newer ones. If they look wrong, give --clock.",
}


def lay_out(runs: Sequence[StoredRun], study: Study, clock: datetime | None) -> None:
    """Sets each run's offset and the study's clock. With `clock`, the runs' own are passed over."""
    without = [run for run in runs if not run.record.clock]
    if clock or len(without) == len(runs):
        _end_to_end(runs, has_clock=clock is not None and len(runs) > 1)
        study.clock = Clock(clock and in_zone(clock, runs[0].time_zone))
        if len({run.footage for run in runs}) > 1:
            study.notes.append("The runs are taken to follow each other without a gap.")
    elif without:
        raise InputError(
            f"{without[0].path} has no time of day, and other runs have one. Run it again with "
            "--clock, or give `measure` a --clock to lay them all end to end."
        )
    else:
        study.clock = _by_clocks(runs)
        sources = {run.record.clock_source for run in runs}
        study.notes += [doubt for source, doubt in _DOUBTS.items() if source in sources]
        study.notes += _lone_chapters(runs)
    for run in runs:
        study.notes += run.record.notes
        for name in _still_missing(run.record.failed_before + run.record.failed_after, runs):
            study.notes.append(f"{name} gave no results, so nobody in it is counted.")


def clock_of(record: RunRecord) -> Clock:
    """Of one run, while it goes on."""
    if record.clock is None:
        return Clock()
    start = in_zone(record.clock, record.time_zone)
    return Clock(start, [ZoneFrom(0, zone_of(start, record.clock_source == "computer"))])


def _still_missing(failed: Sequence[str], runs: Sequence[StoredRun]) -> list[str]:
    """The names of those videos that have not been run since."""
    return [PurePath(path).name for path in failed if all(r.record.source != path for r in runs)]


def _end_to_end(runs: Sequence[StoredRun], has_clock: bool) -> None:
    """In the order given. Spans of one file keep their distance."""
    if all(chapter_of(run.outline.source) for run in runs):
        runs = sorted(runs, key=lambda run: recording_order(run.outline.source))
    spans: dict[str, list[StoredRun]] = {}
    for run in runs:
        # Without a time of day, a gap before the first run moves nothing.
        missing = _still_missing(run.record.failed_before, runs)
        if missing and (spans or has_clock):
            raise InputError(
                f"{missing[0]} gave no results, so the time of the videos after it is not known. "
                "Mend or remove it, and run `batch` again."
            )
        spans.setdefault(run.footage, []).append(run)
    for earlier, later in pairwise(spans.values()):
        last = max(earlier, key=lambda run: run.end)
        end = last.end if last.is_complete else _duration(last)
        first_time = min(run.outline.first_time for run in later)
        for run in later:
            run.offset = last.offset + end - first_time


def _duration(run: StoredRun) -> float:
    """A damaged file's length is known only if its header promises more than it holds."""
    duration = run.record.duration
    if duration is None or (run.record.damage and duration < run.end - CLOCK_SLACK):
        raise InputError(
            f"The length of {run.outline.source} is not known, and so neither is the time of the "
            "videos after it. Run each with --clock, or measure them one by one."
        )
    return max(duration, run.end)


def _by_clocks(runs: Sequence[StoredRun]) -> Clock:
    starts = _starts(runs)
    first = min(starts, key=datetime.timestamp)
    zones = []
    for run, start in zip(runs, starts, strict=True):
        run.offset = start.timestamp() - first.timestamp()
        shift = (start.utcoffset() or timedelta()) - (first.utcoffset() or timedelta())
        if abs(shift) <= DAYLIGHT_SAVING and (start.tzinfo is None) == (first.tzinfo is None):
            zones.append(
                ZoneFrom(run.offset, zone_of(start, run.record.clock_source == "computer"))
            )
    _check_apart(runs)
    return Clock(first, sorted(zones, key=lambda zone: zone.seconds))


def _starts(runs: Sequence[StoredRun]) -> list[datetime]:
    """The time of day at each run's time 0."""
    starts = []
    for run in runs:
        assert run.record.clock
        start = in_zone(run.record.clock, run.record.time_zone)
        start = in_zone(start, run.time_zone)
        starts.append(_later(start, _seconds_into_recording(run, runs)))
    return starts


def _later(moment: datetime, seconds: float) -> datetime:
    """By elapsed time. Adding to a local time would move the wall clock instead."""
    if not seconds:
        return moment
    instant = moment.astimezone(UTC) + timedelta(seconds=seconds)
    local = instant.astimezone(moment.tzinfo)
    return local if moment.tzinfo else local.replace(tzinfo=None)


def _seconds_into_recording(run: StoredRun, runs: Sequence[StoredRun]) -> float:
    """A GoPro's chapters may all have the time at which their recording began."""
    chapter = chapter_of(run.outline.source)
    if chapter is None or run.record.clock_source == "given":
        return 0.0
    earlier = {
        own.number: other
        for other in runs
        if (own := chapter_of(other.outline.source))
        and own.recording == chapter.recording
        and own.number < chapter.number
        and other.record.clock == run.record.clock
    }
    missing = set(range(1, chapter.number)) - earlier.keys()
    if earlier and missing:
        raise InputError(
            f"Chapter {min(missing)} before {run.outline.source} has no results, so its time is "
            "not known. Add that chapter, or run this one with --clock."
        )
    return sum(_chapter_seconds(other) for other in earlier.values())


def _lone_chapters(runs: Sequence[StoredRun]) -> Iterator[str]:
    chapters = {chapter_of(run.outline.source): run for run in runs}
    for chapter, run in chapters.items():
        is_alone = chapter and chapter.number > 1 and chapter._replace(number=1) not in chapters
        if is_alone and run.record.clock_source != "given":
            yield (
                f"{run.outline.source} is a later chapter, and may have the time at which its "
                "recording began. Measure it with the chapters before it, or give --clock."
            )


def _chapter_seconds(run: StoredRun) -> float:
    return run.end if run.record.duration is None and run.is_complete else _duration(run)


def _check_apart(runs: Sequence[StoredRun]) -> None:
    ordered = sorted(runs, key=lambda run: run.offset + run.outline.first_time)
    for before, run in pairwise(ordered):
        start = run.offset + run.outline.first_time
        is_same_time = run.footage != before.footage and run.offset == before.offset
        if is_same_time or start < before.offset + before.end - CLOCK_SLACK:
            raise InputError(
                f"By their clocks, {before.path} and {run.path} overlap in time. Measure each "
                "alone, or give --clock to lay them end to end."
            )
