from dataclasses import replace
from itertools import combinations

import cv2
import numpy as np
import pytest

from stream_app.config import SegmentationSettings
from stream_app.core.masks import Mask
from stream_app.core.records import Detections, Frame
from stream_app.core.resample import crop
from stream_app.occlusion.blocking import Figure
from stream_app.occlusion.graph import Edge
from stream_app.segmentation.band import Band
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.colour import ColourModel
from stream_app.segmentation.energy import label_probabilities
from stream_app.segmentation.flip import flip_superpixels
from stream_app.segmentation.parts import lower_parts
from stream_app.segmentation.rounds import log_odds
from stream_app.segmentation.segmenter import Segmenter
from stream_app.segmentation.weights import CutWeights, Schedule
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.stills import analyse_still
from tests.factories import clip_boxes, clip_frames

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


def given(boxes, scores=None):
    return Detections(
        boxes, np.ones(len(boxes)) if scores is None else scores, np.ones(len(boxes), bool)
    )


def open_band(canvas):
    return Band(canvas, [np.full(r.rect.shape, 0.5, np.float32) for r in canvas.regions], 0.0)


def test_label_probabilities_follow_the_formula():
    band = open_band(Canvas(figure()[0], [BOX, BOX], 500))
    count = len(band.pixels)
    odds = log_odds(np.repeat(np.float32([0.6, 0.2]), count), 0.01)
    found = label_probabilities(band, odds)[5::count]
    assert found == pytest.approx([0.32, 0.68 * 0.75, 0.68 * 0.25], abs=1e-4)


def test_superpixels_follow_edges_and_list_all_their_neighbours():
    image, truth = figure()
    canvas = Canvas(image, [BOX], 500)
    index, own = canvas.superpixels.index, truth[canvas.frame_rect.slices]
    shares = np.bincount(index.ravel(), own.ravel()) / canvas.superpixels.sizes
    assert np.mean((shares[index] > 0.5) == own) > 0.99
    pairs = [(index[1:], index[:-1]), (index[:, 1:], index[:, :-1])]
    touching = {tuple(sorted(p)) for a, b in pairs for p in zip(a[a != b], b[a != b], strict=True)}
    assert set(map(tuple, canvas.superpixels.edges)) == touching


def test_the_fast_cut_agrees_with_the_plain_one(models):
    plain = SegmentationSettings(working_size=500, certain=0, settled=0, quick_start=False)
    image = cv2.resize(clip_frames()[24].image, None, fx=2, fy=2)
    shapes = models.proposer.propose_all(image, 2 * clip_boxes(25))
    edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
    fast = models.segmenter.segment(image, shapes, edges)
    slow = replace(models.segmenter, settings=plain).segment(image, shapes, edges)
    assert np.mean([a.iou(b) for a, b in zip(fast, slow, strict=True)]) > 0.92


@pytest.mark.parametrize("working_size", [500, 60])
def test_colour_pulls_a_vague_shape_onto_the_true_outline(working_size):
    image, truth = figure()
    window = ShapeEvidence(BOX, False, None, None, None).window_xyxy
    vague = cv2.GaussianBlur(
        np.roll(crop(truth.astype(np.float32), window, (64, 40)), 3, axis=1), (0, 0), 3
    )
    shapes = [ShapeEvidence(BOX, False, None, vague[None], None)]
    weights = (CutWeights(appearance=1),) * 5

    def iou(**changes):
        settings = SegmentationSettings(working_size=working_size, **changes)
        mask = Segmenter(Schedule(small=weights, large=weights), settings, 0).segment(
            image, shapes, []
        )[0]
        return Mask.from_array(truth).iou(mask)

    assert iou() > 0.94
    assert iou(appearance=False) < 0.9


@pytest.mark.parametrize("waist", [80, 115])
def test_the_cut_between_upper_and_lower_follows_the_clothing(waist):
    image, truth = figure(waist)
    canvas = Canvas(image, [BOX], 500)
    region, own = canvas.regions[0], truth[canvas.frame_rect.slices]
    lower = lower_parts(canvas, region, region.counts(own.astype(np.int32), 1), 2)[0][region.index]
    assert np.mean((lower == (canvas.image[..., 0] > 150))[own]) > 0.97


