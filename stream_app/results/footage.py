"""The pictures of stored results, read again from their source as the run read them."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Protocol, TypeVar

from stream_app.core import files
from stream_app.core.ahead import ahead
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.formats.images import read_image
from stream_app.results.record import AnalysisRecord, PhotosRecord, RunRecord
from stream_app.video.file import VideoFile
from stream_app.video.folder import FrameFolder
from stream_app.video.source import Source
from stream_app.video.span import Span


class Stamped(Protocol):
    @property
    def frame(self) -> int: ...
    @property
    def time(self) -> float: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...


Entry = TypeVar("Entry", bound=Stamped)


class Footage:
    """Making one checks that the source is there and unchanged. Photos have no `source`.

    Args:
        place: where the source is now, if it has moved.

    Attributes:
        fingerprint: of the pictures at hand.
    """

    def __init__(self, record: AnalysisRecord, place: Path | None = None) -> None:
        self._record = record
        self.source: Source | None = None
        if isinstance(record, RunRecord):
            self.source = _open(record, place)
            self.files: Sequence[Path] = self.source.files
            self.fingerprint = self.source.fingerprint_like(record.source_fingerprint)
        else:
            assert isinstance(record, PhotosRecord)
            photos = [Path(photo) for photo in record.photos]
            self.files = [place / photo.name for photo in photos] if place else photos
            _check_present(self.files)
            self.fingerprint = files.fingerprint(self.files)
        self._check_unchanged()

    def beside(self, entries: Iterable[Entry]) -> Generator[tuple[Frame, Entry], None, None]:
        """Each entry with its picture. They may pass frames over, but must be in order."""
        entries = iter(entries)
        if (first := next(entries, None)) is None:
            return
        entries = chain([first], entries)
        if not (self.source and isinstance(self._record, RunRecord)):
            for entry in entries:
                yield Frame(entry.frame, entry.time, read_image(self.files[entry.frame - 1])), entry
            return
        span = Span(first.time, stride=self._record.stride, rotate=self._record.rotate)
        with closing(ahead(self.source.frames(span), 1)) as frames:
            for entry in entries:
                frame = next((frame for frame in frames if frame.number >= entry.frame), None)
                shape = entry.height, entry.width
                if not frame or frame.number != entry.frame or frame.image.shape[:2] != shape:
                    raise InputError(
                        f"{self.source.name} no longer gives frame {entry.frame}. Run it again."
                    )
                yield frame, entry

    def _check_unchanged(self) -> None:
        """A record without a fingerprint has only the names of a folder's frames to go by."""
        if self._record.source_fingerprint:
            is_same = self.fingerprint == self._record.source_fingerprint
        else:
            names = [path.name for path in self.files]
            is_same = (self._record.frame_names or names) == names
        if not is_same:
            raise InputError(
                "The source has changed since the run, so its pictures would not fit the results. "
                "Put the original back, or run it again."
            )


def _open(record: RunRecord, place: Path | None) -> Source:
    if record.live:
        raise InputError("A live run keeps no clean pictures. Record the stream, and run that.")
    place = place or Path(record.source)
    _check_present([place])
    if place.is_dir():
        return FrameFolder(place, record.fps)
    return VideoFile(place, record.fps if record.retimed else None, record.slowed)


def _check_present(paths: Sequence[Path]) -> None:
    for path in paths:
        if not path.exists():
            raise InputError(f"The source is not at {path}. Put it back, or give --source.")
