from dataclasses import replace
from itertools import combinations, islice

import cv2
import numpy as np
import pytest

from stream_app.config import SegmentationSettings
from stream_app.core import boxes
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.odds import log_odds_map
from stream_app.core.resample import crop
from stream_app.datasets.mask_scores import score_mask
from stream_app.datasets.material import read_scenes
from stream_app.evaluation.masks import segment_boxes
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.segmentation import rounds
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.canvas import Canvas
from stream_app.solver.segmentation.colour import ColourModel
from stream_app.solver.segmentation.flip import flip_superpixels
from stream_app.solver.segmentation.neighbours import NeighbourEvidence
from stream_app.solver.segmentation.prior import ShapePrior
from stream_app.solver.segmentation.rounds import Group
from stream_app.solver.segmentation.superpixels import find_superpixels
from stream_app.solver.segmentation.weights import CutWeights, Schedule
from stream_app.solver.shapes.evidence import likeliest_masks
from stream_app.solver.shapes.network import NetworkMaps
from tests.factories import clip_boxes, clip_frames, shape_of

BOX = np.array([40.0, 20, 100, 180])
RED, BLUE, GREY = (30, 30, 200), (200, 60, 30), (128, 128, 128)


def figure(waist=100):
    """Someone in a red top and blue trousers, legs apart, and their mask."""
    image = np.full((200, 140, 3), GREY, dtype=np.uint8)
    image[20:waist, 40:100], image[waist:180, 40:100] = RED, BLUE
    image[120:180, 60:80] = GREY
    truth = (image != GREY).any(axis=2)
    noise = np.random.default_rng(0).integers(-6, 7, image.shape)
    return (image + noise).astype(np.uint8), truth


def opened(image, count=1):
    """A canvas of `count` people in BOX, its superpixels, and a band of all its pixels."""
    canvas = Canvas(image, [BOX] * count, 500)
    superpixels = find_superpixels(canvas)
    even = [np.zeros(canvas.rect.shape, np.float32)] * count
    return canvas, superpixels, Band(canvas, superpixels, even, np.inf)


def solved(image, shapes, edges, weights, **settings):
    group = Group(image, shapes, edges, [None] * len(shapes), SegmentationSettings(**settings), 0)
    return group.masks(group.solve(Schedule(small=(weights,) * 5, large=(weights,) * 5)))


@pytest.mark.parametrize(("depth", "shares"), [(0, (0.6, 0.2)), (1, (0.6 * 0.8, 0.2))])
def test_label_probabilities_follow_the_formula(depth, shares):
    _, superpixels, band = opened(figure()[0], 2)
    odds = band.at_entries(log_odds_map(np.float32([0.6, 0.2]), 0.01))
    prior = ShapePrior(band, superpixels, [Edge(1, 0, 1.0)])
    found = prior.probabilities(odds, CutWeights(exclusion=0, depth=depth))
    expected = [0.32, *(0.68 * np.array(shares) / sum(shares))]
    assert [found[span.pixels][5] for span in band.spans] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("front", [0, 1])
def test_the_cut_gives_pixels_that_two_people_want_alike_to_the_one_in_front(front):
    image = np.full((200, 200, 3), 128, np.uint8)
    image[20:180, 40:130] = RED
    inside = np.zeros((1, 64, 40))
    inside[:, 4:60, 5:35] = 0.9
    shapes = [shape_of(BOX + [shift, 0, shift, 0], inside) for shift in (0, 30)]
    masks = solved(image, shapes, [Edge(front, 1 - front, 0.95)], CutWeights())
    assert masks[front].to_array(200, 200)[25:175, 73:97].mean() > 0.98
    assert masks[1 - front].area > 4000


