"""How much of a person can be seen."""

from collections.abc import Sequence

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import box_map, reframe, to_grid
from stream_app.occlusion.graph import Edge


def visible_share(
    mask: Mask | None, whole_box_xyxy: Array, blockers: Sequence[Mask | None], mean_shape: Array
) -> float:
    """The mask's area over the area expected without occlusion.

    What is missing is the mean shape, placed on the whole box, wherever a blocker's mask lies
    or the person's own mask falls clearly short of that box.
    """
    if mask is None:
        return 0.0
    window, grid = boxes.windows(whole_box_xyxy), (mean_shape.shape[0], mean_shape.shape[1])
    # A stride swings the mask's edges about the steady whole box.
    reach = boxes.grow(mask.visible_box_xyxy, boxes.sizes(whole_box_xyxy) * [0.15, 0.04])
    hidden = 1 - box_map(to_grid(reach, window, grid), grid)
    if any(blockers):
        rect = Rect.around(window)
        covered = (label_image(list(blockers), rect) > 0).astype(np.float32)
        hidden = np.maximum(hidden, reframe(covered, np.array(rect, dtype=float), window, grid))
    expected = np.where(mean_shape > 0.15, mean_shape, 0)
    return float(mask.area / (mask.area + (hidden * expected).mean() * boxes.areas(window)))


def visible_shares(
    masks: Sequence[Mask | None],
    whole_boxes_xyxy: Sequence[Array],
    edges: Sequence[Edge],
    accepted: Array,
    mean_shape: Array,
) -> list[float]:
    blockers: list[list[Mask | None]] = [[] for _ in masks]
    for front, behind, _ in edges:
        if accepted[front]:
            blockers[behind].append(masks[front])
    people = zip(masks, whole_boxes_xyxy, blockers, strict=True)
    return [visible_share(mask, box, in_front, mean_shape) for mask, box, in_front in people]
