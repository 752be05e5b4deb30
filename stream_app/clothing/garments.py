"""Garment parts by Hasan and Hogg's loop: label from the prior, fit the mixtures, relabel.

A pixel's label is background, or a person and one of their parts.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from stream_app.clothing.mrf import COLOUR, PRIOR, Grid, Mixture, fit_mixture
from stream_app.clothing.part_map import PartMap
from stream_app.clothing.prior import SEARCH_SHAPE, DeformablePrior
from stream_app.clothing.search import Optimum
from stream_app.clothing.wearers import Wearer
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.garments import NOBODY, PART_COUNT
from stream_app.core.resample import crop
from stream_app.inference.alpha_expansion import LabelCosts
from stream_app.solver.segmentation.canvas import Canvas, Region

# The loop ends when no more than this share of the labels change.
SETTLED = 0.004
# A part is left out of the cut where its prior costs this much.
IMPOSSIBLE = 8
OWN_PARTS = range(NOBODY + 1, PART_COUNT)

Search = Callable[[Array, Callable[[Array], float]], Optimum]


class Effort(NamedTuple):
    """The root of a clothing box's area in the cut, in pixels, and the most turns of the loop."""

    working_size: float
    turns: int


def label_parts(
    image: Image,
    people: Sequence[Wearer],
    prior: DeformablePrior,
    search: Search | None,
    effort: Effort,
) -> list[PartMap]:
    """Everyone in one MRF. Without `search`, the prior stays fixed."""
    if not people:
        return []
    canvas = Canvas(image, [person.box_xyxy for person in people], effort.working_size)
    grid = Grid(canvas.image)
    priors = [
        _placed(person.costs(prior.fixed_maps[person.outfit]), region)
        for person, region in zip(people, canvas.regions, strict=True)
    ]
    labels = _cut(canvas, grid, priors, None)
    for turn in range(effort.turns):
        mixtures = _mixtures(canvas, labels)
        if search and turn == 0:
            priors = [
                _placed(_deformed(image, person, own, prior, search), region)
                for person, own, region in zip(people, mixtures, canvas.regions, strict=True)
            ]
        before = labels
        labels = _cut(canvas, grid, priors, mixtures)
        if np.count_nonzero(labels != before) <= SETTLED * np.count_nonzero(labels):
            break
    return [
        PartMap.of(_parts(labels[region.rect.slices], n), priors[n], canvas.in_frame(region.rect))
        for n, region in enumerate(canvas.regions)
    ]


def _placed(costs: Array, region: Region) -> Array:
    return np.array([region.place(plane) for plane in costs])


def _parts(labels: Array, person: int) -> Array:
    """One person's parts, and NOBODY where the label is not theirs."""
    parts = labels - person * len(OWN_PARTS)
    return np.where(np.isin(parts, OWN_PARTS), parts, NOBODY)


def _mixtures(canvas: Canvas, labels: Array) -> list[list[Mixture]]:
    """By person and part. All share the background's."""
    background = fit_mixture(canvas.image[labels == NOBODY])
    mixtures = []
    for person, region in enumerate(canvas.regions):
        colours = canvas.image[region.rect.slices]
        parts = _parts(labels[region.rect.slices], person)
        mixtures.append([background, *(fit_mixture(colours[parts == part]) for part in OWN_PARTS)])
    return mixtures


def _deformed(
    image: Image, person: Wearer, mixtures: list[Mixture], prior: DeformablePrior, search: Search
) -> Array:
    """The costs of the prior in the shape that cuts a coarse crop best."""
    small = crop(image, boxes.windows(person.box_xyxy), SEARCH_SHAPE, replicate=True)
    colour = np.array([mixture(small) for mixture in mixtures])
    # What a pixel pays whatever its label is no part of the search.
    costs = COLOUR * (colour - colour.min(axis=0)) + PRIOR * person.costs(prior.grid(person.outfit))
    best = search(costs, Grid(small).energy)
    return person.costs(prior.at(person.outfit, best.point))


def _cut(
    canvas: Canvas, grid: Grid, priors: list[Array], mixtures: list[list[Mixture]] | None
) -> Array:
    """The background pays everyone's prior of it, and a part pays everyone else's as well."""
    nobody = np.zeros(canvas.rect.shape, dtype=np.float32)
    for region, prior in zip(canvas.regions, priors, strict=True):
        nobody[region.rect.slices] += prior[NOBODY]
    background = PRIOR * nobody + (COLOUR * mixtures[0][NOBODY](canvas.image) if mixtures else 0)
    labels = [LabelCosts(grid.nodes.ravel(), background.ravel())]
    for person, (region, prior) in enumerate(zip(canvas.regions, priors, strict=True)):
        inside = region.rect.slices
        for part in OWN_PARTS:
            possible = prior[part] < IMPOSSIBLE
            costs = PRIOR * (prior[part] + nobody[inside] - prior[NOBODY])[possible]
            if mixtures and possible.any():
                costs += COLOUR * mixtures[person][part](canvas.image[inside][possible])
            labels.append(LabelCosts(grid.nodes[inside][possible], costs))
    return grid.solve(labels).reshape(canvas.rect.shape)
