"""Mask quality on scenes with true masks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.core.resample import reframe
from stream_app.core.scenes import Scene
from stream_app.evaluation.mask_metrics import MIN_HEIGHT, MaskScore, score_mask
from stream_app.evaluation.report import Row
from stream_app.models import Models
from stream_app.occlusion.blocking import Figure
from stream_app.occlusion.graph import overlapping_pairs
from stream_app.segmentation.segmenter import likeliest_pixels, settle
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.memory import ShapeMemory


@dataclass
class MaskTally:
    """Means over people at least 48 pixels tall, and over those of them whose boxes overlap."""

    everyone: list[MaskScore] = field(default_factory=list)
    overlapping: list[MaskScore] = field(default_factory=list)

    def add(self, scene: Scene, masks: Sequence[Mask | None], skip_missing: bool = False) -> None:
        linked = {person for pair in overlapping_pairs(scene.visible_boxes_xyxy) for person in pair}
        for person, (mask, truth) in enumerate(zip(masks, scene.masks, strict=True)):
            if truth.rect.shape[0] >= MIN_HEIGHT and (mask or not skip_missing):
                score = score_mask(
                    mask, truth, scene.ignore, scene.scored[person] if scene.scored else None
                )
                self.everyone.append(score)
                if person in linked:
                    self.overlapping.append(score)

    def row(self) -> Row:
        row: Row = {}
        for suffix, scores in (("", self.everyone), (", overlapping", self.overlapping)):
            iou, boundary, accuracy = np.mean(scores, axis=0).tolist() if scores else [np.nan] * 3
            row |= {f"IoU{suffix}": iou, f"Boundary IoU{suffix}": boundary}
            row |= {f"Pixel accuracy{suffix}": 100 * accuracy, f"People{suffix}": len(scores)}
        return row


def segment_boxes(models: Models, image: Image, boxes_xyxy: Array) -> list[Mask | None]:
    shapes = models.proposer.propose_all(image, boxes_xyxy)
    edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
    return models.segmenter.segment(image, shapes, edges)


def shapes_alone(image: Image, shapes: Sequence[ShapeEvidence]) -> list[Mask | None]:
    """The network's maps at one half, with contested pixels going to the likelier person."""
    return settle([likeliest_pixels(shape, Rect.of(image)) for shape in shapes], shapes)


def grab_cut(image: Image, box_xyxy: Array, mean_shape: Array) -> Mask | None:
    """OpenCV's GrabCut, five iterations from the mean mask. Outside the box is background."""
    window = boxes.windows(box_xyxy)
    rect = Rect.around(window).intersect(Rect.of(image))
    prior = reframe(mean_shape, window, np.array(rect, dtype=float), rect.shape)
    labels = np.full(rect.shape, cv2.GC_BGD, dtype=np.uint8)
    inside = Rect.around(box_xyxy).intersect(rect).within(rect)
    labels[inside] = np.where(prior[inside] >= 0.5, cv2.GC_PR_FGD, cv2.GC_PR_BGD)
    if 5 <= np.count_nonzero(labels == cv2.GC_PR_FGD) <= labels.size - 5:
        cv2.setRNGSeed(0)
        models = np.zeros((1, 65)), np.zeros((1, 65))
        cv2.grabCut(
            image[rect.slices].copy(), labels, (0, 0, 0, 0), *models, 5, cv2.GC_INIT_WITH_MASK
        )
    return Mask.from_array(labels == cv2.GC_PR_FGD, *rect[:2])


def true_box_rows(scenes: Iterable[Scene], models: Models) -> dict[str, Row]:
    """Each scene on its own and, in a sequence, with shapes carried from the frame before."""
    tallies: dict[str, MaskTally] = {}
    memory = ShapeMemory(models.proposer, models.settings.shapes)
    for scene in scenes:
        image, true_xyxy = scene.image, scene.boxes_xyxy
        shapes = models.proposer.propose_all(image, true_xyxy)
        edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
        found = {"Full method": models.segmenter.segment(image, shapes, edges)}
        if models.proposer.network:
            found["Network alone"] = shapes_alone(image, shapes)
            if scene.time is not None:
                shapes = memory.propose_all(Frame(1, scene.time, image), true_xyxy)
                found["With the previous frame"] = models.segmenter.segment(image, shapes, edges)
        for name, masks in found.items():
            tallies.setdefault(name, MaskTally()).add(scene, masks)
    return {name: tally.row() for name, tally in tallies.items()}
