"""Detections that come from a file instead of a model."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Self

import numpy as np

from stream_app.core.errors import InputError
from stream_app.core.limits import MAX_BOXES
from stream_app.core.records import Detections, Frame
from stream_app.detection.detector import usable
from stream_app.formats import coco, idl, mot
from stream_app.formats.listed_box import ListedBox
from stream_app.weights import file_hash

log = logging.getLogger(__name__)


def _stem(name: str) -> str:
    # The Windows flavour understands both kinds of slash.
    return PureWindowsPath(name).stem.casefold()


class ListedDetector:
    """Boxes from MOT text, `.idl` or COCO JSON, in the file's order.

    Args:
        frame_names: each frame's file name, or None in a video. Boxes that name a picture are
            matched by its stem.
        threshold: the least score that counts. Scores are on no known scale, so None takes all.
        are_photos: if so, boxes of pictures that are not among them are passed over.
    """

    def __init__(
        self,
        path: Path,
        frame_names: Sequence[str | None],
        are_whole: bool = False,
        threshold: float | None = None,
        are_photos: bool = False,
    ) -> None:
        readers = {".json": coco.read_boxes, ".idl": idl.read_boxes}
        listed = readers.get(path.suffix.lower(), mot.read_boxes)(path)
        self.are_whole = are_whole
        self.hashes = {"detections": file_hash(path)}
        numbers = {_stem(name): n for n, name in enumerate(frame_names, start=1) if name}
        repeats = Counter(_stem(name) for name in frame_names if name)
        any_subset = are_photos and any(box.image and _stem(box.image) in numbers for box in listed)
        self._frames: dict[int, list[ListedBox]] = defaultdict(list)
        for box in listed:
            frame = box.frame
            if box.image and numbers:
                matches = repeats[_stem(box.image)]
                if matches == 0 and any_subset:
                    continue
                if matches != 1:
                    problem = "fits several pictures" if matches else "is not among the pictures"
                    raise InputError(f"{box.place}: {box.image} {problem}. Is this the right file?")
                frame = numbers[_stem(box.image)]
            _check(box, frame, len(frame_names))
            if threshold is None or box.score >= threshold:
                self._frames[frame].append(box)
                if len(self._frames[frame]) > MAX_BOXES:
                    raise InputError(
                        f"{box.place}: over {MAX_BOXES} boxes in one frame; filter them."
                    )
        if not listed:
            log.warning("%s lists no box, so nobody will be found.", path)
        elif not self._frames:
            raise InputError(f"{path} has no usable box: none reaches the score {threshold}.")
        # Photos differ in size, so one of them says nothing about the others' boxes.
        self._unchecked = [] if are_photos else listed

    def anew(self) -> Self:
        return self

    def detect(self, frame: Frame) -> Detections:
        if self._unchecked:
            _check_some_inside(self._unchecked, frame)
            self._unchecked = []
        listed = self._frames.get(frame.number, [])
        boxes_xyxy = np.array([box.box_xyxy for box in listed]).reshape(-1, 4)
        scores = np.array([box.score for box in listed])
        return Detections(boxes_xyxy, scores, np.ones(len(listed), dtype=bool), self.are_whole)


def _check_some_inside(listed: Sequence[ListedBox], frame: Frame) -> None:
    if not usable(np.array([box.box_xyxy for box in listed]), frame.image).any():
        height, width = frame.image.shape[:2]
        raise InputError(
            f"{listed[0].place}: no usable box, as this and all others lie outside the picture of "
            f"{width}x{height}. Is this the right file?"
        )


def _check(box: ListedBox, frame: int, frame_count: int) -> None:
    if frame < 1:
        raise InputError(f"{box.place}: frame {frame}, but frames count from 1. Add 1 to them all.")
    if frame > frame_count:
        raise InputError(
            f"{box.place}: frame {frame} is past the last frame, {frame_count}. Check the file."
        )
    if not math.isfinite(box.score):
        raise InputError(f"{box.place}: the score is not finite. Mend or remove it.")
