"""Covers where the search finds nobody, and under a moving camera."""

import numpy as np
import pytest

from stream_app.anonymize.paint import GREY
from stream_app.anonymize.sinks import Covering
from stream_app.config import AnonymizeSettings
from stream_app.core.records import Frame
from stream_app.formats.sightings import SearchedFrame, Sighting
from tests.factories import block, clip_frames

FPS = 20
RED = (0, 0, 255)


def street(left=0):
    return clip_frames()[0].image[20:320, left : left + 400].copy()


def with_red(*boxes_xyxy, left=0):
    image = street(left)
    for x1, y1, x2, y2 in boxes_xyxy:
        image[y1:y2, max(x1, 0) : max(x2, 0)] = RED
    return image


def seen(box):
    return Sighting(tuple(map(float, box)), 1.0, block(*box), is_result=True, is_seen=True)


def published(images, sightings):
    frames = []
    covering = Covering(AnonymizeSettings(), (), FPS, frames.append)
    for index, (image, found) in enumerate(zip(images, sightings, strict=True)):
        searched = SearchedFrame(index + 1, index / FPS, 400, 300, tuple(found))
        covering.add(Frame(index + 1, index / FPS, image), searched)
    covering.finish()
    return [frame.image for frame in frames]


def count(image, colour):
    return int((image == colour).all(axis=2).sum())


@pytest.mark.parametrize("backwards", [False, True])
def test_what_moves_beside_an_appearance_or_a_vanishing_is_covered(backwards):
    """A head shows at the bottom for most of a second, in which nobody is found."""
    bodies = [(200, 300 - 2 * max(n - 10, 0), 240, 300) for n in range(60)]
    cars = [(20 + n, 20, 50 + n, 40) for n in range(60)]
    images = [with_red(body, car) for body, car in zip(bodies, cars, strict=True)]
    found = [[seen(body)] * (n >= 26) for n, body in enumerate(bodies)]
    step = -1 if backwards else 1
    if backwards:
        # The empty scene comes first, so that the camera knows it.
        images, found = images + [street()] * 5, found + [[]] * 5
    frames = published(images[::step], found[::step])[::step][:60]
    assert max(count(frame[100:], RED) for frame in frames[13:]) == 0
    assert min(count(frame[:100], RED) for frame in frames) == 30 * 20


def test_someone_who_stays_put_stays_covered_until_they_go():
    box = (100, 100, 140, 200)
    images = [with_red(box)] * 400 + [street()] * 60
    frames = published(images, [[seen(box)] * (n < 10) for n in range(460)])
    assert max(count(frame, RED) for frame in frames) == 0
    assert count(frames[399], GREY) > 40 * 100


def test_a_place_that_someone_has_left_is_bare_again():
    box = (100, 100, 140, 200)
    images = [street()] * 5 + [with_red(box)] * 40 + [street()] * 30
    frames = published(images, [[seen(box)] * (5 <= n < 15) for n in range(75)])
    assert count(frames[44], RED) == 0
    assert np.array_equal(frames[-1], street())


def test_they_stay_covered_while_someone_passes_in_front():
    box = (100, 100, 140, 200)
    passers = [(6 * n - 120, 80, 6 * n - 50, 240) for n in range(70)]
    images = [with_red(box) for _ in passers]
    for image, (x1, y1, x2, y2) in zip(images[20:], passers[20:], strict=True):
        image[y1:y2, x1:x2] = 0
    found = [[seen(box)] * (n < 10) + [seen(p)] * (n >= 20) for n, p in enumerate(passers)]
    assert max(count(frame, RED) for frame in published(images, found)) == 0


def test_a_thing_that_is_taken_for_someone_once_is_not_covered_for_ever():
    frames = published(
        [street()] * 40, [[seen((100, 100, 140, 200))] * (n == 5) for n in range(40)]
    )
    assert count(frames[5], GREY) > 4000
    assert np.array_equal(frames[-1], street())


def test_covers_follow_a_quick_pan_and_do_not_smear():
    """The person stands still, and is found in two frames of three."""
    lefts = [0] * 4 + list(range(0, 330, 30))
    places = [(350 - left, 150, 370 - left, 220) for left in lefts]
    images = [with_red(place, left=left) for place, left in zip(places, lefts, strict=True)]
    frames = published(images, [[seen(place)] * (n % 3 != 1) for n, place in enumerate(places)])
    for frame in frames:
        assert count(frame, RED) == 0
        assert count(frame, GREY) < 2 * 20 * 70
