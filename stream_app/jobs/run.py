"""The `run` job: a video in, a folder of results out."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from threading import Event

from stream_app.anonymize.search import Search
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.core.workers import Workers
from stream_app.export import exports
from stream_app.jobs import resume, run_record
from stream_app.jobs.options import RunOptions, choose_detector
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run_sinks import Plan, RunSinks
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.render.window import Window, check_display
from stream_app.report import page as report
from stream_app.results import checkpoint, claiming, folder, ledger, names, scenes, study_files
from stream_app.results.derived import StudyOptions
from stream_app.results.disk import DiskWatch, check_room
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import Counts, RunRecord
from stream_app.results.staleness import Stale, stale_with_studies
from stream_app.results.stored_runs import StoredRun
from stream_app.tracking.engine import Engine
from stream_app.tracking.loop import Step
from stream_app.tracking.sinks import Sink
from stream_app.video.sources import open_source

log = logging.getLogger(__name__)

# With fewer frames a second, someone walks further than their own height between two.
LEAST_WALKING_FPS = 0.9
CHECKPOINT_SECONDS = 3.0


class Run:
    """Making one checks the input and loads the models, and writes nothing.

    Setting `stop` ends the run after the current frame, with every file complete up to there.
    Once it has ended, `answers` are the scene's, and `stale` is what was made from earlier results.
    """

    def __init__(
        self,
        source: str | Path,
        settings: Settings,
        options: RunOptions,
        workers: Workers | None = None,
    ) -> None:
        self._workers = workers or Workers(1)
        self.stop = Event()
        self.answers: study_files.Answers | None = None
        self.stale: list[Stale] = []
        if options.show:
            check_display()
        if options.resume and options.output:
            options = replace(options, output=claiming.overwritten_by(options.output))
        claiming.check_free(options.output, options.overwrite or options.resume)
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
        self._output: ResultsFolder[RunRecord] | None = None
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
        self._engine = Engine(
            source,
            options.span,
            settings,
            self._workers,
            lambda: choose_detector(settings, options, source.frame_names),
            are_whole=bool(options.detections) and options.whole_boxes,
            is_ignored=scene.is_ignored if scene and scene.ignore else None,
            wants_state=self._is_checkpoint_due,
        )
        self._loop = self._engine.loop
        search = Search(settings) if options.anonymize else None
        self._record = run_record.describe(source, settings, options, scene, self._engine.hashes)
        self._stopped = None
        if options.resume:
            self._stopped = resume.stopped_run(options.output, self._record, options.anonymize)
        saved = self._stopped.checkpoint if self._stopped else None
        span = resume.rest_of(options.span, saved) if saved else options.span
        can_draw = not (self._stopped and saved) or self._stopped.keeps_video
        self._plan = Plan(
            source, settings, options, span, scene, search, saved, options.video and can_draw
        )
        if saved:
            log.info("Going on after %.1f s.", saved.time)
            self._loop.restore(saved.loop)

    def execute(
        self, on_frame: Callable[[Frame], None] = lambda frame: None
    ) -> ResultsFolder[RunRecord]:
        plan = self._plan
        stopped = self._stopped
        if stopped and stopped.record.completed and plan.options.output:
            log.info("The run is already complete.")
            with claiming.go_on(plan.options.output, stopped.is_overwriting) as output:
                pass
        else:
            output = self._process(on_frame)
        if output.is_finished and plan.options.video and not plan.draws_video:
            log.info("The stopped run's video cannot be continued, so it is drawn anew.")
            Render(output.path, RenderOptions(source=self.source.path)).execute()
            output = folder.read(output.path, RunRecord)
        self.stale = stale_with_studies(output)
        if self._trouble:
            raise InputError(f"{self._trouble} What was processed is in {output.path}.")
        return output

    def _process(self, on_frame: Callable[[Frame], None]) -> ResultsFolder[RunRecord]:
        plan = self._plan
        started = time.perf_counter()
        with ExitStack() as stack:
            stack.callback(self._window.close)
            running = self._engine.steps(plan.span, self._attend)
            steps = self._until_stopped(stack.enter_context(closing(running)))
            first = self._first(steps)
            seconds = {"first_frame": time.perf_counter() - started}
            output = self._output = stack.enter_context(self._claim(first))
            disk = DiskWatch(output, plan.settings.output.reserve_mb, self.frame_count, self._fail)
            with ExitStack() as files:
                sinks = RunSinks(plan, output, files)
                state = plan.checkpoint.loop if plan.checkpoint else None
                look_ahead = self._loop.look_ahead(plan.settings.delay.seconds, state)
                self._write(
                    chain(first, steps), sinks.in_order(look_ahead, self._window, disk), on_frame
                )
            self._attend()
            seconds["total"] = time.perf_counter() - started
            self._save_figures(output, sinks, self._loop.stopwatch.seconds | seconds)
            run = StoredRun(output.path, output.record)
            try:
                self._finish(output, run, sinks, disk)
            finally:
                report.write_run(output, run, sinks.overview, self.answers)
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

    @contextmanager
    def _claim(self, first: list[Step]) -> Iterator[ResultsFolder[RunRecord]]:
        plan = self._plan
        options = plan.options
        source = self.source
        stopped = self._stopped
        if stopped and stopped.checkpoint and options.output:
            with claiming.go_on(options.output, stopped.is_overwriting) as output:
                resume.clear_derived(output, plan.draws_video)
                output.record.source = source.location
                output.record.scene = self._record.scene or output.record.scene
                yield output
            return
        run_record.complete(self._record, source, options, plan.scene, first[0].frame.time)
        files = [names.VIDEO] if options.video else []
        files += [names.ANONYMIZED_VIDEO] if options.anonymize else []
        files += [*ledger.FILES, names.REPORT, *(names.EXPORTS[kind] for kind in options.exports)]
        name = source.path.absolute().stem if source.path else source.name
        with claiming.create(
            options.output or claiming.fresh_folder(name),
            self._record,
            files,
            inputs=filter(None, (options.detections, options.scene, *source.files)),
            overwrite=options.overwrite or options.resume,
            # A live run has no end to wait for, and a stopped run's own start replaces nothing.
            at_once=source.live or bool(stopped and not stopped.is_overwriting),
        ) as output:
            yield output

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
        self, output: ResultsFolder[RunRecord], sinks: RunSinks, seconds: dict[str, float]
    ) -> None:
        record = output.record
        last = sinks.ledger.last.frame if sinks.ledger.last else 0
        record.counts = Counts(**sinks.ledger.counts)
        if self.source.live:
            record.counts.dropped_frames = last - record.counts.frames
        if sinks.covering:
            record.counts.blacked_out_frames = sinks.covering.blacked_out
        record.seconds = {stage: round(value, 3) for stage, value in seconds.items()}
        record.clock_jumps = [jump for jump in self.source.clock_jumps if jump.frame <= last]
        output.save()

    def _finish(
        self, output: ResultsFolder[RunRecord], run: StoredRun, sinks: RunSinks, disk: DiskWatch
    ) -> None:
        """A run is complete only with its measures and exports."""
        plan = self._plan
        record = output.record
        if trouble := disk.trouble():
            self._fail(trouble)
        # Being stopped is how a live run ends.
        is_finished = not trouble and (self.source.live or not self.stop.is_set())
        completed = is_finished and not self._trouble
        sinks.checkpoints.save_last()
        record.derived.seal(run.results.fingerprint)
        if plan.scene and not trouble:
            asked = StudyOptions(scene=plan.scene.without_cover(), interval=plan.options.interval)
            ended = StoredRun(output.path, record.model_copy(update={"completed": completed}))
            self.answers = study_files.write_study([ended], asked, output, names.MEASURES)
        if not trouble:
            exports.export(
                output, plan.options.exports, plan.options.images, run.results, self._workers
            )
        output.is_finished = is_finished
        record.completed = completed
        record.damage = str(self._trouble) if is_finished and self._trouble else None
        output.save()
        if is_finished:
            output.remove([checkpoint.NAME])
            self._check_cover(output, run)

    def _check_cover(self, output: ResultsFolder[RunRecord], run: StoredRun) -> None:
        """Only now is it sure where the footage ends. A live run's video cannot be made again."""
        plan = self._plan
        if not (plan.search and plan.scene) or self.source.live:
            return
        given = {name: scenes.regions_of(output.record)[name] for name in plan.scene.cover}
        try:
            scenes.check_cover(given, run.outline.first_time, run.end)
        except InputError as error:
            output.remove([names.ANONYMIZED_VIDEO])
            self._trouble = self._trouble or InputError(
                f"{error} Then `render --anonymize` with it."
            )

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
        outages = list(self.source.outages)
        if self._output and outages != self._output.record.outages:
            self._output.record.outages = outages
            self._output.save()
        if self.stop.is_set():
            self.source.close()
