"""Segmenting one connected group of people: layout and CRF in turns, then the flip."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stream_app.config import SegmentationSettings
from stream_app.core.arrays import Array, Image
from stream_app.occlusion.graph import Edge
from stream_app.occlusion.layout import Layout
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.colour import ColourModel, Costs
from stream_app.segmentation.energy import Crf, label_probabilities, shape_costs
from stream_app.segmentation.flip import flip_superpixels
from stream_app.segmentation.weights import CutWeights, Schedule
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.self_similarity import CROP_SHAPE

FIRST, FINAL = 0, 4
"""Steps by their place in a schedule. The rounds are 1 to 3."""


def log_odds(probability: Array, limit: float) -> Array:
    clipped = probability.clip(limit, 1 - limit)
    return np.log(clipped / (1 - clipped))


@dataclass(frozen=True, eq=False)
class Cut:
    """Labels over the canvas, and each person's prior over their region, as log-odds."""

    labels: Array
    prior_odds: list[Array]

    @property
    def priors(self) -> list[Array]:
        return _probabilities(self.prior_odds)


@dataclass(frozen=True, eq=False)
class Preparation:
    """What a step takes from the cut before it. It does not depend on the step's weights."""

    previous: Cut
    colour: Costs | None
    agreements: list[Array]
    flipped: Array | None


def _probabilities(odds: Sequence[Array]) -> list[Array]:
    return [1 / (1 + np.exp(-values)) for values in odds]


class Group:
    """The steps are public so that training can try many weights on one of them."""

    def __init__(
        self,
        image: Image,
        shapes: Sequence[ShapeEvidence],
        edges: Sequence[Edge],
        settings: SegmentationSettings,
        seed: int,
    ) -> None:
        self.canvas = Canvas(image, [shape.box_xyxy for shape in shapes], settings.working_size)
        self._shapes, self._settings, self._seed = shapes, settings, seed
        self._crf = Crf(self.canvas, settings.superpixels)
        self._colour = ColourModel(self.canvas, settings.localized_colour)
        self._layout = Layout(shapes, edges)
        self._network_odds = [
            log_odds(region.place(shape.network.own), 1e-4) if shape.network else None
            for region, shape in zip(self.canvas.regions, shapes, strict=True)
        ]

    def solve(self, schedule: Schedule) -> Cut:
        weights = schedule.for_size(self.canvas.person_size)
        cut = self.shape_only()
        for step in [*range(self._settings.rounds + 1), *[FINAL] * self._settings.flip]:
            cut = self.step(step, self.prepare(step, cut), weights[step])
        return cut

    def shape_only(self) -> Cut:
        """The cut that the first colour models are fitted to."""
        weights = CutWeights()
        return self._cut(self._prior_odds(self._mean_shapes(), weights), None, weights)

    def prepare(self, step: int, previous: Cut) -> Preparation:
        labels, flipped, agreements = previous.labels, None, []
        if step == FINAL:
            probabilities = label_probabilities(self.canvas, previous.priors)
            labels = flipped = flip_superpixels(self.canvas, labels, probabilities)
        elif step != FIRST:
            for person, region in enumerate(self.canvas.regions):
                own = (labels[region.rect.slices] == person + 1).astype(np.float32)
                agreements.append(self._layout.agreement(person, region.extract(own, CROP_SHAPE)))
        colour = self._colour.costs(labels) if self._settings.appearance else None
        return Preparation(previous, colour, agreements, flipped)

    def step(self, step: int, prepared: Preparation, weights: CutWeights) -> Cut:
        if prepared.flipped is not None:
            odds = self._after_flip(prepared.previous, prepared.flipped, weights.flip)
        elif step == FIRST:
            odds = self._prior_odds(self._mean_shapes(), weights)
        else:
            layouts = self._layout.priors(
                prepared.agreements,
                weights.sharpness,
                (weights.conflict, weights.blank, weights.blocked),
                self._settings.layout_samples,
                np.random.default_rng([self._seed, step]),
            )
            odds = self._prior_odds(layouts, weights)
        return self._cut(odds, prepared.colour, weights)

    def _cut(self, odds: list[Array], colour: Costs | None, weights: CutWeights) -> Cut:
        shape = shape_costs(self.canvas, _probabilities(odds))
        return Cut(self._crf.cut(shape, colour, weights), odds)

    def _mean_shapes(self) -> list[Array]:
        return [shape.candidates.mean(axis=0) for shape in self._shapes]

    def _prior_odds(self, layouts: Sequence[Array], weights: CutWeights) -> list[Array]:
        """odds(q) = c * odds(layout) without the network, or c * odds(network) * odds(layout)^k."""
        result = []
        for region, layout, network in zip(
            self.canvas.regions, layouts, self._network_odds, strict=True
        ):
            odds = log_odds(region.place(layout), 0.01)
            if network is not None:
                odds = network + weights.layout * odds
            result.append((odds + np.float32(np.log(weights.odds))).clip(-12, 12))
        return result

    def _after_flip(self, previous: Cut, flipped: Array, strength: float) -> list[Array]:
        result = []
        for label, region in enumerate(self.canvas.regions, start=1):
            inside = region.rect.slices
            change = (flipped[inside] == label).astype(np.float32) - (
                previous.labels[inside] == label
            )
            result.append(previous.prior_odds[label - 1] + strength * change)
        return result
