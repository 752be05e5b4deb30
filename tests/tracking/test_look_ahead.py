import numpy as np
import pytest

from stream_app.tracking.look_ahead import look_ahead
from stream_app.tracking.observation import Observation
from stream_app.tracking.track_log import TrackLog, final_results
from tests.factories import person, result
from trackers import CameraMotion


def box(x):
    return (x, 100, x + 40, 200)


def observed(frame, people, alive=(1,), confirmed=None, replaced=None, pan=0):
    confirmed = {someone.id for someone in people} if confirmed is None else confirmed
    camera = CameraMotion(np.array([[1.0, 0, pan], [0, 1, 0]]))
    return Observation(
        result(frame, people), (), frozenset(alive), frozenset(confirmed), replaced or {}, camera
    )


def people_of(observations, seconds=4):
    return [observation.result.people for observation in look_ahead(observations, seconds)]


def test_a_hidden_stretch_is_filled_from_both_ends_as_the_camera_saw_it():
    frames = people_of(
        [
            observed(1, [person(1, box(100))]),
            observed(2, [person(1, box(300), "hidden")]),
            observed(3, [], pan=50),
            observed(4, [person(1, box(180))]),
        ]
    )
    assert [people[0].state for people in frames] == ["detected", "hidden", "hidden", "detected"]
    assert [people[0].box_xyxy[0] for people in frames] == pytest.approx([100, 110, 170, 180])


def test_edges_follow_a_revised_box():
    blocker = person(2, (150, 90, 200, 220))
    steps = [[person(1, box(60)), blocker], [blocker], [person(1, box(250)), blocker]]
    middle = list(look_ahead((observed(n + 1, p, (1, 2)) for n, p in enumerate(steps)), 4))[1]
    assert [(edge.front, edge.behind) for edge in middle.result.blocking] == [(2, 1)]


def test_a_guess_that_nothing_bears_out_is_withdrawn():
    hiding = [observed(n, [person(1, box(100), "hidden")]) for n in range(2, 30)]
    frames = people_of([observed(1, [person(1, box(100))]), *hiding, observed(30, [], alive=())])
    assert frames[1]
    assert not any(frames[17:])


def test_first_frames_take_the_verdict_of_what_follows():
    real = [
        observed(n, [person(1, box(100), verified=n > 1)], confirmed={1} if n > 2 else ())
        for n in range(1, 6)
    ]
    assert people_of(real)[0][0].verified
    assert not people_of(real, seconds=0)[0][0].verified
    flash = [observed(1, [person(1, box(100))], confirmed=()), observed(2, [], alive=())]
    assert not people_of(flash)[0][0].verified


def test_someone_first_taken_for_a_newcomer_gets_their_id_back():
    frames = people_of(
        [
            observed(1, [person(1, box(100))]),
            observed(2, [person(7, box(110))], alive=(1, 7), confirmed=()),
            observed(3, [person(1, box(120))], replaced={1: 7}),
        ]
    )
    assert [[(p.id, p.state, p.verified) for p in people] for people in frames] == [
        [(1, "detected", True)]
    ] * 3


def test_results_stream_a_bounded_time_behind():
    taken = []

    def source():
        for frame in range(1, 200):
            taken.append(frame)
            yield observed(frame, [person(1, box(frame))])

    lags = [taken[-1] - observation.result.frame for observation in look_ahead(source(), 1.95)]
    assert (len(lags), max(lags)) == (199, 20)


def test_a_track_that_keeps_failing_is_rejected_as_a_whole():
    run = [
        observed(
            n, [person(1, box(0), verified=n == 3), person(2, box(200), verified=n != 3)], (1, 2)
        )
        for n in range(1, 11)
    ]
    assert [[p.id for p in r.people] for r in final_results(run)] == [[2]] * 2 + [[]] + [[2]] * 7


def test_a_track_is_summarised_when_it_ends():
    log, states = TrackLog(), ["detected", "hidden", "hidden", "detected"]
    assert not any(log.add(observed(n + 1, [person(1, box(0), s)])) for n, s in enumerate(states))
    (track,) = log.add(observed(5, [], alive=()))
    assert (track.first_time, track.last_time, track.seconds_hidden) == pytest.approx((0, 0.3, 0.2))
    assert log.close() == []
