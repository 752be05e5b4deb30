"""Hand-made detections go through the tracker, and then through the look-ahead."""

from dataclasses import replace

import numpy as np
import pytest

from stream_app.tracking.observation import Beliefs, Observation
from stream_app.tracking.track_log import TrackLog, final_results
from tests.factories import look_ahead, person, result
from trackers import CameraMotion, Tracker
from trackers.samples import Check

BLOCKER = (250, 90, 330, 230)


def box(x):
    return (x, 100, x + 40, 200)


def observed(frames, pans=None, check=lambda number, index: 0.95, looks=None):
    """As the frame loop gives them, at ten frames a second, from each frame's boxes."""
    tracker = Tracker(whole_boxes=True)
    for number, boxes in enumerate(frames, 1):
        camera = CameraMotion(np.array([[1.0, 0, (pans or {}).get(number, 0)], [0, 1, 0]]))
        tracks = tracker.update(
            boxes,
            (number - 1) / 10,
            appearances=None if looks is None else looks[: len(boxes)],
            frame_size=(640, 480),
            camera=camera,
        )
        detected = [track for track in tracks if track.detection is not None]
        tracker.observe(checks={t.id: Check(check(number, t.detection)) for t in detected})
        beliefs = Beliefs.of(tracker.linker, tracks)
        people = [
            person(track.id, track.box_xyxy, track.state, track.id not in beliefs.doubts)
            for track in tracks
            if track.state != "coasting"
        ]
        ids = {track.tracklet: track.id for track in detected}
        yield Observation(result(number, people), (), beliefs, tracker.frame, ids, camera)


def people_of(observations, seconds=4):
    return [observation.result.people for observation in look_ahead(observations, seconds)]


def test_a_hidden_stretch_is_filled_from_both_ends_as_the_camera_saw_it():
    places = [100 + 8 * n + 50 * (n >= 14) for n in range(30)]
    frames = [[box(x)] * (not 10 <= n < 18) for n, x in enumerate(places)]
    people = [only for (only,) in people_of(observed(frames, pans={15: 50}))]
    assert [each.state == "hidden" for each in people] == [not boxes for boxes in frames]
    assert {each.id for each in people} == {1}
    assert [each.box_xyxy[0] for each in people] == pytest.approx(places, abs=1)


def test_edges_follow_a_revised_box():
    frames = [[box(150 + 8 * n)] * (not 12 <= n < 19) + [BLOCKER] for n in range(30)]
    middle = list(look_ahead(observed(frames), 4))[15]
    assert [(edge.front, edge.behind) for edge in middle.result.blocking] == [(2, 1)]


def test_a_guess_that_nothing_bears_out_is_withdrawn():
    frames = [[box(270)] * (n < 20) + [BLOCKER] for n in range(100)]
    causal, revised = ([len(p) for p in people_of(observed(frames), s)] for s in (0, 4))
    assert causal[20:45] == [2] * 25
    assert revised[20] == 2
    assert revised[37:] == [1] * 63


def test_first_frames_take_the_verdict_of_what_follows():
    walk = [[box(100 + 8 * n)] for n in range(15)]
    real = list(observed(walk, check=lambda number, index: 0.95 if number > 1 else 0.05))
    assert people_of(real)[0][0].verified
    assert not people_of(real, seconds=0)[0][0].verified
    flash = list(observed([[box(100)]] + [[]] * 15, check=lambda number, index: 0.7))
    assert not people_of(flash)[0][0].verified


def test_someone_who_returns_is_marked_and_has_no_box_meanwhile():
    tracker_frames = [[box(x)] for x in range(480, 625, 12)]
    frames = tracker_frames + [[]] * 12 + tracker_frames[::-1]
    looks = np.eye(4)[:1]
    people = people_of(observed(frames, looks=looks))
    assert [len(each) for each in people] == [len(boxes) for boxes in frames]
    seen = [each[0] for each in people if each]
    assert {each.id for each in seen} == {1}
    assert [n for n, each in enumerate(seen) if each.returned] == [len(tracker_frames)]


def test_results_stream_a_bounded_time_behind():
    taken = []

    def source():
        for frame in range(1, 200):
            taken.append(frame)
            yield [box(frame)]

    revised = look_ahead(observed(source()), 1.95)
    lags = [taken[-1] - observation.result.frame for observation in revised]
    assert (len(lags), max(lags)) == (199, 20)


def test_a_track_that_keeps_failing_is_rejected_as_a_whole():
    def check(number, index):
        return 0.98 if (number == 1) == (index == 0) else 0.1

    run = list(observed([[box(0), box(200 + 5 * n)] for n in range(10)], check=check))
    assert run[0].result.people[0].verified
    assert [[p.id for p in r.people] for r in final_results(run)][2:] == [[2]] * 8
    assert all(p.id == 2 for r in final_results(run) for p in r.people)


def test_a_track_is_summarised_when_it_ends():
    log, states = TrackLog(), ["detected", "hidden", "hidden", "detected"]
    (first,) = observed([[box(0)]])
    for number, state in enumerate(states, 1):
        assert not log.add(replace(first, result=result(number, [person(1, box(0), state)])))
    ((track, _),) = log.add(replace(first, result=result(5, []), beliefs=Beliefs()))
    assert (track.first_time, track.last_time, track.seconds_hidden) == pytest.approx((0, 0.3, 0.2))
    assert log.close() == []
