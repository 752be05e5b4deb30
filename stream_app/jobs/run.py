"""The `run` job: a video in, a folder of results out."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from threading import Event
from typing import Any

from stream_app.config import Settings
from stream_app.core.ahead import ahead
from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.records import Frame
from stream_app.jobs.options import RunOptions, choose_detector
from stream_app.jobs.orientation import Orientation
from stream_app.output import anonymize, exports, folder, ledger, report
from stream_app.output.disk import DiskWatch, check_room
from stream_app.output.recording import Recording
from stream_app.output.sinks import Annotated, Delayed, Sink
from stream_app.output.thumbnails import Thumbnails
from stream_app.output.window import Window, check_display
from stream_app.scene.models import Models
from stream_app.temporal.loop import FrameLoop, Step
from stream_app.video.folder import FrameFolder
from stream_app.video.sources import open_source

log = logging.getLogger(__name__)

VIDEO = "annotated.mp4"
# With fewer frames a second, someone walks further than their own height between two.
LEAST_WALKING_FPS = 0.9


class Run:
    """Making one checks the input and loads the models, and writes nothing.

    Setting `stop` ends the run after the current frame, with every file complete up to there.
    """

    def __init__(self, source: str | Path, settings: Settings, options: RunOptions) -> None:
        self.stop = Event()
        if options.show:
            check_display()
        folder.check_free(options.output, options.overwrite)
        check_room(options.output or Path(), settings.output.reserve_mb)
        self.source = open_source(source, options.fps, settings.live)
        try:
            if self.source.live:
                settings = settings.changed("delay.seconds=0")
            if options.anonymize:
                settings = settings.changed("detector.wider=1")
            exports.check(options.exports, options.image_stride, self.source.path)
            detector = choose_detector(settings, options, self.source.frame_names)
            models = Models(settings)
            self._hashes = detector.hashes | models.load()
            self._search = anonymize.Search(settings, detector) if options.anonymize else None
        except BaseException:
            self.source.close()
            raise
        self._settings = settings
        self._options = options
        self.frame_count = options.span.count(self.source.frame_count, self.source.fps)
        self._loop = FrameLoop(models.solver, detector, self.source.name)
        self._window = Window(self.stop, may_pause=not self.source.live)
        self._output: folder.ResultsFolder | None = None
        self._trouble: InputError | None = None
        if (fps := self.source.fps / options.span.stride) < LEAST_WALKING_FPS:
            log.warning(
                "%.2g frames a second is too low a rate to follow walkers. People keep their id "
                "while they stay in place; others may be counted more than once.",
                fps,
            )

    def execute(
        self, on_frame: Callable[[Frame], None] = lambda frame: None, **record: Any
    ) -> folder.ResultsFolder:
        """`record` goes into `run.json`."""
        options = self._options
        source = self.source
        started = time.perf_counter()
        with ExitStack() as stack:
            stack.callback(self._window.close)
            running = stack.enter_context(
                closing(self._loop.run(source, options.span, self._attend))
            )
            steps = self._until_stopped(running)
            # The first frame proves that the run can start, before anything is made or removed.
            if (first := next(steps, None)) is None:
                empty = InputError(f"{source.name} gave no frames between --start and --end.")
                raise self._trouble or empty
            first_seconds = time.perf_counter() - started
            output = self._output = stack.enter_context(self._create(record))
            disk = DiskWatch(output, self._settings.output.reserve_mb, self.frame_count, self._fail)
            thumbnails = Thumbnails(self._settings.verification)
            with ExitStack() as files:
                book = ledger.Ledger(output.path, files)
                sinks = self._sinks(output, files, [book, thumbnails, disk])
                last = self._write(chain([first], steps), [thumbnails.cuttings, *sinks], on_frame)
            self._attend()

            counts = dict(book.counts) | output.record.get("counts", {})
            if source.live:
                counts["dropped_frames"] = last.number - counts["frames"]
            whole = {"first_frame": first_seconds, "total": time.perf_counter() - started}
            seconds = self._loop.stopwatch.seconds | whole
            output.save(
                counts=counts,
                seconds={stage: round(value, 3) for stage, value in seconds.items()},
                clock_jumps=[asdict(j) for j in source.clock_jumps if j.frame <= last.number],
            )
            try:
                self._export(output, disk)
            finally:
                page = output.path / report.NAME
                report.write(page, source.name, output.record, thumbnails, book.timeline)
        if self._trouble:
            raise InputError(f"{self._trouble} What was processed is in {output.path}.")
        return output

    def _export(self, output: folder.ResultsFolder, disk: DiskWatch) -> None:
        """A run is complete only with its exports."""
        options = self._options
        if trouble := disk.trouble():
            self._fail(trouble)
        else:
            exports.export(output, options.exports, options.image_stride)
        # Being stopped is how a live run ends.
        output.is_finished = not trouble and (self.source.live or not self.stop.is_set())
        output.save(completed=output.is_finished and not self._trouble)

    def _write(
        self, steps: Iterator[Step], sinks: list[Sink], on_frame: Callable[[Frame], None]
    ) -> Frame:
        """Returns the last frame."""
        timed = self._loop.stopwatch
        for frame, observation in steps:
            with timed("write"):
                for sink in sinks:
                    sink.write(frame, observation)
            on_frame(frame)
        with timed("write"):
            for sink in sinks:
                sink.close()
        return frame

    def _sinks(
        self, output: folder.ResultsFolder, files: ExitStack, revised: list[Sink]
    ) -> list[Sink]:
        """`revised` take the look-ahead's results, as the video and the window do."""
        options = self._options
        settings = self._settings

        def recording(name: str, sound: bool) -> Recording:
            fps = self.source.fps / options.span.stride
            made = Recording(output, name, self.source, fps, settings, sound)
            return files.enter_context(closing(made))

        causal: list[Sink] = (
            [] if options.detections else [Orientation(settings, options.span.rotate)]
        )
        if self._search:
            covered = recording(anonymize.VIDEO, sound=False)
            margin = settings.anonymize.margin
            causal.append(anonymize.Anonymizer(self._search, covered, margin, output))
        video = recording(VIDEO, sound=True)
        output.record["videos"] = video.files
        viewers = [video.write] * options.video + [self._window.show] * options.show
        if viewers:
            revised = [Annotated(viewers), *revised]
        if not settings.delay.seconds:
            return causal + revised
        frames = None
        if viewers:
            frames = files.enter_context(closing(ahead(self.source.frames(options.span), 1)))
        return [*causal, Delayed(settings.delay.seconds, frames, revised)]

    def _create(self, record: dict[str, Any]) -> AbstractContextManager[folder.ResultsFolder]:
        options = self._options
        source = self.source
        files = [VIDEO] * options.video + [anonymize.VIDEO] * options.anonymize
        files += [*ledger.FILES, report.NAME, *(exports.FILES[kind] for kind in options.exports)]
        frames = source.files if isinstance(source, FrameFolder) else []
        return folder.create(
            options.output,
            source.path.absolute().stem if source.path else source.name,
            files,
            inputs=filter(None, (source.path, options.detections, *frames)),
            overwrite=options.overwrite,
            command="run",
            source=source.location,
            live=source.live,
            source_fingerprint=fingerprint(source.files),
            fps=source.fps,
            retimed=options.fps is not None,
            stride=options.span.stride,
            rotate=options.span.rotate,
            settings=self._settings.model_dump(mode="json"),
            models=self._hashes,
            **record,
            frame_names=[path.name for path in frames],
        )

    def _until_stopped(self, steps: Iterator[Step]) -> Iterator[Step]:
        """Ends quietly at damage, so that every file is completed before that is reported."""
        try:
            for step in steps:
                yield step
                self._attend()
                if self.stop.is_set():
                    return
        except InputError as error:
            self._trouble = error

    def _fail(self, trouble: InputError) -> None:
        self._trouble = trouble
        self.stop.set()

    def _attend(self) -> None:
        """What cannot wait for the next frame, which a live source may never send."""
        self._window.poll()
        outages = list(map(asdict, self.source.outages))
        if self._output and outages != self._output.record["outages"]:
            self._output.save(outages=outages)
        if self.stop.is_set():
            self.source.close()
