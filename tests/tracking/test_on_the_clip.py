import numpy as np

from stream_app import Pipeline, track
from stream_app.core.records import Frame
from stream_app.core.resample import reframe
from stream_app.detection.listed import ListedDetector
from stream_app.pipeline import FrameLoop
from stream_app.shapes.memory import ShapeMemory
from stream_app.tracking.appearance import describe
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, CLIP_DETECTIONS, clip_boxes, clip_frames


class Blinking(ListedDetector):
    def detect(self, frame):
        found = super().detect(frame)
        return found.select(np.full(len(found), frame.number != 5))


def test_people_are_still_seen_in_a_frame_that_the_detector_misses(models):
    pipeline = FrameLoop(models, Blinking(CLIP_DETECTIONS, [None] * 50), "clip")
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


def glide(count, fps):
    """The clip's first frame sliding sideways, with its boxes."""
    for n in range(count):
        yield (
            Frame(n + 1, n / fps, np.roll(clip_frames()[0].image, 2 * n, axis=1)),
            clip_boxes(1) + [n, 0, n, 0],
        )


def test_shapes_are_carried_only_briefly_and_only_between_close_frames(models):
    def carried(fps):
        memory = ShapeMemory(models.proposer, models.settings.shapes)
        return [memory.propose_all(*step)[0].carried for step in glide(7, fps)]

    assert carried(25) == [False, True, True, True, True, True, False]
    assert not any(carried(10))


def test_carried_masks_agree_with_those_cut_in_every_frame():
    quick, plain = Pipeline(), Pipeline(settings={"shapes.reuse_seconds": 0})
    for frame in clip_frames()[:6]:  # Played 2.5 times too fast, so that legs move far.
        arguments = frame.image, frame.number / 25, clip_boxes(frame.number)[:3]
        results = [pipeline.process(*arguments) for pipeline in (quick, plain)]
        pairs = zip(*(result.people for result in results), strict=True)
        assert np.mean([a.mask.iou(b.mask) for a, b in pairs if a.mask and b.mask]) > 0.75


def test_threads_change_no_result(models):
    def loop():
        return FrameLoop(models, ListedDetector(CLIP_DETECTIONS, [None] * 50), "clip")

    plain = loop()
    threaded = [step[1].result for step in loop().run(open_source(CLIP), Span(max_frames=8))]
    assert threaded == [plain.process(frame).result for frame in clip_frames()[:8]]


def test_three_people_keep_their_ids_as_they_cross_behind_the_sign():
    results = track(CLIP, max_frames=34, settings={"device": "CPU:f32"})
    frames = [{p.id: p.box_xyxy[0] for p in result.people} for result in results]
    left, middle, right = sorted(frames[0], key=frames[0].get)[:3]
    assert frames[25][middle] < frames[25][left]
    assert frames[33][middle] < frames[33][right]
