"""Model-labelled masks for datasets that have only boxes."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.scenes import Scene
from stream_app.datasets.material import read_scenes
from stream_app.formats import coco
from stream_app.formats.images import read_image
from stream_app.solver.shapes.evidence import ShapeEvidence, ShapeProposer, likeliest_masks

MIN_HEIGHT = 64
# A label is kept if the network's mean confidence in it, and its fit to the box, reach these.
MIN_CONFIDENCE = 0.85
MIN_BOX_IOU = 0.7


def masked_scenes(path: Path, teacher: ShapeProposer) -> Iterator[Scene]:
    """A dataset's scenes, with its own masks if it has any, and otherwise the teacher's."""
    entries = [] if path.is_dir() else coco.read_dataset(path)
    if path.is_dir() or any(a.get("segmentation") for e in entries for a in e.annotations):
        yield from read_scenes([path])
        return
    for entry in entries:
        image = read_image(entry.path)
        crowds_xyxy = entry.visible_boxes_xyxy(crowds=True)
        scene = _labelled(image, entry.visible_boxes_xyxy(), crowds_xyxy, teacher)
        yield replace(scene, name=entry.path.name)


def _labelled(
    image: Image, people_xyxy: Array, crowds_xyxy: Array, teacher: ShapeProposer
) -> Scene:
    """Whoever gets no trustworthy mask is ignored, as crowds are."""
    frame = Rect.of(image)
    people_xyxy = boxes.clip(people_xyxy, frame.right, frame.bottom)
    large = (boxes.sizes(people_xyxy) >= (8, MIN_HEIGHT)).all(axis=1)
    shapes = [
        teacher.propose(image, people_xyxy[index], False, np.delete(people_xyxy, index, axis=0))
        for index in np.flatnonzero(large)
    ]
    masks = []
    ignored_xyxy = [*crowds_xyxy, *people_xyxy[~large]]
    for shape, mask in zip(shapes, likeliest_masks(shapes, frame), strict=True):
        if mask and _is_trustworthy(shape, mask):
            masks.append(mask)
        else:
            ignored_xyxy.append(shape.box_xyxy)
    rects = map(Rect.around, ignored_xyxy)
    ignored = label_image([Mask(np.ones(rect.shape, dtype=bool), rect) for rect in rects], frame)
    return Scene(image, masks, Mask.from_array(ignored > 0), is_model_labelled=True)


def _is_trustworthy(shape: ShapeEvidence, mask: Mask) -> bool:
    own = shape.foreground
    confidence = np.square(own).sum() / own.sum()
    fit = boxes.iou(shape.box_xyxy[None], mask.visible_box_xyxy[None])[0, 0]
    return bool(confidence >= MIN_CONFIDENCE and fit >= MIN_BOX_IOU)
