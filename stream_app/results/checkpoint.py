"""`checkpoint.json`: where a stopped run of a file can go on from."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.formats.text import read_text
from stream_app.results.folder import ResultsFolder
from stream_app.results.ledger import LedgerState
from stream_app.results.record import Record
from stream_app.tracking.observation import LoopState, Observation

NAME = "checkpoint.json"
# A killed run's video may lack this much of its end, so a checkpoint waits that long to be saved.
VIDEO_LAG_SECONDS = 2.5


class Checkpoint(BaseModel):
    """The state after the frame at `time`. `crossings` are line, direction and running count."""

    time: float
    loop: LoopState
    ledger: LedgerState
    crossings: list[tuple[str, str, int]]


def read_checkpoint(folder: Path) -> Checkpoint | None:
    if not (folder / NAME).exists():
        return None
    try:
        return Checkpoint.model_validate_json(read_text(folder / NAME))
    except ValidationError as error:
        raise InputError(f"{folder / NAME} cannot be read. Run again with --overwrite.") from error


class Checkpoints:
    """The last sink. `others` gives the other sinks' fields of a checkpoint."""

    def __init__(self, output: ResultsFolder[Record], others: Callable[[], dict[str, Any]]) -> None:
        self._output = output
        self._others = others
        self._waiting: deque[Checkpoint] = deque()

    def write(self, frame: Frame, observation: Observation) -> None:
        if observation.state:
            self._waiting.append(
                Checkpoint(time=frame.time, loop=observation.state, **self._others())
            )
        if self._waiting and frame.time - self._waiting[0].time >= VIDEO_LAG_SECONDS:
            self._save(self._waiting.popleft())

    def close(self) -> None:
        pass

    def save_last(self) -> None:
        """Once the video is closed."""
        if self._waiting:
            self._save(self._waiting.pop())

    def _save(self, checkpoint: Checkpoint) -> None:
        with self._output.replacing(NAME) as path:
            path.write_text(checkpoint.model_dump_json(), encoding="utf-8")
