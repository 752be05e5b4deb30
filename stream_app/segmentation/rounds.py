"""Segmenting one connected group of people: layout and CRF in turns, then the flip."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stream_app.config import SegmentationSettings
from stream_app.core.arrays import Array, Image
from stream_app.core.masks import Mask
from stream_app.occlusion.graph import Edge
from stream_app.occlusion.layout import Layout
from stream_app.segmentation.band import Band
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.colour import ColourModel
from stream_app.segmentation.energy import Costs, Crf, label_probabilities
from stream_app.segmentation.flip import flip_superpixels
from stream_app.segmentation.weights import CutWeights, Schedule
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.self_similarity import CROP_SHAPE

FIRST, FINAL = 0, 4
"""Steps by their place in a schedule. The rounds are 1 to 3."""


def log_odds(probability: Array, limit: float) -> Array:
    clipped = np.minimum(np.maximum(probability, limit), 1 - limit)
    return np.log(clipped / (1 - clipped))


@dataclass(frozen=True, eq=False)
class Cut:
    """Labels over the canvas, and their prior: per claim as log-odds, and per pixel and label."""

    labels: Array
    odds: Array
    probabilities: Array


@dataclass(frozen=True, eq=False)
class Preparation:
    """What a step takes from the cut before it. It does not depend on the step's weights."""

    previous: Cut
    colour: Costs | None
    agreements: list[Array]
    flipped: Array | None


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
        self._chances = chances = self._placed([shape.foreground for shape in shapes])
        with_network = shapes[0].network is not None
        self._band = band = Band(self.canvas, chances, settings.certain if with_network else 0.0)
        self._network_odds = log_odds(band.at_claims(chances), 1e-4) if with_network else None
        biases = [shape.bias for shape in shapes if shape.bias is not None]
        self._bias = band.at_claims(self._placed(biases)) if biases else np.float32(0)
        self._crf = Crf(self.canvas, band, settings.superpixels)
        self._quick = settings.quick_start and with_network
        self._colour = ColourModel(
            self.canvas, band, settings.localized_colour, 1 if self._quick else 2
        )
        self._fitted: tuple[Array, Costs] | None = None
        self._layout = Layout(shapes, edges)
        self.first_step = FIRST + (self._quick and settings.rounds > 0)

    @cached_property
    def _mean_odds(self) -> Array:
        return self._layout_odds([shape.mean_candidate for shape in self._shapes])

    def solve(self, schedule: Schedule) -> Cut:
        weights, settings = schedule.for_size(self.canvas.person_size), self._settings
        cut = self.shape_only()
        for step in range(self.first_step, settings.rounds + 1):
            before, cut = cut.labels, self.step(step, self.prepare(step, cut), weights[step])
            if step != FIRST and self._settled(before, cut.labels):
                break
        return self.step(FINAL, self.prepare(FINAL, cut), weights[FINAL]) if settings.flip else cut

    def shape_only(self) -> Cut:
        """The cut that the first colour models are fitted to."""
        weights = CutWeights()
        if self._quick and (odds := self._network_odds) is not None:
            probabilities = label_probabilities(self._band, odds)
            return Cut(self._band.likeliest(probabilities), odds, probabilities)
        return self._cut(self._prior_odds(self._mean_odds, weights), None, weights)

    def prepare(self, step: int, previous: Cut) -> Preparation:
        labels, flipped, agreements = previous.labels, None, []
        if step == FINAL:
            labels = flipped = flip_superpixels(
                self.canvas,
                self._band,
                labels,
                previous.probabilities,
            )
        elif step != FIRST:
            for person, region in enumerate(self.canvas.regions):
                own = (labels[region.rect.slices] == person + 1).astype(np.float32)
                agreements.append(self._layout.agreement(person, region.extract(own, CROP_SHAPE)))
        colour = self._colours(labels) if self._settings.appearance else None
        return Preparation(previous, colour, agreements, flipped)

    def _colours(self, labels: Array) -> Costs:
        """Colour models are fitted again unless the labels have settled since."""
        if self._fitted is None or not self._settled(self._fitted[0], labels):
            self._fitted = labels, self._colour.costs(labels)
        return self._fitted[1]

    def _settled(self, before: Array, after: Array) -> bool:
        changed = np.count_nonzero(before != after)
        return bool(changed < self._settings.settled * np.count_nonzero(before))

    def step(self, step: int, prepared: Preparation, weights: CutWeights) -> Cut:
        if prepared.flipped is not None:
            before, after = map(self._band.claimed, (prepared.previous.labels, prepared.flipped))
            odds = prepared.previous.odds + weights.flip * (after.astype(np.float32) - before)
        elif step == FIRST:
            odds = self._prior_odds(self._mean_odds, weights)
        else:
            layouts = self._layout.priors(
                prepared.agreements,
                weights.sharpness,
                (weights.conflict, weights.blank, weights.blocked),
                self._settings.layout_samples,
                np.random.default_rng([self._seed, step]),
            )
            odds = self._prior_odds(self._layout_odds(layouts), weights)
        return self._cut(odds, prepared.colour, weights)

    def masks(self, cut: Cut) -> list[Mask | None]:
        """Each person's pixels at the frame's resolution."""
        return [
            self.canvas.frame_mask(cut.labels, label, chance)
            for label, chance in enumerate(self._chances, 1)
        ]

    def _cut(self, odds: Array, colour: Costs | None, weights: CutWeights) -> Cut:
        probabilities = label_probabilities(self._band, odds)
        return Cut(self._crf.cut(probabilities, colour, weights), odds, probabilities)

    def _placed(self, maps: Sequence[Array]) -> list[Array]:
        return [
            region.place(values) for region, values in zip(self.canvas.regions, maps, strict=True)
        ]

    def _layout_odds(self, layouts: Sequence[Array]) -> Array:
        return log_odds(self._band.at_claims(self._placed(layouts)), 0.01)

    def _prior_odds(self, layout: Array, weights: CutWeights) -> Array:
        """odds(q) = c * odds(layout) without the network, or c * odds(network) * odds(layout)^k."""
        odds = (
            layout if self._network_odds is None else self._network_odds + weights.layout * layout
        )
        return np.minimum(
            np.maximum(odds + (self._bias + np.float32(np.log(weights.odds))), -12), 12
        )
