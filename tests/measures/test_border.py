"""People who are large, or partly out of the picture."""

from collections import Counter

import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.measures.paths import Samples
from stream_app.measures.person import Stretch, measure
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.measures.site import Site
from tests.measures.test_study import read_table

SIZE = np.array([600, 600])
HEIGHT = 300
WIDTH = 110
LONG_FOOTAGE = Stretch(-100, 1000)
EDGES = pytest.mark.parametrize("turns", range(4), ids=["bottom", "right", "top", "left"])


def turned(points, turns):
    """What is drawn for the bottom edge, at another one."""
    points = np.array(points, float)
    for _ in range(turns):
        points = np.column_stack([points[:, 1], SIZE[0] - points[:, 0]])
    return points


def samples_of(*stops, turns=0, jitter=0.0):
    """A large person's whole boxes, from one (time, x, y) to the next."""
    stops = np.array(stops, float)
    times = np.arange(round(stops[0, 0] * 10), round(stops[-1, 0] * 10) + 1) / 10
    noise = np.random.default_rng(0).normal(0, jitter, (2, len(times)))
    x, y = noise + [np.interp(times, stops[:, 0], axis) for axis in turned(stops[:, 1:], turns).T]
    whole_xyxy = np.column_stack([x - WIDTH / 2, y - HEIGHT, x + WIDTH / 2, y])
    return Samples(times, whole_xyxy, np.zeros(len(times)))


def crossings(line, samples, turns=0, footage=LONG_FOOTAGE):
    site = Site(SceneFile(lines={"a": {"points": turned(line, turns).tolist()}}), SIZE)
    return [c.direction for c in measure(1, [(footage, samples)], site)[0].events.crossings]


def visits(zone, samples, turns=0):
    site = Site(SceneFile(zones={"a": {"points": turned(zone, turns).tolist()}}), SIZE)
    found = measure(1, [(LONG_FOOTAGE, samples)], site)[0].events.visits
    return [(visit.enter, visit.leave) for visit in found]


@EDGES
@pytest.mark.parametrize("start", [(300, 200), (120, 450)], ids=["upright", "slanted"])
@pytest.mark.parametrize(("short", "expected"), [(0, 1), (6, 1), (25, 0)])
def test_a_line_that_reaches_the_edge_goes_on_beyond_it(turns, start, short, expected):
    samples = samples_of((0, 100, 640), (4, 500, 640), turns=turns)
    line = [start, (300, 600 - short)]
    assert crossings(line, samples, turns) == ["left"] * expected
    assert crossings(line[::-1], samples, turns) == ["right"] * expected


def test_a_line_along_the_edge_does_not_turn_out_of_the_picture():
    assert not crossings([(200, 595), (400, 597)], samples_of((0, 100, 700), (2, 300, 700)))


@EDGES
@pytest.mark.parametrize(("short", "expected"), [(0, [(1, 3)]), (6, [(1, 3)]), (25, [])])
def test_a_zone_that_reaches_the_edge_goes_on_beyond_it(turns, short, expected):
    zone = [(250, 400), (350, 400), (395, 600 - short), (195, 600 - short / 2)]
    assert visits(zone, samples_of((0, 100, 640), (4, 500, 640), turns=turns), turns) == expected


@pytest.mark.parametrize("short", [0, 5])
def test_a_zone_over_the_whole_picture_holds_everyone(short):
    low, high = short, 600 - short
    round_the_corners = [(0, -30, 700), (5, 630, 700), (10, 630, -5), (15, -30, -5), (20, -30, 700)]
    zone = [(low, low), (high, low), (high, high), (low, high)]
    assert visits(zone, samples_of(*round_the_corners)) == [(0, 20)]


def test_a_box_that_grows_out_of_the_picture_crosses_no_slanted_line():
    assert not crossings([(100, 400), (300, 600)], samples_of((0, 380, 600), (9, 380, 900)))


@EDGES
@pytest.mark.parametrize("distance", [0, 10, 20, 50])
def test_a_line_near_the_edge_counts_those_who_are_lost_before_they_are_clear(turns, distance):
    line = [(0, 600 - distance), (600, 600 - distance)]
    # Their box is cut at the bottom only when their feet are.
    last = 575 if turns else 597
    leaving = samples_of((0, 300, 300), (3, 300, last), turns=turns)
    entering = samples_of((0, 300, last), (3, 300, 300), turns=turns)
    assert crossings(line, leaving, turns) == ["right"]
    assert crossings(line, entering, turns) == ["left"]


def test_feet_that_go_out_and_come_back_cross_a_line_near_the_edge_twice():
    samples = samples_of((0, 300, 400), (2, 300, 600), (5, 300, 600), (7, 300, 400))
    assert crossings([(0, 585), (600, 585)], samples) == ["right", "left"]


