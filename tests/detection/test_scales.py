"""Choosing the scale, with a stand-in network that sees white boxes from 30 pixels tall.

It sees those over 260 pixels in two pieces, less surely.
"""

import cv2
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame, Reading
from stream_app.detection.detector import ModelDetector
from stream_app.detection.readings import Network, fuse
from stream_app.detection.scales import PROBE_FRAMES, Scales
from tests.factories import clip_boxes, clip_frames

LARGE, MEDIUM, SMALL = (200, 300, 380, 800), (900, 400, 980, 620), (1500, 200, 1522, 254)


def white_boxes(image):
    stats = cv2.connectedComponentsWithStats(np.uint8(image[..., 0] > 127))[2][1:]
    found = boxes.from_xywh(stats[stats[:, 3] >= 30, :4].astype(float))
    tall = found[boxes.sizes(found)[:, 1] > 260]
    upper, lower = tall.copy(), tall.copy()
    upper[:, 3] = lower[:, 1] = boxes.centres(tall)[:, 1]
    whole = found[boxes.sizes(found)[:, 1] <= 260]
    scores = [0.9] * len(whole) + [0.6] * 2 * len(tall)
    return np.column_stack([np.vstack([whole, upper, lower]), scores])


def detect(people_of, count, are_photos=False):
    """Per frame, the boxes that most votes go to, and the pixels that were read."""
    pixels = []

    def read(image):
        pixels[-1] += image[..., 0].size
        return white_boxes(image)

    network = Network("white", read, 260)
    scales, found = Scales(network, network, 384, 2.5, 0.6, are_photos), []
    for number in range(count):
        image = np.zeros((1080, 1920, 3), np.uint8)
        for left, top, right, bottom in people_of(number):
            image[top:bottom, left:right] = 255
        pixels.append(0)
        fused = fuse(scales(Frame(number + 1, number / 25, image)), Rect.of(image))
        found.append(fused[fused[:, 4] > 0.45, :4])
    return found, np.array(pixels) / (512 * 384)


def holds(found, *people):
    overlaps = boxes.iou(np.array(people, dtype=float), found)
    return len(found) == len(people) and (overlaps.max(axis=1) > 0.8).all()


def test_small_people_are_found_in_every_frame_by_reading_their_part_closer():
    found, pixels = detect(lambda number: [LARGE, SMALL], 8)
    assert all(holds(each, LARGE, SMALL) for each in found)
    assert pixels[1:].max() < 1.25 + 0.4


def test_someone_small_who_comes_later_is_found_by_the_next_probe():
    found, _ = detect(lambda number: [MEDIUM] + [SMALL] * (number > 2), PROBE_FRAMES + 3)
    assert all(holds(each, MEDIUM, SMALL) for each in found[PROBE_FRAMES:])


def test_every_photo_is_probed():
    found, _ = detect(lambda number: [[MEDIUM], [SMALL]][number % 2], 4, are_photos=True)
    assert [holds(each, SMALL) for each in found] == [False, True] * 2


def test_the_pieces_of_someone_who_fills_the_picture_are_outvoted():
    giant = (700, 20, 1100, 1070)
    (found,), _ = detect(lambda number: [giant, SMALL], 1)
    assert holds(found, giant, SMALL)


def test_small_people_are_read_closer_beside_large_ones_in_a_coarse_picture():
    image = np.zeros((480, 640, 3), np.uint8)
    image[200:400, 100:130] = image[50:80, 400:412] = 255
    network = Network("white", white_boxes, 260)
    readings = Scales(network, network, 384, 2.5, 0.6, False)(Frame(1, 0, image))
    assert holds(fuse(readings, Rect.of(image))[:, :4], (100, 200, 130, 400), (400, 50, 412, 80))


def test_readings_that_exist_are_not_made_again():
    frame = clip_frames()[0]
    tracked = ModelDetector(load_settings()).detect(frame).readings
    for size, count in (("small", 2), ("large", 0)):
        detector = ModelDetector(load_settings(overrides=[f"detector.size={size}"]))
        readings = detector.detect(frame, made=tracked[:2]).readings
        assert sum(reading in tracked for reading in readings) == count


def reading(found, scale, region=Rect(0, 0, 1000, 1000)):  # noqa: B008
    found = np.reshape(found, (-1, 5))
    return Reading(found[:, :4], found[:, 4], "", scale, region, 260)


def test_readings_that_are_equally_good_at_a_size_have_equal_votes():
    first, second = [100, 100, 160, 300, 0.8], [104, 100, 164, 300, 0.8]
    picture = Rect(0, 0, 1000, 1000)
    both = fuse([reading(first, 1), reading(second, 0.7)], picture)
    assert both.tolist() == [pytest.approx([102, 100, 162, 300, 0.8])]
    assert fuse([reading(first, 1), reading([], 0.7)], picture)[0, 4] == pytest.approx(0.4)
    assert fuse([reading([], 1), reading([], 0.7)], picture).shape == (0, 5)


def test_a_reading_votes_once_on_each_person():
    twice = [[300, 0, 340, 200, 0.8], [302, 0, 342, 200, 0.7]]
    fused = fuse([reading(twice, 1), reading([], 0.7)], Rect(0, 0, 1000, 1000))
    assert fused[:, 4] == pytest.approx([0.4])


def test_a_region_has_no_vote_outside_itself_nor_on_what_its_edge_cuts():
    outside, cut = [600, 100, 660, 300, 0.8], [440, 100, 500, 300, 0.9]
    readings = [reading(outside, 1), reading(cut, 1.2, Rect(0, 0, 500, 1000))]
    assert fuse(readings, Rect(0, 0, 1000, 1000)).tolist() == [pytest.approx(outside)]


@pytest.mark.parametrize("size", ["small", "large"])
def test_our_detectors_find_someone_who_fills_the_picture_as_one_person(size):
    box = clip_boxes(1)[0]
    window = boxes.grow(box, np.array([35, 1]))
    image = cv2.resize(clip_frames()[0].image[Rect.around(window).slices], None, fx=9, fy=9)
    detector = ModelDetector(load_settings(overrides=[f"detector.size={size}"]))
    found = detector.detect(Frame(1, 0.0, image)).boxes_xyxy
    wanted = 9 * (box - np.tile(window[:2], 2))
    assert len(found) == 1 and boxes.iou(wanted[None], found) > 0.7


def test_our_detector_finds_people_at_a_twentieth_of_a_full_hd_frame():
    image = np.full((1080, 1920, 3), 128, np.uint8)
    image[300:646, 700:1161] = cv2.resize(clip_frames()[0].image, (461, 346))
    wanted = clip_boxes(1)[:3] * 0.6 + [700, 300] * 2

    def count(*changes):
        found = ModelDetector(load_settings(overrides=changes)).detect(Frame(1, 0.0, image))
        return (boxes.iou(wanted, found.boxes_xyxy).max(axis=1, initial=0) > 0.6).sum()

    assert count("detector.closer=1") < count() == 3
