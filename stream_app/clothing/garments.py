"""Garment parts of everyone in a photo, in one MRF over 8 neighbours.

    E = COLOUR * -log mixture(colour) + PRIOR * -log prior + (1 - COLOUR - PRIOR) * smoothness

A pixel's label is background, or a person and one of their parts.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

from stream_app.clothing.prior import MAP_SHAPE, OUTFITS, SEARCH_SHAPE, DeformablePrior
from stream_app.clothing.search import Optimum, branch_and_bound
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.garments import GARMENTS, JACKET, NAMES, PART_COUNT, SHIRT, SKIN, TIE
from stream_app.core.masks import Mask, union
from stream_app.core.resample import crop, reframe
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.scene.segmentation.canvas import Canvas
from stream_app.scene.shapes.evidence import ShapeEvidence
from stream_app.scene.shapes.self_similarity import similarity

COLOUR = 0.2
PRIOR = 0.45
MAP_POWER = 0.3
"""Of the deformable prior, beside the network's 1."""
GAINS = (1, 3.5, 1.6, 10, 1, 1)
"""On the network's probability of each part. It draws the rarer ones too small."""
WORKING_SIZE = 90
MAX_TURNS = 4
SETTLED = 0.004
LEAST_SHARES = {SHIRT: 0.05, JACKET: 0.2, TIE: 0.012}
"""A garment is worn if the network gives it this share of the clothing."""
_FLOOR = 1e-4
_WORST_COLOUR = 22.0
Search = Callable[[Array, Callable[[Array], float]], Optimum]


class _Grid:
    """A picture's 8-neighbour edges: exp(-d / 2 mean d) over their length."""

    def __init__(self, image: Image) -> None:
        nodes = np.arange(image[..., 0].size).reshape(image.shape[:2])
        colours = image.reshape(-1, 3)
        pairs = [
            (nodes[:, :-1], nodes[:, 1:], 1),
            (nodes[:-1], nodes[1:], 1),
            (nodes[:-1, :-1], nodes[1:, 1:], 2**0.5),
            (nodes[:-1, 1:], nodes[1:, :-1], 2**0.5),
        ]
        self._edges = np.vstack([np.column_stack([a.ravel(), b.ravel()]) for a, b, _ in pairs])
        lengths = np.concatenate([np.full(a.size, length) for a, _, length in pairs])
        gaps = np.square(colours[self._edges[:, 0]] - colours[self._edges[:, 1]].astype(float)).sum(
            axis=1
        )
        self._weights = (1 - COLOUR - PRIOR) * np.exp(-gaps / (2 * gaps.mean() + 1e-6)) / lengths
        self._graph = Graph.from_edges(nodes.size, self._edges)
        self.nodes = nodes

    def solve(self, labels: Sequence[LabelCosts]) -> Array:
        return minimise(self._graph, self._weights, labels, max_sweeps=1)

    def energy(self, costs: Array) -> float:
        """The lowest that a cut finds, for (labels, height, width) costs."""
        flat = costs.reshape(len(costs), -1).astype(np.float32)
        chosen = self.solve([LabelCosts(self.nodes.ravel(), row) for row in flat])
        apart = chosen[self._edges[:, 0]] != chosen[self._edges[:, 1]]
        return float(flat[chosen, self.nodes.ravel()].sum() + self._weights @ apart)


