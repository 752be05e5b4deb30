"""A sequence with its truth, made into others: slower, cropped, panned, mirrored, frozen or cut."""

import math
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.video.source import Source
from stream_app.video.span import Span

# The footage plays for this many seconds between two freezes or cuts, and one pan takes as long.
PERIOD_SECONDS = 5.0
FREEZE_SECONDS = 1.0, 2.5
CUT_SECONDS = 3.0, 8.0


@dataclass(frozen=True)
class Variation:
    """Attributes:
    fps: frames are dropped down to about this rate.
    crop: the shares of the picture that are kept, as left, top, right and bottom.
    pans: the crop swings across the picture and back.
    speed: how many times faster it plays.
    """

    fps: float = math.inf
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)
    is_mirrored: bool = False
    pans: bool = False
    freezes: bool = False
    cuts: bool = False
    speed: float = 1.0


VARIATIONS = (
    Variation(),
    Variation(fps=2, is_mirrored=True),
    Variation(fps=8, crop=(0.3, 0, 0.8, 1), is_mirrored=True),
    Variation(fps=10, cuts=True),
    Variation(fps=5, freezes=True),
    Variation(fps=8, crop=(0, 0, 0.45, 1), pans=True),
    Variation(fps=7, crop=(0, 0.3, 1, 0.65)),
    Variation(fps=1),
    Variation(fps=4, is_mirrored=True, speed=4),
    Variation(fps=7, crop=(0.1, 0, 1, 1), is_mirrored=True, cuts=True),
    Variation(fps=3, crop=(0.5, 0, 1, 1)),
    Variation(fps=0.4),
)


class Truth(NamedTuple):
    """One frame's whole boxes. A box on those that are `unsure` is neither right nor wrong."""

    ids: Array
    boxes_xyxy: Array
    unsure_xyxy: Array


class VariedSource(Source):
    """`truths` grows by one as each frame is given."""

    def __init__(self, sequence: MotSequence, variation: Variation, seed: int) -> None:
        self._source = sequence.source()
        self._pedestrians = sequence.pedestrians()
        self._unsure = sequence.unsure()
        self._variation = variation
        self._seed = seed
        self._stride = max(1, round(self._source.fps / variation.fps))
        self.name = self.location = sequence.name
        self.fps = self._source.fps / self._stride * variation.speed
        self.pixels = self._source.pixels
        self.truths: list[Truth] = []
        self._cuts = 0

    def frame_names(self) -> list[str | None]:
        raise NotImplementedError("Its length is known only once it has been read.")

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        self.truths = []
        self._cuts = 0
        with closing(self._played()) as played:
            for number, frame in enumerate(played, start=1):
                time = (number - 1) / self.fps
                crop = self._crop(frame, time)
                image = frame.image[crop.slices]
                self.truths.append(self._truth(frame.number, crop))
                image = image[:, ::-1] if self._variation.is_mirrored else image
                yield Frame(number, time, np.ascontiguousarray(image))

    def _played(self) -> Generator[Frame, None, None]:
        """Half of the freezes lose what happens meanwhile, as a camera's do."""
        rng = np.random.default_rng(self._seed)
        variation = self._variation
        resumes_at = 0.0
        with closing(self._source.frames(Span(stride=self._stride))) as frames:
            for frame in (frame for frame in frames if frame.time >= resumes_at):
                yield frame
                if frame.time - resumes_at < PERIOD_SECONDS:
                    continue
                resumes_at = frame.time
                if variation.cuts:
                    resumes_at += rng.uniform(*CUT_SECONDS)
                    self._cuts += 1
                if variation.freezes:
                    seconds = rng.uniform(*FREEZE_SECONDS)
                    yield from [frame] * round(seconds * self.fps)
                    resumes_at += seconds * rng.integers(2)

    def _crop(self, frame: Frame, time: float) -> Rect:
        shares = np.array(self._variation.crop, dtype=float)
        if self._variation.pans:
            shares[::2] += (1 - shares[2]) * (1 - math.cos(math.pi * time / PERIOD_SECONDS * 2)) / 2
        size = np.array(frame.image.shape[1::-1])
        corner = np.floor(shares[:2] * size)
        extent = np.floor(np.subtract(self._variation.crop[2:], self._variation.crop[:2]) * size)
        return Rect(*np.append(corner, corner + extent).astype(int).tolist())

    def _truth(self, number: int, crop: Rect) -> Truth:
        rows, unsure = (each[each[:, 0] == number] for each in (self._pedestrians, self._unsure))
        # After a cut, everyone is someone else.
        ids = rows[:, 1] + self._cuts * (self._pedestrians[:, 1].max() + 1)
        return Truth(ids.astype(int), self._moved(rows, crop), self._moved(unsure, crop))

    def _moved(self, rows: Array, crop: Rect) -> Array:
        boxes_xyxy = whole_boxes(rows) - np.tile(crop[:2], 2)
        if self._variation.is_mirrored:
            boxes_xyxy[:, ::2] = crop.shape[1] - boxes_xyxy[:, [2, 0]]
        return boxes_xyxy
