"""Mask quality on scenes with true masks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import reframe
from stream_app.core.scenes import Scene
from stream_app.datasets.mask_scores import MIN_HEIGHT, MaskScore, score_mask
from stream_app.evaluation.report import Row
from stream_app.solver.memory import TrackMemory
from stream_app.solver.occlusion.graph import overlapping_pairs
from stream_app.solver.shapes.evidence import likeliest_masks
from stream_app.solver.solver import Evidence, Solution, Solver
from stream_app.tracking.turns import Turns


class _Owners(NamedTuple):
    """Images of people's ids, from 1."""

    true: Array
    found: Array


@dataclass
class MaskTally:
    """Means over people at least 48 pixels tall, and over those of them whose boxes overlap.

    Flicker counts, per frame of a sequence, the pixels that pass from one person to another
    although their true owner stays the same.
    """

    everyone: list[MaskScore] = field(default_factory=list)
    overlapping: list[MaskScore] = field(default_factory=list)
    flicker: list[int] = field(default_factory=list)
    _before: _Owners | None = None

    def add(self, scene: Scene, masks: Sequence[Mask | None], skip_missing: bool = False) -> None:
        linked = {person for pair in overlapping_pairs(scene.visible_boxes_xyxy) for person in pair}
        for person, (mask, truth) in enumerate(zip(masks, scene.masks, strict=True)):
            if truth.rect.shape[0] >= MIN_HEIGHT and (mask or not skip_missing):
                scored = scene.scored[person] if scene.scored else None
                score = score_mask(mask, truth, scene.ignore, scored)
                self.everyone.append(score)
                if person in linked:
                    self.overlapping.append(score)
        if scene.ids is not None:
            self._add_flicker(scene, masks, np.array([0, *scene.ids]))

    def _add_flicker(self, scene: Scene, masks: Sequence[Mask | None], ids: Array) -> None:
        frame = Rect.of(scene.image)
        now = _Owners(ids[label_image(scene.masks, frame)], ids[label_image(masks, frame)])
        if (before := self._before) and scene.time:
            stays = (now.true == before.true) & (now.true > 0)
            passes = (now.found != before.found) & (now.found > 0) & (before.found > 0)
            self.flicker.append(int(np.count_nonzero(stays & passes)))
        self._before = now

    def row(self) -> Row:
        row: Row = {}
        for suffix, scores in (("", self.everyone), (", overlapping", self.overlapping)):
            iou, boundary, accuracy = np.mean(scores, axis=0).tolist() if scores else [np.nan] * 3
            row |= {f"IoU{suffix}": iou, f"Boundary IoU{suffix}": boundary}
            row |= {f"Pixel accuracy{suffix}": 100 * accuracy, f"People{suffix}": len(scores)}
        return row | ({"Flicker": float(np.mean(self.flicker))} if self.flicker else {})


class Solved(NamedTuple):
    scene: Scene
    people: list[Evidence]
    solution: Solution


def solve_scenes(scenes: Iterable[Scene], solver: Solver) -> Iterator[Solved]:
    """From the true boxes. A video's frames are read as `run` reads them, and the true ids, where
    there are any, stand in for the tracker. A sequence begins at time 0."""
    turns = Turns(solver.proposer, solver.settings.shapes)
    memories: dict[int, TrackMemory] = {}
    for number, scene in enumerate(scenes, start=1):
        chosen = solver
        if scene.time is not None:
            chosen = replace(solver, proposer=turns.at(number, scene.time))
        people = chosen.evidence(scene.image, scene.boxes_xyxy)
        if scene.ids is not None:
            memories = memories if scene.time else {}
            people = [
                replace(person, id=key, memory=memories.get(key) or TrackMemory())
                for person, key in zip(people, scene.ids, strict=True)
            ]
        solution = chosen.solve(scene.image, people, scene.time or 0.0)
        memories = dict(zip([person.id for person in people], solution.memories, strict=True))
        yield Solved(scene, people, solution)


def true_box_rows(scenes: Iterable[Scene], solver: Solver) -> dict[str, Row]:
    """The network alone is the same evidence without the solver."""
    tallies = defaultdict[str, MaskTally](MaskTally)
    for scene, people, solution in solve_scenes(scenes, solver):
        tallies["Full method"].add(scene, solution.masks)
        if solver.proposer.network:
            shapes = [person.shape for person in people]
            tallies["Network alone"].add(scene, likeliest_masks(shapes, Rect.of(scene.image)))
    return {name: tally.row() for name, tally in tallies.items()}


def segment_boxes(solver: Solver, image: Image, boxes_xyxy: Array) -> list[Mask | None]:
    return solver.solve(image, solver.evidence(image, boxes_xyxy)).masks


def grab_cut(image: Image, box_xyxy: Array, mean_shape: Array) -> Mask | None:
    """OpenCV's GrabCut, five iterations from the mean mask. Outside the box is background."""
    window = boxes.windows(box_xyxy)
    rect = Rect.around(window).intersect(Rect.of(image))
    prior = reframe(mean_shape, window, rect, rect.shape)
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
