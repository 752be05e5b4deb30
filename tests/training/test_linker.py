"""The linker's recipe, and the variations that it learns from."""

import numpy as np
import pytest

import stream_app
from stream_app.config import load_settings
from stream_app.datasets.sequences import MotSequence
from stream_app.datasets.variations import VARIATIONS, VariedSource
from stream_app.jobs.train import train
from stream_app.solver.models import Models
from tests.factories import CLIP, write_video
from trackers import Tracker, fitted


def sequence_in(folder, rows):
    (folder / "gt").mkdir()
    lines = (
        f"{frame},{key},{x1 + 1},{y1 + 1},{x2 - x1},{y2 - y1},1,-1,-1,-1\n"
        for frame, key, (x1, y1, x2, y2) in rows
    )
    (folder / "gt/gt.txt").write_text("".join(lines))
    return folder


@pytest.mark.parametrize("variation", VARIATIONS)
def test_the_truth_follows_the_picture_through_every_variation(tmp_path, variation):
    boxes = [(20 + 2 * n, 40, 40 + 2 * n, 70) for n in range(80)]
    images = np.zeros((80, 120, 200, 3), np.uint8)
    for image, (left, top, right, bottom) in zip(images, boxes, strict=True):
        image[top:bottom, left:right] = 255
    write_video(tmp_path / "video.mp4", images, fps=5)
    sequence = MotSequence(sequence_in(tmp_path, [(n + 1, 1, b) for n, b in enumerate(boxes)]))
    source = VariedSource(sequence, variation, 0)
    for frame in source.frames():
        left, top, right, bottom = source.truths[-1].boxes_xyxy[0].clip(0).astype(int)
        expected = np.zeros(frame.image.shape[:2], bool)
        expected[top:bottom, left:right] = True
        assert ((frame.image[..., 0] > 127) == expected).all()
    people = {int(truth.ids[0]) for truth in source.truths}
    assert (len(people) > 1) == variation.cuts


def test_a_linker_is_fitted_on_a_sequence_and_used(tmp_path):
    (tmp_path / "video.mp4").symlink_to(CLIP)
    rows = [(r.frame, p.id, p.box_xyxy) for r in stream_app.track(CLIP) for p in r.people]
    settings = load_settings()
    train("linker", [sequence_in(tmp_path, rows)], tmp_path / "out", settings, 5, False)
    models = Models(settings.changed(f"models={tmp_path / 'out'}")).linker
    assert not np.array_equal(models.link[0].weights, fitted.shipped().link[0].weights)
    tracker = Tracker(models=models)
    for step in (*range(10), *range(16, 26)):
        tracks = tracker.update([[100 + 5 * step, 200, 130 + 5 * step, 280]], step / 10)
        tracker.update([], step / 10 + 0.05)
    assert [(track.id, track.confirmed) for track in tracks] == [(1, True)]
