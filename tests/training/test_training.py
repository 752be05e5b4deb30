import json
from importlib.util import find_spec
from itertools import combinations, islice

import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.datasets.composites import composite
from stream_app.datasets.material import read_scenes
from stream_app.evaluation.masks import segment_boxes
from stream_app.jobs.train import train
from stream_app.solver.models import Models
from stream_app.solver.verification.features import random_rectangles
from stream_app.training import verification_forest
from stream_app.training.mask_labels import masked_scenes
from stream_app.training.network_examples import examples
from stream_app.training.round_weights import search
from tests.factories import clip_boxes, clip_frames


def test_composites_list_people_from_back_to_front(material):
    rng, covered = np.random.default_rng(0), 0
    for _ in range(30):
        scene = composite(material, rng)
        for behind, front in combinations(range(len(scene.masks)), 2):
            assert scene.masks[behind].shared_area(scene.silhouettes[front]) == 0
            covered += scene.silhouettes[behind].shared_area(scene.masks[front]) > 0
    assert covered > 20


@pytest.mark.parametrize(("framing", "least", "most"), [("street", 0.85, 1), ("level", 0.3, 0.7)])
def test_feet_give_the_order_away_only_on_the_ground(material, framing, least, most):
    rng = np.random.default_rng(0)
    pairs = [composite(material, rng, framing, 2).silhouettes for _ in range(80)]
    lead = np.array([pair[1].rect.bottom - pair[0].rect.bottom for pair in pairs if len(pair) == 2])
    assert least <= np.mean((np.sign(lead) + 1) / 2) <= most


def test_network_targets_lie_in_the_box_that_the_input_shows(material):
    for example in islice(examples(material, [], (112, 64), np.random.default_rng(0)), 40):
        own, boxed = example.shares[1], example.inputs[3] + example.inputs[4]
        assert (own * boxed).sum() >= 0.6 * own.sum()
        assert example.shares.sum(axis=0).max() < 1.01


def test_people_in_front_are_those_who_cover_the_silhouette(material):
    stream = islice(examples(material, [], (112, 64), np.random.default_rng(0)), 150)
    covering = np.concatenate([e.order[e.silhouette[::2, ::2] > 0.99] for e in stream])
    assert np.count_nonzero(covering > 0) > 50 * max(1, np.count_nonzero(covering < 0))


def test_a_dataset_of_boxes_gets_model_labelled_masks(dataset, models, tmp_path):
    document = json.loads(dataset.read_text())
    for annotation in document["annotations"]:
        del annotation["segmentation"]
    (path := dataset.with_name("boxes.json")).write_text(json.dumps(document))
    truth, labelled = (next(masked_scenes(p, models.proposer)) for p in (dataset, path))
    assert (truth.is_model_labelled, labelled.is_model_labelled) == (False, True)
    assert len(labelled.masks) >= 2
    assert all(max(map(mask.iou, truth.masks)) > 0.8 for mask in labelled.masks)


def test_the_search_finds_a_peak_and_ignores_what_does_not_generalise():
    assert search(lambda value: np.full(10, -abs(np.log2(value) - 1.75)), 1.0) == 2**1.75
    fluke = np.array([50.0] + [-1] * 9)
    assert search(lambda value: fluke * (value == 8), 1.0) == 1.0


def test_trained_models_are_used_and_never_replaced_unasked(dataset, tmp_path):
    settings = load_settings("paper", ["segmentation.working_size=32"])
    for model, amount in (("shape-forest", 150), ("blocking-forest", 40), ("round-weights", 10)):
        assert (
            train(model, [dataset], tmp_path, settings, amount, False).with_suffix(".md").exists()
        )
    trained, shipped = Models(settings.changed(f"models={tmp_path}")), Models(settings)
    changed = {name for name, digest in trained.load().items() if shipped.load()[name] != digest}
    assert changed == {"shape_forest", "blocking_forest_paper", "round_weights_paper"}
    scene = next(read_scenes([dataset]))
    masks = segment_boxes(trained.segmenter, scene.image, scene.visible_boxes_xyxy)
    assert np.mean([truth.iou(mask) for truth, mask in zip(scene.masks, masks, strict=True)]) > 0.6
    with pytest.raises(InputError, match="--overwrite"):
        train("shape-forest", [dataset], tmp_path, settings, 150, False)


def test_the_verifier_learns_to_work_with_and_without_a_score():
    rng = np.random.default_rng(0)
    truth = rng.random(400) < 0.5
    features = np.column_stack([4.0 * truth, truth + rng.normal(0, 0.5, 400)]).astype(np.float32)
    verifier = verification_forest.fit(features, truth, random_rectangles(1, rng), "detr", 0)
    assert np.mean((verifier.judge(features) > 0.5) == truth) > 0.99
    features[:, 0] = np.nan
    assert 0.8 < np.mean((verifier.judge(features) > 0.5) == truth) < 0.99


needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")


@needs_torch
@pytest.mark.parametrize(
    ("size", "from_scratch"), [("small", True), ("small", False), ("large", False)]
)
def test_a_shape_network_trains_and_runs_without_torch_code(dataset, tmp_path, size, from_scratch):
    settings = load_settings(overrides=[f"shapes.size={size}"])
    train("shape-network", [dataset], tmp_path, settings, 3, False, from_scratch=from_scratch)
    assert not list(tmp_path.glob("*.checkpoint"))
    trained, shipped = Models(settings.changed(f"models={tmp_path}")), Models(settings)
    assert trained.load() != shipped.load()
    image = clip_frames()[0].image
    new, old = (m.proposer.propose_all(image, clip_boxes(1))[0].network for m in (trained, shipped))
    assert new.own.shape == new.in_front.shape == (64, 40)
    assert 0 < (new.own + new.other).max() <= 1.0001
    # Training goes on from the network in use, unless it is told not to.
    assert (np.abs(new.own - old.own).mean() < 0.05) != from_scratch


@pytest.mark.parametrize(("size", "stride"), [(3, 1), (5, 1), (3, 2), (5, 2)])
def test_the_depthwise_gradients_are_pytorchs(size, stride):
    torch = pytest.importorskip("torch")
    from stream_app.training.depthwise import Depthwise

    torch.manual_seed(size)
    layer = Depthwise(7, size, stride)
    features = torch.randn(2, 7, 10, 7, requires_grad=True)
    gradients = []
    for training in (True, False):
        loss = layer.train(training)(features).square().sum()
        gradients.append(torch.autograd.grad(loss, [features, layer.weight]))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)
