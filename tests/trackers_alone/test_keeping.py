"""Ids through weak evidence, absence, freezes and cuts."""

import numpy as np
import pytest

from tests.trackers_alone.test_tracker import LOOKS, SIZE, walker
from trackers import CameraMotion, Tracker, TrackerSettings


@pytest.mark.parametrize(("every", "starts"), [(1, True), (2, False)])
def test_steady_weak_detections_start_a_track_and_fitful_ones_do_not(every, starts):
    tracker, reported = Tracker(), []
    for step in range(20):
        boxes = [walker(100 + 5 * step)] * (step % every == 0)
        tracks = tracker.update(boxes, step / 10, strong=[False] * len(boxes))
        reported += [(step, track.id, track.confirmed) for track in tracks]
    assert reported == [(step, 1, True) for step in range(5, 20)] * starts


def after_absence(seconds, look, twins=False):
    tracker = Tracker(TrackerSettings(appearance_weight=48))
    for time in np.arange(0, 3, 0.1):
        boxes = [np.minimum(walker(x + 150 * time), 640) for x in (500, 400)[: 1 + twins]]
        boxes = [box for box in boxes if box[0] < 620]
        tracker.update(boxes, time, appearances=[LOOKS[0]] * len(boxes), frame_size=SIZE)
    assert tracker.departed_ids == tracker.remembered_ids != set()
    (track,) = tracker.update([walker(10)], seconds, appearances=[look], frame_size=SIZE)
    return track.id


def test_someone_who_left_gets_their_id_back_only_if_their_appearance_clearly_says_so():
    assert after_absence(25, LOOKS[0]) == 1
    assert after_absence(35, LOOKS[0]) == 2
    assert after_absence(25, 0.8 * LOOKS[0] + 0.6 * LOOKS[1]) == 2
    assert after_absence(25, LOOKS[0], twins=True) == 3


@pytest.mark.parametrize("resumes_at", [1.0, 3.0])
def test_ids_survive_a_freeze_of_two_seconds_whether_or_not_time_was_lost(resumes_at):
    tracker = Tracker()

    def update(time, shown, frozen=False):
        boxes = [walker(40 + 90 * shown), walker(560 - 90 * shown)]
        return tracker.update(
            boxes, time, appearances=LOOKS[:2], camera=CameraMotion(frozen=frozen)
        )

    for time in np.arange(0, 2.95, 0.1):
        update(time, min(time, 0.9), frozen=time > 0.95)
    assert [(track.id, track.detection) for track in update(3.0, resumes_at)] == [(1, 0), (2, 1)]


def test_no_id_crosses_a_jump_cut_but_a_missed_frame_is_none():
    tracker = Tracker()
    for time in np.arange(0, 1, 0.1):
        boxes = [walker(100), walker(300)] * bool(time != 0.5)
        tracks = tracker.update(boxes, time, appearances=LOOKS[: len(boxes)])
    assert [track.id for track in tracks] == [1, 2]
    tracks = tracker.update([walker(110), walker(500)], 1.0, appearances=LOOKS[2:])
    assert [track.id for track in tracks] == [3, 4]


def test_sightings_keep_an_undetected_person_located():
    tracker = Tracker()
    for time in np.arange(0, 8, 0.1):
        box = walker(100 + 40 * time)
        (track,) = tracker.update([box] * bool(time < 3), time)
        if track.detection is None:
            tracker.sighted(track.id, box)
    assert track.box_xyxy[0] == pytest.approx(box[0], abs=4)


def test_someone_who_falls_and_gets_up_keeps_their_id_and_their_box():
    tracker = Tracker()
    angles = np.radians([0] * 10 + [20, 45, 70] + [90] * 20 + [60, 30] + [0] * 5)
    for step, angle in enumerate(angles):
        width = 150 * np.sin(angle) + 45 * np.cos(angle)
        height = 150 * np.cos(angle) + 35 * np.sin(angle)
        box = [160, 380 - height, 160 + width, 380]
        (track,) = tracker.update([box], step / 10, frame_size=(640, 480))
        assert (track.id, track.state) == (1, "detected")
        if step == 25:
            assert track.box_xyxy == pytest.approx(box, abs=8)


@pytest.mark.parametrize("tops", [(100,), (50, 200, 350)])
def test_fast_movers_who_turn_keep_their_ids(tops):
    tracker = Tracker()
    x = 100.0
    for step, speed in enumerate([4, 8, 12, *[16] * 15, 8, 0, -8, *[-16] * 12]):
        x += speed
        boxes = [[x, top, x + 30, top + 80] for top in tops]
        assert [track.id for track in tracker.update(boxes, step / 25)] == [1, 2, 3][: len(tops)]
