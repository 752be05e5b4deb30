from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from stream_app.core.records import Detections, Frame
from stream_app.detection.listed import ListedDetector
from stream_app.evaluation.masks import segment_boxes
from stream_app.solver.stills import analyse_still
from tests.factories import CLIP_DETECTIONS, Believing, clip_boxes, clip_frames, loop_with


def given(boxes):
    return Detections(boxes, np.ones(len(boxes)), np.ones(len(boxes), bool))


@pytest.mark.parametrize("seed", range(6))
def test_any_boxes_get_a_mask_each_and_masks_never_overlap(models, seed):
    rng = np.random.default_rng(seed)
    corner = rng.uniform([-2, -2], [130, 110], (7, 2))
    boxes = np.hstack([corner, corner + np.exp(rng.uniform(np.log(5), np.log(260), (7, 2)))])
    boxes[1] = boxes[0]
    frame = Frame(1, 0.0, clip_frames()[30].image[140:300, 300:460].copy())
    people = analyse_still(models.solver, frame, given(boxes), "photo", given=True).people
    assert [person.id for person in people] == list(range(1, 8))
    assert all(person.mask for person in people)
    assert not any(a.mask.shared_area(b.mask) for a, b in combinations(people, 2))


def test_a_box_without_pixels_is_rejected_and_harms_nobody(models):
    boxes = np.vstack([[900, 900, 950, 990], [10, 10, 10, 50], clip_boxes(1)[0]])
    found = analyse_still(models.solver, clip_frames()[0], given(boxes), "photo", given=True)
    expected = [(False, False), (False, False), (True, True)]
    assert [(p.verified, p.mask is not None) for p in found.people] == expected


def test_a_rejected_detection_takes_no_pixels_from_a_verified_person(models):
    image, box = clip_frames()[0].image, clip_boxes(1)[0]
    solver = replace(models.solver, verifier=Believing(lambda n: n == 0))
    people = solver.evidence(image, np.array([box, box + [4, 4, -4, 4]]))
    solution = solver.solve(image, [replace(person, score=0.9) for person in people])
    (expected,) = segment_boxes(models.segmenter, image, box[None])
    assert expected.iou(solution.ownership.together[0]) < 0.95
    assert solution.masks[0] == expected
    assert solution.owned[0].visible > 0.95
    assert solution.masks[1] is None or solution.masks[1].shared_area(expected) == 0


def test_the_verifier_passes_people_and_rejects_grass_road_and_wall(models):
    people_xyxy = clip_boxes(1)
    empty_xyxy = np.array([[100.0, 400, 135, 490], [600, 380, 640, 470], [420, 5, 450, 85]])
    boxes = given(np.vstack([people_xyxy, empty_xyxy]))
    found = analyse_still(models.solver, clip_frames()[0], boxes, "photo")
    assert [person.verified for person in found.people] == [True] * len(people_xyxy) + [False] * 3


def test_the_solver_holds_no_state(models):
    def solve(number):
        image = clip_frames()[number - 1].image
        return models.solver.solve(image, models.solver.evidence(image, clip_boxes(number)))

    first, _, again = solve(25), solve(26), solve(25)
    assert (first.owned, first.edges) == (again.owned, again.edges)


@pytest.mark.parametrize("history", [True, False])
def test_a_good_history_outweighs_one_poor_look(models, history):
    settings = models.settings.changed(f"verification.history={history}")
    solver = replace(models.solver, settings=settings, verifier=Believing(lambda n: good))
    loop = loop_with(solver, ListedDetector(CLIP_DETECTIONS, [None] * 50))
    for frame in clip_frames()[:8]:
        good = frame.number < 8
        people = loop.process(frame).result.people
    assert people[0].verified == history