@pytest.mark.parametrize(
    "stops",
    [
        [(0, 300, 400), (2, 500, 400)],
        [(0, 300, 400), (2, 560, 400), (9, 560, 400)],
        [(0, 560, 350), (3, 560, 550)],
    ],
    ids=["lost in the open", "stands at the edge", "walks along it"],
)
def test_only_those_who_head_out_through_the_edge_are_taken_to_leave(stops):
    assert not crossings([(580, 0), (580, 600)], samples_of(*stops, jitter=1))


@pytest.mark.parametrize(("footage", "expected"), [((0, 9), 1), ((-9, 6), 1), ((-0.2, 6.2), 2)])
def test_nobody_walks_in_before_the_footage_or_out_after_it(footage, expected):
    samples = samples_of((0, 570, 400), (3, 300, 400), (6, 570, 400))
    assert len(crossings([(580, 0), (580, 600)], samples, footage=Stretch(*footage))) == expected


@pytest.mark.parametrize(("x", "expected"), [(304, 0), (315, 1)])
def test_a_path_that_starts_or_ends_in_the_dead_band_need_only_be_clear_of_the_noise(x, expected):
    line = [(300, 100), (300, 500)]
    for samples in (samples_of((0, 100, 400), (2, x, 400)), samples_of((0, x, 400), (2, 100, 400))):
        assert len(crossings(line, samples)) == expected
        assert not crossings(line, samples, 0, Stretch(0, 2))


@pytest.mark.parametrize("end", [300, 290])
def test_lingering_on_a_line_with_the_feet_cut_off_is_no_crossing(end):
    samples = samples_of((0, 100, 600), (2, 300, 600), (30, 300, 600), (32, 100, 600), jitter=8)
    assert not crossings([(300, 0), (end, 600)], samples)


DESK = [(200, 400), (400, 400), (400, 500), (200, 500)]


def test_standing_just_inside_a_zone_is_a_visit_and_brushing_it_is_not():
    stands = samples_of((0, 100, 492), (2, 300, 492), (9, 300, 492), (11, 500, 492))
    assert visits(DESK, stands) == [pytest.approx((1, 10), abs=0.11)]
    assert not visits(DESK, samples_of((0, 50, 492), (3, 550, 492)))


def test_standing_just_outside_a_zone_ends_the_visit():
    stops = (0, 300, 450), (5, 300, 450), (6, 300, 520), (60, 300, 520), (61, 300, 450)
    first, second = visits(DESK, samples_of(*stops, (65, 300, 450)))
    assert (*first, *second) == pytest.approx((0, 5.8, 60.3, 65), abs=0.15)


def test_standing_on_a_zones_edge_is_one_visit():
    sways = [(5 * n, 300, 500 + 4 * (-1) ** n) for n in range(1, 20)]
    assert len(visits(DESK, samples_of((0, 300, 450), *sways, jitter=2))) == 1


def test_a_box_that_grows_above_the_picture_does_not_widen_the_dead_band():
    samples = samples_of((0, 240, 300), (2, 360, 300), (4, 360, 300), (6, 240, 300))
    samples.boxes_xyxy[:, 1] = -900
    assert crossings([(300, 100), (300, 500)], samples) == ["left", "right"]


@pytest.mark.parametrize(
    ("name", "table", "count"), [("feet-cut", "crossings", 4), ("kiosk", "visits", 1)]
)
def test_clips_of_people_who_are_cut_by_the_edge(shared, tmp_path, name, table, count):
    clip = shared / "cases" / "study" / f"{name}.mp4"
    options = RunOptions(tmp_path / "out", video=False, scene=clip.with_suffix(".toml"))
    Run(clip, load_settings(), options).execute()
    assert len(read_table(tmp_path / "out" / "measures" / f"{table}.csv")) == count


def test_true_tracks_cross_the_lines_near_the_side(shared):
    """The clip `edge-line` is the first 130 frames of this sequence."""
    truth = MotSequence(shared / "data" / "mot" / "TUD-Stadtmitte").pedestrians()
    truth = truth[truth[:, 0] <= 130]
    site = Site(read_scene(shared / "cases" / "study" / "edge-line.toml"), (640, 480))
    counts = Counter()
    for person in np.unique(truth[:, 1]):
        rows = truth[truth[:, 1] == person]
        samples = Samples((rows[:, 0] - 1) / 25, whole_boxes(rows), np.zeros(len(rows)))
        measured, _ = measure(person, [(Stretch(0, 129 / 25), samples)], site)
        counts.update(crossing.line for crossing in measured.events.crossings)
    assert [counts[line.name] for line in site.lines] == [6, 6, 5, 5]
