"""The video, the live tables and the final tables agree."""

import pickle
import tomllib
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from stream_app.core.records import Outage
from stream_app.formats import tables
from stream_app.measures.events import FINDING_SECONDS
from stream_app.measures.paths import Samples
from stream_app.measures.person import Stretch, measure
from stream_app.measures.running import DELAY_SECONDS, RunningStudy
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.site import LONGEST_DOUBT, Site
from stream_app.measures.study import Study
from stream_app.render.counting import Counting, FinalCounts
from stream_app.results import folder
from stream_app.results.record import RunRecord
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study
from tests.factories import person, result
from tests.measures.test_cuts import store_live
from tests.measures.test_study import read_table
from tests.measures.walks import SCENE, box_at, frames_of, store, walk

AT_THE_EDGE = """
[lines.side]
points = [[625, 0], [610, 478]]
[zones.floor]
points = [[2, 380], [300, 420], [340, 480], [0, 477]]
"""
SHAPES = SceneFile.model_validate(tomllib.loads(SCENE + AT_THE_EDGE))
SECONDS = 60
INTERVAL = 7


def random_walks(rng):
    """People who stand, also on lines and zones' edges, leave the picture, and get lost."""
    walks = {}
    for number in range(1, 7):
        times = rng.choice([0, rng.uniform(0, 30)]) + np.cumsum([0, *rng.uniform(1.5, 7, 11)])
        xs = rng.choice([-20, 150, 297, 303, 398, 404, 450, 560, 615, 630], 12)
        ys = rng.choice([105, 250, 398, 450, 520], 12)
        moves = np.maximum.accumulate(np.arange(12) * (rng.random(12) < 0.7))
        feet = walk(*np.column_stack([times, xs[moves], ys[moves]]))
        for first in rng.integers(0, 10 * SECONDS, 3):
            for frame in range(first, first + rng.integers(1, 35)):
                feet.pop(frame, None)
        # Stored boxes have two decimals.
        walks[number] = {n: tuple(rng.normal(place, 2).round(2)) for n, place in feet.items()}
    walks[9] = walk((0, 50, 150), (SECONDS, 50, 150))
    return walks


def until(walks, last, missing=()):
    kept = {
        key: {n: place for n, place in feet.items() if n <= last and n not in missing}
        for key, feet in walks.items()
    }
    return {key: feet for key, feet in kept.items() if feet}


def written(path, table):
    tables.write_table(path, table)
    return read_table(path)


def assert_same_rows(live, final):
    assert len(live) == len(final)
    for ours, theirs in zip(live, final, strict=True):
        for column, cell in theirs.items():
            if cell != ours[column]:
                assert float(ours[column]) == pytest.approx(float(cell), abs=0.0021), column


@pytest.mark.parametrize("seed", range(6))
def test_the_live_tables_are_the_final_ones(tmp_path, seed):
    rng = np.random.default_rng(seed)
    last_before = rng.integers(100, 200)
    missing = range(last_before + 1, last_before + rng.choice([17, 90]))
    outage = Outage((missing.start - 2) / 10, (missing.stop - 1) / 10, "stalled")
    move = {"start": 35.0, "end": 35.0 + rng.choice([1, 9]).item()}
    walks = until(random_walks(rng), 10 * SECONDS, missing)
    hidden = range(300, 330)
    stored = store_live(tmp_path / "run", walks, [outage], hidden=hidden, camera_moves=[move])
    final = build_study([StoredRun.of(stored)], SHAPES, INTERVAL).tables()

    with folder.reopen(stored, RunRecord) as output:
        counting = Counting(
            Study(SHAPES, INTERVAL),
            lambda time: move["start"] <= time < move["end"],
            output,
            lambda: [outage],
        )
        for found in frames_of(walks, hidden):
            if found.frame not in missing:
                alive = [key for key, feet in walks.items() if max(feet) >= found.frame]
                counting.add(found, alive)
        counting.close()

    def in_order(rows):
        return sorted(rows, key=lambda row: (row["id"], row["line"], float(row["time"])))

    crossings = written(tmp_path / "crossings.csv", final["crossings"])
    assert len(crossings) > 5
    assert_same_rows(in_order(read_table(stored / "measures/crossings.csv")), in_order(crossings))
    intervals = written(tmp_path / "intervals.csv", final["intervals"])
    finished = [row for row in intervals if float(row["end"]) < SECONDS - DELAY_SECONDS]
    assert any(row["mean_dwell"] for row in finished)
    assert_same_rows(read_table(stored / "measures/intervals.csv"), finished)


