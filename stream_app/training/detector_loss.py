"""The detectors' losses: from the labels alone, or from the labels and a teacher's answers."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from stream_app.detection.own import STRIDE
from stream_app.training.detector_model import Maps
from stream_app.training.street_examples import Example

# All are the values that the shipped detectors were trained with.
CELLS_PER_PERSON = 10
BOX_WEIGHT = 6.0
PUPIL_BOX_WEIGHT = 5.0
# How much of a pupil's target comes from the labels. The teacher gives the rest.
LABELS_SHARE = 0.4
# From this score of the teacher's, a cell without a label shows someone whom the labels omit.
OMITTED_SCORE = 0.4
# Below this score, the teacher's box is around nothing.
LEAST_TAUGHT_SCORE = 0.05


class _Cells(NamedTuple):
    """A batch's maps, flat: (cells, 2) centres, (N, cells) logits and (N, cells, 4) boxes."""

    centres: Tensor
    logits: Tensor
    boxes_xyxy: Tensor


class _Targets(NamedTuple):
    """What the labels ask of each cell. Those in a doubtful box are not `counted`."""

    scores: Tensor
    counted: Tensor
    boxes_xyxy: Tensor


def label_loss(batch: Sequence[Example], maps: Maps) -> Tensor:
    """Cross-entropy of the scores, and generalised IoU of the boxes."""
    found = _cells(maps)
    targets = _targets(batch, found)
    entropy = functional.binary_cross_entropy_with_logits(
        found.logits, targets.scores, targets.counted.float(), reduction="sum"
    )
    box_error = _box_error(found.boxes_xyxy, targets.boxes_xyxy, targets.scores)
    return (entropy + BOX_WEIGHT * box_error) / _normaliser(targets)


def pupil_loss(batch: Sequence[Example], maps: Maps, teacher_maps: Maps) -> Tensor:
    """As `label_loss`, but labels and teacher share each cell's target.

    The teacher has it alone where the labels are doubtful, or omit someone. People are assigned
    to the cells that do best for the teacher, so that the two ask for the same ones.
    """
    found = _cells(maps)
    taught = _cells(teacher_maps)
    targets = _targets(batch, taught)
    taught_scores = taught.logits.sigmoid()
    is_omitted = (targets.scores == 0) & (taught_scores >= OMITTED_SCORE)
    labels_share = torch.where(targets.counted & ~is_omitted, LABELS_SHARE, 0)
    from_labels = labels_share * targets.scores
    from_teacher = (1 - labels_share) * taught_scores
    entropy = functional.binary_cross_entropy_with_logits(
        found.logits, from_labels + from_teacher, reduction="sum"
    )
    taught_weights = torch.where(taught_scores > LEAST_TAUGHT_SCORE, from_teacher, 0)
    against_labels = _box_error(found.boxes_xyxy, targets.boxes_xyxy, from_labels)
    against_teacher = _box_error(found.boxes_xyxy, taught.boxes_xyxy, taught_weights)
    return (entropy + PUPIL_BOX_WEIGHT * (against_labels + against_teacher)) / _normaliser(targets)


def _cells(maps: Maps) -> _Cells:
    rows, columns = (torch.arange(side) for side in maps.logits.shape[1:])
    centres = (torch.cartesian_prod(rows, columns).flip(1) + 0.5) * STRIDE
    outward = torch.tensor([-1, -1, 1, 1])
    boxes_xyxy = centres.repeat(1, 2) + maps.sides.flatten(2).transpose(1, 2) * outward
    return _Cells(centres, maps.logits.flatten(1), boxes_xyxy)


@torch.no_grad()
def _targets(batch: Sequence[Example], found: _Cells) -> _Targets:
    scores = torch.zeros_like(found.logits)
    is_doubtful = torch.zeros_like(found.logits, dtype=torch.bool)
    boxes_xyxy = torch.zeros_like(found.boxes_xyxy)
    for index, example in enumerate(batch):
        people_xyxy = torch.from_numpy(example.people_xyxy).float()
        doubtful_xyxy = torch.from_numpy(example.doubtful_xyxy).float()
        if len(people_xyxy):
            owners, scores[index] = _assign(
                found.logits[index].sigmoid(), found.boxes_xyxy[index], found.centres, people_xyxy
            )
            boxes_xyxy[index] = people_xyxy[owners]
        is_doubtful[index] = (_offsets(found.centres, doubtful_xyxy) < 1).any(0)
    return _Targets(scores, (scores > 0) | ~is_doubtful, boxes_xyxy)


def _normaliser(targets: _Targets) -> Tensor:
    """The sum of the target scores, and at least one for each picture."""
    return targets.scores.sum().clamp(min=len(targets.scores))


def _box_error(found_xyxy: Tensor, wanted_xyxy: Tensor, weights: Tensor) -> Tensor:
    """The weighted sum of 1 - generalised IoU."""
    used = weights > 0
    overlap = _overlap(found_xyxy[used], wanted_xyxy[used])
    return weights[used] @ (1 - overlap.generalised_iou)


class _Overlap(NamedTuple):
    iou: Tensor
    generalised_iou: Tensor


def _overlap(first_xyxy: Tensor, second_xyxy: Tensor) -> _Overlap:
    """Leading axes broadcast."""
    a_low, a_high = first_xyxy.split(2, -1)
    b_low, b_high = second_xyxy.split(2, -1)
    shared = _area((a_high.minimum(b_high) - a_low.maximum(b_low)).clamp(min=0))
    union = _area(a_high - a_low) + _area(b_high - b_low) - shared + 1e-6
    hull = _area(a_high.maximum(b_high) - a_low.minimum(b_low)) + 1e-6
    return _Overlap(shared / union, shared / union - (hull - union) / hull)


def _area(sizes: Tensor) -> Tensor:
    return sizes[..., 0] * sizes[..., 1]


def _offsets(centres: Tensor, boxes_xyxy: Tensor) -> Tensor:
    """(boxes, cells): 0 at a box's centre, 1 on its edge. A thin box counts as one cell wide."""
    low, high = boxes_xyxy[:, None].split(2, -1)
    return ((2 * centres - low - high).abs() / (high - low).clamp(min=STRIDE + 0.1)).amax(-1)


def _assign(
    scores: Tensor, found_xyxy: Tensor, centres: Tensor, true_xyxy: Tensor
) -> tuple[Tensor, Tensor]:
    """Per cell, the person it answers for and the score it should give, which is 0 for nobody.

    Each person takes the cells inside their box that already do best (Feng et al. 2021):
    fitness = score^0.5 * IoU^4, less towards the box's edge, where a neighbour's cells are.
    """
    offsets = _offsets(centres, true_xyxy)
    iou = _overlap(true_xyxy[:, None], found_xyxy).iou
    fitness = (scores.sqrt() * iou**4 + 1e-9) * (1 - offsets**2).clamp(min=0)
    fitness *= fitness >= fitness.topk(CELLS_PER_PERSON).values[:, -1:]
    owners = (iou * (fitness > 0)).argmax(0)
    fitness *= owners == torch.arange(len(true_xyxy))[:, None]
    best = (iou * (fitness > 0)).amax(1, keepdim=True)
    return owners, (fitness / (fitness.amax(1, keepdim=True) + 1e-20) * best).amax(0)
