from itertools import combinations

import cv2
import numpy as np
import pytest

import stream_app
from stream_app.clothing.from_people import FromPeople
from stream_app.clothing.parser import ClothingParser, Segmented
from stream_app.config import load_settings
from stream_app.core.records import Frame
from stream_app.formats import coco
from stream_app.jobs.match import match
from tests.clothing.test_matching import read_pairs
from tests.factories import block, cli, clip_frames, texture


def astronaut():
    """NASA's public-domain portrait, which scikit-image ships."""
    from skimage import data

    return np.ascontiguousarray(data.astronaut()[..., ::-1])


@pytest.fixture(scope="module")
def method():
    return FromPeople(load_settings(), None)


@pytest.mark.parametrize(("config", "sought"), [("default", "person"), ("paper", "face")])
def test_photos_are_segmented_and_matched_past_a_bad_one_and_an_empty_one(tmp_path, config, sought):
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
    options = "--parts", "--config", config, "--detector", "fast"
    done = cli("clothing", tmp_path, *options, "-o", tmp_path / "out")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert f"No {sought} was found in wall.png" in done.stderr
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
    rows = read_pairs(match([tmp_path / "out"], tmp_path / "matches", False))
    assert [(row["photo_a"], row["id_a"]) for row in rows] == [
        ("'=pair.png", "2"),
        ("'=pair.png", "1"),
    ]


def test_people_who_show_no_face_get_the_same_clothing_with_and_without_parts(method):
    plain, divided = (method(clip_frames()[0], "", with_parts) for with_parts in (False, True))
    assert sum(person.mask.area > 500 for person in plain.people if person.mask) >= 3
    assert [p.mask for p in plain.people] == [p.mask for p in divided.people]
    assert not any(person.clothing.parts for person in plain.people)
    assert [person.id for person in plain.people] == list(range(1, len(plain.people) + 1))


def test_the_stored_identities_pair_each_person_with_their_mirror_image(method):
    frame = clip_frames()[0]
    mirrored = Frame(1, 0.0, cv2.flip(frame.image, 1))
    vectors = []
    for photo in (frame, mirrored):
        people = [p for p in method(photo, "", False).people if p.mask and p.mask.area > 500]
        vectors.append(np.array([person.clothing.appearance["identity"] for person in people]))
    cosines = vectors[0] @ vectors[1][::-1].T
    assert "identity" in method.hashes
    assert len(cosines) >= 3
    assert cosines.argmax(axis=1).tolist() == list(range(len(cosines)))


def test_nothing_outside_a_person_is_theirs(models):
    half = block(130, 20, 230, 512)
    (shape,) = models.proposer.propose_all(astronaut(), np.array([[20.0, 15, 365, 512]]))
    parser = ClothingParser(models, None, None)
    (parsed,) = parser(Frame(1, 0.0, astronaut()), [Segmented(shape, half)])
    assert parsed.mask.area > 5000
    for mask in (parsed.mask, *parsed.clothing.parts.values()):
        assert mask.shared_area(half) == mask.area


def test_real_groups_get_clothing_that_lies_on_them(shared, method):
    entries = coco.read_dataset(shared / "data/coco/tune.json")
    listed = [e for e in entries if not any(map(coco.is_crowd, e.annotations))]
    groups = [e for e in listed if sum(a["bbox"][3] > 200 for a in e.annotations) >= 3][:6]
    shares = []
    for scene in (entry.scene() for entry in groups):
        clothes = [p.mask for p in method(Frame(1, 0.0, scene.image), "", False).people if p.mask]
        shares += [max(map(mask.shared_area, scene.masks)) / mask.area for mask in clothes]
    assert len(shares) >= 15
    assert np.median(shares) > 0.9
