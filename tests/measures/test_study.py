import csv
import tomllib
from datetime import datetime

import numpy as np
import pedpy
import pytest
import shapely
from hypothesis import given, strategies

from stream_app import InputError, Results
from stream_app.jobs.measure import measure
from stream_app.measures import intervals
from stream_app.measures.crossings import LineCounter
from stream_app.measures.events import Events
from stream_app.measures.scene_file import Line, SceneFile
from stream_app.measures.site import Places, Site
from stream_app.measures.visits import Visit
from tests.measures.walks import SCENE, store, walk

ACROSS = (0, 100, 250), (10, 600, 250)


@pytest.fixture
def scene(tmp_path):
    (tmp_path / "scene.toml").write_text(SCENE)
    return tmp_path / "scene.toml"


def tables_of(scene, walks, interval="15m", **record):
    return Results(store(scene.parent / "run", walks, **record)).measure(scene, interval)


def jittered(feet, pixels=2.5):
    rng = np.random.default_rng(0)
    return {
        n: (x + 4 * np.sin(0.6 * n) + rng.normal(0, pixels), y + rng.normal(0, pixels))
        for n, (x, y) in feet.items()
    }


def test_one_walk_gives_its_crossing_visit_speed_and_flow(scene):
    tables = tables_of(
        scene, {7: walk(*ACROSS), 8: walk(*ACROSS)}, hidden=range(35, 45), rejected=[8]
    )
    assert tables["crossings"] == [
        {"time": 4, "id": 7, "line": "gate", "direction": "east", "hidden": True}
    ]
    (visit,) = tables["visits"]
    assert (visit["enter"], visit["seconds"]) == pytest.approx((6, 2), abs=0.11)
    (walker,) = tables["people"]
    assert (walker["distance"], walker["mean_speed"], walker["seconds_standing"]) == (10, 1, 0)
    assert tables["flows"] == [{"origin": "gate", "destination": "kerb", "people": 1}]
    gate, kerb = tables["intervals"]
    assert (gate["count_east"], gate["count_west"], gate["mean_speed"]) == (1, 0, 1)
    assert (kerb["entries"], kerb["peak_occupancy"], kerb["mean_speed"]) == (1, 1, 1)
    assert kerb["mean_occupancy"] == pytest.approx(0.2, abs=0.015)


@pytest.mark.parametrize(
    ("stops", "directions"),
    [
        ([(0, 200, 250), (2, 300, 250), (20, 300, 250), (22, 380, 250)], ["east"]),
        ([(0, 200, 250), (2, 300, 250), (20, 300, 250), (22, 200, 250)], []),
        ([(0, 200, 250), (3, 350, 250), (6, 200, 250)], ["east", "west"]),
        ([(0, 200, 450), (4, 380, 450)], []),
        ([(0, 200, 250), (3, 350, 250), (7, 350, 450), (10, 200, 450)], ["east"]),
    ],
)
def test_a_crossing_is_a_clear_move_between_the_ends(scene, stops, directions):
    crossings = tables_of(scene, {1: jittered(walk(*stops))})["crossings"]
    assert [row["direction"] for row in crossings] == directions


def test_nobody_crosses_while_they_are_away(scene):
    feet = walk((0, 100, 250), (2, 200, 250)) | walk((9, 350, 250), (10, 380, 250))
    assert not tables_of(scene, {1: feet})["crossings"]


def test_swaying_and_jitter_add_no_distance_and_no_visits(scene):
    feet = jittered(walk((0, 250, 250), (4, 450, 250), (5, 500, 250), (35, 500, 250)))
    tables = tables_of(scene, {1: feet})
    assert tables["people"][0]["distance"] == pytest.approx(5, rel=0.06)
    assert tables["people"][0]["seconds_standing"] == pytest.approx(30, abs=1)
    assert len(tables["visits"]) == 1


def test_without_a_ground_plane_there_are_no_metres(scene):
    scene.write_text(SCENE.partition("[ground]")[0])
    tables = tables_of(scene, {1: walk(*ACROSS)})
    assert (tables["people"][0]["distance"], tables["intervals"][0]["mean_speed"]) == (None, None)


@pytest.mark.parametrize(("start", "crossings", "note"), [(1, 0, "moves"), (7, 1, "turned away")])
def test_nothing_is_measured_while_the_camera_moves(scene, caplog, start, crossings, note):
    tables = tables_of(scene, {1: walk(*ACROSS)}, camera_moves=[{"start": start, "end": None}])
    assert len(tables["crossings"]) == len(tables["people"]) == crossings
    assert note in caplog.text


def test_a_thing_in_an_ignored_region_is_left_out_and_a_passer_by_is_not(scene):
    scene.write_text(
        SCENE + "[ignore.poster]\npoints = [[100, 100], [200, 100], [200, 300], [100, 300]]"
    )
    tables = tables_of(scene, {1: walk((0, 150, 250), (10, 150, 250)), 2: walk(*ACROSS)})
    assert [row["id"] for row in tables["people"]] == [2]


points = strategies.tuples(*[strategies.floats(0, 100).map(lambda v: round(v, 1) + 0.013)] * 2)


