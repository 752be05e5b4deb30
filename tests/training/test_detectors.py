from itertools import islice

import numpy as np
import pytest

from stream_app import weights
from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.errors import InputError
from stream_app.datasets.photos import read_photos
from stream_app.detection.detector import ModelDetector
from stream_app.inference import known_answers
from stream_app.inference.runtime import ov, read_model, read_tag
from stream_app.jobs.train import train
from stream_app.training.street_examples import Example, examples
from tests.factories import clip_boxes, clip_frames

torch = pytest.importorskip("torch")

from stream_app.training import detector  # noqa: E402
from stream_app.training.detector_loss import label_loss, pupil_loss  # noqa: E402
from stream_app.training.detector_model import LargeDetectorModel, Maps  # noqa: E402

SIZE_ENTRY = ["stream_app", "detector"]
NOBODY = np.empty((0, 4))
PERSON = np.array([[8.0, 0, 40, 64]])


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(detector, "BATCH", 4)
    monkeypatch.setattr(detector, "SHAPES", [(256, 256)])


def assert_finds_the_clips_people(preset, folder):
    trained = ModelDetector(load_settings(preset, [f"models={folder}"]))
    assert trained.hashes != ModelDetector(load_settings(preset)).hashes
    found = trained.detect(clip_frames()[0], 0.3)
    assert (boxes.iou(clip_boxes(1)[:3], found.boxes_xyxy).max(axis=1) > 0.7).all()
    assert len(found.boxes_xyxy) < 3 * len(clip_boxes(1))


def assert_is_whole(path, preset, size):
    assert path.name == weights.DETECTOR[size]
    assert read_model(path).get_rt_info(SIZE_ENTRY).astype(str) == size
    assert read_tag(read_model(path), known_answers.TAG)
    assert_finds_the_clips_people(preset, path.parent)


def test_the_large_detector_trains_on_from_the_shipped_one(dataset, small_batches, tmp_path):
    path = train("detector", [dataset], tmp_path, load_settings("accurate"), 3, False)
    assert_is_whole(path, "accurate", "large")


def test_the_small_one_does_too_and_not_from_an_earlier_releases(
    dataset, small_batches, tmp_path, caplog
):
    # Like one of an earlier release, it has no tag, and none of its layers fits by name.
    shipped = read_model(weights.SHIPPED / "detector.xml")
    earlier = ov.Model(shipped.get_results(), shipped.get_parameters())
    for number, operation in enumerate(earlier.get_ops()):
        operation.set_friendly_name(f"earlier{number}")
    ov.save_model(earlier, tmp_path / "detector.xml")
    path = train("detector", [dataset], tmp_path, load_settings(), 3, True)
    assert caplog.text.count("goes on from the shipped detector") == 1
    assert_is_whole(path, "default", "small")


def test_another_networks_checkpoint_is_refused(dataset, small_batches, tmp_path):
    torch.save({"step": 250, "model": {"old": torch.ones(1)}}, tmp_path / "detector.checkpoint")
    with pytest.raises(InputError, match=r"detector\.checkpoint is of another network"):
        train("detector", [dataset], tmp_path, load_settings(), 3, False)


def test_the_teacher_is_the_users_large_detector_if_they_have_one(tmp_path):
    batch = [Example(clip_frames()[0].image[:192, :256].copy(), NOBODY, NOBODY)]
    # The small detector stands in for one that they have trained.
    ov.save_model(read_model(weights.SHIPPED / "detector.xml"), tmp_path / "detector_large.xml")
    own = detector.Teacher(load_settings(overrides=[f"models={tmp_path}"])).maps(batch)
    shipped = detector.Teacher(load_settings()).maps(batch)
    assert own.sides.shape == shipped.sides.shape == (1, 4, 24, 32)
    assert not torch.allclose(own.logits, shipped.logits, atol=0.5)


def test_detrs_backbone_is_made_to_read_bgr():
    model = LargeDetectorModel()
    model.load_backbone()
    for_bgr = model.backbone.conv1.weight.clone()
    model.backbone.load_detr()
    assert torch.equal(for_bgr, model.backbone.conv1.weight.flip(1))


def maps_of(score):
    """A 64x64 picture's, with the same score and a 32x64 box in every cell."""
    logits = torch.full((1, 8, 8), score).logit().requires_grad_()
    sides = torch.tensor([16.0, 32, 16, 32])[None, :, None, None].expand(1, 4, 8, 8)
    return Maps(logits, sides)


def score_gradient(loss, people_xyxy, doubtful_xyxy, *teacher_maps):
    """(8, 8) where every score is 0.5. It is negative where the loss asks for a higher one."""
    maps = maps_of(0.5)
    example = Example(np.zeros((64, 64, 3), np.uint8), people_xyxy, doubtful_xyxy)
    (gradient,) = torch.autograd.grad(loss([example], maps, *teacher_maps), maps.logits)
    return gradient[0].numpy()


def test_labels_raise_a_persons_cells_and_leave_doubtful_ones_alone():
    gradient = score_gradient(label_loss, PERSON, np.array([[48.0, 0, 64, 64]]))
    assert (gradient[3:5, 2:4] < 0).all()
    assert (gradient[:, [0, 5]] > 0).all()
    assert not gradient[:, 6:].any()


@pytest.mark.parametrize(
    ("taught", "doubtful_xyxy", "wanted"),
    [(0.2, NOBODY, 0.6 * 0.2), (0.2, PERSON, 0.2), (0.9, NOBODY, 0.9)],
    ids=["shared with the labels", "doubtful", "omitted by the labels"],
)
def test_a_pupils_target_where_nobody_is_labelled(taught, doubtful_xyxy, wanted):
    gradient = score_gradient(pupil_loss, NOBODY, doubtful_xyxy, maps_of(taught))
    assert 0.5 - gradient[4, 3] == pytest.approx(wanted, abs=1e-5)


def test_training_pictures_hold_people_from_tiny_to_picture_filling(shared, material):
    photos = read_photos([shared / "data/coco/train.json"])
    rng = np.random.default_rng(0)
    drawn = islice(examples(photos, material, detector.SHAPES[0], rng), 100)
    heights = np.concatenate([boxes.sizes(example.people_xyxy)[:, 1] for example in drawn])
    assert np.count_nonzero(heights > 360) >= 4
    assert np.mean(heights < 48) > 0.15