@pytest.mark.parametrize("steps", [(0.03, 0.04), (0.01, 0.3), (0.5, 2.2)])
@pytest.mark.parametrize("seed", range(3))
def test_live_crossings_are_the_final_ones_at_any_frame_rate(seed, steps):
    rng = np.random.default_rng(seed)
    times = np.cumsum(rng.uniform(*steps, 600))
    stops = np.linspace(0, times[-1], round(times[-1] / 2))
    x = np.interp(times, stops, rng.choice([200, 297, 303, 400, 630], len(stops)))
    whole_xyxy = np.array([box_at(place, 250) for place in rng.normal(x, 2)])
    running = RunningStudy(Study(SHAPES))
    for time, box in zip(times, whole_xyxy, strict=True):
        running.add(replace(result(1, [person(1, box)]), time=time), [1])
    running.cut()
    seen = Stretch(times[0], times[-1]), Samples(times, whole_xyxy, np.zeros(len(times)))
    measured, _ = measure(1, [seen], Site(SHAPES, (640, 480)))
    final = running.study.crossings({1: measured.events.crossings})
    assert final.rows
    assert_same_rows(running.new_crossings().rows, final.rows)


def counts_in(made, time=np.inf):
    rows = made["crossings"].rows
    return Counter((row["line"], row["direction"]) for row in rows if row["time"] <= time)


@pytest.mark.parametrize("seed", range(3))
def test_the_running_counts_are_the_tables_of_the_footage_so_far(tmp_path, seed):
    walks = random_walks(np.random.default_rng(seed))
    running = RunningStudy(Study(SHAPES))
    occupied = 0
    for found in frames_of(until(walks, 10 * SECONDS)):
        running.add(found, walks)
        # Counts are always brought up to date on a whole second.
        if found.frame % 50 == 1:
            run = StoredRun.of(store(tmp_path / str(found.frame), until(walks, found.frame)))
            made = build_study([run], SHAPES, 900).tables()
            clear_by_now = counts_in(made, found.time - LONGEST_DOUBT - FINDING_SECONDS - 0.1)
            assert clear_by_now <= running.counts <= counts_in(made)
            visits = made["visits"].rows
            going_on = Counter(
                v["zone"] for v in visits if v["cut_end"] and v["leave"] == found.time
            )
            assert running.occupancy == going_on
            occupied += going_on.total()
    assert occupied
    running.cut()
    run = StoredRun.of(store(tmp_path / "all", until(walks, 10 * SECONDS)))
    assert running.counts == counts_in(build_study([run], SHAPES, 900).tables())
    assert running.counts.total() > 5


def test_a_rendered_video_has_the_counts_of_the_final_tables(tmp_path):
    walks = until(random_walks(np.random.default_rng(0)), 10 * SECONDS)
    stored = store(tmp_path / "run", walks, camera_moves=[{"start": 35, "end": 38}])
    study = build_study([StoredRun.of(stored)], SHAPES, 900)
    made = study.tables()
    final = FinalCounts(study, lambda time: 35 <= time < 38)
    for time in np.arange(10 * SECONDS) / 10:
        assert final.counts(time) == counts_in(made, time)
        inside = (row for row in made["visits"].rows if row["enter"] <= time <= row["leave"])
        assert final.occupancy(time) == Counter(row["zone"] for row in inside)
    for time, is_drawn in ((34.9, True), (35, False), (37.9, False), (38, True)):
        image = np.zeros((480, 640, 3), np.uint8)
        final.draw(image, time)
        assert image[250, 300].any() == is_drawn


@pytest.mark.parametrize("interval", [10, 86_400])
def test_memory_stays_flat_while_people_stand(interval):
    counting = Counting(Study(SHAPES, interval), lambda time: False, None)
    standing = [person(1, box_at(450, 250)), person(2, box_at(301, 250))]
    sizes = []
    for frame in range(1, 302):
        counting.add(replace(result(frame, standing), time=frame - 1.0), [1, 2])
        if frame % 100 == 1:
            sizes.append(len(pickle.dumps(counting.running)))
    assert counting.running.occupancy == {"kerb": 1}
    assert sizes[3] < sizes[1] + 200


@pytest.mark.parametrize("returned", [(), (36,)])
def test_someone_who_returns_to_the_picture_has_crossed_nothing_on_the_way(tmp_path, returned):
    walks = {1: walk((0, 250, 300), (2, 250, 120)) | walk((3.5, 350, 120), (5.5, 350, 300))}
    stored = StoredRun.of(store(tmp_path / "run", walks, returned=returned))
    (final,) = build_study([stored], SHAPES, INTERVAL).people
    running = RunningStudy(Study(SHAPES))
    for found in frames_of(walks, returned=returned):
        running.add(found, [1])
    running.cut()
    assert len(final.events.crossings) == running.counts.total() == (not returned)
    assert (final.distance == pytest.approx(7.2, abs=0.2)) == bool(returned)
