"""How much of the true people, and of the background, a published video covers.

    python -m stream_app run KITTI-17 --anonymize -o out
    python benchmarks/anonymize.py KITTI-17 out/publish/anonymized.mp4

A pixel counts as covered where the decoded video is flat grey, or black. Ignored regions count
neither way.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from stream_app.core.boxes import Rect
from stream_app.core.masks import label_image
from stream_app.datasets.sequences import MotSequence
from stream_app.output.cover import GREY
from stream_app.video.sources import open_source


def main(sequence: Path, video: Path) -> None:
    counts, exposed = np.zeros((3, 2)), 0
    for scene, frame in zip(
        MotSequence(sequence).scenes(), open_source(video).frames(), strict=True
    ):
        bounds = Rect.of(scene.image)
        image = frame.image[bounds.slices]
        grey = cv2.inRange(image, np.full(3, GREY - 8), np.full(3, GREY + 8))
        # Specks of the street have that grey too.
        covered = (cv2.morphologyEx(grey, cv2.MORPH_OPEN, np.ones((7, 7))) > 0) | (image.max() < 8)
        people, heads = label_image([*scene.masks], bounds) > 0, np.zeros(bounds.shape, dtype=bool)
        for mask in scene.masks:
            head = mask.over(bounds)
            head[mask.rect.top + max(1, mask.rect.shape[0] // 6) :] = False
            heads |= head
            exposed += covered[head].mean() < 0.9
        background = label_image([*scene.masks, scene.ignore], bounds) == 0
        counts += [(covered[part].sum(), part.sum()) for part in (people, heads, background)]
    for name, (hit, total) in zip(("People", "Heads", "Background"), counts, strict=True):
        print(f"{name}: {100 * hit / total:.2f}% covered")
    print(f"Heads with over a tenth showing: {exposed}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
