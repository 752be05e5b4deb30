import cv2
import numpy as np
import pytest
from scipy.stats import multivariate_normal

from stream_app.clothing import geometry
from stream_app.clothing.faces import CheckedCascade, YuNet
from stream_app.clothing.heads import face_from_mask, refined
from stream_app.clothing.mrf import fit_mixture
from stream_app.clothing.prior import deform
from stream_app.clothing.search import branch_and_bound, exhaustive
from stream_app.clothing.skin import skin_likeness
from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.formats.images import read_image
from tests.factories import block

BLUE = (200, 60, 30)


def test_a_face_and_its_clothing_box_give_each_other():
    face = np.array([100.0, 40, 130, 70])
    assert geometry.face_box(geometry.body_box(face)) == pytest.approx(face)


def test_the_skin_filter_takes_its_colour_from_the_face():
    body = geometry.body_box(np.array([100.0, 40, 130, 70]))
    for skin, other in (((150, 175, 225), (45, 65, 105)), ((45, 65, 105), (150, 175, 225))):
        image = np.full((260, 230, 3), BLUE, np.uint8)
        image[40:70, 100:130] = image[100:, :80] = skin
        image[100:, 150:] = other
        arm, shirt, cardigan = skin_likeness(image, body)[100, [12, 60, 108]]
        assert (arm > 0.9, shirt < 0.01, cardigan < 0.1) == (True, True, True)


def test_the_warp_carries_the_map_with_its_landmarks():
    source = np.array(
        [[0.45, 0.2], [0.55, 0.2], [0.35, 0.35], [0.65, 0.35], [0.5, 0.4], [0.5, 0.8]]
    )
    target, maps = source.copy(), np.zeros((1, 100, 100), np.float32)
    target[5] += 0.12, -0.05
    maps[0, 78:82, 48:52] = 1
    assert deform(maps, source, source, (100, 100)) == pytest.approx(maps, abs=0.01)
    assert np.argwhere(deform(maps, source, target, (100, 100))[0] > 0.5).mean(
        axis=0
    ) == pytest.approx([74.5, 61.5], abs=1)


@pytest.mark.parametrize("seed", range(8))
def test_branch_and_bound_agrees_with_an_exhaustive_search(seed):
    rng, (y, x) = np.random.default_rng(seed), np.indices((24, 24))

    def disc(across, down, radius):
        inside = 1 / (1 + np.exp(np.hypot(x - across, y - down) - radius))
        return -np.log(np.array([1 - inside, inside]) + 0.01)

    truth = disc(*rng.uniform((8, 8, 4), (16, 16, 8)))
    shapes = [
        [[disc(a, b, r) for r in (4, 6, 8)] for b in range(8, 17, 2)] for a in range(8, 17, 2)
    ]
    problem = np.array(shapes) + truth, lambda costs: float(costs.min(axis=0).sum())
    ours, best = branch_and_bound(*problem, max_cuts=1000), exhaustive(*problem)
    assert best.energy <= ours.energy <= 1.01 * best.energy
    assert ours.energy == problem[1](problem[0][ours.point])
    assert branch_and_bound(*problem).cuts < best.cuts


def figure(face_side, arm_raised=False, lean=0):
    """A mask whose head is about (200, 150), with a face of this side."""
    pixels = np.zeros((600, 400), np.uint8)
    radius = round(face_side / 1.6)
    chin = 150 + radius
    cv2.circle(pixels, (200, 150), radius, 1, cv2.FILLED)
    pixels[chin - 5 : chin + 10, 200 - radius // 2 : 200 + radius // 2] = 1
    pixels[chin + 8 : chin + 6 * face_side, 200 - face_side : 200 + face_side] = 1
    if arm_raised:
        cv2.line(pixels, (200 + face_side, chin + 20), (200 + 2 * face_side, 40), 1, face_side // 3)
    turn = cv2.getRotationMatrix2D((200, 150), lean, 1)
    return Mask.from_array(cv2.warpAffine(pixels, turn, (400, 600)))


@pytest.mark.parametrize("side", [24, 60])
@pytest.mark.parametrize("pose", [{}, {"arm_raised": True}, {"lean": 30}])
def test_the_face_is_placed_on_the_head_that_a_mask_shows(side, pose):
    face = face_from_mask(figure(side, **pose))
    assert boxes.iou(face[None], geometry.square((200, 150 + side / 4), side)[None]) > 0.55


@pytest.mark.parametrize("mask", [block(5, 5, 6, 6), block(0, 0, 1, 900), block(0, 0, 20_000, 1)])
def test_any_mask_gives_a_face(mask):
    assert boxes.intersections(face_from_mask(mask)[None], mask.visible_box_xyxy[None]) > 0


def test_only_a_face_on_the_persons_own_head_refines_it():
    mask = figure(60)
    expected = face_from_mask(mask)
    own, neighbours, on_the_shirt = expected + 4, expected + [38, 0, 38, 0], expected + [0, 150] * 2
    assert refined(mask, expected, np.array([neighbours, own])) == pytest.approx(own)
    assert refined(mask, expected, np.array([neighbours, on_the_shirt])) == pytest.approx(expected)


def test_a_mixture_of_two_colours_has_their_density():
    rng = np.random.default_rng(0)
    truths = multivariate_normal([40, 60, 200], 200), multivariate_normal([190, 150, 90], 100)
    colours = np.vstack([truth.rvs(200, random_state=rng) for truth in truths])
    expected = -np.log(sum(truth.pdf(colours) for truth in truths) / 2)
    mixture = fit_mixture(colours)
    assert mixture(colours).mean() == pytest.approx(expected.mean(), abs=0.2)
    assert mixture(np.array([[0, 255, 0]])) > expected.max()
    assert np.isfinite(fit_mixture(np.zeros((50, 3), np.uint8))(colours)).all()


def test_both_face_finders_agree(shared):
    frame = Frame(1, 0.0, read_image(shared / "data/ccp/photos/0705.webp"))
    yunet = YuNet(shared / "models/face_detection_yunet_2023mar.onnx")
    found = [
        np.array([f.box_xyxy for f in finder(frame)])
        for finder in (yunet, CheckedCascade(load_settings()))
    ]
    assert boxes.iou(*found).max() > 0.5


def test_what_is_not_yunet_is_refused(tmp_path):
    (tmp_path / "a.onnx").write_text("hello")
    with pytest.raises(InputError, match="not YuNet"):
        YuNet(tmp_path / "a.onnx")
