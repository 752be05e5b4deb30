"""`--resume`: checking that an unfinished run is this one, and finding where it goes on."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.formats import sightings
from stream_app.results import claiming, folder, names
from stream_app.results.checkpoint import Checkpoint, read_checkpoint
from stream_app.results.derived import DerivedFiles, Marks
from stream_app.results.folder import ResultsFolder
from stream_app.results.inputs import scene_digest
from stream_app.results.record import RunRecord
from stream_app.video.span import Span

log = logging.getLogger(__name__)

_DERIVED = names.EXPORTS_FOLDER, names.MEASURES, names.PUBLISH, sightings.NAME, names.VIDEO


@dataclass(frozen=True)
class Stopped:
    """Attributes:
    checkpoint: without one, an unfinished run starts again.
    is_overwriting: whether it lies in `unfinished/`, to replace the folder's results.
    keeps_video: whether its video is there, and drawn as the rest of it will be.
    """

    record: RunRecord
    checkpoint: Checkpoint | None
    is_overwriting: bool
    keeps_video: bool


def stopped_run(path: Path | None, asked: RunRecord, anonymize: bool) -> Stopped | None:
    """What lies in the folder, if anything. `asked` is the record of the run that would go on."""
    if path is None:
        raise InputError("--resume needs the folder of the stopped run. Give it with -o.")
    if asked.live:
        raise InputError("A live run cannot be resumed. Drop --resume, and give a new folder.")
    changes = []
    for place in (path / names.UNFINISHED, path):
        if not (place / names.RECORD).exists():
            continue
        earlier = folder.read(place, RunRecord)
        if change := _change(earlier.record, asked, anonymize):
            changes.append(f"{change} changed since the run in {place}")
        else:
            return Stopped(
                earlier.record, read_checkpoint(place), place != path, _keeps_video(earlier, asked)
            )
    if changes:
        raise InputError(
            f"{changes[0]}, so it cannot be resumed. "
            "Give the same, or start again with --overwrite."
        )
    return None


def rest_of(span: Span, checkpoint: Checkpoint) -> Span:
    """It begins with the checkpoint's own frame, so that the stride stays in step."""
    done = checkpoint.ledger.counts["frames"]
    left = span.max_frames and span.max_frames - done + 1
    return replace(span, start=checkpoint.time, max_frames=left, skip=1)


def clear_derived(output: ResultsFolder[RunRecord], keeps_video: bool) -> None:
    """Remove what was made from results that now change. All of it can be made again."""
    claiming.set_edits_aside(output.path)
    record = output.record
    doomed = [name for name in record.files if name.startswith(_DERIVED)]
    if keeps_video:
        doomed.remove(names.VIDEO)
    else:
        record.videos = []
    if present := {name.partition("/")[0] for name in doomed if output.has(name)}:
        log.info("Removed, as made from the stopped run: %s.", ", ".join(sorted(present)))
    output.remove(doomed)
    record.derived = DerivedFiles(report=record.derived.report)
    output.save()


def _change(stored: RunRecord, asked: RunRecord, anonymize: bool) -> str | None:
    settings = stored.settings
    if not anonymize:
        # Those settings then shape nothing, and other releases have other defaults.
        settings = settings | {"anonymize": asked.settings["anonymize"]}
    if stored.source_fingerprint != asked.source_fingerprint:
        return "The source has"
    if settings != asked.settings:
        return "The settings have"
    if stored.models != asked.models:
        return "The models or detections have"
    if (stored.options, stored.fps) != (asked.options, asked.fps):
        return "The options or the scene have"
    return None


def _keeps_video(earlier: ResultsFolder[RunRecord], asked: RunRecord) -> bool:
    video = earlier.record.derived.video
    is_there = names.VIDEO in earlier.record.files and any(earlier.path.glob(f"*{names.VIDEO}"))
    if not (video and is_there and video.options == Marks()):
        return False
    scene = scene_digest(asked.scene) or None
    return not video.made_from.edits and video.made_from.scene == scene
