"""Taking out or reversing any one stage shows in the frame loop's results, at any frame rate."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.records import Detections
from stream_app.solver.models import Models
from stream_app.solver.occlusion.blocking import BlockingModel
from stream_app.solver.occlusion.layout import Layout
from stream_app.solver.segmentation import rounds
from stream_app.solver.segmentation.colour import ColourModel
from stream_app.solver.segmentation.energy import Crf
from stream_app.solver.shapes.forest import ShapeForest
from stream_app.solver.shapes.network import ShapeNetwork
from stream_app.solver.verification.verifier import Verifier
from tests.factories import Believing, look_ahead, loop_with
from tests.footage import passing

RATES = pytest.mark.parametrize("fps", [10, 25])
GRASS = [20.0, 60, 90, 230]


class Given:
    are_whole = False

    def __init__(self, boxes_of):
        self._boxes_of = boxes_of

    def anew(self):
        return self

    def detect(self, frame):
        boxes = np.array(self._boxes_of(frame.number), dtype=float)
        return Detections(boxes, np.ones(len(boxes)), np.ones(len(boxes), bool))


def loop_over(solver, shots, extra=lambda number: []):
    """Ids follow the true people, from back to front, and then the extra boxes."""
    given = Given(lambda number: [*(m.rect for m in shots[number - 1].masks), *extra(number)])
    return loop_with(solver, given, "passing")


def observed(solver, shots, extra=lambda number: [], changes=()):
    loop = loop_over(replace(solver, settings=solver.settings.changed(*changes)), shots, extra)
    return [loop.process(shot.frame) for shot in shots]


def masks_of(observations):
    return [[person.mask for person in each.result.people] for each in observations]


def mean_iou(shots, observations):
    frames = zip(shots, masks_of(observations), strict=True)
    return np.mean([list(map(lambda a, b: a.iou(b), shot.masks, found)) for shot, found in frames])


@pytest.fixture(scope="module")
def colour_and_layout_alone():
    return Models(load_settings("paper")).segmenter


@pytest.mark.parametrize("fps", [5, 25, 120])
def test_every_stage_runs_on_every_frame(models, monkeypatch, fps):
    calls = Counter()
    expected = {
        (ShapeForest, "candidates"): 2,
        (ShapeNetwork, "__call__"): 1,
        (BlockingModel, "first_in_front"): 1,
        (rounds, "find_superpixels"): 1,
        (Layout, "shares"): 1,
        (ColourModel, "fit"): 1,
        (Crf, "cut"): 1,
        (rounds, "fine_mask"): 2,
        (rounds, "flip_superpixels"): 1,
        (Verifier, "probabilities"): 1,
    }
    for stage in expected:

        def counted(*arguments, stage=stage, real=getattr(*stage)):  # noqa: B008
            calls[stage] += 1
            return real(*arguments)

        monkeypatch.setattr(*stage, counted)
    shots = passing(fps)
    loop = loop_over(models.solver, shots)
    for shot in shots:
        calls.clear()
        loop.process(shot.frame)
        assert calls >= Counter(expected)


@RATES
@pytest.mark.parametrize("swapped", [False, True])
def test_blocking_finds_who_is_in_front_although_their_feet_are_level(models, fps, swapped):
    shots = passing(fps, swapped)
    observations = observed(models.solver, shots)
    orders = [(e.front, e.behind) for each in observations for e in each.result.blocking]
    assert orders.count((2, 1)) >= len(shots) - 1
    behind, front = observations[-1].result.people
    assert behind.visible < front.visible - 0.15
    assert mean_iou(shots, observations) > 0.8


@RATES
def test_the_order_decides_contested_pixels(models, monkeypatch, fps):
    shots = passing(fps)
    right = masks_of(observed(models.solver, shots))
    real = BlockingModel.first_in_front
    monkeypatch.setattr(BlockingModel, "first_in_front", lambda *given: 1 - real(*given))
    wrong = masks_of(observed(models.solver, shots))
    gains = [a[1].area - b[1].area for a, b in zip(right, wrong, strict=True)]
    assert np.mean(gains) > 20


@RATES
def test_the_order_gives_better_masks_than_its_reverse(models, monkeypatch, fps):
    shots = passing(fps)
    right = observed(models.solver, shots)
    real = BlockingModel.first_in_front
    monkeypatch.setattr(BlockingModel, "first_in_front", lambda *given: 1 - real(*given))
    assert mean_iou(shots, right) > mean_iou(shots, observed(models.solver, shots))


@RATES
@pytest.mark.parametrize("preset", ["default", "paper"])
def test_a_given_order_decides_contested_pixels(monkeypatch, fps, preset):
    solver, areas = Models(load_settings(preset)).segmenter, []
    for first_in_front in (0.05, 0.95):
        monkeypatch.setattr(BlockingModel, "first_in_front", lambda *_, p=first_in_front: p)
        areas.append([second.area for _, second in masks_of(observed(solver, passing(fps)))])
    assert np.mean(np.subtract(*areas)) > 20


@RATES
@pytest.mark.parametrize(
    "change",
    [
        "layout_samples=0",
        "appearance=false",
        "localized_colour=false",
        "superpixels=false",
        "flip=false",
    ],
)
@pytest.mark.parametrize(("fine_size", "least"), [(0, 0.8), (128, 0.4)])
def test_each_stage_shapes_the_masks_of_nearly_every_frame(models, fps, change, fine_size, least):
    """A finer last cut decides the outline again, and so evens out a few changed pixels."""
    shots, usual = passing(fps), [f"segmentation.fine_size={fine_size}"]
    whole = masks_of(observed(models.solver, shots, changes=usual))
    without = masks_of(observed(models.solver, shots, changes=[*usual, f"segmentation.{change}"]))
    assert np.mean([a != b for a, b in zip(whole, without, strict=True)]) > least


@RATES
@pytest.mark.parametrize(("change", "gain"), [("appearance=false", 0.03), ("rounds=0", 0.005)])
def test_colour_and_layout_improve_the_masks(colour_and_layout_alone, fps, change, gain):
    shots = passing(fps)
    whole = observed(colour_and_layout_alone, shots)
    without = observed(colour_and_layout_alone, shots, changes=[f"segmentation.{change}"])
    assert mean_iou(shots, whole) > mean_iou(shots, without) + gain


@RATES
def test_the_layout_does_better_than_its_reverse(models, colour_and_layout_alone, monkeypatch, fps):
    shots, solvers, real = passing(fps), (models.solver, colour_and_layout_alone), rounds.agreement
    right = [observed(solver, shots) for solver in solvers]
    monkeypatch.setattr(rounds, "agreement", lambda *given: 1 / real(*given))
    wrong = [observed(solver, shots) for solver in solvers]
    assert all(a != b for a, b in zip(masks_of(right[0]), masks_of(wrong[0]), strict=True))
    assert mean_iou(shots, right[1]) > mean_iou(shots, wrong[1]) + 0.05


@RATES
def test_the_last_cut_follows_the_flip(models, monkeypatch, fps):
    moves, real = [], rounds.Group.step

    def watched(group, step, previous, weights):
        cut = real(group, step, previous, weights)
        if step == rounds.FINAL:
            flipped = group._flip(previous)
            unmoved = real(group, step, previous, weights.model_copy(update={"flip": 1e-9}))
            changed = flipped != previous.labels
            moves.append([np.sum((c.labels == flipped)[changed]) for c in (cut, unmoved)])
        return cut

    monkeypatch.setattr(rounds.Group, "step", watched)
    observed(models.solver, passing(fps), changes=["segmentation.fine_size=0"])
    followed, by_chance = np.sum(moves, axis=0)
    assert followed > by_chance + len(moves)


@RATES
def test_verification_rejects_a_box_on_nobody_in_every_frame(models, fps):
    for each in observed(models.solver, passing(fps), lambda number: [GRASS]):
        assert [person.verified for person in each.result.people] == [True, True, False]


def test_when_the_look_ahead_rejects_someone_their_neighbours_get_their_pixels_back(models):
    shots = passing(25, count=14)
    solver = replace(models.solver, verifier=Believing(lambda n: True, 0.98))
    undisturbed = observed(solver, shots)[2].result
    left, top, right, bottom = shots[2].masks[1].rect
    kept = []
    # How much a false box on someone's legs takes depends on where it begins.
    for share in (0.32, 0.35, 0.38, 0.41):
        legs = left, top + share * (bottom - top), right, bottom + 14
        causal = observed(solver, shots, lambda number, legs=legs: [legs] * (number == 3))
        revised = list(look_ahead(causal, 4))[2].result
        causal = causal[2].result
        kept.append(causal.people[1].mask.iou(undisturbed.people[1].mask))
        assert [p.verified for p in causal.people + revised.people] == [True] * 5 + [False]
        for person, expected in zip(revised.people, undisturbed.people, strict=False):
            assert person.mask.iou(expected.mask) > 0.97
            assert person.visible == pytest.approx(expected.visible, abs=0.03)
            assert not revised.people[2].mask or not revised.people[2].mask.shared_area(person.mask)
        assert [(entry.front, entry.behind) for entry in revised.blocking] == [(2, 1)]
    assert min(kept) < 0.9
