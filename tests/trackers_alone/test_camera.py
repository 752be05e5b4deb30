import cv2
import numpy as np
import pytest

from tests.factories import clip_frames, texture
from trackers import CameraEstimator

STILL = np.eye(2, 3)


def street(number=0):
    return clip_frames()[number].image


def motions(images):
    estimator = CameraEstimator()
    return [estimator.update(image, index / 25) for index, image in enumerate(images)]


@pytest.mark.parametrize("matrix", [[[1, 0, 14], [0, 1, -6]], [[1.05, 0, -19], [0, 1.05, -14]]])
@pytest.mark.parametrize("gap", [0, 3])
def test_a_pan_or_zoom_is_measured_also_across_black_frames(matrix, gap):
    moved = cv2.warpAffine(street(), np.float32(matrix), (768, 576), borderMode=cv2.BORDER_REFLECT)
    found = motions([street()] * 15 + [np.zeros_like(moved)] * gap + [moved])
    assert not any(motion.cut for motion in found)
    assert all((motion.matrix == STILL).all() for motion in found[:-1])
    assert found[-1].matrix @ [500, 400, 1] == pytest.approx(
        np.array(matrix) @ [500, 400, 1], abs=1
    )


@pytest.mark.parametrize(
    "other",
    [lambda: street()[::-1, ::-1].copy(), lambda: texture(1, (576, 768)), lambda: texture(1)],
)
def test_a_scene_cut_is_noticed_once(other):
    assert [motion.cut for motion in motions([street(0), street(1), other(), other()])] == [
        False,
        False,
        True,
        False,
    ]


def test_a_quick_pan_is_measured():
    found = motions([street()[100:400, left : left + 320].copy() for left in (400, 330, 250)])
    assert [motion.matrix[0, 2] for motion in found] == pytest.approx([0, 70, 80], abs=1)


def test_a_change_of_light_is_neither_motion_nor_a_cut():
    motion = motions([street(0), street(1) // 3])[-1]
    assert not motion.cut
    assert motion.matrix == pytest.approx(STILL, abs=0.5)


def test_a_bus_that_fills_the_view_is_neither_motion_nor_a_cut():
    bus, images = texture(2, (576, 1200)), [street()] * 15
    for front in range(40, 768 + 1200, 40):
        image, left = street().copy(), max(front - 1200, 0)
        image[:, left : min(front, 768)] = bus[:, 1200 - front + left :][
            :, : min(front, 768) - left
        ]
        images.append(image)
    for motion in motions([*images, street()]):
        assert not motion.cut
        assert (motion.matrix == STILL).all()


def test_a_repeated_picture_is_frozen_and_one_with_a_small_mover_is_not():
    estimator, image = CameraEstimator(), texture(0)
    moved = image.copy()
    moved[100:112, 100:105] = 0
    frozen = [estimator.update(each, n / 10).frozen for n, each in enumerate([image, image, moved])]
    assert frozen == [False, True, False]


def test_motion_during_a_smeared_frame_is_not_lost():
    estimator, scene = CameraEstimator(), texture(0, (240, 420))
    views = [scene[:, left : left + 320].copy() for left in (0, 2, 10, 18)]
    views[2] = cv2.blur(views[2], (45, 25))
    motions = [estimator.update(view, n / 10) for n, view in enumerate(views)]
    assert not any(motion.cut for motion in motions)
    assert sum(motion.matrix[0, 2] for motion in motions) == pytest.approx(-18, abs=1)
