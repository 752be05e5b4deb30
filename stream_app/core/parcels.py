"""Sending values that are mostly arrays to another process, through shared memory."""

import pickle
import shutil
from collections import deque
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path
from typing import Any, NamedTuple

# Where Linux keeps shared memory. A container may have only 64 MB there, and writing more is fatal.
_SHARED_FOLDER = Path("/dev/shm")
_ALIGNMENT = 64
# A block is made this much larger than its first parcel, so that it seldom needs replacing.
_ROOM = 1.25


class Parcel(NamedTuple):
    """A pickle. If it has a `block`, its arrays lie there, at these offsets and sizes."""

    pickled: bytes
    block: str | None = None
    places: tuple[tuple[int, int], ...] = ()


class Packer:
    """Uses `count` blocks in turn, so a parcel must be opened before as many more are packed."""

    def __init__(self, count: int) -> None:
        self._blocks = deque[SharedMemory | None]([None] * count)

    def pack(self, value: Any) -> Parcel:
        buffers: list[pickle.PickleBuffer] = []
        pickled = pickle.dumps(value, 5, buffer_callback=buffers.append)
        arrays = [buffer.raw() for buffer in buffers]
        places = []
        size = 0
        for array in arrays:
            places.append((size, len(array)))
            size += len(array) + -len(array) % _ALIGNMENT
        if (block := self._next_block(size)) is None:
            return Parcel(pickle.dumps(value, 5))
        assert block.buf
        for array, (offset, length) in zip(arrays, places, strict=True):
            block.buf[offset : offset + length] = array
        return Parcel(pickled, block.name, tuple(places))

    def close(self) -> None:
        while self._blocks:
            _release(self._blocks.pop())

    def _next_block(self, size: int) -> SharedMemory | None:
        """None where shared memory is short."""
        block = self._blocks.popleft()
        if block is None or block.size < size:
            _release(block)
            wanted = int(_ROOM * size) + 1
            block = SharedMemory(create=True, size=wanted) if _has_room(wanted) else None
        self._blocks.append(block)
        return block


def _has_room(size: int) -> bool:
    if not _SHARED_FOLDER.exists():
        return True
    import resource  # Windows has none.

    # There a block is a file, to which `ulimit -f` applies.
    largest_file, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    is_allowed = largest_file == resource.RLIM_INFINITY or size <= largest_file
    return is_allowed and shutil.disk_usage(_SHARED_FOLDER).free >= 2 * size


def _release(block: SharedMemory | None) -> None:
    if block:
        block.close()
        block.unlink()


class Unpacker:
    """The values own their arrays. It keeps the last `count` blocks open, as that takes time."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._blocks: dict[str, SharedMemory] = {}

    def unpack(self, parcel: Parcel) -> Any:
        if parcel.block is None:
            return pickle.loads(parcel.pickled)
        block = self._blocks.pop(parcel.block, None) or SharedMemory(parcel.block)
        self._blocks[parcel.block] = block
        if len(self._blocks) > self._count:
            self._blocks.pop(next(iter(self._blocks))).close()
        assert block.buf
        arrays = [bytearray(block.buf[offset : offset + size]) for offset, size in parcel.places]
        return pickle.loads(parcel.pickled, buffers=arrays)
