"""Choosing the scale, with a stand-in network that sees white boxes from 30 pixels tall."""

import cv2
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.records import Frame
from stream_app.detection.detector import ModelDetector
from stream_app.detection.scales import PROBE_FRAMES, Scales
from tests.factories import clip_boxes, clip_frames

LARGE, MEDIUM, SMALL = (200, 300, 380, 800), (900, 400, 980, 620), (1500, 200, 1522, 254)


def white_boxes(image):
    stats = cv2.connectedComponentsWithStats(np.uint8(image[..., 0] > 127))[2][1:]
    found = boxes.from_xywh(stats[stats[:, 3] >= 30, :4].astype(float))
    return np.column_stack([found, np.full(len(found), 0.9)])


def detect(people_of, count, step=0.04, wider=0.75):
    """Per frame, the boxes found, and the pixels that were read."""
    pixels = []

    def read(image):
        pixels[-1] += image[..., 0].size
        return white_boxes(image)

    scales, found = Scales(read, 384, 2.5, wider, 0.6), []
    for number in range(count):
        image = np.zeros((1080, 1920, 3), np.uint8)
        for left, top, right, bottom in people_of(number):
            image[top:bottom, left:right] = 255
        pixels.append(0)
        found.append(scales(Frame(number + 1, number * step, image))[:, :4])
    return found, np.array(pixels) / (512 * 384)


@pytest.mark.parametrize(
    ("nearest", "background", "count"), [(200, False, 1), (200, True, 2), (60, False, 2)]
)
def test_the_far_background_of_a_coarse_near_view_is_left_alone(nearest, background, count):
    image = np.zeros((480, 640, 3), np.uint8)
    image[200 : 200 + nearest, 100:130] = image[50:80, 400:412] = 255
    assert len(Scales(white_boxes, 384, 2.5, 1, 0.6, background)(Frame(1, 0, image))) == count


def holds(found, *people):
    overlaps = boxes.iou(np.array(people, dtype=float), found)
    return len(found) == len(people) and (overlaps.max(axis=1) > 0.8).all()


def test_small_people_are_found_in_every_frame_by_reading_their_part_closer():
    found, pixels = detect(lambda number: [LARGE, SMALL], 8)
    assert all(holds(each, LARGE, SMALL) for each in found)
    assert pixels[1:].max() < 1.4


def test_someone_small_who_comes_later_is_found_by_the_next_probe():
    found, _ = detect(lambda number: [MEDIUM] + [SMALL] * (number > 2), PROBE_FRAMES + 3)
    assert all(holds(each, MEDIUM, SMALL) for each in found[PROBE_FRAMES:])


def test_every_photo_is_probed():
    found, _ = detect(lambda number: [[MEDIUM], [SMALL]][number % 2], 4, step=0)
    assert [holds(each, SMALL) for each in found] == [False, True] * 2


def test_large_people_are_read_wider_until_someone_smaller_shows():
    found, pixels = detect(lambda number: [LARGE] + [MEDIUM] * (number >= 4), 7)
    assert holds(found[3], LARGE) and holds(found[4], LARGE, MEDIUM)
    assert pixels[1:] == pytest.approx([0.5625] * 4 + [1] * 2, abs=0.02)


def test_our_detector_finds_people_at_a_twentieth_of_a_full_hd_frame():
    image = np.full((1080, 1920, 3), 128, np.uint8)
    image[300:646, 700:1161] = cv2.resize(clip_frames()[0].image, (461, 346))
    wanted = clip_boxes(1)[:3] * 0.6 + [700, 300] * 2

    def count(*changes):
        found = ModelDetector(load_settings(overrides=changes)).detect(Frame(1, 0.0, image))
        return (boxes.iou(wanted, found.boxes_xyxy).max(axis=1, initial=0) > 0.6).sum()

    assert count("detector.closer=1") < count() == 3
