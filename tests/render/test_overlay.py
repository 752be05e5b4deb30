import numpy as np

from stream_app.core.records import Blocking
from stream_app.render.drawing import RED, colour_of
from stream_app.render.overlay import draw
from tests.factories import block, person, result

GREY = np.full((480, 640, 3), 90, dtype=np.uint8)


def near(image, colour):
    return np.abs(image.astype(int) - colour).max(axis=2) < 50


def test_each_kind_of_person_is_drawn_in_its_own_way():
    people = [
        person(1, (50, 100, 110, 300), mask=block(50, 100, 110, 300)),
        person(2, (250, 100, 310, 300), "hidden"),
        person(3, (450, 100, 510, 300), verified=False, mask=block(450, 100, 510, 300)),
    ]
    image = draw(GREY, result(1, people))
    assert (GREY == 90).all()
    assert np.allclose(image[200, 80], 0.6 * 90 + 0.4 * np.array(colour_of(1)), atol=1)
    assert (image[200, [280, 480]] == 90).all()
    assert 0.3 < near(image[100:300, 250:251], colour_of(2)).mean() < 0.9
    assert near(image[90:310, 440:520], RED).any()


def test_the_arrow_points_from_front_to_behind():
    people = [
        person(n, (x, 100, x + 60, 300), mask=block(x, 100, x + 60, 300))
        for n, x in ((1, 100), (2, 160))
    ]
    for front, behind, head_is_right in ((1, 2, True), (2, 1, False)):
        image = draw(GREY, result(1, people, [Blocking(front, behind, 0.9)]))
        thickness = near(image[110:290], (255, 255, 255)).sum(axis=0)
        columns = np.flatnonzero(thickness)
        assert (thickness.argmax() > (columns[0] + columns[-1]) / 2) == head_is_right
