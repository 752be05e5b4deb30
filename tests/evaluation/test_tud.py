"""`evaluate tud-crossing --masks`, on KITTI-17 laid out as that dataset is."""

import json
from itertools import islice

import cv2
import numpy as np

from stream_app.core.boxes import Rect
from stream_app.core.masks import label_image
from stream_app.datasets.sequences import MotSequence
from tests.factories import cli


def test_masks_for_some_frames_add_pixel_accuracy(shared, tmp_path):
    (tmp_path / "masks").mkdir()
    lines, people = [], 0
    for number, scene in enumerate(
        islice(MotSequence(shared / "data/mot/KITTI-17").scenes(), 70, 76)
    ):
        cv2.imwrite(tmp_path / f"{number}.png", scene.image)
        listed = ", ".join(
            f"({m.rect.right}, {m.rect.top}, {m.rect.left}, {m.rect.bottom}):-1"
            for m in scene.masks
        )
        lines.append(f'"{number}.png": {listed}')
        if number % 2:
            labels = label_image(scene.masks, Rect.of(scene.image)).astype(np.uint8)
            cv2.imwrite(tmp_path / f"masks/{number}.png", labels)
            people += len(scene.masks)
    (tmp_path / "truth.idl").write_text(";\n".join(lines) + ".\n")
    done = cli(
        "evaluate",
        "tud-crossing",
        tmp_path,
        "--masks",
        tmp_path / "masks",
        "--json",
        tmp_path / "out/a.json",
    )
    assert done.returncode == 0, done.stderr
    row = json.loads((tmp_path / "out/a.json").read_text())["Masks"]["End to end"]
    assert (row["Frames"], row["People"]) == (3, people)
    assert row["Pixel accuracy"] > 70
