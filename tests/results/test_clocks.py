"""Each maker's tags, and runs laid out on one timeline."""

import time
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import pairwise
from zoneinfo import ZoneInfo

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stream_app import InputError
from stream_app.config import load_settings
from stream_app.jobs.batch import Batch
from stream_app.jobs.batch_item import Outcome
from stream_app.jobs.measure import measure
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.measures.clock import Clock
from stream_app.video.makers import recording_order
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import read_lines, texture
from tests.measures.walks import SCENE, store, walk

# They cross the gate after 4 s, in a run of 8.1 s.
WALKS = {1: walk((0, 100, 250), (8, 500, 250))}
UTC_TIME = {"creation_time": "2026-05-04T08:00:03Z"}
ANDROID = {"com.android.version": "14"}


def tagged(path, tags, handler=None, fps=10, frames=30):
    with av.open(path, "w", options={"movflags": "use_metadata_tags"}) as container:
        container.metadata.update(tags)
        stream = container.add_stream("libx264", Fraction(fps), width=96, height=60)
        stream.metadata.update({"handler_name": handler} if handler else {})
        for number in range(frames):
            picture = av.VideoFrame.from_ndarray(texture(number, (60, 96)), format="bgr24")
            container.mux(stream.encode(picture))
        container.mux(stream.encode())
    return path


@pytest.fixture
def study_of(tmp_path):
    (tmp_path / "scene.toml").write_text(SCENE)

    def study(places, clock=None, time_zone=None):
        made = measure(places, tmp_path / "scene.toml", 3600, clock, tmp_path / "study", time_zone)
        return made.answers

    return study


