"""Sizes beyond which input is refused."""

from stream_app.core.errors import InputError

MAX_FRAME_SIDE = 16_384
MAX_PHOTO_PIXELS = 178_956_970  # Pillow's own, which it checks on opening.
MAX_BOXES = 2000
MAX_TEXT_BYTES = 1 << 30


def check_frame_size(width: int, height: int, name: str) -> None:
    if max(width, height) > MAX_FRAME_SIDE:
        raise InputError(
            f"{name} is {width}x{height}, over the limit of {MAX_FRAME_SIDE} pixels a side. "
            "Scale it down."
        )
