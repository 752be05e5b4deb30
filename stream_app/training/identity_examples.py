"""Examples for the identity network: views of one photo of a person, each bent and lit anew."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.resample import crop, warp
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import degrade, jitter, relight
from stream_app.datasets.material import Material
from stream_app.solver.shapes.identity_input import IDENTITY_SHAPE, identity_input

# The shares and ranges here are those that the shipped network was trained with.
# How often a view loses its legs, and the share of the person's height that goes.
CUT_SHARE = 0.2
CUT_RANGE = (0.1, 0.5)
# The window's least and most margin, as shares of the box's width and height.
LEAST_MARGIN = (0.05, 0.05)
MOST_MARGIN = (0.35, 0.09)
# How often a rectangle hides part of the view, and half its sides as shares of the view's.
HIDDEN_SHARE = 0.5
HIDDEN_RANGE = (0.1, 0.45)
# Where a blurred mask is cut: the least leaves a rim of background, and the most shaves the person.
EDGE_RANGE = (0.1, 0.7)
# The colour of clothes is most of what tells people apart, so light changes it only a little.
RELIGHT_STRENGTH = 0.4


class Pairs(NamedTuple):
    """Two (N, 3, 96, 48) views of each of N different people."""

    first: Array
    second: Array


def pairs(material: Material, count: int, rng: np.random.Generator) -> Iterator[Pairs]:
    """Of `count` people at a time, or of everyone if there are fewer."""
    count = min(count, len(material.portraits))
    chances = np.divide(material.interests, sum(material.interests))
    while True:
        drawn = rng.choice(len(chances), count, replace=False, p=chances)
        first = [_view(material.portraits[index], rng) for index in drawn]
        second = [_view(material.portraits[index], rng) for index in drawn]
        yield Pairs(np.stack(first), np.stack(second))


def _view(portrait: Scene, rng: np.random.Generator) -> Array:
    mask = portrait.masks[0]
    window_xyxy = _window(mask.visible_box_xyxy, rng)
    origins = _bend(rng)
    pixels = warp(crop(portrait.image, window_xyxy, IDENTITY_SHAPE), origins)
    own = mask.over(Rect.of(portrait.image)).astype(np.float32)
    own = warp(crop(own, window_xyxy, IDENTITY_SHAPE), origins)
    own = _with_unsure_edge(own, rng)
    if rng.random() < HIDDEN_SHARE:
        own[_hidden_part(pixels, rng).slices] = 0
    pixels = degrade(relight(pixels, rng, RELIGHT_STRENGTH), len(pixels), rng)
    return identity_input(pixels, Rect.of(pixels), own)


def _window(visible_xyxy: Array, rng: np.random.Generator) -> Array:
    box_xyxy = jitter(visible_xyxy, rng)
    if rng.random() < CUT_SHARE:
        box_xyxy[3] -= rng.uniform(*CUT_RANGE) * boxes.sizes(box_xyxy)[1]
    return boxes.grow(box_xyxy, rng.uniform(LEAST_MARGIN, MOST_MARGIN) * boxes.sizes(box_xyxy))


def _bend(rng: np.random.Generator) -> Array:
    """Origins for `warp`, which stand in for another pose. Half are mirror images too.

    Rows sway sideways in a slow and a quick wave, swell and shrink, and sag at mid-height.
    """
    height, width = IDENTITY_SHAPE
    down = np.linspace(0, 1, height)[:, None]
    across = np.linspace(-0.5, 0.5, width) * rng.choice([-1, 1])

    def wave(deviation: float, radians: float) -> Array:
        return rng.normal(0, deviation) * np.sin(radians * down + rng.uniform(0, 2 * np.pi))

    swell = 1 + wave(deviation=0.2, radians=7)
    sway = wave(deviation=0.08, radians=5) + wave(deviation=0.04, radians=12)
    sag = rng.normal(0, 0.04) * np.sin(np.pi * down)
    x = (0.5 + across * swell + sway) * (width - 1)
    y = (down + sag) * (height - 1)
    return np.dstack(np.broadcast_arrays(x, y)).astype(np.float32)


def _with_unsure_edge(own: Array, rng: np.random.Generator) -> Array:
    """As the shape network's probabilities are: soft, and a little too tight or too loose."""
    depth = cv2.blur(own, (5, 5)) - rng.uniform(*EDGE_RANGE)
    return (0.5 + 4 * depth).clip(0, 1)


def _hidden_part(view: Image, rng: np.random.Generator) -> Rect:
    size = np.array(view.shape[1::-1])
    centre = rng.random(2) * size
    half = rng.uniform(*HIDDEN_RANGE, 2) * size
    return Rect.around(np.concatenate([centre - half, centre + half])).intersect(Rect.of(view))
