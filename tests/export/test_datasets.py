"""Polygons, and the split into training and validation."""

import cv2
import numpy as np
from hypothesis import given, strategies
from hypothesis.extra.numpy import arrays
from pycocotools import mask as coco_mask

from stream_app.core.masks import Mask
from stream_app.export.splits import split_by_time
from stream_app.formats import polygons
from tests.factories import block


@given(arrays(np.float32, (6, 5), elements=strategies.floats(0, 1, width=32)))
def test_polygons_keep_any_blobs_with_their_pieces_and_holes(coarse):
    pixels = cv2.resize(coarse, (100, 120), interpolation=cv2.INTER_CUBIC) > 0.5
    if not (mask := Mask.from_array(pixels)):
        return
    points = polygons.around_pixels(mask).ravel().tolist()
    filled = coco_mask.decode(coco_mask.frPyObjects([points], 120, 100))[..., 0] > 0
    assert (filled & pixels).sum() >= 0.97 * (filled | pixels).sum()
    filled = cv2.fillPoly(np.zeros((120, 100), np.uint8), [polygons.through_pixels(mask)], 1) > 0
    # OpenCV also fills the lines that join pieces.
    joins = 100 * (cv2.connectedComponents(pixels.view(np.uint8))[0] - 2)
    assert (filled & pixels).sum() >= 0.97 * ((filled | pixels).sum() - joins)


def test_a_polygon_has_three_corners_even_for_one_pixel():
    assert polygons.through_pixels(block(3, 4, 4, 5)).tolist() == [[3, 4]] * 3


@given(strategies.integers(2, 4000), strategies.sampled_from([0.04, 1, 60]), strategies.randoms())
def test_both_parts_have_people_and_lie_apart_in_time(count, step, random):
    times = step * np.arange(count)
    first = random.randrange(count - 1)
    last = random.randrange(first + 1, count)
    has_people = (np.arange(count) >= first) & (np.arange(count) <= last)
    train, val = split_by_time(times, has_people)
    assert (train & has_people).any() and (val & has_people).any()
    gap = np.abs(times[train][:, None] - times[val]).min()
    assert gap >= min(5, 0.15 * (last - first) * step) - 1e-9
    if last - first > 50:
        assert 0.15 < val[has_people].mean() < 0.25
        assert train[has_people].mean() > 0.55


def test_an_hour_is_validated_all_through_and_photos_in_their_order():
    _, val = split_by_time(np.arange(3600.0), np.ones(3600, dtype=bool))
    assert val.reshape(12, 300).sum(axis=1).tolist() == [60] * 12
    train, val = split_by_time(np.zeros(10), np.ones(10, dtype=bool))
    assert val.tolist() == (~train).tolist() == [False] * 8 + [True] * 2
