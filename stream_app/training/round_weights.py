"""Learning each step's weights, one at a time, under five-fold cross-validation."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.evaluation.mask_metrics import MIN_HEIGHT, score_mask
from stream_app.models import Models
from stream_app.occlusion import graph
from stream_app.occlusion.blocking import Figure
from stream_app.segmentation.rounds import FINAL, FIRST, Cut, Group, Preparation
from stream_app.segmentation.weights import LARGE_PERSON, CutWeights, Schedule
from stream_app.training.augment import jitter

log = logging.getLogger(__name__)

FOLDS = 5
CRF_WEIGHTS = ("appearance", "pixel_edge", "link_edge", "superpixel_edge")
PAIR_WEIGHTS = ("conflict", "blank", "blocked")
MAX_GROUP = 5


@dataclass(eq=False)
class _Case:
    """A group with its truth, and how far its segmentation has come."""

    group: Group
    truth: list[Mask]
    ignore: Mask | None
    scored: list[Rect | None]
    prepared: Preparation | None = None

    def cut(self, step: int, weights: CutWeights) -> Cut:
        assert self.prepared
        return self.group.step(step, self.prepared, weights)

    def score(self, step: int, weights: CutWeights) -> float:
        """The sum over its people of IoU plus half their boundary IoU."""
        masks = self.group.masks(self.cut(step, weights))
        people = zip(masks, self.truth, self.scored, strict=True)
        scores = [
            score_mask(m, t, self.ignore, r) for m, t, r in people if t.rect.shape[0] >= MIN_HEIGHT
        ]
        return sum(score.iou + score.boundary_iou / 2 for score in scores)


def search(score: Callable[[float], Array], current: float) -> float:
    """The best value of one weight. `score` gives one figure per case for a value.

    Exponents -5 to 5 are tried, then 2 either side of the best in steps of 0.25. Each fold's
    choice is judged on the cases it left out, and the weight stays if that shows no gain.
    """
    at = cache(lambda exponent: score(2.0**exponent))
    best = max(range(-5, 6), key=lambda exponent: at(float(exponent)).sum())
    exponents = np.arange(best - 2, best + 2.1, 0.25).clip(-5, 5)
    table = np.array([at(float(exponent)) for exponent in exponents])
    folds = np.arange(table.shape[1]) % FOLDS
    chosen = [int(table[:, folds != fold].sum(axis=1).argmax()) for fold in range(FOLDS)]
    held_out = sum(table[row, folds == fold].sum() for fold, row in enumerate(chosen))
    gains = held_out > at(float(np.log2(current))).sum()
    return float(2.0 ** np.median(exponents[chosen])) if gains else current


def _cases(scenes: Iterable[Scene], models: Models, people: int, seed: int) -> list[list[_Case]]:
    """Up to `people` small people and as many large, in groups. Half have a detector's errors."""
    rng, cases, counts = np.random.default_rng(seed), [list[_Case](), list[_Case]()], [0, 0]
    for scene in scenes:
        if min(counts) >= people:
            break
        boxes_xyxy = scene.given_xyxy
        if boxes_xyxy is None:
            boxes_xyxy = jitter(scene.visible_boxes_xyxy, rng, rng.choice([0, 0.03]))
        shapes = models.proposer.propose_all(scene.image, boxes_xyxy)
        edges = models.blocking.edges([Figure(shape) for shape in shapes], len(scene.image))
        for members in graph.groups(range(len(shapes)), edges):
            truth = [scene.masks[member] for member in members]
            if len(members) <= MAX_GROUP and any(
                mask.rect.shape[0] >= MIN_HEIGHT for mask in truth
            ):
                own_shapes, own_edges = [shapes[n] for n in members], graph.among(edges, members)
                group = Group(
                    scene.image, own_shapes, own_edges, models.settings.segmentation, seed
                )
                large = group.canvas.person_size >= LARGE_PERSON
                if counts[large] < people:
                    scored = [scene.scored[n] if scene.scored else None for n in members]
                    cases[large].append(_Case(group, truth, scene.ignore, scored))
                    counts[large] += len(members)
    return cases


def _searched(step: int, with_network: bool) -> tuple[str, ...]:
    if step == FINAL:
        return ("flip", *CRF_WEIGHTS)
    layout = () if step == FIRST else ("sharpness", *PAIR_WEIGHTS)
    return (*CRF_WEIGHTS, "odds", *["layout"] * with_network, *layout)


def _scores(cases: list[_Case], step: int, weights: CutWeights, name: str, value: float) -> Array:
    return np.array([case.score(step, weights.model_copy(update={name: value})) for case in cases])


def _learn(cases: list[_Case], with_network: bool, last: int = FINAL) -> tuple[CutWeights, ...]:
    weights, learned = CutWeights(), []
    cuts = [case.group.shape_only() for case in cases]
    for step in range(FINAL + 1):
        if not min((case.group.first_step for case in cases), default=FIRST) <= step <= last:
            learned.append(weights)
            continue
        for case, cut in zip(cases, cuts, strict=True):
            case.prepared = case.group.prepare(step, cut)
        for name in _searched(step, with_network):
            affected = [case for case in cases if name not in PAIR_WEIGHTS or len(case.truth) > 1]
            if len(affected) >= FOLDS:
                value = search(
                    partial(_scores, affected, step, weights, name), getattr(weights, name)
                )
                weights = weights.model_copy(update={name: value})
        cuts = [case.cut(step, weights) for case in cases]
        learned.append(weights)
        log.info("Step %d: %s", step, ", ".join(f"{name} {value:.3g}" for name, value in weights))
    return tuple(learned)


def train(scenes: Iterable[Scene], models: Models, people: int, seed: int) -> Schedule:
    small, large = _cases(scenes, models, people // 2, seed)
    with_network = models.settings.shapes.network
    return Schedule(small=_learn(small, with_network), large=_learn(large, with_network))


def train_one_size(scenes: Iterable[Scene], models: Models, people: int, seed: int) -> Schedule:
    """For clothing, which is always scaled to one size, and has no final cut."""
    small, large = _cases(islice(scenes, people // 2), models, people, seed)
    weights = _learn(small + large, models.settings.shapes.network, FINAL - 1)
    return Schedule(small=weights, large=weights)
