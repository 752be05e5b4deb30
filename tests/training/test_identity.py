from importlib.util import find_spec

import numpy as np
import pytest

from stream_app import weights
from stream_app.config import load_settings
from stream_app.inference import known_answers
from stream_app.inference.runtime import compile_model, read_model, read_tag
from stream_app.jobs.train import train
from stream_app.solver.shapes.identity_input import identity_input
from stream_app.training.identity_examples import pairs
from tests.factories import clip_boxes, clip_frames


def embeddings(path, inputs):
    network = compile_model(read_model(path))
    return np.concatenate([network([planes[None]])[0] for planes in inputs])


def test_the_input_is_standardised_rgb_times_the_probability():
    red = np.full((200, 100, 3), (0, 0, 255), np.uint8)
    own = np.zeros((64, 40), np.float32)
    own[:32] = 0.5
    planes = identity_input(red, (10, 10, 90, 190), own)
    assert (planes.shape, planes.dtype) == ((3, 96, 48), np.float32)
    assert planes[:, 10, 10] == pytest.approx(0.5 * np.array([2.249, -2.036, -1.804]), abs=1e-3)
    assert not planes[:, 50:].any()


def test_the_shipped_network_knows_the_clips_people_a_moment_later(models):
    def described(number):
        image = clip_frames()[number - 1].image
        shapes = models.proposer.propose_all(image, clip_boxes(number)[:3])
        inputs = [identity_input(image, shape.window_xyxy, shape.network.own) for shape in shapes]
        return embeddings(weights.SHIPPED / weights.IDENTITY, inputs)

    similarities = described(1) @ described(5).T
    assert similarities.argmax(axis=1).tolist() == [0, 1, 2]


@pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")
@pytest.mark.parametrize("from_scratch", [False, True])
def test_it_trains_and_gives_unit_vectors(dataset, material, tmp_path, from_scratch):
    settings = load_settings()
    path = train("identity", [dataset], tmp_path, settings, 3, False, from_scratch=from_scratch)
    views = next(pairs(material, 8, np.random.default_rng(0))).first
    trained = embeddings(path, views)
    shipped = embeddings(weights.SHIPPED / weights.IDENTITY, views)
    assert trained.shape == (8, 128)
    assert read_tag(read_model(path), known_answers.TAG)
    assert np.linalg.norm(trained, axis=1) == pytest.approx(1, abs=0.01)
    assert (np.sum(trained * shipped, axis=1).mean() > 0.8) != from_scratch


def test_the_loss_is_low_only_if_each_persons_views_agree():
    torch = pytest.importorskip("torch")
    from stream_app.training.identity import contrastive_loss

    people = torch.eye(4)
    assert contrastive_loss(torch.cat([people, people])) < 0.01
    assert contrastive_loss(torch.cat([people, people.roll(1, 0)])) > 5
