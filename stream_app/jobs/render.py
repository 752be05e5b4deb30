"""The `render` job: stored results and their source in, a video out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from stream_app.anonymize import sinks as anonymize
from stream_app.anonymize.stored import regions_of, remember, searched_frames, settings_of
from stream_app.core import files
from stream_app.core.ahead import behind
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.measures.study import DEFAULT_INTERVAL
from stream_app.render import overlay
from stream_app.render.counting import FinalCounts
from stream_app.render.trails import Trails
from stream_app.report import page as report
from stream_app.results import folder
from stream_app.results.disk import check_room
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study
from stream_app.tracking.verdicts import with_final_verdicts
from stream_app.video.writer import VideoWriter

Write = Callable[[Frame], None]


@dataclass(frozen=True)
class RenderOptions:
    """Attributes:
    output: a file to write instead of the folder's own video.
    source: where the footage is now, if it has moved.
    overrides: `key=value` changes to the run's settings.
    """

    output: Path | None = None
    overwrite: bool = False
    source: Path | None = None
    scene: Path | None = None
    overrides: Sequence[str] = ()
    anonymize: bool = False
    marks: overlay.Marks = field(default_factory=overlay.Marks)
    trails: bool = False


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
        self._name = anonymize.VIDEO if options.anonymize else report.VIDEO
        self.target = options.output or path / self._name
        if not self.is_in_place:
            _check_target(self.target, options, self._footage.files)
        check_room(self.target.parent, self._settings.output.reserve_mb)
        self._fps = record["fps"] / record["stride"]
        self.frame_count: int | None = record.get("counts", {}).get("frames")

    def execute(self, on_frame: Callable[[], None] = lambda: None) -> None:
        with folder.reopen(self._run.path) as output:
            self._run = StoredRun(output.path, output.record)
            if self._options.anonymize:
                self._anonymize(output, on_frame)
            else:
                self._annotate(output, on_frame)

    @property
    def is_in_place(self) -> bool:
        return self.target.resolve() == (self._run.path / self._name).resolve()

    def _annotate(self, output: ResultsFolder, on_frame: Callable[[], None]) -> None:
        stored = self._run.results
        rejected = stored.rejected_tracks()
        trails = Trails() if self._options.trails else None
        counting = self._counting(self._scene) if self._scene else None
        final = (with_final_verdicts(result, rejected) for result in stored.frames())
        with self._video(output) as write, closing(self._footage.beside(final)) as pairs:
            for frame, result in pairs:
                image = overlay.draw(frame.image, result, marks=self._options.marks)
                if trails:
                    trails.draw(image, result)
                if counting:
                    counting.draw(image, result.time)
                write(replace(frame, image=image))
                on_frame()
        if self.is_in_place:
            self._show_in_report(output)

    def _counting(self, scene: SceneFile) -> FinalCounts:
        moves = self._run.camera_moves or []
        study = build_study([self._run], scene, DEFAULT_INTERVAL)
        return FinalCounts(study, lambda time: any(a <= time < b for a, b in moves))

    def _show_in_report(self, output: ResultsFolder) -> None:
        videos = [{"file": report.VIDEO, "start": self._run.outline.first_time}]
        stored = self._run.results
        if output.record.get("videos") == videos and not stored.is_outdated(report.VIDEO):
            return
        output.save(videos=videos)
        output.mark_current(report.VIDEO, stored.edits_digest)
        report.refresh(self._run, output)

    def _anonymize(self, output: ResultsFolder, on_frame: Callable[[], None]) -> None:
        settings = self._settings.anonymize
        regions = regions_of(output.record, self._scene)
        if self.is_in_place:
            output.check_publish()
        pairs = searched_frames(output, self._footage, self._settings)
        with self._video(output) as write, closing(pairs):
            covering = anonymize.Covering(settings, regions.values(), self._fps, write)
            for frame, searched in pairs:
                covering.add(frame, searched)
                on_frame()
            covering.finish()
        remember(output, settings, regions)

    @contextmanager
    def _video(self, output: ResultsFolder) -> Iterator[Write]:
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

    def _replacing(self, output: ResultsFolder) -> AbstractContextManager[Path]:
        if self.is_in_place:
            return output.replacing(self._name)
        self.target.parent.mkdir(parents=True, exist_ok=True)
        return files.replacing(self.target)


def _check_target(target: Path, options: RenderOptions, inputs: Sequence[Path]) -> None:
    if target.suffix.lower() != ".mp4" or target.is_dir():
        raise InputError(f"Give -o a file whose name ends in .mp4, not {target}.")
    if target.resolve() in {path.resolve() for path in inputs}:
        raise InputError(f"{target} is the source. Choose another file.")
    place = target.resolve().parent
    if place.name == folder.PUBLISH.rstrip("/") and (place.parent / folder.RECORD).exists():
        raise InputError(f"{place} holds only the anonymised video. Choose another folder.")
    if target.exists() and not options.overwrite:
        raise InputError(f"{target} exists. Choose another file, or add --overwrite.")
