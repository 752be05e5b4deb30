"""The `run` job: a video in, a folder of results out."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from threading import Event
from typing import Any

from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.detection.listed import ListedDetector
from stream_app.jobs import anonymize, exports, folder, ledger
from stream_app.jobs.disk import DiskWatch
from stream_app.jobs.options import RunOptions
from stream_app.jobs.recording import Recording
from stream_app.models import Models
from stream_app.pipeline import FrameLoop
from stream_app.render import overlay, report
from stream_app.render.timeline import Thumbnails
from stream_app.render.window import Window, check_display
from stream_app.tracking.delay import look_ahead
from stream_app.tracking.observation import Observation
from stream_app.video.folder import FrameFolder
from stream_app.video.sources import Source, open_source

VIDEO = "annotated.mp4"
Step = tuple[Frame, Observation]


def choose_detector(source: Source, settings: Settings, options: RunOptions) -> Detector:
    if not options.detections:
        return ModelDetector(settings)
    names, threshold = source.frame_names(), settings.detector.threshold
    return ListedDetector(options.detections, names, options.whole_boxes, threshold)


class Run:
    """Making one checks the input and loads the models, and writes nothing.

    Setting `stop` ends the run after the current frame, with every file complete up to there.
    """

    def __init__(self, source: str | Path, settings: Settings, options: RunOptions) -> None:
        self.stop = Event()
        if options.show:
            check_display()
        folder.check_free(options.output, options.overwrite)
        self.source = open_source(source, options.fps, settings.live)
        try:
            if self.source.live:
                settings = settings.changed("delay.seconds=0")
            exports.check(options.exports, options.image_stride, self.source.path)
            detector, models = choose_detector(self.source, settings, options), Models(settings)
            self._hashes = detector.hashes | models.load()
            self._search = anonymize.Search(settings, detector) if options.anonymize else None
        except BaseException:
            self.source.close()
            raise
        self._settings, self._options = settings, options
        self.frame_count = options.span.count(self.source.frame_count, self.source.fps)
        self._loop = FrameLoop(models, detector, self.source.name)
        self._window = Window(self.stop, may_pause=not self.source.live)
        self._output: folder.ResultsFolder | None = None
        self._trouble: InputError | None = None

    def execute(
        self, on_frame: Callable[[Frame], None] = lambda frame: None, **record: Any
    ) -> folder.ResultsFolder:
        """`record` goes into `run.json`."""
        options, source, started = self._options, self.source, time.perf_counter()
        with ExitStack() as stack:
            stack.callback(self._window.close)
            steps = self._until_stopped(
                stack.enter_context(closing(self._loop.run(source, options.span, self._attend)))
            )
            # The first frame proves that the run can start, before anything is made or removed.
            if (first := next(steps, None)) is None:
                raise self._trouble or InputError(
                    f"{source.name} gave no frames between --start and --end."
                )
            first_seconds = time.perf_counter() - started
            output = self._output = stack.enter_context(self._create(record))
            book, thumbnails = self._write(output, chain([first], steps), on_frame)
            seconds = self._loop.stopwatch.seconds | {
                "first_frame": first_seconds,
                "total": time.perf_counter() - started,
            }
            output.save(
                # Being stopped is how a live run ends.
                completed=not self._trouble and (source.live or not self.stop.is_set()),
                counts=dict(book.counts),
                seconds={stage: round(value, 3) for stage, value in seconds.items()},
            )
            report.write(
                output.path / report.NAME, source.name, output.record, thumbnails, book.timeline
            )
            if not self._disk.trouble():
                exports.export(output, options.exports, options.image_stride)
        if self._trouble:
            raise InputError(f"{self._trouble} What was processed is in {output.path}.")
        return output

    def _create(self, record: dict[str, Any]) -> Any:
        options, source = self._options, self.source
        files = [*[VIDEO] * options.video, *[anonymize.VIDEO] * options.anonymize, *ledger.FILES]
        files += [report.NAME, *(exports.FILES[kind] for kind in options.exports)]
        return folder.create(
            options.output, source.path.absolute().stem if source.path else source.name, files,
            filter(None, (source.path, options.detections)), options.overwrite,
            command="run", source=source.location, live=source.live, fps=source.fps,
            stride=options.span.stride, settings=self._settings.model_dump(mode="json"),
            models=self._hashes, **record,
            frame_names=source.frame_names() if isinstance(source, FrameFolder) else [],
        )  # fmt: skip

    def _until_stopped(self, steps: Iterator[Step]) -> Iterator[Step]:
        """Ends quietly at damage, so that the results held for look-ahead are still written."""
        try:
            for step in steps:
                yield step
                self._attend()
                if self.stop.is_set():
                    return
        except InputError as error:
            self._trouble = error

    def _attend(self) -> None:
        """What cannot wait for the next frame, which a live source may never send."""
        self._window.poll()
        outages = list(map(asdict, self.source.outages))
        if self._output and outages != self._output.record["outages"]:
            self._output.save(outages=outages)
        if self.stop.is_set():
            self.source.close()

    def _write(
        self, output: folder.ResultsFolder, steps: Iterator[Step], on_frame: Callable[[Frame], None]
    ) -> tuple[ledger.Ledger, Thumbnails]:
        options, settings, source = self._options, self._settings, self.source
        timed, delay = self._loop.stopwatch, settings.delay.seconds
        self._disk = DiskWatch(output, settings.output.reserve_mb, self.frame_count)
        thumbnails, latest = Thumbnails(settings.verification.threshold), list[Frame]()
        with ExitStack() as stack:

            def recording(name: str, sound: bool) -> Recording:
                made = Recording(
                    output, name, source, source.fps / options.span.stride, settings, sound
                )
                return stack.enter_context(closing(made))

            book, video, anonymizer = (
                ledger.Ledger(output.path, stack),
                recording(VIDEO, True),
                None,
            )
            if self._search:
                covered = recording(anonymize.VIDEO, False)
                anonymizer = anonymize.Anonymizer(self._search, covered, settings.anonymize.margin)
            # A second, trailing read of the source spares the look-ahead from holding pictures.
            trailing = stack.enter_context(closing(source.frames(options.span)))

            def causal() -> Iterator[Observation]:
                for frame, observation in steps:
                    with timed("write"):
                        latest[:] = [frame]
                        thumbnails.add(frame.image, observation.result)
                        if anonymizer:
                            anonymizer.write(frame, observation.result)
                    yield observation
                    on_frame(frame)

            for observation in look_ahead(causal(), delay):
                with timed("write"):
                    if options.video or options.show:
                        frame = next(trailing) if delay else latest[0]
                        frame = replace(frame, image=overlay.draw(frame.image, observation.result))
                        if options.video:
                            video.write(frame)
                        if options.show:
                            self._window.show(frame.image)
                    book.write(observation)
                self._disk.estimate(
                    book.counts["frames"], observation.result.time - options.span.start
                )
                if trouble := self._disk.trouble():
                    self._trouble = trouble
                    self.stop.set()
            book.finish()
            if source.live:
                book.counts["dropped_frames"] = latest[0].number - book.counts["frames"]
            if anonymizer:
                anonymizer.finish()
                book.counts["blacked_out_frames"] = anonymizer.blacked_out
            output.record["videos"] = video.files
        self._attend()
        return book, thumbnails
