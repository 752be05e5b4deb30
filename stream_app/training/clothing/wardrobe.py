"""Gathering the clothing network's training people from CCP and from datasets of people."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.datasets.material import MAX_BACKDROPS, find_backdrops
from stream_app.formats import ccp
from stream_app.training.clothing.busts import Bust, labelled_bust, unlabelled_busts

log = logging.getLogger(__name__)

# These bound the teacher's work at a quarter of an hour, and memory at about 7 GB.
# The datasets have equal shares of the people whom it labels.
MAX_TAUGHT = 11_000
MAX_MASKED = 2000
# How often a person is drawn: with true garments, with a true mask, and with neither.
TRUE_GARMENTS_WEIGHT = 5.0
TRUE_MASK_WEIGHT = 2.5
MODEL_MASK_WEIGHT = 1.0


@dataclass
class Wardrobe:
    """Attributes:
    busts, weights: everyone, and how often to draw them.
    cutouts: those who are whole and untouched, and so can be pasted beside others.
    backdrops: pieces of pictures with nobody in them.
    """

    busts: list[Bust]
    weights: list[float]
    cutouts: list[Bust]
    backdrops: list[Image]


def gather(
    folders: Sequence[Path], datasets: Sequence[Iterable[Scene]], rng: np.random.Generator
) -> Wardrobe:
    """`folders` are CCP. The teacher labels the garments of the people in `datasets`."""
    wardrobe = _from_ccp(folders, rng)
    unlabelled: list[Bust] = []
    for scenes in datasets:
        limit = len(unlabelled) + MAX_TAUGHT // len(datasets)
        for scene in scenes:
            unlabelled += unlabelled_busts(scene)
            if len(wardrobe.backdrops) < MAX_BACKDROPS:
                wardrobe.backdrops += find_backdrops(scene, rng)
            if len(unlabelled) >= limit:
                break
    if unlabelled:
        from stream_app.training.clothing.teacher import Teacher  # It imports PyTorch.

        log.info("Labelling the garments of %d people", len(unlabelled))
        masked = [bust for bust in unlabelled if bust.has_true_mask]
        teacher = Teacher(wardrobe.cutouts, masked[:MAX_MASKED], rng)
        for bust in unlabelled:
            wardrobe.busts.append(teacher.label(bust))
            wardrobe.weights.append(TRUE_MASK_WEIGHT if bust.has_true_mask else MODEL_MASK_WEIGHT)
    return wardrobe


def _from_ccp(folders: Sequence[Path], rng: np.random.Generator) -> Wardrobe:
    busts = []
    backdrops = []
    for folder in folders:
        for image, parts in ccp.read_garments(folder, "train"):
            if mask := Mask.from_array(parts > 0):
                busts.append(labelled_bust(image, parts, mask))
                backdrops += find_backdrops(Scene(image, [mask]), rng)
    if not (busts and backdrops):
        raise InputError(
            "The clothing network learns garments from CCP; give its folder as --data."
        )
    return Wardrobe(list(busts), [TRUE_GARMENTS_WEIGHT] * len(busts), busts, backdrops)
