from dataclasses import replace

import numpy as np
from stream_app.tracking.shape_memory import ShapeMemory

from stream_app.core.resample import reframe
from stream_app.detection.listed import ListedDetector
from stream_app.pipeline import Pipeline
from stream_app.tracking.appearance import describe
from tests.factories import CLIP_DETECTIONS, clip_boxes, clip_frames


class Blinking(ListedDetector):
    def detect(self, frame):
        found = super().detect(frame)
        return found.select(np.full(len(found), frame.number != 5))


def test_people_are_still_seen_in_a_frame_that_the_detector_misses(models):
    pipeline = Pipeline(models, Blinking(CLIP_DETECTIONS, [None] * 50), "clip")
    results = [pipeline.process(frame).result for frame in clip_frames()[:5]]
    people = [person for person in results[4].people if person.id <= 3]
    assert [(person.state, person.score) for person in people] == [("tracked", None)] * 3
    assert all(person.mask.area > 500 for person in people)


def test_appearance_ignores_pixels_that_are_not_the_persons(models):
    image = clip_frames()[0].image
    shape = models.proposer.propose_all(image, clip_boxes(1))[0]
    own = reframe(shape.foreground, shape.window_xyxy, np.array([0.0, 0, 768, 576]), (576, 768))
    repainted = np.where(own[..., None] < 0.02, np.uint8([255, 0, 255]), image)
    assert (describe(image, shape)[:2] * describe(repainted, shape)[:2]).sum(axis=1).min() > 0.97


def test_the_last_shape_counts_only_where_the_picture_still_agrees(models):
    image = clip_frames()[0].image
    shapes = models.proposer.propose_all(image, clip_boxes(1)[:1])
    memory = ShapeMemory(0.4)
    memory.remember(image, [1], shapes, models.segmenter.segment(image, shapes, []))
    body = shapes[0].network.own > 0.95
    blank = replace(
        shapes[0], network=replace(shapes[0].network, own=np.zeros_like(shapes[0].network.own))
    )
    assert memory.recall(1, image, blank).network.own[body].mean() > 0.35
    assert memory.recall(1, 255 - image, blank).network.own[body].mean() < 0.05
    assert memory.recall(2, image, blank) is blank
