"""What the verifier and the lookalike network learn from, and what the shipped ones reject."""

from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest

from stream_app import weights
from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.core.errors import InputError
from stream_app.core.records import Detections
from stream_app.datasets.photos import read_photos
from stream_app.detection.detector import ModelDetector
from stream_app.jobs.train import train
from stream_app.solver.models import Models
from stream_app.solver.stills import analyse_still
from stream_app.training.verification_examples import Picture, labels
from tests.factories import CLIP, clip_boxes, clip_frames

NONE = np.empty((0, 4))


def detections(*rows):
    table = np.array(rows, dtype=float)
    return Detections(table[:, :4], table[:, 4], table[:, 4] > 0.7, family="own")


def test_a_second_box_on_someone_is_false_and_a_poor_only_box_is_unclear():
    people = np.array([[0, 0, 40, 100], [200, 0, 240, 100.0]])
    found = detections(
        (0, 0, 40, 100, 0.9), (0, 0, 40, 60, 0.5), (200, 0, 240, 40, 0.6), (90, 0, 130, 100, 0.9)
    )
    truth, is_clear = labels(found, Picture(None, people, NONE))
    assert truth.tolist() == [True, False, False, False]
    assert is_clear.tolist() == [True, True, False, True]


def test_truth_that_omits_people_makes_no_false_examples_of_them():
    hidden = np.array([[0, 0, 60, 200.0]])
    found = detections(
        (10, 0, 40, 40, 0.5), (90, 0, 130, 100, 0.9), (200, 0, 210, 30, 0.5), (290, 0, 330, 99, 0.5)
    )
    _, is_clear = labels(found, Picture(None, hidden, NONE, are_whole=True, least_height=35))
    assert is_clear.tolist() == [False, False, False, True]


def test_a_verifier_trains_on_a_sequence(tmp_path):
    (tmp_path / "clip/gt").mkdir(parents=True)
    (tmp_path / "clip/video.mp4").symlink_to(CLIP)
    rows = [
        f"{frame},{n},{x1 + 1},{y1 + 1},{x2 - x1},{y2 - y1},1,-1,-1,-1\n"
        for frame in range(1, 21)
        for n, (x1, y1, x2, y2) in enumerate(clip_boxes(frame), start=1)
    ]
    (tmp_path / "clip/gt/gt.txt").write_text("".join(rows))
    settings = load_settings(overrides=["detector.size=small"])
    train("verification-forest", [tmp_path / "clip"], tmp_path / "out", settings, 20, False)
    solver = Models(settings.changed(f"models={tmp_path / 'out'}")).solver
    frame = clip_frames()[24]
    people = analyse_still(solver, frame, ModelDetector(settings).detect(frame), "").people
    assert solver.lookalikes and sum(person.verified for person in people) >= 3


@pytest.mark.parametrize("kind", ["top", "legs", "two"])
def test_a_part_of_someone_or_two_together_are_no_further_person(models, kind):
    passed = []
    for frame in clip_frames()[::5]:
        found = ModelDetector(load_settings()).detect(frame)
        people_xyxy = found.boxes_xyxy[found.strong]
        centres = boxes.centres(people_xyxy)
        distances = np.linalg.norm(centres[:, None] - centres, axis=2) + 1e6 * np.eye(len(centres))
        pair = people_xyxy[list(np.unravel_index(distances.argmin(), distances.shape))]
        x1, y1, x2, y2 = pair[0]
        middle = (y1 + y2) / 2
        extra = {"top": (x1, y1, x2, middle), "legs": (x1, middle, x2, y2), "two": boxes.hull(pair)}
        rows = np.column_stack([people_xyxy, found.scores[found.strong]])
        alone, people = (
            analyse_still(models.solver, frame, detections(*rows, *more), "").people
            for more in ([], [(*extra[kind], 0.5)])
        )
        assert [person.verified for person in people[:-1]] == [person.verified for person in alone]
        passed.append(people[-1].verified)
    assert not any(passed)


@pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")
def test_the_lookalike_network_trains_and_still_knows_people_from_a_tripod(dataset, tmp_path):
    from stream_app.training import lookalike
    from stream_app.training.network_run import NetworkRun

    run = NetworkRun(tmp_path / weights.LOOKALIKE, 3, 0, weights.SHIPPED / weights.LOOKALIKE, True)
    photos = read_photos([dataset])
    with pytest.raises(InputError, match="takes for people"):
        lookalike.train(photos, run)
    tripod = np.array([470, 340, 530, 460.0])
    lookalike.train([replace(photo, decoys_xyxy=1.5 * tripod[None]) for photo in photos], run)
    network = Models(load_settings(overrides=[f"models={tmp_path}"])).lookalikes
    image = clip_frames()[0].image
    odds = [network.look(image, box, 0).odds for box in [tripod, *clip_boxes(1)[:3]]]
    assert odds[0] < 0 < min(odds[1:])
