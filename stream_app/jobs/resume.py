"""`--resume`: checking that an unfinished run is this one, and finding where it goes on."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from stream_app.core.errors import InputError
from stream_app.results import folder
from stream_app.results.checkpoint import Checkpoint, read_checkpoint
from stream_app.video.span import Span

_MUST_MATCH = {
    "source_fingerprint": "The source has",
    "settings": "The settings have",
    "models": "The models or detections have",
    "options": "The options or the scene have",
}


class Earlier(NamedTuple):
    """Without a checkpoint, an unfinished run starts again."""

    is_complete: bool = False
    checkpoint: Checkpoint | None = None


def earlier_run(path: Path | None, record: dict[str, Any], anonymize: bool) -> Earlier | None:
    """What lies in the folder, if anything. `record` is that of the run that would go on."""
    if path is None:
        raise InputError("--resume needs the folder of the stopped run. Give it with -o.")
    if record["live"]:
        raise InputError("A live run cannot be resumed. Drop --resume, and give a new folder.")
    if not (path / folder.RECORD).exists():
        return None
    stored = folder.read_record(path)
    if not anonymize:
        # Those settings then shape nothing, and other releases have other defaults.
        stored["settings"] = stored.get("settings", {}) | {
            "anonymize": record["settings"]["anonymize"]
        }
    for key, subject in _MUST_MATCH.items():
        if stored.get(key) != record[key]:
            raise InputError(
                f"{subject} changed since the run in {path}, so it cannot be resumed. "
                "Give the same, or start again with --overwrite."
            )
    return Earlier(True) if stored["completed"] else Earlier(False, read_checkpoint(path))


def rest_of(span: Span, checkpoint: Checkpoint) -> Span:
    """It begins with the checkpoint's own frame, so that the stride stays in step."""
    done = checkpoint.ledger.counts["frames"]
    left = span.max_frames and span.max_frames - done + 1
    return replace(span, start=checkpoint.time, max_frames=left, skip=1)
