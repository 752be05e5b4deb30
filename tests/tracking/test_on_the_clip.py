from dataclasses import replace

import numpy as np

from stream_app import track
from stream_app.core.resample import reframe
from stream_app.detection.listed import ListedDetector
from stream_app.solver.shapes.self_similarity import thumbnail
from stream_app.tracking.appearance import describe
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, CLIP_DETECTIONS, clip_boxes, clip_frames, loop_with


class Blinking(ListedDetector):
    def anew(self):
        return self

    def detect(self, frame):
        found = super().detect(frame)
        return found.select(np.full(len(found), frame.number != 5))


def test_people_are_still_seen_in_a_frame_that_the_detector_misses(models):
    pipeline = loop_with(models.solver, Blinking(CLIP_DETECTIONS, [None] * 50), "clip")
    results = [pipeline.process(frame).result for frame in clip_frames()[:5]]
    people = [person for person in results[4].people if person.id <= 3]
    assert [(person.state, person.score) for person in people] == [("tracked", None)] * 3
    assert all(person.mask.area > 500 for person in people)


def test_appearance_ignores_pixels_that_are_not_the_persons(models):
    image = clip_frames()[0].image
    shape = models.proposer.propose_all(image, clip_boxes(1))[0]
    own = reframe(shape.foreground, shape.window_xyxy, np.array([0.0, 0, 768, 576]), (576, 768))
    repainted = np.where(own[..., None] < 0.02, np.uint8([255, 0, 255]), image)
    there = replace(shape, thumbnail=thumbnail(repainted, shape.box_xyxy))
    assert (describe(shape)[:2] * describe(there)[:2]).sum(axis=1).min() > 0.97


def test_threads_change_no_result(models):
    def loop():
        return loop_with(models.solver, ListedDetector(CLIP_DETECTIONS, [None] * 50), "clip")

    plain = loop()
    threaded = [step[1].result for step in loop().run(open_source(CLIP), Span(max_frames=8))]
    assert threaded == [plain.process(frame).result for frame in clip_frames()[:8]]


def test_three_people_keep_their_ids_as_they_cross_behind_the_sign():
    results = track(CLIP, max_frames=34, settings={"device": "CPU:f32"})
    frames = [{p.id: p.box_xyxy[0] for p in result.people} for result in results]
    left, middle, right = sorted(frames[0], key=frames[0].get)[:3]
    assert frames[25][middle] < frames[25][left]
    assert frames[33][middle] < frames[33][right]


def test_railway_signals_are_nobody(shared):
    results = list(track(shared / "cases/scenes/signal-post.mp4", max_frames=15))
    people = [person for result in results for person in result.people]
    assert people and not any(person.verified for person in people)
