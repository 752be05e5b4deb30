"""The `render` job: stored results and their source in, a video out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from stream_app.anonymize import sinks as anonymize
from stream_app.anonymize.stored import remember, searched_frames, settings_of
from stream_app.core import files
from stream_app.core.ahead import behind
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.jobs.measure import refresh
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.measures.study import DEFAULT_INTERVAL
from stream_app.render import overlay
from stream_app.render.counting import FinalCounts
from stream_app.render.trails import Trails
from stream_app.results import folder, publish, scenes
from stream_app.results.derived import Derived, Inputs, Marks
from stream_app.results.disk import check_room
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.inputs import cover_digest, scene_digest
from stream_app.results.names import ANONYMIZED_VIDEO, REPORT, VIDEO
from stream_app.results.record import RunRecord, VideoPart
from stream_app.results.staleness import Stale, stale, stale_with_studies
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study
from stream_app.tracking.track_log import with_final_verdicts
from stream_app.video.writer import VideoWriter

Write = Callable[[Frame], None]


@dataclass(frozen=True)
class RenderOptions:
    """Attributes:
    output: a file to write instead of the folder's own video.
    source: where the footage is now, if it has moved.
    scene: to draw, or whose regions to cover. By default, the one that the results remember.
    uncover: the names of regions that are no longer to be covered.
    overrides: `key=value` changes to the run's settings.
    """

    output: Path | None = None
    overwrite: bool = False
    source: Path | None = None
    scene: Path | None = None
    overrides: Sequence[str] = ()
    anonymize: bool = False
    marks: Marks = field(default_factory=Marks)
    uncover: Sequence[str] = ()


class Render:
    """Making one checks the input, and writes nothing. A video is replaced once it is complete."""

    def __init__(self, path: Path, options: RenderOptions) -> None:
        self._options = options
        self._run = StoredRun.of(path)
        record = self._run.record
        self._settings = settings_of(record, options.overrides)
        self._scene = read_scene(options.scene) if options.scene else None
        if self._scene:
            self._scene.check_fits(*self._run.outline.size)
        self._footage = Footage(record, options.source)
        self._name = ANONYMIZED_VIDEO if options.anonymize else VIDEO
        self.target = options.output or path / self._name
        if not self.is_in_place:
            _check_target(self.target, options, self._footage.files)
        check_room(self.target.parent, self._settings.output.reserve_mb)
        self._fps = 1 / record.step
        self.frame_count = record.counts.frames if record.counts else None
        self._take_scene(record)

    def execute(self, on_frame: Callable[[], None] = lambda: None) -> list[Stale]:
        """Gives what is still stale in the folder."""
        with folder.reopen(self._run.path, RunRecord) as output:
            self._run = StoredRun(output.path, output.record)
            self._take_scene(output.record)
            if self._options.anonymize:
                self._anonymize(output, on_frame)
            else:
                self._annotate(output, on_frame)
            return stale_with_studies(output, self._run.results.inputs)

    @property
    def is_in_place(self) -> bool:
        return self.target.resolve() == (self._run.path / self._name).resolve()

    def _take_scene(self, record: RunRecord) -> None:
        """Lines and zones stay as they are, unless the folder's own video is drawn with others."""
        options = self._options
        first_time = self._run.outline.first_time
        if self._scene:
            scenes.adopt_cover(record, self._scene, first_time)
            if options.anonymize:
                record.cover = record.cover or {}
            elif self.is_in_place:
                scenes.adopt_scene(record, self._scene)
        if options.uncover:
            scenes.uncover(record, options.uncover)
        if options.anonymize:
            scenes.check_cover(scenes.regions_of(record), first_time, self._run.end)

    def _annotate(self, output: ResultsFolder[RunRecord], on_frame: Callable[[], None]) -> None:
        stored = self._run.results
        marks = self._options.marks
        scene = (self._scene or output.record.scene) if marks.counts else None
        rejected = stored.rejected_tracks()
        trails = Trails() if marks.trails else None
        counting = self._counting(scene) if scene else None
        final = (with_final_verdicts(result, rejected) for result in stored.frames())
        with self._video(output) as write, closing(self._footage.beside(final)) as pairs:
            for frame, result in pairs:
                image = overlay.draw(frame.image, result, marks=marks)
                if trails:
                    trails.draw(image, result)
                if counting:
                    counting.draw(image, result.time)
                write(replace(frame, image=image))
                on_frame()
        if self.is_in_place:
            self._note_video(output, scene)
        output.save()

    def _counting(self, scene: SceneFile) -> FinalCounts:
        moves = self._run.camera_moves or []
        study = build_study([self._run], scene, DEFAULT_INTERVAL)
        return FinalCounts(study, lambda time: any(a <= time < b for a, b in moves))

    def _note_video(self, output: ResultsFolder[RunRecord], scene: SceneFile | None) -> None:
        record = output.record
        inputs = self._run.results.inputs
        videos = [VideoPart(file=VIDEO, start=self._run.outline.first_time)]
        was_stale = stale(output, inputs, [VIDEO, REPORT])
        made_from = Inputs(
            source=self._footage.fingerprint,
            frames=inputs.frames,
            edits=inputs.edits,
            scene=scene_digest(scene) or None,
        )
        record.derived.video = Derived(made_from=made_from, options=self._options.marks)
        if was_stale or record.videos != videos or self._scene:
            record.videos = videos
            refresh(output, self._run)

    def _anonymize(self, output: ResultsFolder[RunRecord], on_frame: Callable[[], None]) -> None:
        settings = self._settings.anonymize
        stored = self._run.results
        regions = scenes.regions_of(output.record)
        if self.is_in_place:
            publish.check_clean(output.path)
        # The regions are kept even if the painting is stopped.
        output.save()
        pairs = searched_frames(output, stored, self._footage, self._settings)
        with self._video(output) as write, closing(pairs):
            covering = anonymize.Covering(settings, regions.values(), self._fps, write)
            for frame, searched in pairs:
                covering.add(frame, searched)
                on_frame()
            covering.finish()
        remember(output.record, settings)
        if self.is_in_place:
            made_from = Inputs(
                source=self._footage.fingerprint,
                frames=stored.fingerprint,
                cover=cover_digest(regions),
            )
            output.record.derived.publish = Derived(made_from=made_from, options=settings)
        output.save()

    @contextmanager
    def _video(self, output: ResultsFolder[RunRecord]) -> Iterator[Write]:
        source = self._footage.source
        assert source
        with ExitStack() as stack:
            path = stack.enter_context(self._replacing(output))
            sound = stack.enter_context(closing(source.sound(self._run.outline.first_time)))
            quality = self._settings.output.quality
            writer = VideoWriter(path, self._fps, quality, () if self._options.anonymize else sound)
            stack.callback(writer.close)
            encode = stack.enter_context(behind(writer.write))
            yield lambda frame: encode(frame.image, frame.time)

    def _replacing(self, output: ResultsFolder[RunRecord]) -> AbstractContextManager[Path]:
        if self.is_in_place:
            return output.replacing(self._name)
        self.target.parent.mkdir(parents=True, exist_ok=True)
        return files.replacing(self.target)


def _check_target(target: Path, options: RenderOptions, inputs: Sequence[Path]) -> None:
    if target.suffix.lower() != ".mp4" or target.is_dir():
        raise InputError(f"Give -o a file whose name ends in .mp4, not {target}.")
    if target.resolve() in {path.resolve() for path in inputs}:
        raise InputError(f"{target} is the source. Choose another file.")
    publish.check_outside(target)
    if target.exists() and not options.overwrite:
        raise InputError(f"{target} exists. Choose another file, or add --overwrite.")
