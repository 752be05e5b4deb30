"""Where the footage starts, ends or breaks off, and where a path does."""

import json
from dataclasses import asdict

import numpy as np
import pedpy
import pytest

from stream_app import Results
from stream_app.core.records import Outage
from stream_app.jobs.measure import measure
from stream_app.measures import summary
from tests.measures.test_study import read_table, scene, tables_of  # noqa: F401
from tests.measures.walks import SCENE, store, walk

IN_THE_KERB = (0, 450, 250), (30, 450, 250)


def store_live(path, walks, outages=(), **record):
    file = store(path, walks, **record) / "run.json"
    stored = json.loads(file.read_text()) | {"outages": list(map(asdict, outages))}
    file.write_text(json.dumps(stored))
    return path


def cuts_of(visits):
    return [(row["cut_start"], row["cut_end"]) for row in visits]


def test_a_stay_that_the_footage_cuts_off_is_marked_and_has_no_dwell(scene, tmp_path):  # noqa: F811
    walks = {
        1: walk((0.3, 450, 250), (20, 450, 250), (22, 600, 250)),
        2: walk((5, 350, 250), (9, 550, 250)),
        3: walk((8, 350, 250), (10, 450, 250), (30, 450, 250)),
        4: walk((12, 450, 250), (14, 450, 250)),
    }
    answers, page, _ = measure([store(tmp_path / "run", walks)], scene, 900, None, tmp_path / "out")
    visits = answers.tables["visits"].rows
    assert cuts_of(visits) == [(True, False), (False, False), (False, True), (False, False)]
    kerb = answers.tables["intervals"].rows[1]
    assert (kerb["entries"], kerb["exits"], kerb["peak_occupancy"]) == (3, 3, 3)
    assert kerb["mean_dwell"] == pytest.approx(2, abs=0.1)
    assert kerb["mean_occupancy"] == pytest.approx(45.4 / 30.1, abs=0.02)
    (total,) = summary.zone_totals(answers.study, answers.tables)
    assert (total.visits, total.cut, total.median_dwell) == (4, 2, pytest.approx(2, abs=0.1))
    assert "cut off 2 of 4 visits" in page.read_text()


@pytest.mark.parametrize(
    ("record", "missing"),
    [
        ({"outages": [Outage(10, 11.6, "stalled")]}, range(102, 117)),
        ({"outages": [Outage(10, 20, "stalled")]}, range(102, 201)),
        ({"camera_moves": [{"start": 10.1, "end": 11}]}, ()),
    ],
)
def test_a_break_in_the_footage_is_no_exit_entry_or_flow(scene, record, missing):  # noqa: F811
    feet = {n: place for n, place in walk(*IN_THE_KERB).items() if n not in missing}
    tables = Results(store_live(scene.parent / "run", {1: feet}, **record)).measure(scene)
    assert cuts_of(tables["visits"]) == [(True, True)] * 2
    assert tables["visits"][0]["leave"] == 10
    kerb = tables["intervals"][1]
    assert (kerb["entries"], kerb["exits"], kerb["mean_dwell"]) == (0, 0, None)
    assert kerb["mean_occupancy"] == pytest.approx(1, abs=0.01)
    assert not tables["flows"]


def test_the_end_of_a_file_cuts_the_stay_of_someone_who_is_not_in_the_next(scene, tmp_path):  # noqa: F811
    rows = {"a": 150, "b": 350}
    runs = [
        store(tmp_path / name, {1: walk((0, 450, y), (30, 450, y))}) for name, y in rows.items()
    ]
    answers, page, _ = measure(runs, scene, 900, None, tmp_path / "out")
    assert cuts_of(answers.tables["visits"].rows) == [(True, True)] * 2
    assert answers.tables["intervals"].rows[1]["entries"] == 0
    assert "<td>kerb</td><td>2</td><td>2</td><td></td>" in page.read_text()


def test_a_dwell_belongs_to_the_interval_in_which_the_stay_ends(scene):  # noqa: F811
    feet = walk((0, 350, 250), (2, 450, 250), (24, 450, 250), (28, 250, 250))
    dwells = [row["mean_dwell"] for row in tables_of(scene, {1: feet}, "10s")["intervals"][1::2]]
    assert dwells == [None, None, pytest.approx(24, abs=0.11)]


