import json
from importlib.util import find_spec
from itertools import combinations

import cv2
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.evaluation.masks import segment_boxes
from stream_app.formats import rle
from stream_app.jobs.train import train
from stream_app.models import Models
from stream_app.training import verification_forest
from stream_app.training.composites import composite
from stream_app.training.material import gather, read_scenes
from stream_app.training.network_examples import examples
from stream_app.training.round_weights import search
from stream_app.verification.features import random_rectangles
from tests.factories import clip_boxes, clip_frames


@pytest.fixture(scope="module")
def dataset(models, tmp_path_factory):
    """A small COCO dataset: enlarged frames of the clip, with model-labelled masks."""
    folder, images, annotations = tmp_path_factory.mktemp("coco"), [], []
    for number in (1, 5, 25):
        image = cv2.resize(clip_frames()[number - 1].image, None, fx=1.5, fy=1.5)
        cv2.imwrite(str(folder / f"{number}.png"), image)
        images.append({"id": number, "file_name": f"{number}.png"})
        for mask in filter(None, segment_boxes(models, image, clip_boxes(number) * 1.5)):
            box, coded = (
                [*mask.rect[:2], *mask.rect.shape[::-1]],
                rle.encode(mask, *image.shape[:2]),
            )
            annotations.append(
                {"image_id": number, "category_id": 1, "bbox": box, "segmentation": coded}
            )
    (folder / "people.json").write_text(json.dumps({"images": images, "annotations": annotations}))
    return folder / "people.json"


@pytest.fixture(scope="module")
def material(dataset):
    return gather(read_scenes([dataset]), np.random.default_rng(0))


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
    stream = examples(material, (112, 64), np.random.default_rng(0))
    for inputs, targets in (next(stream) for _ in range(40)):
        assert (targets[1] * (inputs[3] + inputs[4])).sum() >= 0.6 * targets[1].sum()
        assert targets[:3].sum(axis=0).max() < 1.01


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
    masks = segment_boxes(trained, scene.image, scene.visible_boxes_xyxy)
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


@pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")
def test_a_trained_network_runs_without_torch_code(dataset, tmp_path):
    train("shape-network", [dataset], tmp_path, load_settings(), 10, False)
    models = Models(load_settings(overrides=[f"models={tmp_path}"]))
    maps = models.proposer.propose_all(clip_frames()[0].image, clip_boxes(1))[0].network
    assert maps.own.shape == (128, 80)
    assert 0 < (maps.own + maps.other).max() <= 1
    assert not list(tmp_path.glob("*.checkpoint"))
