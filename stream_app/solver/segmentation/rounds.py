"""Segmenting one connected group of people: layout and CRF in turns, then the flip."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.config import SegmentationSettings
from stream_app.core.arrays import Array, Image
from stream_app.core.masks import Mask
from stream_app.core.odds import log_odds, log_odds_map
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.occlusion.layout import Layout, Penalties, agreement, mean_shape
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.canvas import Canvas
from stream_app.solver.segmentation.colour import ColourFit, ColourModel, Colours
from stream_app.solver.segmentation.energy import Crf
from stream_app.solver.segmentation.fine_cut import Coarse, fine_mask
from stream_app.solver.segmentation.flip import flip_superpixels
from stream_app.solver.segmentation.neighbours import NeighbourEvidence
from stream_app.solver.segmentation.parts import USUAL_WAISTS
from stream_app.solver.segmentation.prior import ShapePrior
from stream_app.solver.segmentation.superpixels import find_superpixels
from stream_app.solver.segmentation.weights import FINAL, FIRST, CutWeights, Schedule
from stream_app.solver.shapes.evidence import ShapeEvidence

# A layout is a mean of coarse shapes, and is never surer than this.
LAYOUT_LIMIT = 0.01
# A step that changes less than this share of people's pixels moves neither layouts nor colours.
CONVERGED = 0.05
# The last cut runs at a finer scale if that is at least this many times the working one.
LEAST_REFINEMENT = 1.4
_NO_COLOURS = np.empty((4, 0), dtype=np.float32)


class Cut(NamedTuple):
    """Attributes:
    labels: (P,) of the open pixels.
    odds, probabilities: (T,) the prior behind it, as each person's own log-odds and per label.
    colour: the colour models behind it, if any.
    weights: those that it was made with.
    """

    labels: Array
    odds: Array
    probabilities: Array
    colour: ColourFit | None
    weights: CutWeights


class Group:
    """The steps are public so that training can try many weights on one of them."""

    def __init__(
        self,
        image: Image,
        shapes: Sequence[ShapeEvidence],
        edges: Sequence[Edge],
        remembered: Sequence[Colours | None],
        settings: SegmentationSettings,
        seed: int,
    ) -> None:
        self._frame = image
        self._shapes = shapes
        self._settings = settings
        self._with_network = shapes[0].network is not None
        self.canvas = Canvas(image, [shape.box_xyxy for shape in shapes], settings.working_size)
        self._fine_scale = min(1.0, settings.fine_size / self.canvas.person_size)
        self.ends_finer = self._fine_scale >= LEAST_REFINEMENT * self.canvas.scale
        self._superpixels = find_superpixels(self.canvas, self._with_network)
        regions = self.canvas.regions
        self._odds_maps = [region.place(s.odds) for region, s in zip(regions, shapes, strict=True)]
        believed = self._with_network and settings.certain > 0
        certain = -log_odds(settings.certain, 0) if believed else np.inf
        self._band = Band(self.canvas, self._superpixels, self._odds_maps, certain)
        self._first_odds = self._band.at_entries(
            list(map(np.take, self._odds_maps, self._band.places))
        )
        biases = [shape.bias for shape in shapes if shape.bias is not None]
        self._bias = self._at_entries(biases) if biases else np.float32(0)

        self._layout = Layout(shapes, edges, settings.layout_samples, seed)
        self._neighbours = NeighbourEvidence(self.canvas, self._band, shapes, edges)
        self._prior = ShapePrior(self._band, self._superpixels, edges)
        self._colour = ColourModel(self.canvas, self._superpixels, self._band, remembered)
        joined = self._superpixels if settings.superpixels else None
        self._crf = Crf(self.canvas.image, self._band, joined)

    @property
    def steps(self) -> list[int]:
        """The network's own map is a better start than the cut on the candidates' mean."""
        first = 1 if self._with_network and self._settings.rounds else FIRST
        return [*range(first, self._settings.rounds + 1), *[FINAL] * self._settings.flip]

    def solve(self, schedule: Schedule) -> Cut:
        return self.go_on(self.start(), self.steps, schedule.for_size(self.canvas.person_size))

    def go_on(self, cut: Cut, steps: Sequence[int], weights: Sequence[CutWeights]) -> Cut:
        """`weights` are by step. The rounds stop once one has converged."""
        has_converged = False
        for step in steps:
            if step == FINAL or not has_converged:
                before = cut
                cut = self.step(step, before, weights[step])
                has_converged = step > FIRST and self._are_alike(cut.labels, before.labels)
        return cut

    def start(self) -> Cut:
        """Labels from shape alone, and the colour models that are fitted to them."""
        weights = CutWeights()
        odds = self._first_odds + self._bias
        probabilities = self._prior.probabilities(odds, weights)
        if self._with_network:
            labels = self._band.likeliest(probabilities)
        else:
            labels = self._crf.cut(probabilities, None, weights)
        return Cut(labels, odds, probabilities, self._fit_colour(labels, None), weights)

    def step(self, step: int, previous: Cut, weights: CutWeights) -> Cut:
        """If the last cut is a finer one, the final step only flips, and `masks` makes that cut."""
        colour = previous.colour
        if step == FINAL:
            flipped = self._flip(previous)
            change = self._band.chosen(flipped).view(np.int8) - self._band.chosen(previous.labels)
            odds = previous.odds + np.float32(weights.flip) * change
            if not self._are_alike(flipped, previous.labels):
                colour = self._fit_colour(flipped, colour)
            if self.ends_finer:
                return Cut(flipped, odds, previous.probabilities, colour, weights)
        elif step == FIRST:
            counts = [len(shape.forest_shapes) for shape in self._shapes]
            shares = [np.full(count, 1 / count) for count in counts]
            odds = self._odds(shares, weights)
        else:
            odds = self._odds(self._sample_layouts(previous.labels, weights), weights)
            # With the network, a round changes too few pixels to move the histograms.
            if not self._with_network:
                colour = self._fit_colour(previous.labels, colour)
        probabilities = self._prior.probabilities(odds, weights)
        labels = self._crf.cut(probabilities, colour.costs if colour else None, weights)
        return Cut(labels, odds, probabilities, colour, weights)

    def masks(self, cut: Cut) -> list[Mask | None]:
        """Each person's pixels at the frame's resolution."""
        labels = self._band.filled(cut.labels)
        mask_of = self._fine_mask if self.ends_finer else self._enlarged_mask
        return [mask_of(cut, labels, label) for label in range(1, len(self._shapes) + 1)]

    def _are_alike(self, labels: Array, other: Array) -> bool:
        """Without the network, the layout is all the prior, and a small change may still grow."""
        if not self._with_network:
            return False
        changed = np.count_nonzero(labels != other)
        return bool(changed <= CONVERGED * (np.count_nonzero(labels) + self._band.fixed_area))

    def _enlarged_mask(self, cut: Cut, labels: Array, label: int) -> Mask | None:
        """An outline follows the cut's prior + outline * (background's colour cost - theirs)."""
        entries = self._band.spans[label].pixels
        in_band = cut.odds[entries]
        if cut.colour:
            background_costs = cut.colour.costs[self._band.nodes[entries]]
            margins = background_costs - cut.colour.costs[entries]
            in_band = in_band + cut.weights.outline * margins
        return self.canvas.frame_mask(labels, label, self._over_region(label, in_band))

    def _fine_mask(self, cut: Cut, labels: Array, label: int) -> Mask | None:
        rect = self.canvas.regions[label - 1].rect
        _, top, _, bottom = self._shapes[label - 1].window_xyxy.tolist()
        waists = cut.colour.colours[label - 1].waists if cut.colour else USUAL_WAISTS
        if not self._settings.localized_colour:
            waists = waists + np.inf
        coarse = Coarse(
            covers_xyxy=self.canvas.in_frame(rect),
            owners=np.ascontiguousarray(labels[rect.slices]),
            label=label,
            odds=self._over_region(label, cut.odds[self._band.spans[label].pixels]),
            histograms=cut.colour.histograms[label - 1] if cut.colour else _NO_COLOURS,
            waists=top + waists.astype(float) * (bottom - top),
        )
        return fine_mask(self._frame, coarse, self._fine_scale, cut.weights)

    def _over_region(self, label: int, in_band: Array) -> Array:
        """The person's first odds, with these at their pixel entries."""
        odds = self._odds_maps[label - 1].copy()
        odds.ravel()[self._band.places[label - 1]] = in_band
        return odds

    def _sample_layouts(self, labels: Array, weights: CutWeights) -> Array:
        everywhere = self._band.filled(labels)
        people = enumerate(zip(self._shapes, self.canvas.regions, strict=True), start=1)
        agreements = [
            agreement(shape.forest_shapes, everywhere, label, region.window_xyxy)
            for label, (shape, region) in people
        ]
        penalties = Penalties(weights.conflict, weights.blank, weights.blocked)
        return self._layout.shares(np.array(agreements), weights.sharpness, penalties)

    def _odds(self, shares: Sequence[Array] | Array, weights: CutWeights) -> Array:
        """odds(q) = c * odds(network) * odds(layout)^k * odds(neighbours).

        Without the network it is c * odds(layout).
        """
        people = zip(self._shapes, shares, strict=True)
        means = [mean_shape(shape.forest_shapes, own) for shape, own in people]
        odds = log_odds_map(self._at_entries(means), LAYOUT_LIMIT)
        if self._with_network:
            odds = self._first_odds + weights.layout * odds + self._neighbours.odds(weights)
        return odds + (self._bias + math.log(weights.odds))

    def _flip(self, cut: Cut) -> Array:
        return flip_superpixels(
            self.canvas, self._superpixels, self._band, cut.labels, cut.probabilities
        )

    def _fit_colour(self, labels: Array, previous: ColourFit | None) -> ColourFit | None:
        if not self._settings.appearance:
            return None
        localized = self._settings.localized_colour
        parts = previous.parts if previous else self._colour.first_parts(localized)
        refit = localized and not (previous and self._with_network)
        return self._colour.fit(self._band.filled(labels), parts, refit)

    def _at_entries(self, maps: Sequence[Array]) -> Array:
        """(T,) from one map over each person's window."""
        people = zip(self.canvas.regions, maps, self._band.places, strict=True)
        return self._band.at_entries([region.sample(own, places) for region, own, places in people])