@pytest.mark.parametrize(("front", "gain"), [(0, 0.5 + 2 * 0.9), (1, 0.5 + 2 * 0.1)])
def test_another_person_in_a_neighbours_window_speaks_for_their_blocker(front, gain):
    """The second person's network sees someone else everywhere, and the first's nowhere."""
    all_xyxy = [BOX, BOX + [40, 0, 40, 0]]
    canvas = Canvas(np.full((200, 200, 3), 128, np.uint8), all_xyxy, 500)
    even = [np.zeros(region.rect.shape, np.float32) for region in canvas.regions]
    band = Band(canvas, find_superpixels(canvas), even, np.inf)
    shapes = []
    for other, box in enumerate(all_xyxy):
        maps = NetworkMaps(None, np.full((64, 40), other, np.float32), None, None, None)
        shapes.append(replace(shape_of(box, np.zeros((1, 64, 40))), network=maps))
    evidence = NeighbourEvidence(canvas, band, shapes, [Edge(front, 1 - front, 0.9)])
    odds = evidence.odds(CutWeights(neighbour=0.5, blocker=2))
    first = odds[band.spans[1].pixels].reshape(even[0].shape)
    assert first[10:-10, -20:] == pytest.approx(gain)
    assert not first[:, :35].any()
    assert not odds[band.spans[2].pixels].any()


def test_colour_places_an_enlarged_outline_within_a_working_pixel():
    image, truth = figure()
    vague = cv2.GaussianBlur(crop(np.float32(truth), boxes.windows(BOX), (64, 40)), (0, 0), 3)
    ious = []
    for outline in (0, 0.75):
        weights = CutWeights(appearance=1, outline=outline)
        (mask,) = solved(
            image, [shape_of(BOX, vague[None])], [], weights, working_size=40, fine_size=0
        )
        ious.append(Mask.from_array(truth).iou(mask))
    assert ious[1] > ious[0]


def test_superpixels_follow_edges():
    image, truth = figure()
    canvas, superpixels, _ = opened(image)
    own = truth[canvas.frame_rect.slices]
    shares = np.bincount(superpixels.index.ravel(), own.ravel()) / superpixels.sizes
    assert np.mean((shares[superpixels.index] > 0.5) == own) > 0.99


def test_the_fast_cut_agrees_with_the_plain_one(models):
    settings = models.settings.changed("segmentation.working_size=500", "segmentation.certain=0")
    image = cv2.resize(clip_frames()[24].image, None, fx=2, fy=2)
    fast = segment_boxes(models.segmenter, image, 2 * clip_boxes(25))
    slow = segment_boxes(replace(models.segmenter, settings=settings), image, 2 * clip_boxes(25))
    assert np.mean([a.iou(b) for a, b in zip(fast, slow, strict=True)]) > 0.92
    assert not any(a.shared_area(b) for a, b in combinations(fast, 2))


@pytest.mark.parametrize("working_size", [500, 60])
def test_colour_pulls_a_vague_shape_onto_the_true_outline(working_size):
    image, truth = figure()
    shifted = np.roll(crop(truth.astype(np.float32), boxes.windows(BOX), (64, 40)), 3, axis=1)
    shapes = [shape_of(BOX, cv2.GaussianBlur(shifted, (0, 0), 3)[None])]

    def iou(**changes):
        weights = CutWeights(appearance=1)
        (mask,) = solved(image, shapes, [], weights, working_size=working_size, **changes)
        return Mask.from_array(truth).iou(mask)

    assert iou() > 0.94
    assert iou(appearance=False) < 0.9


@pytest.mark.parametrize("waist", [80, 115])
def test_the_cut_between_upper_and_lower_follows_the_clothing(waist):
    image, truth = figure(waist)
    canvas, superpixels, band = opened(image)
    own = truth[canvas.frame_rect.slices]
    model = ColourModel(canvas, superpixels, band, [None])
    parts = model.first_parts(localized=True)
    for _ in range(2):
        parts = model.fit(own.astype(np.int32), parts, refit=True).parts
    lower = parts[0].lower[0][superpixels.members[0].positions]
    assert np.mean((lower == (canvas.image[..., 0] > 150))[own]) > 0.97