def _mixture(colours: Array) -> Callable[[Image], Array]:
    """-log of a Gaussian mixture's density. With too few pixels, all colours are alike."""
    if len(colours) < 12:
        return lambda image: np.full(image.shape[:2], np.log(256.0**3), dtype=np.float32)
    some = colours[:: len(colours) // 400 + 1].astype(float)
    model = GaussianMixture(
        min(4, len(some) // 12),
        reg_covar=20,
        max_iter=4,
        init_params="random_from_data",
        random_state=0,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(some)

    def costs(image: Image) -> Array:
        values = -model.score_samples(image.reshape(-1, 3).astype(float))
        return np.minimum(values, _WORST_COLOUR).reshape(image.shape[:2]).astype(np.float32)

    return costs


def choose_outfit(prior: DeformablePrior, shape: ShapeEvidence) -> int:
    if shape.network and (parts := shape.network.parts) is not None:
        areas = parts.sum(axis=(1, 2))
        worn = {
            part
            for part, least in LEAST_SHARES.items()
            if areas[part] > least * areas[GARMENTS].sum()
        }
        # A strap or a print on a T-shirt is likelier than a tie without a jacket.
        if JACKET not in worn and areas[TIE] < 3 * LEAST_SHARES[TIE] * areas[GARMENTS].sum():
            worn.discard(TIE)
    else:
        features = similarity(shape.patches, prior.pairs)[None]
        worn = {
            part for part, forest in prior.wears.items() if forest.probability(features)[0] > 0.5
        }
    return max(
        range(len(OUTFITS)), key=lambda n: len(OUTFITS[n]) if worn >= set(OUTFITS[n]) else -1
    )


@dataclass(eq=False)
class _Wearer:
    """`evidence` is (parts, 100, 100): log-weights from the clothing mask and the network."""

    shape: ShapeEvidence
    outfit: int
    evidence: Array
    point: tuple[int, ...] | None = None

    def costs(self, maps: Array) -> Array:
        """-log prior, for (..., parts, height, width) maps over the window."""
        evidence = np.array([cv2.resize(plane, maps.shape[:-3:-1]) for plane in self.evidence])
        weights = (maps + _FLOOR) ** (MAP_POWER if self.shape.network else 1) * np.exp(evidence)
        return -np.log(weights / weights.sum(axis=-3, keepdims=True) + _FLOOR)


def _evidence(shape: ShapeEvidence, mask: Mask | None, outfit: int) -> Array:
    clothed: Array = np.zeros(MAP_SHAPE, dtype=np.float32)
    if mask:
        padded = np.pad(mask.pixels, 1) * np.uint8(255)
        covers = mask.visible_box_xyxy + [-1, -1, 1, 1]
        clothed = reframe(padded, covers, shape.window_xyxy, MAP_SHAPE) / np.float32(255)
    evidence = np.repeat(np.log(1.03 - clothed)[None], PART_COUNT, axis=0)
    evidence[GARMENTS] = np.log(clothed + 0.03)
    if shape.network and shape.network.parts is not None:
        planes = zip(shape.network.parts, GAINS, strict=True)
        evidence += np.log([gain * cv2.resize(plane, MAP_SHAPE) + _FLOOR for plane, gain in planes])
    evidence[[part for part in LEAST_SHARES if part not in OUTFITS[outfit]]] = -50
    return evidence


def label_parts(
    image: Image,
    shapes: Sequence[ShapeEvidence],
    masks: Sequence[Mask | None],
    prior: DeformablePrior,
    search: Search | None = branch_and_bound,
) -> list[dict[str, Mask]]:
    """Each person's parts by name. Their garments divide their mask exactly.

    Without `search`, the prior stays fixed.
    """
    if not shapes:
        return []
    canvas = Canvas(image, [shape.box_xyxy for shape in shapes], WORKING_SIZE)
    grid = _Grid(canvas.image)
    outfits = [choose_outfit(prior, shape) for shape in shapes]
    people = [
        _Wearer(s, o, _evidence(s, m, o)) for s, m, o in zip(shapes, masks, outfits, strict=True)
    ]

    def priors() -> list[Array]:
        maps = (person.costs(prior.at(person.outfit, person.point)) for person in people)
        return [
            np.array([r.place(plane) for plane in m])
            for r, m in zip(canvas.regions, maps, strict=True)
        ]

    placed = priors()
    labels = _cut(canvas, grid, placed, None)
    for turn in range(MAX_TURNS):
        background = _mixture(canvas.image[labels == 0])
        mixtures = [
            [
                background,
                *(_mixture(canvas.image[labels == _label(n, p)]) for p in range(1, PART_COUNT)),
            ]
            for n in range(len(people))
        ]
        if search and turn == 0:
            for person, own in zip(people, mixtures, strict=True):
                person.point = _deformation(image, person, own, prior, search)
            placed = priors()
        before = labels
        labels = _cut(canvas, grid, placed, mixtures)
        if np.count_nonzero(labels != before) <= SETTLED * np.count_nonzero(labels):
            break
    return [_at_full_size(canvas, labels, n, placed[n], masks) for n in range(len(people))]


def _label(person: int, part: int) -> int:
    return person * (PART_COUNT - 1) + part


def _deformation(
    image: Image,
    person: _Wearer,
    mixtures: list[Callable[[Image], Array]],
    prior: DeformablePrior,
    search: Search,
) -> tuple[int, ...]:
    small = crop(image, person.shape.window_xyxy, SEARCH_SHAPE, replicate=True)
    colour = np.array([mixture(small) for mixture in mixtures])
    # What a pixel pays whatever its label is no part of the search.
    costs = COLOUR * (colour - colour.min(axis=0)) + PRIOR * person.costs(prior.grid(person.outfit))
    return search(costs, _Grid(small).energy).point


def _cut(
    canvas: Canvas,
    grid: _Grid,
    priors: list[Array],
    mixtures: list[list[Callable[[Image], Array]]] | None,
) -> Array:
    """The background pays everyone's prior of it, and a part pays everyone else's as well."""
    nobody = np.zeros(canvas.rect.shape, dtype=np.float32)
    for region, prior in zip(canvas.regions, priors, strict=True):
        nobody[region.rect.slices] += prior[0]
    background = PRIOR * nobody + (COLOUR * mixtures[0][0](canvas.image) if mixtures else 0)
    labels = [LabelCosts(grid.nodes.ravel(), background.ravel())]
    for person, (region, prior) in enumerate(zip(canvas.regions, priors, strict=True)):
        inside = region.rect.slices
        for part in range(1, PART_COUNT):
            costs = PRIOR * (prior[part] + nobody[inside] - prior[0])
            possible = prior[part] < 8
            if mixtures and possible.any():
                costs += COLOUR * mixtures[person][part](canvas.image[inside])
            labels.append(LabelCosts(grid.nodes[inside][possible], costs[possible]))
    return grid.solve(labels).reshape(canvas.rect.shape)


def _at_full_size(
    canvas: Canvas, labels: Array, person: int, prior: Array, masks: Sequence[Mask | None]
) -> dict[str, Mask]:
    region = canvas.regions[person].rect
    covers = canvas.in_frame(region)
    # The prior decides only where the cut gave this person no garment.
    votes = []
    for part in range(1, PART_COUNT):
        won = (labels[region.slices] == _label(person, part)) * np.float32(200)
        vote = cv2.GaussianBlur(won, (3, 3), 0.7) + 50 * np.maximum(1 - prior[part] / 9, 0)
        votes.append(vote.astype(np.uint8))
    parts: dict[str, Mask | None] = {}
    if mask := masks[person]:
        best = np.zeros(mask.rect.shape, np.uint8)
        winners = np.full(mask.rect.shape, GARMENTS[-1], np.uint8)
        for part in GARMENTS:
            vote = reframe(votes[part - 1], covers, mask.rect, mask.rect.shape, replicate=True)
            winners[vote > best] = part
            best = np.maximum(best, vote)
        parts = {
            NAMES[p]: Mask.from_array(mask.pixels & (winners == p), *mask.rect[:2])
            for p in GARMENTS
        }
    if small := Mask.from_array(votes[SKIN - 1] > 60, *region[:2]):
        rect = Rect.around(canvas.in_frame(small.rect)).intersect(canvas.frame_rect)
        skin = (reframe(votes[SKIN - 1], covers, rect, rect.shape) > 150) & ~union(masks, rect)
        parts[NAMES[SKIN]] = Mask.from_array(skin, *rect[:2])
    return {name: part for name, part in parts.items() if part}