def trajectories_of(scene, walks, **record):  # noqa: F811
    out = scene.parent / "out"
    measure([store_live(scene.parent / "run", walks, **record)], scene, 900, None, out)
    return pedpy.load_trajectory(trajectory_file=out / "trajectories.txt")


@pytest.mark.parametrize(
    ("seconds", "record"),
    [
        (5, {}),
        (1.6, {"outages": [Outage(3, 4.6, "stalled")]}),
        (1, {"camera_moves": [{"start": 3.1, "end": 4}]}),
    ],
    ids=["lost", "outage", "camera move"],
)
def test_pedpy_computes_no_speed_across_a_gap(scene, seconds, record):  # noqa: F811
    feet = walk((0, 50, 250), (3, 200, 250))
    feet |= walk((3 + seconds, 400, 100), (6 + seconds, 550, 100))
    loaded = trajectories_of(scene, {1: feet, 2: walk((0, 50, 50), (2, 150, 50))}, **record)
    speeds = pedpy.compute_individual_speed(traj_data=loaded, frame_step=5)
    assert speeds["speed"].to_numpy() == pytest.approx(1, abs=0.01)
    assert set(speeds["id"]) == {1, 2, 1_000_000_001}
    rows = np.loadtxt(scene.parent / "out/trajectories.txt")
    people = {int(row["id"]) for row in read_table(scene.parent / "out/people.csv")}
    assert (rows[:, 0] % 10**9 == rows[:, 5]).all()
    assert set(rows[:, 5]) == people


def test_pedpy_gets_a_new_id_after_points_above_the_horizon(scene):  # noqa: F811
    pixels = "[[200, 300], [400, 300], [600, 400], [0, 400]]"
    scene.write_text(SCENE.replace("[[0, 0], [600, 0], [600, 400], [0, 400]]", pixels))
    over_the_horizon = walk((0, 300, 400), (5, 300, 150), (10, 300, 400))
    data = trajectories_of(scene, {1: over_the_horizon, 2: walk((0, 50, 50), (2, 99, 50))}).data
    assert set(data["id"]) == {1, 1_000_000_001}
    assert set(data.groupby("id")["frame"].diff().dropna()) == {1}


def test_someone_who_walks_from_one_file_into_the_next_is_one_person(scene, tmp_path):  # noqa: F811
    walks = {
        1: walk((0, 200, 250), (8, 600, 250)),
        2: walk((1, 560, 260), (9, 160, 260)),
        3: walk((0, 450, 150), (10, 450, 150)),
        4: walk((2, 50, 400), (4.8, 100, 400)),
        5: walk((5.1, 600, 400), (7, 550, 400)),
    }
    parts = [
        {
            10 - key: own
            for key, feet in walks.items()
            if (own := {n - first: feet[n] for n in feet if first < n <= last})
        }
        for first, last in ((0, 21), (21, 50), (50, 101))
    ]
    runs = [store(tmp_path / str(number), part) for number, part in enumerate(parts)]
    split = measure(runs, scene, 900, None, tmp_path / "out").answers.tables
    whole = tables_of(scene, walks)
    for name, columns in (
        ("people", ["first_time", "last_time", "distance"]),
        ("crossings", ["time"]),
        ("visits", ["enter", "leave", "cut_start", "cut_end"]),
    ):
        found, expected = (
            sorted([row[column] for column in columns] for row in rows)
            for rows in (split[name].rows, whole[name])
        )
        assert np.array(found) == pytest.approx(np.array(expected), abs=0.01)


def test_strangers_near_each_others_places_are_not_carried_into_the_next_file(scene, tmp_path):  # noqa: F811
    places = {1: 150, 2: 290, 3: 450}
    first = {key: walk((0, x - 100, 250), (2, x, 250)) for key, x in places.items()}
    second = {key: walk((0, x + 25, 250), (2, x + 125, 250)) for key, x in places.items()}
    runs = [store(tmp_path / "first", first), store(tmp_path / "second", second)]
    tables = measure(runs, scene, 900, None, tmp_path / "out").answers.tables
    assert len(tables["people"].rows) == 6
