import csv
from itertools import combinations

import cv2
import numpy as np
import pytest

import stream_app
from stream_app.clothing import geometry
from stream_app.clothing.faces import CascadeFaces, YuNet
from stream_app.clothing.matching import Gallery, describe
from stream_app.clothing.prior import deform
from stream_app.clothing.search import branch_and_bound, exhaustive
from stream_app.clothing.skin import skin_likeness
from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.formats.images import read_image
from stream_app.jobs.match import match
from tests.factories import block, cli, texture

RED, BLUE = (30, 30, 200), (200, 60, 30)


def astronaut():
    """NASA's public-domain portrait, which scikit-image ships."""
    from skimage import data

    return np.ascontiguousarray(data.astronaut()[..., ::-1])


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


def test_parts_tell_red_over_blue_from_blue_over_red():
    def wearer(top, bottom):
        image = np.full((80, 30, 3), top, np.uint8)
        image[40:] = bottom
        return describe(image, block(0, 0, 30, 80), {})

    gallery = Gallery([wearer(RED, BLUE), wearer((34, 28, 190), BLUE), wearer(BLUE, RED)])
    assert gallery.by_whole(0)[2] == pytest.approx(0, abs=1e-4)
    assert gallery.by_parts(0)[1] < 0.1 < 0.9 < gallery.by_parts(0)[2]


def test_both_face_finders_agree(shared):
    frame = Frame(1, 0.0, read_image(shared / "data/ccp/photos/0705.webp"))
    yunet = YuNet(shared / "models/face_detection_yunet_2023mar.onnx")
    found = [
        np.array([f.box_xyxy for f in finder(frame)])
        for finder in (yunet, CascadeFaces(load_settings()))
    ]
    assert boxes.iou(*found).max() > 0.5


def test_what_is_not_yunet_is_refused(tmp_path):
    (tmp_path / "a.onnx").write_text("hello")
    with pytest.raises(InputError, match="not YuNet"):
        YuNet(tmp_path / "a.onnx")


@pytest.mark.parametrize("config", ["default", "paper"])
def test_photos_are_segmented_and_matched_past_a_bad_one_and_an_empty_one(tmp_path, config):
    orange = astronaut()[:, 30:370]
    other = orange.copy()
    other[185:] = other[185:, :, ::-1]
    photos = {
        "=pair.png": np.hstack([other, orange]),
        "alone.png": cv2.flip(orange, 1),
        "wall.png": texture(0),
    }
    for name, image in photos.items():
        cv2.imwrite(tmp_path / name, image)
    (tmp_path / "broken.jpg").write_text("no")
    done = cli(
        "clothing",
        tmp_path,
        "--parts",
        "--config",
        config,
        "--detector",
        "fast",
        "-o",
        tmp_path / "out",
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert "No face was found in wall.png" in done.stderr
    pair, alone, wall = stream_app.Results(tmp_path / "out")
    assert [len(result.people) for result in (pair, alone, wall)] == [2, 1, 0]
    for person in pair.people:
        garments = [mask for name, mask in person.clothing.parts.items() if name != "skin"]
        assert sum(person.mask.shared_area(mask) for mask in garments) == person.mask.area
        assert "tie" not in person.clothing.parts
        face = block(*map(round, person.clothing.face_xyxy))
        assert person.clothing.parts["skin"].shared_area(face) > 0.4 * face.area
        assert person.mask.shared_area(face) < 0.1 * face.area
    parts = [mask for person in pair.people for mask in person.clothing.parts.values()]
    assert not any(a.shared_area(b) for a, b in combinations(parts, 2))
    made = match([tmp_path / "out"], tmp_path / "matches", False)
    rows = list(csv.DictReader((made.path / "pairs.csv").read_text().splitlines()))
    assert [(row["photo_a"], row["id_a"]) for row in rows] == [
        ("'=pair.png", "2"),
        ("'=pair.png", "1"),
    ]
    assert read_image(made.path / "contact_sheet.jpg").std() > 30
