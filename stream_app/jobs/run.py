"""The `run` job: a video in, a folder of results out."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from threading import Event
from typing import TextIO

from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.records import TrackSummary
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.detection.listed import ListedDetector
from stream_app.formats import results, tables
from stream_app.jobs import exports, folder
from stream_app.models import Models
from stream_app.pipeline import Pipeline
from stream_app.render import overlay
from stream_app.tracking.delay import look_ahead
from stream_app.tracking.observation import Observation
from stream_app.tracking.summary import TrackLog
from stream_app.video.sources import FrameFolder, Source, Span, open_source
from stream_app.video.writer import VideoWriter

VIDEO = "annotated.mp4"


@dataclass(frozen=True)
class RunOptions:
    """Attributes:
    detections: a file of boxes to use instead of a detector; whole boxes if `whole_boxes`.
    exports: keys of `exports.FILES`.
    """

    output: Path | None = None
    overwrite: bool = False
    detections: Path | None = None
    whole_boxes: bool = False
    fps: float | None = None
    span: Span = field(default_factory=Span)
    video: bool = True
    exports: list[str] = field(default_factory=list)


class Run:
    """Making one checks the input and loads the models, and writes nothing.

    Setting `stop` ends the run after the current frame, with every file complete up to there.
    """

    def __init__(self, path: Path, settings: Settings, options: RunOptions) -> None:
        self.stop = Event()
        self._settings, self._options = settings, options
        self._source = source = open_source(path, options.fps)
        folder.check_free(options.output, options.overwrite)
        self.frame_count = options.span.count(source)
        detector: Detector
        if options.detections:
            threshold = settings.detector.threshold
            detector = ListedDetector(
                options.detections, source.frame_names(), options.whole_boxes, threshold
            )
        else:
            detector = ModelDetector(settings.detector, settings.device)
        models = Models(settings)
        self._hashes = detector.hashes | models.load()
        self._pipeline = Pipeline(models, detector, path.absolute().name)
        self._damage: InputError | None = None

    def _observe(self, on_frame: Callable[[], None]) -> Iterator[Observation]:
        """Ends quietly at damage, so that the results held for look-ahead are still written."""
        try:
            for frame in self._options.span.select(self._source.frames()):
                yield self._pipeline.process(frame)
                on_frame()
                if self.stop.is_set():
                    return
        except InputError as error:
            self._damage = error

    def execute(self, on_frame: Callable[[], None] = lambda: None) -> folder.ResultsFolder:
        options, source, started = self._options, self._source, time.perf_counter()
        observations = self._observe(on_frame)
        # The first frame proves that the run can start, before anything is made or removed.
        if (first := next(observations, None)) is None:
            raise self._damage or InputError(
                f"{source.path} has no frames between --start and --end."
            )
        files = [VIDEO] * options.video + [results.NAME, tables.VERIFICATION, tables.TRACKS]
        files += [exports.FILES[kind] for kind in options.exports]
        with folder.create(
            options.output, source.path.absolute().stem, files,
            filter(None, (source.path, options.detections)), options.overwrite,
            command="run", source=str(source.path), fps=source.fps,
            settings=self._settings.model_dump(mode="json"), models=self._hashes,
            frame_names=source.frame_names() if isinstance(source, FrameFolder) else [],
        ) as output:  # fmt: skip
            with ExitStack() as stack:
                tables_sink = _Tables(output.path, stack)
                sinks: list[Callable[[Observation], None]] = [tables_sink.write]
                if options.video:
                    fps, quality = source.fps / options.span.stride, self._settings.output.quality
                    writer = stack.enter_context(
                        closing(VideoWriter(output.path / VIDEO, fps, quality))
                    )
                    sinks.append(_annotator(source, options.span, writer))
                for observation in look_ahead(
                    chain([first], observations), self._settings.delay.seconds
                ):
                    with self._pipeline.stopwatch("write"):
                        for sink in sinks:
                            sink(observation)
                tables_sink.finish()
            seconds = self._pipeline.stopwatch.seconds | {"total": time.perf_counter() - started}
            output.save(
                completed=not (self._damage or self.stop.is_set()),
                counts=dict(tables_sink.counts),
                seconds={stage: round(value, 3) for stage, value in seconds.items()},
            )
            exports.export(output, options.exports)
        if self._damage:
            raise InputError(f"{self._damage} The results up to there are in {output.path}.")
        return output


def _annotator(source: Source, span: Span, writer: VideoWriter) -> Callable[[Observation], None]:
    # A second, trailing read of the source spares the look-ahead from holding any pictures.
    frames = span.select(source.frames())

    def annotate(observation: Observation) -> None:
        frame = next(frames)
        writer.write(overlay.draw(frame.image, observation.result), frame.time)

    return annotate


class _Tables:
    """Writes the results and both CSV files, flushed after every frame."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        def start(name: str, header: str) -> TextIO:
            file = stack.enter_context((path / name).open("w", buffering=1, encoding="utf-8"))
            file.write(header)
            return file

        self._results = start(results.NAME, "")
        self._verification = start(tables.VERIFICATION, tables.VERIFICATION_HEADER)
        self._tracks = start(tables.TRACKS, tables.TRACKS_HEADER)
        self._log = TrackLog()
        keys = "frames", "people", "detections", "rejected_detections", "rejected_tracks"
        self.counts = Counter(dict.fromkeys(keys, 0))

    def write(self, observation: Observation) -> None:
        result = observation.result
        self._results.write(results.to_line(result))
        self._verification.write("".join(tables.verification_rows(result)))
        self._write_tracks(self._log.add(observation))
        verdicts = [person.verified for person in result.people if person.state == "detected"]
        self.counts.update(
            frames=1, detections=len(verdicts), rejected_detections=verdicts.count(False)
        )

    def finish(self) -> None:
        self._write_tracks(self._log.close())

    def _write_tracks(self, tracks: list[TrackSummary]) -> None:
        for track in tracks:
            self._tracks.write(tables.track_row(track))
            self.counts["people" if track.verified else "rejected_tracks"] += 1