def test_localized_colour_tells_trousers_from_a_wall_of_the_same_colour():
    image, truth = figure()
    image[:90][~truth[:90]] = BLUE
    canvas = Canvas(image, [BOX], 500)
    labels = truth[canvas.frame_rect.slices].astype(np.int32)

    def margin(localized):
        costs = ColourModel(canvas, open_band(canvas), localized).costs(labels).pixels
        costs = costs.reshape(2, *labels.shape)
        return (costs[0] - costs[1])[130:][labels[130:] == 1].mean()

    assert margin(True) > margin(False) + 0.5


def test_the_flip_opens_a_gap_between_legs_that_a_cut_filled():
    image, truth = figure()
    canvas = Canvas(image, [BOX], 500)
    filled = truth.copy()
    filled[120:180, 60:80] = True
    prior = np.where(truth, 0.95, np.where(filled, 0.45, 0.05)).astype(np.float32)
    inside = canvas.frame_rect.slices
    labels = flip_superpixels(
        canvas,
        band := open_band(canvas),
        filled[inside].astype(np.int32),
        label_probabilities(band, log_odds(prior[inside].ravel(), 0.01)),
    )
    assert labels[(filled & ~truth)[inside]].mean() < 0.15
    assert labels[truth[inside]].mean() > 0.98


@pytest.mark.parametrize("seed", range(6))
def test_any_boxes_get_a_mask_each_and_masks_never_overlap(models, seed):
    rng = np.random.default_rng(seed)
    corner = rng.uniform([-2, -2], [130, 110], (7, 2))
    boxes = np.hstack([corner, corner + np.exp(rng.uniform(np.log(5), np.log(260), (7, 2)))])
    boxes[1] = boxes[0]
    frame = Frame(1, 0.0, clip_frames()[30].image[140:300, 300:460].copy())
    people = analyse_still(models, frame, given(boxes), "photo", given=True).people
    assert [person.id for person in people] == list(range(1, 8))
    assert all(person.mask for person in people)
    assert not any(a.mask.shared_area(b.mask) for a, b in combinations(people, 2))


def test_a_box_without_pixels_is_rejected_and_harms_nobody(models):
    boxes = np.vstack([[900, 900, 950, 990], [10, 10, 10, 50], clip_boxes(1)[0]])
    people = analyse_still(models, clip_frames()[0], given(boxes), "photo", given=True).people
    assert [(p.verified, p.mask is not None) for p in people] == [
        (False, False),
        (False, False),
        (True, True),
    ]


def test_a_rejected_detection_takes_no_pixels_from_a_verified_person(models):
    image, box = clip_frames()[0].image, clip_boxes(1)[0]
    alone = models.proposer.propose_all(image, box[None])
    shapes = models.proposer.propose_all(image, np.array([box, box + [0, 0, 0, -30]]))
    edges, segmenter = [Edge(1, 0, 0.9)], models.segmenter
    expected = segmenter.segment(image, alone, [])[0]
    claims = [None, expected]  # The false one took everything.
    masks = segmenter.give_way(
        image, shapes, edges, claims, np.array([True, False]), alone.__getitem__
    )
    assert expected.iou(masks[0]) == 1
    assert masks[1] is None or masks[1].shared_area(masks[0]) == 0


def test_the_verifier_passes_people_and_rejects_grass_road_and_wall(models):
    people_xyxy = clip_boxes(1)
    empty_xyxy = np.array([[100.0, 400, 135, 490], [600, 380, 640, 470], [420, 5, 450, 85]])
    found = analyse_still(
        models, clip_frames()[0], given(np.vstack([people_xyxy, empty_xyxy])), "photo"
    )
    assert [person.verified for person in found.people] == [True] * len(people_xyxy) + [False] * 3