@pytest.fixture
def in_berlin(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("needs time.tzset")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


def crossings(answers, column="time_iso"):
    return [row[column] for row in answers.tables["crossings"].rows]


@pytest.mark.parametrize(
    ("tags", "handler", "expected"),
    [
        (UTC_TIME, None, "2026-05-04T08:00:03+00:00"),
        (UTC_TIME | ANDROID, None, "2026-05-04T08:00:00+00:00"),
        (
            UTC_TIME | ANDROID | {"com.android.capture.fps": "40"},
            None,
            "2026-05-04T08:00:02.250000+00:00",
        ),
        (
            UTC_TIME | ANDROID | {"com.samsung.android.utc_offset": "+0900"},
            None,
            "2026-05-04T17:00:00+09:00",
        ),
        (
            UTC_TIME | {"com.apple.quicktime.creationdate": "2026-05-03T19:30:00-0600"},
            None,
            "2026-05-03T19:30:00-06:00",
        ),
        (UTC_TIME, "GoPro AVC", "2026-05-04T08:00:03"),
        ({"creation_time": "1970-01-01T00:00:09Z"}, None, None),
    ],
)
def test_the_start_is_read_as_each_maker_writes_it(tmp_path, tags, handler, expected):
    start = open_source(tagged(tmp_path / "a.mp4", tags, handler)).start
    assert (start and start.time.isoformat()) == expected


@pytest.mark.parametrize(
    ("captured", "fps", "step", "note"),
    [
        ("40", None, 0.025, "those of life"),
        ("1", None, 1, "those of life"),
        ("20", None, 0.1, "--fps 20"),
        ("40", 5, 0.2, None),
        ("10.0", None, 0.1, None),
        ("nan", None, 0.1, None),
    ],
)
def test_slow_motion_and_time_lapse_get_the_times_of_life(tmp_path, captured, fps, step, note):
    source = open_source(tagged(tmp_path / "a.mp4", {"com.android.capture.fps": captured}), fps)
    assert [frame.time for frame in source.frames()] == pytest.approx(np.arange(30) * step)
    assert (source.fps, source.duration) == pytest.approx((1 / step, 30 * step))
    assert [note in said for said in source.notes] == [True] * bool(note)


def test_a_part_of_slow_motion_is_run_and_drawn_again(tmp_path):
    video = tagged(tmp_path / "a.mp4", {"com.android.capture.fps": "40"})
    Run(video, load_settings(), RunOptions(tmp_path / "out", span=Span(0.5, 0.6))).execute()
    assert [line["frame"] for line in read_lines(tmp_path / "out")] == [21, 22, 23, 24]
    Render(tmp_path / "out", RenderOptions()).execute()


def test_a_gopros_chapters_follow_each_other(tmp_path, study_of):
    names = ["GH010007", "GH020007", "GH030007", "GH010008", "GOPR0009", "GP010009"]
    assert sorted(sorted(names), key=recording_order) == names
    for name in names:
        clock = f"2026-05-04T0{name[-1]}:00:00"
        store(tmp_path / "all" / name, WALKS, clock=clock, clock_source="gopro", duration=10)
    answers = study_of([tmp_path / "all"])
    expected = ["07:00:04", "07:00:14", "07:00:24", "08:00:04", "09:00:04", "09:00:14"]
    assert [iso[11:19] for iso in crossings(answers)] == expected
    assert "--clock" in answers.study.notes[0]
    with pytest.raises(InputError, match="Chapter 2 before GH030007"):
        study_of([tmp_path / "all" / name for name in ("GH010007", "GH030007")])
    assert "later chapter" in str(study_of([tmp_path / "all/GH020007"]).study.notes)
    end_to_end = study_of(sorted((tmp_path / "all").iterdir()), datetime(2026, 1, 1))
    assert [row["source"] for row in end_to_end.tables["people"].rows] == names


def test_a_clip_without_a_clock_moves_no_other(tmp_path, study_of):
    timed = store(tmp_path / "a", WALKS, clock="2026-05-04T08:00:00")
    with pytest.raises(InputError, match=r"b has no time of day.*--clock"):
        study_of([timed, store(tmp_path / "b", WALKS)])


def test_a_clip_that_is_cut_short_moves_no_other(tmp_path, study_of):
    later = store(tmp_path / "b", WALKS)
    known = store(tmp_path / "known", WALKS, completed=False, duration=60)
    assert crossings(study_of([known, later]), "time") == [4, 64]
    with pytest.raises(InputError, match="length of unknown is not known"):
        study_of([store(tmp_path / "unknown", WALKS, completed=False), later])


@pytest.mark.parametrize("has_clocks", [False, True])
def test_a_clip_that_failed_moves_no_other(tmp_path, study_of, has_clocks):
    outcomes = {tmp_path / "b.mp4": Outcome(tmp_path / "b.mp4", "failed")}
    for hour, name in ((8, "a"), (9, "c")):
        source = tmp_path / f"{name}.mp4"
        clock = datetime(2026, 5, 4, hour) if has_clocks else None
        made = store(tmp_path / "all" / name, WALKS, source=str(source), clock=clock)
        outcomes[source] = Outcome(source, "done", made)
    batch = Batch(list(outcomes), load_settings(), RunOptions(tmp_path / "all"))
    batch.conclude(outcomes)
    if has_clocks:
        assert "b.mp4 gave no results" in str(study_of([tmp_path / "all"]).study.notes)
    else:
        with pytest.raises(InputError, match=r"b\.mp4 gave no results"):
            study_of(sorted((tmp_path / "all").iterdir()))
    del outcomes[tmp_path / "b.mp4"]
    batch.conclude(outcomes)
    assert "b.mp4" not in str(study_of([tmp_path / "all"]).study.notes)


@pytest.mark.usefixtures("in_berlin")
def test_times_follow_a_change_of_daylight_saving(tmp_path, study_of):
    def runs(name, *clocks, **more):
        return [
            store(tmp_path / f"{name}{n}", WALKS, clock=c, **more) for n, c in enumerate(clocks)
        ]

    local = runs("local", "2026-03-29T01:59:58", "2026-03-29T08:00:00")
    assert [iso[11:] for iso in crossings(study_of(local))] == ["03:00:02.000", "08:00:04.000"]
    live = runs("live", "2026-10-25T02:59:58+02:00", clock_source="computer")
    assert crossings(study_of(live)) == ["2026-10-25T02:00:02.000+01:00"]
    phone = runs("phone", "2026-03-07T09:00:00-07:00", "2026-03-09T09:00:00-06:00")
    assert [iso[11:] for iso in crossings(study_of(phone))] == [
        "09:00:04.000-07:00",
        "09:00:04.000-06:00",
    ]
    utc = runs("utc", "2026-03-08T08:59:58+00:00")
    assert crossings(study_of(utc, None, "america/denver")) == ["2026-03-08T03:00:02.000-06:00"]
    with pytest.raises(InputError, match="not a time zone"):
        study_of(utc, None, "Denver")


@given(
    st.sampled_from(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]),
    st.floats(0, 300 * 86_400),
    st.sampled_from([900, 3600, 86_400]),
)
def test_intervals_start_at_round_local_times(zone, seconds, interval):
    start = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)).astimezone(
        ZoneInfo(zone)
    )
    clock = Clock(start)
    end = 100 * interval
    edges = clock.edges(0, end, interval)
    assert edges[0] <= 0 < edges[1] and edges[-2] <= end < edges[-1]
    shown = [datetime.fromisoformat(clock.iso(round(edge, 3))) for edge in edges]
    assert [moment.timestamp() for moment in shown] == pytest.approx(
        start.timestamp() + edges, abs=1e-3, rel=0
    )
    for before, moment in pairwise(shown):
        since_midnight = moment - moment.replace(hour=0, minute=0, second=0, microsecond=0)
        is_at_a_change = before.utcoffset() != moment.utcoffset()
        assert since_midnight.total_seconds() % interval == 0 or is_at_a_change
        assert (moment - before).total_seconds() <= interval + 3600


def test_the_study_cases_get_their_clocks(shared):
    cases = shared / "cases/study"
    starts = [open_source(path).start.time for path in sorted(cases.glob("android/*"))]
    assert [start.second for start in starts] == [0, 4, 15]
    assert open_source(cases / "iphone.mp4").start.time.isoformat() == "2026-05-04T19:30:00-06:00"
    assert open_source(cases / "slowmo.mp4").fps == 10
