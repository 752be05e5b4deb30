"""What the linker promises, whatever the detections are."""

import json
from itertools import pairwise, product

import numpy as np
import pytest

from tests.trackers_alone.test_tracker import LOOKS, SIZE, walker
from trackers import Linker, Tracker
from trackers.assignment import settle
from trackers.links import Candidates


def crowd(seed, fps, seconds=8):
    """Each frame's time, boxes, scores and looks. People come, go and flicker, and look alike."""
    random = np.random.default_rng(seed)
    count = 14
    starts = random.uniform(0, SIZE, (count, 2))
    velocities = random.normal(0, 40, (count, 2))
    spans = np.sort(random.uniform(0, seconds, (count, 2)))
    looks = LOOKS[random.integers(0, 2, count)]
    for time in np.arange(0, seconds, 1 / fps):
        is_seen = (spans[:, 0] <= time) & (time <= spans[:, 1]) & (random.random(count) < 0.85)
        centres = (starts + velocities * time + random.normal(0, 1, (count, 2)))[is_seen]
        boxes = np.hstack([centres - (10, 25), centres + (10, 25)])
        yield time, boxes, random.uniform(0.5, 1, len(boxes)), looks[is_seen]


def step(tracker, time, boxes, scores, looks):
    return tracker.update(boxes, time, scores=scores, appearances=looks, frame_size=SIZE)


@pytest.mark.parametrize("look_ahead", [0, 4])
@pytest.mark.parametrize(("seed", "fps"), [(0, 2), (1, 10), (2, 10), (3, 25)])
def test_nobody_moves_faster_than_a_cyclist(seed, fps, look_ahead):
    tracker, linker = Tracker(whole_boxes=True), Linker(whole_boxes=True)
    times, frames = [], []
    for time, *found in crowd(seed, fps):
        times.append(time)
        step(tracker, time, *found)
        linker.add(tracker.frame)
        if len(times) > look_ahead * fps:
            frames.append(linker.release())
    frames += [linker.release() for _ in times[len(frames) :]]
    paths = {}
    for time, people in zip(times, frames, strict=True):
        assert len({each.id for each in people}) == len(people)
        for each in people:
            paths.setdefault(each.id, []).append((time, each.box_xyxy.reshape(2, 2).mean(axis=0)))
    steps = [pair for path in paths.values() for pair in pairwise(path)]
    assert len(steps) > 10 * fps
    for (start, here), (end, there) in steps:
        assert np.linalg.norm(there - here) / 50 <= 0.5 + 7 * (end - start)


@pytest.mark.parametrize("seed", range(3))
def test_a_restored_tracker_goes_on_as_the_first_would(seed):
    frames = list(crowd(seed, 10))
    first, second = Tracker(), Tracker()
    for frame in frames[:40]:
        step(first, *frame)
    second.restore(json.loads(json.dumps(first.snapshot())))
    for frame in frames[40:]:
        expected, found = step(first, *frame), step(second, *frame)
        assert [(t.id, t.state) for t in found] == [(t.id, t.state) for t in expected]
        assert np.allclose([t.box_xyxy for t in found], [t.box_xyxy for t in expected], atol=1e-3)


class Staying:
    head = None

    def stays_until(self, head):
        return True


@pytest.mark.parametrize("seed", range(20))
def test_the_assignment_is_the_best_of_all(seed):
    random = np.random.default_rng(seed)
    chains = [Staying() for _ in range(5)]
    pairs = np.array([pair for pair in np.transpose(np.triu_indices(5, 1)) if pair[1] > 0])
    odds = dict(zip(map(tuple, pairs), random.normal(0, 3, len(pairs)), strict=True))
    person_odds = random.normal(0, 3, 4)
    odds |= {(n + 1, n + 1): -each for n, each in enumerate(person_odds)}

    def total(choices):
        taken = [(row, column) for column, row in enumerate(choices, 1) if row is not None]
        is_possible = len({row for row, _ in taken}) == len(taken) and set(taken) <= odds.keys()
        return sum(odds[pair] for pair in taken) if is_possible else -np.inf

    candidates = Candidates(pairs[:, 0], pairs[:, 1] - 1, None)
    made = settle(chains, chains[1:], candidates, list(odds.values())[: len(pairs)], person_odds)
    earlier = made.earlier | {chain: chain for chain in made.rejected}
    chosen = [chains.index(earlier[chain]) if chain in earlier else None for chain in chains[1:]]
    assert total(chosen) == pytest.approx(max(map(total, product([None, *range(5)], repeat=4))))


def test_a_place_where_people_vanish_and_come_back_hides_the_next_one():
    tracker, states = Tracker(), []
    for number in range(3):
        states.append([])
        for time in np.arange(0, 5, 0.1):
            box = walker(80 + 90 * time)
            is_seen = not 250 < box[0] < 330
            tracks = tracker.update(
                [box] * is_seen, 10 * number + time, appearances=[LOOKS[number]] * is_seen
            )
            if 280 < box[0] < 330:
                states[-1] += [track.state for track in tracks]
    assert states == [[], [], ["hidden"] * 5]


def test_scores_say_which_detections_are_strong_and_how_likely_a_person_is():
    def first_tracks(score):
        return Tracker().update([walker(100)], 0.0, scores=[score])

    assert first_tracks(0.3) == []
    assert first_tracks(0.65)[0].probability < first_tracks(0.95)[0].probability


@pytest.mark.parametrize("given", [{"strong": [0.3]}, {"scores": [30]}, {"scores": [0.9, 0.9]}])
def test_scores_in_the_wrong_place_or_range_are_refused(given):
    with pytest.raises(ValueError, match="scores"):
        Tracker().update([walker(100)], 0.0, **given)


def test_two_people_who_are_hard_to_tell_apart_are_no_cut_in_the_footage():
    tracker, ids = Tracker(whole_boxes=True), set()
    for time in np.arange(0, 3, 0.04):
        boxes = [walker(250 + 30 * time), walker(340 - 30 * time)]
        ids |= {track.id for track in tracker.update(boxes, time)}
        assert not tracker.frame.turnover
    assert len(ids) == 2
