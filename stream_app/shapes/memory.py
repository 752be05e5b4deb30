"""Shapes from frame to frame: carried by the refiner between readings, and blended at them."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from stream_app.config import ShapeSettings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.records import Frame
from stream_app.core.resample import crop, warp
from stream_app.shapes.evidence import ShapeEvidence, ShapeProposer

_FLOW_SHAPE = (72, 40)
_GREY_TOLERANCE = 12.0
# Two boxes show the same person if they overlap this much, and by this margin more than others.
_SAME_PERSON, _MARGIN = 0.55, 0.15
_LEAST_OVERLAP = 0.5
_LONGEST_STEP = 0.09
"""Seconds between frames, beyond which the last shape says little about a walker's legs."""


@dataclass(frozen=True, eq=False)
class _Seen:
    """`reads` is how often the models have read this person."""

    shape: ShapeEvidence
    image: Image
    reads: int = 1


class ShapeMemory:
    """Pairs boxes with the last frame's by overlap, so that it need not wait for the tracker.

    If `hurried`, shapes are carried twice as long and as far, or dropped frames would breed more.
    """

    def __init__(self, proposer: ShapeProposer, settings: ShapeSettings) -> None:
        self._proposer, self._settings = proposer, settings
        self._enabled = proposer.network and (settings.previous_frame or settings.reuse_seconds)
        self._last: list[_Seen] = []
        self.hurried = False
        self._time = self._read_time = -np.inf
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
        self._flow.setFinestScale(0)
        self._flow.setGradientDescentIterations(8)
        self._flow.setVariationalRefinementIterations(0)
        self._grid = np.indices(_FLOW_SHAPE, dtype=np.float32)[::-1].transpose(1, 2, 0).copy()

    def propose_all(
        self,
        frame: Frame,
        boxes_xyxy: Array,
        are_whole: bool = False,
        neighbours_xyxy: Array | None = None,
    ) -> list[ShapeEvidence]:
        """One per box. Without `neighbours_xyxy`, the other boxes are its neighbours."""
        step, self._time, now = frame.time - self._time, frame.time, []
        # Everyone is read in the same frames, so that whole groups are cut together.
        recent = frame.time - self._read_time <= self._settings.reuse_seconds * (1 + self.hurried)
        if not (may_reuse := recent and step > 0 and step < _LONGEST_STEP * (1 + self.hurried)):
            self._read_time = frame.time
        for index, (box, last) in enumerate(zip(boxes_xyxy, self._pair(boxes_xyxy), strict=True)):
            others = np.delete(boxes_xyxy, index, 0) if neighbours_xyxy is None else neighbours_xyxy
            now.append(self._propose(frame, box, are_whole, others, last, may_reuse))
        self._last = now if self._enabled else []
        return [seen.shape for seen in now]

    def read_again(self, frame: Frame, shape: ShapeEvidence, others: Array) -> ShapeEvidence:
        """The same person among other neighbours. It changes nothing, so any thread may ask."""
        return self._read(frame, shape.box_xyxy, shape.is_whole, others, 0)

    def _pair(self, boxes_xyxy: Array) -> list[_Seen | None]:
        last_xyxy = np.array([seen.shape.box_xyxy for seen in self._last]).reshape(-1, 4)
        overlaps, pairs = (
            boxes.iou(boxes_xyxy, last_xyxy),
            list[_Seen | None]([None] * len(boxes_xyxy)),
        )
        for new, old in np.argwhere(overlaps >= _SAME_PERSON).tolist():
            near = overlaps[new, old] - _MARGIN
            if (overlaps[new] > near).sum() == (overlaps[:, old] > near).sum() == 1:
                pairs[new] = self._last[old]
        return pairs

    def _propose(
        self, frame: Frame, box: Array, is_whole: bool, others: Array, last: _Seen | None,
        may_reuse: bool,
    ) -> _Seen:  # fmt: skip
        if last is None or (old := last.shape.network) is None:
            return _Seen(self._read(frame, box, is_whole, others, 0), frame.image)
        if may_reuse and self._proposer.refiner:
            own = self._proposer.refiner(frame.image, box, is_whole, others, old.own)
            if np.minimum(own, old.own).sum() > _LEAST_OVERLAP * np.maximum(own, old.own).sum():
                maps = replace(old, own=own)
                carried = replace(last.shape, box_xyxy=box, network=maps, carried=True)
                return _Seen(carried, frame.image, last.reads)
        shape = self._read(frame, box, is_whole, others, last.reads)
        assert shape.network
        grey, old_grey = _grey(frame.image, shape), _grey(last.image, last.shape)
        flow = self._flow.calc(grey, old_grey, None)  # type: ignore[call-overload]
        error = cv2.absdiff(grey, warp(old_grey, self._grid + flow)).astype(np.float32)
        size, own = old.own.shape[::-1], shape.network.own
        agreement = cv2.resize(np.exp(-np.square(cv2.blur(error, (3, 3)) / _GREY_TOLERANCE)), size)
        moved = warp(old.own, _rescaled(flow, size))
        own = own + self._settings.previous_frame * agreement * (moved - own)
        return _Seen(
            replace(shape, network=replace(shape.network, own=own)), frame.image, last.reads + 1
        )

    def _read(
        self, frame: Frame, box: Array, is_whole: bool, others: Array, turn: int
    ) -> ShapeEvidence:
        """Where time is short, the network's views take turns, and the blend averages them."""
        views = self._proposer.views
        if self._settings.reuse_seconds:
            views = (views[turn % len(views)],)
        return self._proposer.propose(frame.image, box, is_whole, others, views)


def _grey(image: Image, shape: ShapeEvidence) -> Array:
    return cv2.cvtColor(crop(image, shape.window_xyxy, _FLOW_SHAPE), cv2.COLOR_BGR2GRAY)


def _rescaled(flow: Array, size: tuple[int, ...]) -> Array:
    """Where each pixel of a map of this size comes from."""
    origins = cv2.resize(flow, size)
    for axis, places in enumerate((np.arange(size[0]), np.arange(size[1])[:, None])):
        origins[..., axis] *= size[axis] / flow.shape[1 - axis]
        origins[..., axis] += places.astype(np.float32)
    return origins
