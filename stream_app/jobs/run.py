"""The `run` job: a video in, a folder of results out."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from threading import Event
from typing import Any

from stream_app.anonymize import sinks as anonymize
from stream_app.anonymize.search import Search
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.records import Frame
from stream_app.export import exports
from stream_app.formats import sightings
from stream_app.jobs import resume
from stream_app.jobs.options import RunOptions, choose_detector
from stream_app.jobs.run_sinks import Plan, RunSinks
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.render.window import Window, check_display
from stream_app.report import page as report
from stream_app.results import checkpoint, folder, ledger, study_files
from stream_app.results.disk import DiskWatch, check_room
from stream_app.results.stored_results import StoredResults
from stream_app.results.stored_runs import StoredRun
from stream_app.solver.models import Models
from stream_app.tracking.loop import FrameLoop, Step
from stream_app.tracking.sinks import Sink
from stream_app.video.folder import FrameFolder
from stream_app.video.sources import open_source

log = logging.getLogger(__name__)

# With fewer frames a second, someone walks further than their own height between two.
LEAST_WALKING_FPS = 0.9
CHECKPOINT_SECONDS = 3.0


class Run:
    """Making one checks the input and loads the models, and writes nothing.

    Setting `stop` ends the run after the current frame, with every file complete up to there.
    `answers` are the scene's, once the run has ended.
    """

    def __init__(self, source: str | Path, settings: Settings, options: RunOptions) -> None:
        self.stop = Event()
        self.answers: study_files.Answers | None = None
        if options.show:
            check_display()
        folder.check_free(options.output, options.overwrite or options.resume)
        check_room(options.output or Path(), settings.output.reserve_mb)
        scene = read_scene(options.scene) if options.scene else None
        self.source = open_source(source, options.fps, settings.live)
        try:
            self._prepare(settings, options, scene)
        except BaseException:
            self.source.close()
            raise
        self.frame_count = self._plan.span.count(self.source.frame_count, self.source.fps)
        self._window = Window(self.stop, may_pause=not self.source.live)
        self._output: folder.ResultsFolder | None = None
        self._trouble: InputError | None = None
        self._checkpoint_time = time.monotonic()
        if (fps := self.source.fps / options.span.stride) < LEAST_WALKING_FPS:
            log.warning(
                "%.2g frames a second is too low a rate to follow walkers. People keep their id "
                "while they stay in place; others may be counted more than once.",
                fps,
            )

    def _prepare(self, settings: Settings, options: RunOptions, scene: SceneFile | None) -> None:
        source = self.source
        if source.live:
            settings = settings.changed("delay.seconds=0")
        exports.check(options.exports, options.images, source.path)
        detector = choose_detector(settings, options, source.frame_names)
        models = Models(settings)
        search = Search(settings) if options.anonymize else None
        shaping = options.span, options.fps, options.video, options.anonymize, options.whole_boxes
        self._record = {
            "command": "run",
            "source": source.location,
            "live": source.live,
            "source_fingerprint": fingerprint(source.files),
            "fps": source.fps,
            "retimed": options.fps is not None,
            "stride": options.span.stride,
            "rotate": options.span.rotate,
            "options": hashlib.sha256(repr((shaping, options.clock, scene)).encode()).hexdigest(),
            "settings": settings.model_dump(mode="json"),
            "models": detector.hashes | models.load(),
        }
        self._earlier = None
        if options.resume:
            self._earlier = resume.earlier_run(options.output, self._record, options.anonymize)
        saved = self._earlier.checkpoint if self._earlier else None
        span = resume.rest_of(options.span, saved) if saved else options.span
        self._plan = Plan(source, settings, options, span, scene, search, saved)
        is_ignored = scene.is_ignored if scene and scene.ignore else None
        self._loop = FrameLoop(
            models.solver, detector, source.name, is_ignored, self._is_checkpoint_due
        )
        if saved:
            log.info("Going on after %.1f s.", saved.time)
            self._loop.restore(saved.loop)

    def execute(
        self, on_frame: Callable[[Frame], None] = lambda frame: None, **record: Any
    ) -> folder.ResultsFolder:
        """`record` goes into `run.json`."""
        plan = self._plan
        if self._earlier and self._earlier.is_complete and plan.options.output:
            log.info("The run is already complete.")
            return folder.ResultsFolder(
                plan.options.output, folder.read_record(plan.options.output)
            )
        started = time.perf_counter()
        with ExitStack() as stack:
            stack.callback(self._window.close)
            running = self._loop.run(self.source, plan.span, self._attend)
            steps = self._until_stopped(stack.enter_context(closing(running)))
            first = self._first(steps)
            seconds = {"first_frame": time.perf_counter() - started}
            output = self._output = stack.enter_context(self._claim(record))
            if plan.checkpoint:
                # They were made from results that now change.
                folder.set_edits_aside(output.path)
                output.remove([sightings.NAME])
            disk = DiskWatch(output, plan.settings.output.reserve_mb, self.frame_count, self._fail)
            with ExitStack() as files:
                sinks = RunSinks(plan, output, files)
                self._write(chain(first, steps), sinks.in_order(self._window, disk), on_frame)
            self._attend()
            seconds["total"] = time.perf_counter() - started
            self._save_figures(output, sinks, self._loop.stopwatch.seconds | seconds)
            try:
                self._finish(output, sinks, disk)
            finally:
                parts = StoredResults(output.path, output.record), sinks.overview
                report.write_run(output.path / report.NAME, self.source.name, *parts, self.answers)
        if self._trouble:
            raise InputError(f"{self._trouble} What was processed is in {output.path}.")
        return output

    def _first(self, steps: Iterator[Step]) -> list[Step]:
        """The first frame proves that the run can start, before anything is made or removed."""
        if (first := next(steps, None)) is None:
            if self._plan.checkpoint:
                return []
            empty = InputError(f"{self.source.name} gave no frames between --start and --end.")
            raise self._trouble or empty
        if self._plan.scene:
            self._plan.scene.check_fits(*first.frame.image.shape[1::-1])
        return [first]

    def _claim(self, record: dict[str, Any]) -> AbstractContextManager[folder.ResultsFolder]:
        options = self._plan.options
        source = self.source
        if self._plan.checkpoint and options.output:
            return folder.reopen(options.output)
        files = [report.VIDEO] * options.video + [anonymize.VIDEO] * options.anonymize
        files += [*ledger.FILES, report.NAME, *(exports.FILES[kind] for kind in options.exports)]
        frames = source.files if isinstance(source, FrameFolder) else []
        if clock := options.clock or source.created:
            origin = "given" if options.clock else "computer" if source.live else "container"
            record |= {"clock": clock.isoformat(), "clock_source": origin}
        return folder.create(
            options.output,
            source.path.absolute().stem if source.path else source.name,
            files,
            inputs=filter(None, (source.path, options.detections, options.scene, *frames)),
            overwrite=options.overwrite or options.resume,
            # A live run has no end to wait for.
            at_once=source.live or options.resume,
            **self._record,
            **record,
            stored_picture=source.stored_picture and asdict(source.stored_picture),
            videos=[],
            frame_names=[path.name for path in frames],
        )

    def _write(
        self, steps: Iterator[Step], sinks: list[Sink], on_frame: Callable[[Frame], None]
    ) -> None:
        timed = self._loop.stopwatch
        for frame, observation in steps:
            with timed("write"):
                for sink in sinks:
                    sink.write(frame, observation)
            on_frame(frame)
        with timed("write"):
            for sink in sinks:
                sink.close()

    def _save_figures(
        self, output: folder.ResultsFolder, sinks: RunSinks, seconds: dict[str, float]
    ) -> None:
        last = sinks.ledger.last.frame if sinks.ledger.last else 0
        counts = output.record.get("counts", {}) | dict(sinks.ledger.counts)
        if self.source.live:
            counts["dropped_frames"] = last - counts["frames"]
        output.save(
            counts=counts,
            seconds={stage: round(value, 3) for stage, value in seconds.items()},
            clock_jumps=[asdict(jump) for jump in self.source.clock_jumps if jump.frame <= last],
        )

    def _finish(self, output: folder.ResultsFolder, sinks: RunSinks, disk: DiskWatch) -> None:
        """A run is complete only with its measures and exports."""
        options = self._plan.options
        if trouble := disk.trouble():
            self._fail(trouble)
        # Being stopped is how a live run ends.
        is_finished = not trouble and (self.source.live or not self.stop.is_set())
        completed = is_finished and not self._trouble
        sinks.checkpoints.save_last()
        if self._plan.scene and not trouble:
            runs = [StoredRun(output.path, output.record | {"completed": completed})]
            place = output, study_files.FOLDER
            self.answers = study_files.write_study(
                runs, self._plan.scene, options.interval, None, *place
            )
        if not trouble:
            exports.export(output, options.exports, options.images)
        output.is_finished = is_finished
        output.save(completed=completed)
        output.remove([checkpoint.NAME] * is_finished)

    def _is_checkpoint_due(self) -> bool:
        """An anonymised video covers people before and after they show, so it is made in one go."""
        if self.source.live or self._plan.search:
            return False
        is_due = time.monotonic() - self._checkpoint_time >= CHECKPOINT_SECONDS
        if is_due:
            self._checkpoint_time = time.monotonic()
        return is_due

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
