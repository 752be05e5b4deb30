"""Laying runs out on one timeline, by their clocks or end to end."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

from stream_app.core.errors import InputError
from stream_app.measures.clock import Clock
from stream_app.measures.study import Study
from stream_app.results.stored_runs import StoredRun

# Containers give whole seconds, so files that follow each other may seem to overlap by this much.
CLOCK_SLACK = 2.0


def lay_out(runs: Sequence[StoredRun], study: Study, clock: datetime | None) -> None:
    clocks = [run.clock for run in runs if run.clock]
    if clock or len(clocks) < len(runs):
        study.clock = Clock(clock or runs[0].clock)
        for before, run in pairwise(runs):
            run.offset = before.offset + before.end - run.outline.first_time
        if len(runs) > 1:
            study.notes.append("The runs are taken to follow each other without a gap.")
    else:
        # A time without a zone is a local one.
        first = min(clocks, key=datetime.timestamp)
        study.clock = Clock(first)
        for run, own in zip(runs, clocks, strict=True):
            run.offset = own.timestamp() - first.timestamp()
        _check_apart(runs)
    if study.clock.start and not clock and runs[0].record.get("clock_source") == "container":
        study.notes.append("Times come from the container's creation time; --clock overrides it.")


def _check_apart(runs: Sequence[StoredRun]) -> None:
    ordered = sorted(runs, key=lambda run: run.offset + run.outline.first_time)
    for before, run in pairwise(ordered):
        if run.offset + run.outline.first_time < before.offset + before.end - CLOCK_SLACK:
            raise InputError(
                f"By their clocks, {before.path} and {run.path} overlap in time. Measure each "
                "alone, or give --clock to lay them end to end."
            )
