"""Which sinks a run has, and in what order."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any

from stream_app.anonymize import sinks as anonymize
from stream_app.anonymize.search import Search
from stream_app.anonymize.stored import remember, search_made
from stream_app.config import Settings
from stream_app.core.ahead import ahead
from stream_app.formats import results, sightings
from stream_app.jobs.options import RunOptions
from stream_app.jobs.orientation import Orientation
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.study import Study
from stream_app.render.annotated import Annotated
from stream_app.render.counting import Counting
from stream_app.render.recording import Recording
from stream_app.render.window import Window
from stream_app.report.overview import Overview
from stream_app.report.thumbnails import Thumbnails
from stream_app.results.camera_watch import CameraWatch
from stream_app.results.checkpoint import Checkpoint, Checkpoints
from stream_app.results.derived import Derived, Inputs, Marks
from stream_app.results.folder import ResultsFolder
from stream_app.results.inputs import cover_digest, scene_digest
from stream_app.results.lay_out import clock_of
from stream_app.results.ledger import FILES, Ledger
from stream_app.results.names import ANONYMIZED_VIDEO, VIDEO
from stream_app.results.record import RunRecord
from stream_app.results.scenes import regions_of
from stream_app.tracking.look_ahead import LookAhead
from stream_app.tracking.sinks import Delayed, Sink
from stream_app.video.source import Source
from stream_app.video.span import Span


@dataclass(frozen=True)
class Plan:
    """What is settled before the first frame. `span` is what remains after `checkpoint`.

    It `draws_video` as it goes, unless none is wanted or the stopped run's cannot be continued.
    """

    source: Source
    settings: Settings
    options: RunOptions
    span: Span
    scene: SceneFile | None
    search: Search | None
    checkpoint: Checkpoint | None
    draws_video: bool


class RunSinks:
    """Their files are closed with `files`."""

    def __init__(self, plan: Plan, output: ResultsFolder[RunRecord], files: ExitStack) -> None:
        self._plan = plan
        self._output = output
        self._files = files
        self._fps = plan.source.fps / plan.span.stride
        earlier = plan.checkpoint
        output.add_files(FILES)
        self.overview = Overview()
        self.ledger = Ledger(output.path, files, self.overview, earlier.ledger if earlier else None)
        # Whoever counts on a camera without video does not expect pictures of everyone.
        of_everyone = plan.options.video or not plan.source.live
        self.thumbnails = Thumbnails(
            plan.settings.verification, self.ledger.thumbnails_file, of_everyone
        )
        self.checkpoints = Checkpoints(output, self._state)
        self._camera = CameraWatch(output, earlier.time if earlier else 0)
        self.covering: anonymize.Covering | None = None
        self._counting = None
        if plan.scene:
            study = Study(plan.scene, plan.options.interval, clock_of(output.record))
            live_output = output if plan.source.live else None
            self._counting = Counting(
                study, self._camera.is_turned_away, live_output, lambda: plan.source.outages
            )
            for line, direction, count in earlier.crossings if earlier else ():
                self._counting.running.counts[line, direction] = count

    def in_order(self, look_ahead: LookAhead, window: Window, *last: Sink) -> list[Sink]:
        """Those that take causal results, and then those behind the look-ahead."""
        plan = self._plan
        causal: list[Sink] = [self.thumbnails.cuttings, self._camera]
        if not plan.options.detections:
            causal.append(Orientation(plan.settings, plan.span.rotate))
        if plan.search:
            causal.append(self._anonymizer(plan.search))

        viewers = [self._video().write] if plan.draws_video else []
        viewers += [window.show] * plan.options.show
        revised: list[Sink] = [self._counting] if self._counting else []
        if viewers:
            revised.append(Annotated(viewers, self._counting.draw if self._counting else None))
        revised += [self.ledger, self.thumbnails, self.checkpoints, *last]
        if not plan.settings.delay.seconds:
            return causal + revised
        frames = None
        if viewers:
            frames = self._files.enter_context(closing(ahead(plan.source.frames(plan.span), 1)))
        return [*causal, Delayed(look_ahead, frames, revised)]

    def _anonymizer(self, search: Search) -> Sink:
        plan = self._plan
        record = self._output.record
        settings = plan.settings.anonymize
        regions = regions_of(record)
        remember(record, settings)
        made_from = Inputs(source=record.source_fingerprint, cover=cover_digest(regions))
        record.derived.publish = Derived(made_from=made_from, options=settings)
        video = self._recording(ANONYMIZED_VIDEO, sound=False)
        self.covering = anonymize.Covering(settings, regions.values(), self._fps, video.write)
        file = None
        if not plan.source.live:
            record.derived.search = search_made(made_from, settings)
            self._output.add_files([sightings.NAME])
            path = self._output.path / sightings.NAME
            file = self._files.enter_context(path.open("w", buffering=1, encoding="utf-8"))
        self._output.save()
        return anonymize.Anonymizer(search, self.covering, file)

    def _video(self) -> Recording:
        record = self._output.record
        scene = scene_digest(self._plan.scene) or None
        made_from = Inputs(source=record.source_fingerprint, edits="", scene=scene)
        record.derived.video = Derived(made_from=made_from, options=Marks())
        video = self._recording(VIDEO, sound=True)
        if earlier := self._plan.checkpoint:
            outline = results.read_outline(self._output.path / results.NAME)
            video.go_on(outline.size, outline.first_time, earlier.time)
        record.videos = video.files
        self._output.save()
        return video

    def _recording(self, name: str, sound: bool) -> Recording:
        plan = self._plan
        made = Recording(self._output, name, plan.source, self._fps, plan.settings, sound)
        return self._files.enter_context(closing(made))

    def _state(self) -> dict[str, Any]:
        counts = self._counting.running.counts if self._counting else {}
        crossings = [(*key, count) for key, count in counts.items()]
        return {"ledger": self.ledger.state(), "crossings": crossings}
