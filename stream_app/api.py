"""The Python interface. docs/api.md has examples."""

import logging
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from datetime import datetime
from numbers import Real
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from stream_app.config import Settings, load_settings
from stream_app.core import boxes as box_math
from stream_app.core.arguments import checked, numbers
from stream_app.core.durations import seconds_in
from stream_app.core.errors import InputError
from stream_app.core.limits import MAX_BOXES, check_frame_size
from stream_app.core.records import Detections, Frame, FrameResult, TrackSummary
from stream_app.core.workers import Workers
from stream_app.detection.detector import ModelDetector
from stream_app.measures.scene_file import read_scene
from stream_app.results import folder
from stream_app.results.record import AnalysisRecord
from stream_app.results.stored_results import StoredResults
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study
from stream_app.solver.models import Models
from stream_app.tracking.engine import Engine
from stream_app.tracking.loop import FrameLoop
from stream_app.video.sources import open_source
from stream_app.video.span import Span

log = logging.getLogger(__name__)


def _settings(config: str | Path, changes: Mapping[str, object] | None) -> Settings:
    return load_settings(config, [f"{key}={value}" for key, value in (changes or {}).items()])


@checked
def track(
    source: str | Path | int,
    *,
    config: str | Path = "default",
    settings: Mapping[str, object] | None = None,
    causal: bool = False,
    start: float = 0.0,
    end: float = float("inf"),
    stride: int = 1,
    max_frames: int | None = None,
    fps: float | None = None,
    rotate: int = 0,
    workers: int | None = None,
) -> Generator[FrameResult, None, None]:
    """One result per frame of whatever `run` reads, with the meaning of its options.

    Nothing is opened before the first result is asked for. Closing the generator, or dropping
    it, releases the source.
    """
    if workers is not None and workers < 1:
        raise InputError("workers must be 1 or more.")
    chosen = _settings(config, settings)
    span = Span(start, end, stride, max_frames, rotate)
    if causal:
        chosen = chosen.changed("delay.seconds=0")
    with Workers(workers) as crew, closing(open_source(str(source), fps, chosen.live)) as opened:
        engine = Engine(opened, span, chosen, crew, lambda: ModelDetector(chosen))
        look_ahead = engine.loop.look_ahead(0 if opened.live else chosen.delay.seconds)
        with closing(engine.steps(span)) as steps:
            for observation in look_ahead.revised(step.observation for step in steps):
                yield observation.result


class Pipeline:
    """The method on your own frames, one at a time and causally.

    `box_kind` says whether the boxes you may give include people's hidden parts.
    """

    @checked
    def __init__(
        self,
        config: str | Path = "default",
        settings: Mapping[str, object] | None = None,
        *,
        box_kind: Literal["visible", "whole"] = "visible",
    ) -> None:
        chosen = _settings(config, settings)
        self._detector = _GivenOrDetected(chosen, box_kind == "whole")
        self._loop = FrameLoop(Models(chosen), self._detector, "frames")
        self._count = 0
        self._time = -np.inf

    def process(
        self,
        image: ArrayLike,
        time: float,
        boxes: ArrayLike | None = None,
        scores: ArrayLike | None = None,
    ) -> FrameResult:
        """Args:
        image: (height, width, 3) bytes in OpenCV's order, BGR.
        time: in seconds, and never less than the last.
        boxes: (N, 4) x1, y1, x2, y2 in pixels. Without them, the detector runs.
        scores: (N,), on any scale.
        """
        if not isinstance(time, Real):
            raise InputError(f"time must be a number of seconds, not this {type(time).__name__}.")
        if not hasattr(image, "__array__") and not hasattr(image, "__array_interface__"):
            raise InputError(f"The image must be an array, not this {type(image).__name__}.")
        image = np.ascontiguousarray(image)
        if image.dtype != np.uint8 or image.shape[2:] != (3,) or not image.size:
            raise InputError(
                f"The image must be (height, width, 3) uint8, not {image.shape} {image.dtype}."
            )
        check_frame_size(image.shape[1], image.shape[0], "The image")
        if not self._time <= time < np.inf or time == -np.inf:
            raise InputError(
                f"Time must be finite and not go back, but {time} follows {self._time}."
            )
        self._detector.give(boxes, scores)
        self._count = self._count + 1
        self._time = time
        return self._loop.process(Frame(self._count, float(time), image)).result


class _GivenOrDetected:
    def __init__(self, settings: Settings, are_whole: bool) -> None:
        self.are_whole = are_whole
        self.hashes = dict[str, str]()
        self._settings = settings
        self._model: ModelDetector | None = None
        self._given: Detections | None = None

    def give(self, boxes: ArrayLike | None, scores: ArrayLike | None) -> None:
        self._given = None
        if boxes is None:
            if self.are_whole:
                raise InputError(
                    "With box_kind='whole', give boxes with every frame; [] for nobody."
                )
            return
        corners = numbers("boxes", boxes)
        if corners.size and corners.shape[1:] != (4,):
            raise InputError(f"boxes must have shape (N, 4), not {corners.shape}.")
        corners = box_math.ordered(corners.reshape(-1, 4))
        values = np.ones(len(corners)) if scores is None else numbers("scores", scores)
        if values.shape != (len(corners),) or not np.isfinite(values).all():
            raise InputError("scores must hold one finite number per box.")
        if len(corners) > MAX_BOXES:
            raise InputError(f"Over {MAX_BOXES} boxes in one frame; filter them.")
        if corners.any() and np.abs(corners).max() <= 1:
            raise InputError("The boxes are in 0..1. Multiply them by the frame's size.")
        given = Detections(corners, values, np.ones(len(corners), dtype=bool), self.are_whole)
        self._given = given.select(np.all(np.isfinite(corners), axis=1))

    def anew(self) -> Self:
        return self

    def detect(self, frame: Frame) -> Detections:
        if self._given is not None:
            return self._given
        self._model = self._model or ModelDetector(self._settings)
        return self._model.detect(frame)


class Results:
    """A results folder, with the corrections in its `edits.toml`. Iterating streams every frame.

    Attributes:
        record: the content of `run.json`.
        tracks: each track's summary and final verdict, by id. Photos have none.
    """

    @checked
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        record = folder.read_record(self.path, AnalysisRecord)
        self.record: dict[str, Any] = record.model_dump(mode="json")
        self._stored = StoredResults(self.path, record)
        self.tracks: dict[int, TrackSummary] = self._stored.tracks()

    def __iter__(self) -> Iterator[FrameResult]:
        return self._stored.frames()

    def accepted(self) -> Iterator[FrameResult]:
        """Every frame without rejected detections and rejected tracks, as exports have it."""
        return self._stored.accepted()

    @checked
    def measure(
        self,
        scene: str | Path,
        interval: str | float = "15m",
        clock: datetime | None = None,
        time_zone: str | None = None,
    ) -> dict[str, list[dict[str, Any]]]:
        """The rows of each table that `measure` writes, by its name. Nothing is written."""
        runs = [StoredRun.of(self.path)]
        runs[0].time_zone = time_zone
        study = build_study(runs, read_scene(Path(scene)), seconds_in(interval), clock)
        for note in study.notes:
            log.warning("%s", note)
        return {name: table.rows for name, table in study.tables().items()}
