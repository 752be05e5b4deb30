"""How much of the true people, and of the background, is covered in what `--anonymize` publishes.

    python -m stream_app run KITTI-17 --anonymize -o out
    python benchmarks/anonymize.py KITTI-17 out/publish/anonymized.mp4
    python benchmarks/anonymize.py YUNET.onnx out/publish/anonymized.mp4

    python -m stream_app segment PHOTOS --anonymize -o out
    python benchmarks/anonymize.py heads.json|COCO.json out/publish

A pixel counts as covered where the decoded picture is flat grey, or black. Ignored regions count
neither way. A sequence without `gt/mots.txt` gets masks that the large network draws in its true
boxes; its reflections and posters are ignored.

A flash is a patch that is covered, or bare, for only a tenth of a second, and is at least a
thirtieth of the picture's height across.
"""

import json
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from stream_app.anonymize.paint import GREY
from stream_app.clothing.faces import YuNet
from stream_app.config import load_settings
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, union
from stream_app.core.scenes import Scene
from stream_app.datasets.sequences import PEDESTRIAN, MotSequence, whole_boxes
from stream_app.detection.detector import usable
from stream_app.formats import coco
from stream_app.formats.images import read_image
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import likeliest_masks
from stream_app.video.sources import open_source
from stream_app.video.span import Span

LOOKALIKES = 8, 12
LEAST_VISIBLE = 0.1
FLASH_SECONDS = 0.1
FLASH_THICKNESS = 1 / 30


def covered_in(image: Image) -> Array:
    grey = cv2.inRange(image, np.full(3, GREY - 8), np.full(3, GREY + 8))
    # Specks of the street have that grey too.
    return (cv2.morphologyEx(grey, cv2.MORPH_OPEN, np.ones((7, 7))) > 0) | (image.max() < 8)


def model_labelled(sequence: MotSequence) -> Iterator[Scene]:
    proposer = Models(load_settings("accurate")).proposer
    truth = sequence.truth()
    for frame in sequence.source().frames():
        bounds = Rect.of(frame.image)
        rows = truth[truth[:, 0] == frame.number]
        whole_xyxy = whole_boxes(rows)
        shows = usable(whole_xyxy, frame.image) & ~(rows[:, 8] <= LEAST_VISIBLE)
        shapes = proposer.propose_all(
            frame.image, whole_xyxy[shows & (rows[:, 7] == PEDESTRIAN)], True
        )
        ignored = np.zeros(bounds.shape, dtype=bool)
        for box in whole_xyxy[np.isin(rows[:, 7], LOOKALIKES)]:
            ignored[Rect.around(box).intersect(bounds).slices] = True
        masks = list(filter(None, likeliest_masks(shapes, bounds)))
        yield Scene(frame.image, masks, Mask.from_array(ignored))


def print_shares(pairs: Iterable[tuple[Scene, Image]]) -> None:
    hits, totals = Counter[str](), Counter[str]()
    exposed = 0
    for scene, image in pairs:
        bounds = Rect.of(scene.image)
        covered = covered_in(image[bounds.slices])
        heads = np.zeros(bounds.shape, dtype=bool)
        for mask in scene.masks:
            head = mask.over(bounds)
            head[mask.rect.top + max(1, mask.rect.shape[0] // 6) :] = False
            heads |= head
            exposed += covered[head].mean() < 0.9
        parts = {
            "People": union(scene.masks, bounds),
            "Heads": heads,
            "Background": ~union([*scene.masks, scene.ignore], bounds),
        }
        hits.update({name: int(covered[part].sum()) for name, part in parts.items()})
        totals.update({name: int(part.sum()) for name, part in parts.items()})
    for name, total in totals.items():
        print(f"{name}: {100 * hits[name] / total:.3f}% covered")
    print(f"Heads with over a tenth showing: {exposed}")
    area = hits["People"] + hits["Background"]
    print(f"Covered area over the people's: {area / totals['People']:.3f}")


def print_flashes(video: Path) -> None:
    source = open_source(video)
    recent: deque[Array] = deque(maxlen=round(FLASH_SECONDS * source.fps) + 2)
    shares = []
    flashes = 0
    for frame in source.frames():
        recent.append(covered_in(frame.image))
        shares.append(recent[-1].mean())
        if len(recent) > 2:
            before, now, *later = recent
            brief = (now != before) & np.any([each == before for each in later], axis=0)
            side = round(FLASH_THICKNESS * len(brief))
            flashes += cv2.erode(brief.view(np.uint8), np.ones((side, side)), borderValue=[0]).any()
    print(f"Frames with a flash: {flashes} of {len(shares)}")
    print(f"Picture covered: {100 * np.mean(shares):.1f}%")
    print(f"Its greatest change between frames: {100 * np.abs(np.diff(shares)).max():.1f} points")


def print_faces(video: Path, model: Path) -> None:
    yunet = YuNet(model)
    count = sum(len(yunet(frame)) for frame in open_source(video).frames(Span(stride=3)))
    print(f"Faces that YuNet finds in every third frame: {count}")


def print_head_points(heads: dict[str, list[list[float]]], folder: Path) -> None:
    hits = []
    for name, points in heads.items():
        covered = covered_in(read_image(folder / name))
        x, y = np.minimum(np.array(points, dtype=int), np.array(covered.shape[::-1]) - 1).T
        hits += covered[y, x].tolist()
    print(f"Head points: {100 * np.mean(hits):.1f}% of {len(hits)} covered")


def main(truth: Path, published: Path) -> None:
    if truth.suffix == ".onnx":
        print_faces(published, truth)
    elif truth.is_dir():
        sequence = MotSequence(truth)
        scenes = sequence.scenes() if (truth / "gt/mots.txt").exists() else model_labelled(sequence)
        images = (frame.image for frame in open_source(published).frames())
        print_shares(zip(scenes, images, strict=True))
        print_flashes(published)
    elif "annotations" in (document := json.loads(truth.read_text(encoding="utf-8"))):
        scenes = coco.read_scenes(truth)
        print_shares((s, read_image((published / s.name).with_suffix(".jpg"))) for s in scenes)
    else:
        print_head_points(document, published)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
