"""Hand-made detections, stepped through time."""

import numpy as np
import pytest

from trackers import CameraMotion, Tracker, TrackerSettings
from trackers.geometry import overlap

SIZE = (640, 480)
STANDING = np.array([280.0, 190, 380, 410])
LOOKS = np.eye(4)


def walker(x):
    return np.array([x, 200.0, x + 64, 370])


def visible_part(box, blocker=STANDING):
    """What a detector reports of someone passing behind: the larger piece, if it is a third."""
    left, right = box.copy(), box.copy()
    left[2], right[0] = min(box[2], blocker[0]), max(box[0], blocker[2])
    piece = max(left, right, key=lambda part: part[2] - part[0])
    return piece if piece[2] - piece[0] >= 22 else None


def cross(times, position, blocker_detected=True):
    """Per time: the true box, whether it was detected, and the walker's track if it is reported."""
    tracker, steps = Tracker(), []
    for time in times:
        box = walker(position(time))
        seen = [(visible_part(box), LOOKS[0]), (STANDING if blocker_detected else None, LOOKS[1])]
        seen = [pair for pair in seen if pair[0] is not None]
        tracks = tracker.update(
            [b for b, _ in seen], time, appearances=[a for _, a in seen], frame_size=SIZE
        )
        others = [track for track in tracks if not (blocker_detected and track.id == 2)]
        assert {track.id for track in others} <= {1}
        steps.append((box, visible_part(box) is not None, others[0] if others else None))
    return steps


@pytest.mark.parametrize("fps", [3, 10, 30, 60])
def test_someone_behind_a_standing_person_keeps_box_size_and_id_at_any_frame_rate(fps):
    steps = cross(np.arange(0, 5, 1 / fps), lambda time: 120 + 70 * time)
    assert any(not detected for _, detected, _ in steps)
    for box, detected, track in steps:
        assert track.state == ("detected" if detected else "hidden")
        assert overlap(box, np.array(track.box_xyxy)) > 0.65
        assert detected or track.blockers == (2,)


def test_uneven_frame_times():
    times = np.cumsum(np.random.default_rng(0).choice([0.02, 0.04, 0.45], 30))
    for box, _, track in cross(times[times < 5], lambda time: 100 + 70 * time):
        assert overlap(box, np.array(track.box_xyxy)) > 0.6


@pytest.mark.parametrize("behind_a_person", [True, False])
@pytest.mark.parametrize("later_speed", [30, 180, -70])
def test_the_id_comes_back_after_a_change_of_speed_behind_a_person_or_a_pole(
    later_speed, behind_a_person
):
    def position(time):
        return 120 + 70 * time if time < 2.4 else 288 + later_speed * (time - 2.4)

    duration = 2.4 + 125 / abs(later_speed)
    _, detected, track = cross(np.arange(0, duration, 0.04), position, behind_a_person)[-1]
    assert detected
    assert track.state == "detected"


def test_a_stranger_does_not_inherit_a_lost_id():
    tracker = Tracker()
    for time in np.arange(0, 1, 0.1):
        tracker.update([walker(100)], time, appearances=LOOKS[:1])
    tracker.update([], 2.0)
    assert [track.id for track in tracker.update([walker(190)], 3.0, appearances=LOOKS[1:2])] == [2]


@pytest.mark.parametrize("start", [200, 500])
def test_no_ghost_stays_after_vanishing_in_the_open_or_leaving(start):
    tracker, reported = Tracker(), []
    for time in np.arange(0, 8, 0.04):
        box = np.minimum(walker(start + 120 * time), 640)
        reported += [time] * len(tracker.update([box] if time < 1 else [], time, frame_size=SIZE))
    assert max(reported) <= 1 + tracker.settings.coast_seconds
    assert tracker.remembered_ids == set()


def test_hiding_is_bounded_in_seconds():
    tracker, reported = Tracker(TrackerSettings(hidden_seconds=1.5)), []
    for time in np.arange(0, 6, 0.1):
        tracks = tracker.update([STANDING, walker(300)][: 2 if time < 1.95 else 1], time)
        reported += [time for track in tracks if track.state == "hidden"]
    assert (min(reported), max(reported)) == pytest.approx((2.0, 3.4), abs=0.11)


@pytest.mark.parametrize("observed", [{"verdicts": {1: False}}, {"order": [(2, 1)]}])
def test_nobody_hides_behind_a_rejected_track_or_one_seen_to_be_further_away(observed):
    tracker = Tracker()
    for time in np.arange(0, 3, 0.1):
        tracks = tracker.update([STANDING, walker(300)][: 2 if time < 2 else 1], time)
        tracker.observe(**observed)
    assert [track.id for track in tracks] == [1]


def test_appearance_is_not_learned_while_covered():
    tracker, tainted = Tracker(), 0.6 * LOOKS[0] + 0.8 * LOOKS[1]
    for time in np.arange(0, 5, 0.1):
        look = tainted if time > 0 else LOOKS[0]
        tracker.update([STANDING, walker(300)], time, appearances=[LOOKS[1], look])
    assert tracker.resembles(2, LOOKS[0])
    assert not tracker.resembles(2, tainted)


def test_a_weak_detection_continues_a_track_but_starts_none():
    tracker = Tracker()
    tracker.update([walker(100)], 0)
    tracks = tracker.update([walker(400), walker(102)], 0.04, strong=[False, False])
    assert [(track.id, track.detection) for track in tracks] == [(1, 1)]


def test_tracks_follow_the_camera_and_end_at_a_cut():
    tracker = Tracker()
    for time in np.arange(0, 1, 0.1):
        tracker.update([walker(100)], time)
    zoom = CameraMotion(np.array([[1.3, 0, 200], [0, 1.3, -60]]))
    moved = walker(100) * 1.3 + [200, -60, 200, -60]
    assert [track.id for track in tracker.update([moved], 1.0, camera=zoom)] == [1]
    assert [track.id for track in tracker.update([moved], 1.1, camera=CameraMotion(cut=True))] == [
        2
    ]


@pytest.mark.parametrize(
    ("boxes", "time"), [([[0, 0, 9, np.nan]], 2), ([[9, 0, 0, 9]], 2), ([[1, 2, 3]], 2), ([], 0)]
)
def test_bad_input_is_refused(boxes, time):
    tracker = Tracker()
    tracker.update([], 1)
    with pytest.raises(ValueError, match="must"):
        tracker.update(boxes, time)


def test_people_in_a_time_lapse_count_although_each_is_seen_once():
    tracker = Tracker()
    tracks = [tracker.update([walker(100 * n)], 10.0 * n)[0] for n in range(3)]
    assert [(track.id, track.confirmed) for track in tracks] == [(1, True), (2, True), (3, True)]
