from itertools import islice

import numpy as np
import pytest

from stream_app.clothing.parser import ClothingParser, Segmented
from stream_app.config import load_settings
from stream_app.core import garments
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.core.scenes import Scene
from stream_app.formats import ccp
from stream_app.jobs.train import train
from stream_app.solver.models import Models
from stream_app.training.clothing import bust_examples, busts, wardrobe

pytest.importorskip("torch")


@pytest.fixture(scope="module")
def few(shared, tmp_path_factory):
    """The first photos of CCP."""
    folder = tmp_path_factory.mktemp("ccp")
    for kind in ("photos", "labels"):
        (folder / kind).mkdir()
        for path in sorted((shared / "data/ccp" / kind).iterdir())[:8]:
            (folder / kind / path.name).symlink_to(path)
    (folder / "labels.txt").symlink_to(shared / "data/ccp/labels.txt")
    return folder


@pytest.fixture(scope="module")
def unseen(shared):
    """A photo, its labels and its person's mask."""
    image, parts = next(ccp.read_garments(shared / "data/ccp", "tune"))
    return image, parts, Mask.from_array(parts > 0)


def test_the_clothing_network_trains_from_the_shape_network(few, unseen, models, tmp_path):
    train("clothing-shape-network", [few], tmp_path, load_settings(), 3, False, from_scratch=True)
    trained = Models(load_settings(overrides=[f"models={tmp_path}"]))
    parser = ClothingParser(trained, None, None)
    image, parts, person = unseen
    (shape,) = models.proposer.propose_all(image, person.visible_box_xyxy[None])
    (parsed,) = parser(Frame(1, 0.0, image), [Segmented(shape, person)])
    assert np.isin(parts[parsed.mask.to_array(*parts.shape)], garments.GARMENTS).mean() > 0.5
    assert np.linalg.norm(parsed.clothing.appearance["network"]) == pytest.approx(1, abs=0.01)


def test_it_needs_ccp(tmp_path):
    with pytest.raises(InputError, match="from CCP"):
        wardrobe.gather([], [], np.random.default_rng(0))


def test_what_covers_someone_is_not_their_clothing(few):
    people = wardrobe.gather([few], [], np.random.default_rng(0))
    for bust in people.busts:
        bust.image[:] = 255 * np.isin(bust.parts, garments.GARMENTS)[..., None]
    people.backdrops = [np.zeros((256, 256, 3), np.uint8)]
    drawn = list(islice(bust_examples.examples(people, (96, 80), np.random.default_rng(0)), 60))
    for example in drawn:
        clothed = example.shares[1] > 0
        brightness = example.inputs[:3].mean(axis=0)
        assert (brightness[clothed] < brightness.min() + 0.3).sum() <= 0.02 * clothed.sum()
    assert sum(example.shares[2].any() for example in drawn) > 10


def test_the_teacher_labels_someone_of_whom_it_has_only_a_mask(few, unseen, monkeypatch):
    monkeypatch.setattr("stream_app.training.clothing.teacher.STEPS", 60)
    image, parts, person = unseen
    taught = wardrobe.gather([few], [[Scene(image, [person])]], np.random.default_rng(0)).busts[-1]
    truth = busts.labelled_bust(image, parts, person).parts
    labelled = (truth > 0) & (taught.parts != garments.UNLABELLED)
    ours, true = (np.isin(labels[labelled], garments.GARMENTS) for labels in (taught.parts, truth))
    assert (ours == true).mean() > max(0.85, true.mean())
    assert not taught.parts[truth == 0].any()