def colour_margins(image, labels, localized=True, remembered=None):
    """Per pixel of the canvas, how much colour prefers the person; and their colour model."""
    canvas, superpixels, band = opened(image)
    model = ColourModel(canvas, superpixels, band, [remembered])
    own = labels[canvas.frame_rect.slices].astype(np.int32)
    fit = model.fit(own, model.first_parts(localized), localized)
    margins = np.zeros(labels.shape)
    background, person = (fit.costs[span.pixels].reshape(own.shape) for span in band.spans)
    margins[canvas.frame_rect.slices] = background - person
    return margins, fit.colours[0]


def test_localized_colour_tells_trousers_from_a_wall_of_the_same_colour():
    image, truth = figure()
    image[:90][~truth[:90]] = BLUE
    local, whole = (colour_margins(image, truth, each)[0][140:][truth[140:]] for each in (1, 0))
    assert local.mean() > whole.mean() + 0.5


def test_remembered_colours_speak_for_a_shirt_that_this_frames_cut_has_lost():
    image, truth = figure()
    known = colour_margins(image, truth)[1]
    legs = truth & (np.arange(200)[:, None] >= 100)
    forgetful, mindful = (
        colour_margins(image, legs, True, c)[0][30:70, 50:90] for c in (None, known)
    )
    assert mindful.mean() > forgetful.mean() + 2


def test_the_flip_opens_a_gap_between_legs_that_a_cut_filled():
    image, truth = figure()
    canvas, superpixels, band = opened(image)
    filled = truth.copy()
    filled[120:180, 60:80] = True
    own = np.where(truth, 0.95, np.where(filled, 0.45, 0.05)).astype(np.float32)
    inside = canvas.frame_rect.slices
    odds = band.at_entries([log_odds_map(own[inside].ravel(), 0.01)])
    probabilities = ShapePrior(band, superpixels, []).probabilities(odds, CutWeights())
    cut = filled[inside].astype(np.int32).ravel()
    labels = band.filled(flip_superpixels(canvas, superpixels, band, cut, probabilities))
    assert labels[(filled & ~truth)[inside]].mean() < 0.15
    assert labels[truth[inside]].mean() > 0.98


def test_the_solver_finds_edges_that_the_networks_map_cannot_hold(models, shared):
    """On photos that the weights were not learned from, with exact masks."""
    found = {"solver": [], "network": []}
    for scene in islice(read_scenes([shared / "data/ccp"], "train"), 12):
        people = models.segmenter.evidence(scene.image, scene.boxes_xyxy)
        (solved,) = models.segmenter.solve(scene.image, people).masks
        (alone,) = likeliest_masks([people[0].shape], Rect.of(scene.image))
        for name, mask in (("solver", solved), ("network", alone)):
            found[name].append(score_mask(mask, scene.masks[0], scene.ignore).boundary_iou)
    assert np.mean(found["solver"]) > np.mean(found["network"]) + 0.03


def test_the_last_cut_of_a_large_person_follows_an_edge_that_is_finer_than_their_map():
    image = np.full((500, 300, 3), GREY, dtype=np.uint8)
    rows, columns = np.indices(image.shape[:2])
    truth = (abs(rows - 250) < 200) & (abs(columns - 150) < 70 + 4 * np.sin(rows / 2))
    image[truth] = RED
    box = np.array(Mask.from_array(truth).rect, dtype=float)
    vague = cv2.GaussianBlur(crop(np.float32(truth), boxes.windows(box), (64, 40)), (0, 0), 1)
    errors = []
    for fine_size in (0, 256):
        (mask,) = solved(image, [shape_of(box, vague[None])], [], CutWeights(), fine_size=fine_size)
        errors.append(np.count_nonzero(mask.to_array(500, 300) != truth))
    assert errors[1] < errors[0] / 3


@pytest.mark.parametrize(
    ("converged", "expected"), [(-1, [1, 2, 3, 4]), (rounds.CONVERGED, [1, 4])]
)
def test_the_rounds_stop_once_one_changes_little(models, monkeypatch, converged, expected):
    steps, real = [], Group.step
    monkeypatch.setattr(rounds, "CONVERGED", converged)
    monkeypatch.setattr(Group, "step", lambda *given: steps.append(given[1]) or real(*given))
    segment_boxes(models.segmenter, clip_frames()[0].image, clip_boxes(1)[:1])
    assert steps == expected
