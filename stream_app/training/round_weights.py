"""Learning each step's weights, one at a time, under five-fold cross-validation."""

import logging
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import jitter
from stream_app.datasets.mask_scores import MIN_HEIGHT, score_mask
from stream_app.solver.segmentation.rounds import Cut, Group
from stream_app.solver.segmentation.weights import FINAL, FIRST, LARGE_PERSON, CutWeights, Schedule
from stream_app.solver.solver import Solver

log = logging.getLogger(__name__)

FOLDS = 5
CRF_WEIGHTS = ("appearance", "pixel_edge", "link_edge", "superpixel_edge")
LAYOUT_PAIR_WEIGHTS = ("conflict", "blank", "blocked")
CONTEST_WEIGHTS = ("exclusion", "depth")
NEIGHBOUR_WEIGHTS = ("neighbour", "blocker")
PAIR_WEIGHTS = (*LAYOUT_PAIR_WEIGHTS, *CONTEST_WEIGHTS, *NEIGHBOUR_WEIGHTS)
FINE_WEIGHTS = ("fine_edge", "fine_appearance", "fine_odds", "fine_prior", "fine_labels")
MAX_GROUP = 5


@dataclass(eq=False)
class _Case:
    """A group of a scene's people, and how far its segmentation has come."""

    group: Group
    scene: Scene
    members: list[int]
    cut: Cut = field(init=False)

    def __post_init__(self) -> None:
        self.cut = self.group.start()

    def after(self, steps: Sequence[int], weights: CutWeights) -> Cut:
        return self.group.go_on(self.cut, steps, [weights] * (FINAL + 1))

    def score(self, steps: Sequence[int], weights: CutWeights) -> float:
        """The sum over its people of IoU plus half their boundary IoU."""
        scene = self.scene
        total = 0.0
        masks = self.group.masks(self.after(steps, weights))
        for person, mask in zip(self.members, masks, strict=True):
            if scene.masks[person].rect.shape[0] >= MIN_HEIGHT:
                scored = scene.scored[person] if scene.scored else None
                score = score_mask(mask, scene.masks[person], scene.ignore, scored)
                total += score.iou + score.boundary_iou / 2
        return total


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
    gains = held_out > score(current).sum()
    return float(2.0 ** np.median(exponents[chosen])) if gains else current


def _cases(scenes: Iterable[Scene], solver: Solver, people: int, seed: int) -> list[list[_Case]]:
    """Up to `people` small people and as many large, in groups. Half have a detector's errors."""
    rng = np.random.default_rng(seed)
    cases: list[list[_Case]] = [[], []]
    counts = [0, 0]
    for scene in scenes:
        if min(counts) >= people:
            break
        boxes_xyxy = scene.given_xyxy
        if boxes_xyxy is None:
            boxes_xyxy = jitter(scene.visible_boxes_xyxy, rng, rng.choice([0, 0.03]))
        evidence = solver.evidence(scene.image, boxes_xyxy)
        edges = solver.who_blocks_whom(scene.image, evidence)
        for members, group in solver.groups(scene.image, evidence, edges, range(len(evidence))):
            tallest = max(scene.masks[member].rect.shape[0] for member in members)
            large = group.canvas.person_size >= LARGE_PERSON
            if len(members) <= MAX_GROUP and tallest >= MIN_HEIGHT and counts[large] < people:
                cases[large].append(_Case(group, scene, members))
                counts[large] += len(members)
    return cases


def _searched(steps: Sequence[int], with_network: bool, ends_finer: bool) -> list[str]:
    names = [*FINE_WEIGHTS] if ends_finer and FINAL in steps else []
    names += [*CRF_WEIGHTS, "outline"]
    if steps[0] != FINAL:
        names += ["odds", *CONTEST_WEIGHTS]
        if with_network:
            names += ["layout", *NEIGHBOUR_WEIGHTS]
    if set(steps) - {FIRST, FINAL}:
        names += ["sharpness", *LAYOUT_PAIR_WEIGHTS]
    return names + ["flip"] * (FINAL in steps)


def _scores(
    cases: list[_Case], steps: Sequence[int], weights: CutWeights, name: str, value: float
) -> Array:
    changed = weights.model_copy(update={name: value})
    return np.array([case.score(steps, changed) for case in cases])


def _half_way(found: CutWeights) -> CutWeights:
    """From the defaults. Beside the network the optima are flat, and the search goes too far."""
    usual = CutWeights()
    return CutWeights(**{name: math.sqrt(value * getattr(usual, name)) for name, value in found})


def _learn(cases: list[_Case], with_network: bool) -> tuple[CutWeights, ...]:
    """With the network, one step alone changes too little to judge, so all share their weights."""
    weights = CutWeights()
    learned = [weights] * (FINAL + 1)
    if not cases:
        return tuple(learned)
    every_step = cases[0].group.steps
    ends_finer = any(case.group.ends_finer for case in cases)
    pairs = [case for case in cases if len(case.members) > 1]
    for steps in [every_step] if with_network else [[step] for step in every_step]:
        for name in _searched(steps, with_network, ends_finer):
            affected = pairs if name in PAIR_WEIGHTS else cases
            if len(affected) >= FOLDS:
                score = partial(_scores, affected, steps, weights, name)
                weights = weights.model_copy(update={name: search(score, getattr(weights, name))})
        if with_network:
            weights = _half_way(weights)
        for case in cases:
            case.cut = case.after(steps, weights)
        learned[steps[0] :] = [weights] * len(learned[steps[0] :])
        log.info("Steps %s: %s", steps, ", ".join(f"{name} {value:.3g}" for name, value in weights))
    return tuple(learned)


def train(scenes: Iterable[Scene], solver: Solver, people: int, seed: int) -> Schedule:
    small, large = _cases(scenes, solver, people // 2, seed)
    with_network = solver.settings.shapes.network
    return Schedule(small=_learn(small, with_network), large=_learn(large, with_network))


def train_one_size(scenes: Iterable[Scene], solver: Solver, people: int, seed: int) -> Schedule:
    """For clothing, which is always scaled to one size."""
    small, large = _cases(islice(scenes, people // 2), solver, people, seed)
    weights = _learn(small + large, solver.settings.shapes.network)
    return Schedule(small=weights, large=weights)