@given(strategies.lists(points, min_size=2, max_size=12))
def test_net_crossings_of_a_closed_line_say_who_ended_inside(feet):
    ring = [(20, 21), (80, 23), (77, 80), (22, 79), (20, 21)]
    (line,) = Site(SceneFile(lines={"ring": Line(points=ring)}), (100, 100)).lines
    feet = np.array(feet)
    zeros = np.zeros(len(feet))
    places = Places(np.arange(len(feet)), feet, feet, zeros, zeros, zeros)
    found = [crossing.direction for crossing in LineCounter(line).add(places)]
    inside = shapely.contains_xy(shapely.Polygon(ring), *feet.T).astype(int)
    assert found.count("right") - found.count("left") == inside[-1] - inside[0]


@given(strategies.lists(strategies.tuples(strategies.integers(0, 29), strategies.integers(1, 15))))
def test_occupancy_against_brute_force(stays):
    visits = [Visit("kerb", enter, min(enter + length, 30)) for enter, length in stays]
    events = Events(visits=visits)
    scene = SceneFile.model_validate(tomllib.loads(SCENE))
    rows = intervals.rows(events, scene, np.array([0.0, 10, 20, 30]), np.array([[0.0, 30]]))
    counts = np.reshape([sum(v.enter <= t < v.leave for v in visits) for t in range(30)], (3, 10))
    assert [row["peak_occupancy"] for row in rows[1::2]] == counts.max(axis=1).tolist()
    assert [row["mean_occupancy"] for row in rows[1::2]] == pytest.approx(counts.mean(axis=1))


def read_table(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_runs_with_clocks_lie_at_their_own_times(scene, tmp_path):
    for name, clock in (("a", "2026-05-04T08:14:58+02:00"), ("b", "2026-05-04T05:30:00+00:00")):
        store(tmp_path / "batch" / name, {1: walk(*ACROSS)}, clock=clock)
    for _ in range(2):
        measure([tmp_path / "batch"], scene, 900, None, None)
    crossings = read_table(tmp_path / "batch/measures/crossings.csv")
    assert [(row["id"], row["time_iso"][11:]) for row in crossings] == [
        ("1", "05:30:04.000+00:00"),
        ("2", "06:15:02.000+00:00"),
    ]
    counts = read_table(tmp_path / "batch/measures/intervals.csv")[::2]
    assert [(row["start_iso"][11:16], row["crossings"]) for row in counts] == [
        ("05:30", "1"),
        ("06:00", "0"),
        ("06:15", "1"),
    ]


def test_runs_that_overlap_are_refused_unless_they_are_laid_end_to_end(scene, tmp_path):
    runs = [store(tmp_path / n, {1: walk(*ACROSS)}, clock="2026-05-04T08:00:00") for n in "ab"]
    with pytest.raises(InputError, match="overlap"):
        measure(runs, scene, 900, None, None)
    with pytest.raises(InputError, match="same footage"):
        measure(runs[:1] * 2, scene, 900, None, None)
    answers = measure(runs, scene, 900, datetime(2026, 1, 1), None).answers
    assert [row["time"] for row in answers.tables["crossings"].rows] == [4, 14.1]


def test_pedpy_loads_the_trajectories_and_agrees_on_speed(scene, tmp_path):
    measure([store(tmp_path / "run", {3: walk(*ACROSS)})], scene, 900, None, tmp_path / "out")
    loaded = pedpy.load_trajectory(trajectory_file=tmp_path / "out/trajectories.txt")
    assert loaded.data.iloc[0][["id", "x", "y"]].tolist() == pytest.approx([3, 2, 3])
    speeds = pedpy.compute_individual_speed(traj_data=loaded, frame_step=5)
    assert speeds["speed"].to_numpy() == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[300, 400]]", "[300, 481]]", r"lines\.gate has the point \[300, 481\], which is off"),
        ("[500, 400], [400, 400]", "[400, 400], [500, 400]", r"zones\.kerb: it crosses itself"),
        ("[600, 400], [0, 400]]", "[300, 0], [0, 400]]", "ground: its pixels are collinear"),
        ("[12, 0], [0, 0]]", "[0, 0], [12, 0]]", "ground: .* not in the same order"),
        (", [0, 0]]", "]", "ground: it needs four or more"),
        ("[640, 480]", "[1280, 720]", "made for a picture of 1280x720"),
        ("directions", "direction", r"lines\.gate\.direction: .* no such key"),
        ("kerb", "gate", "both a line and a zone"),
    ],
)
def test_a_wrong_scene_is_refused_by_name_and_cause(scene, old, new, cause):
    scene.write_text(SCENE.replace(old, new))
    with pytest.raises(InputError, match=cause):
        tables_of(scene, {1: walk(*ACROSS)})


def test_the_ground_may_be_in_map_coordinates_and_ends_at_the_horizon():
    metres = np.array([[0, 0], [4, 0], [4, 10], [0, 10]]) + [500_000.0, 5_400_000.0]
    pixels = [[100, 400], [500, 400], [400, 200], [200, 200]]
    plane = SceneFile(ground={"pixels": pixels, "metres": metres.tolist()}).ground.plane
    assert plane.residual < 0.001
    assert np.isnan(plane.to_metres(np.array([[300, -10]]))).all()
