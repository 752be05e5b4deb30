"""Signs that a file holds, or once held, pictures that reading it does not give."""

import mmap
from contextlib import suppress
from pathlib import Path
from typing import Any

import av

# Matroska and FLV put fewer bytes than this between two packets.
_FRAMING_BYTES = 256
_DENSE_FORMATS = {"matroska", "flv"}
# What begins a file of a format whose reader stops at the end of the first of two joined files.
_SIGNATURES = {"mp4": b"ftyp", "flv": b"FLV\x01", "asf": bytes.fromhex("3026b2758e66cf11")}


def formats_of(container: Any) -> set[str]:
    return set(container.format.name.split(","))


class Layout:
    """Where in the file the packets of all its streams lie."""

    def __init__(self, container: Any, stream: Any) -> None:
        self._formats = formats_of(container)
        self._main = stream.index
        self._position = -1
        self._end = 0
        self._spans: dict[int, list[int]] = {}

    def follows_a_break(self, packet: Any) -> bool:
        """Take the next packet, and tell whether bytes before it were lost or passed over."""
        if packet.pos is None:
            return bool(packet.is_corrupt)
        skipped = packet.pos - self._end if self._end else 0
        # The packets of one Matroska block share its position.
        self._end = (self._end if packet.pos == self._position else packet.pos) + packet.size
        self._position = packet.pos
        if packet.stream.type == "video":
            span = self._spans.setdefault(packet.stream.index, [packet.pos] * 2)
            span[1] = packet.pos
        is_dense = bool(self._formats & _DENSE_FORMATS)
        return bool(packet.is_corrupt) or (is_dense and skipped > _FRAMING_BYTES)

    def has_another_part(self, path: Path | None) -> bool:
        """After the last packet: whether another recording is joined to this one."""
        first, last = self._spans.get(self._main, (0, 0))
        others = (span for span in self._spans.values() if span[0] < span[1])
        if "mpegts" in self._formats and any(end < first or start > last for start, end in others):
            return True
        signatures = [_SIGNATURES[name] for name in self._formats & _SIGNATURES.keys()]
        if not (path and signatures):
            return False
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return data.find(signatures[0], max(self._end, last)) >= 0


def promised_seconds(container: Any, stream: Any) -> float:
    """The video's length by its header, or 0 if the header does not know it for sure."""
    formats = formats_of(container)
    if formats & {"matroska", "flv"}:
        start = float((stream.start_time or 0) * stream.time_base)
        whole = (container.duration or 0) / av.time_base
        if len(container.streams) == 1:
            return whole - start
        # The sound may run on, so only the video's own tag, h:m:s, will do.
        with suppress(KeyError, ValueError):
            hours, minutes, seconds = map(float, stream.metadata["DURATION"].split(":"))
            return min(3600 * hours + 60 * minutes + seconds, whole) - start
    if "avi" in formats:
        return float(stream.frames * stream.time_base)
    if "mp4" in formats and stream.index_entries:
        # Its last frame may be shown for any length of time, so ask when that frame starts.
        shown = [entry.timestamp for entry in stream.index_entries if not entry.is_discard]
        return float((max(shown) - min(shown)) * stream.time_base) if shown else 0.0
    return 0.0
