"""Still images."""

import re
import warnings
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image as PillowImage

from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.limits import MAX_PHOTO_PIXELS

SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm"}


def natural_key(name: str) -> list[str | int]:
    """Sorts `frame2` before `frame10`."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def list_images(folder: Path) -> list[Path]:
    """The folder's images in natural order, without hidden files such as macOS's `._*`."""
    found = (
        path
        for path in folder.iterdir()
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    )
    return sorted(found, key=lambda path: (natural_key(path.name), path.name))


def read_image(path: Path) -> Image:
    """The picture upright, by its EXIF tag."""
    # cv2.imread cannot open non-ASCII paths on Windows.
    try:
        data = np.fromfile(path, dtype=np.uint8)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    _check_size(path)
    image = cv2.imdecode(data, cv2.IMREAD_COLOR) if data.size else None
    if image is None:
        raise InputError(f"{path} is not a readable image; replace or remove it.")
    return image


def _check_size(path: Path) -> None:
    """By the header alone, before any memory is taken."""
    with warnings.catch_warnings(action="ignore"), suppress(OSError):
        try:
            PillowImage.open(path).close()
        except PillowImage.DecompressionBombError as error:
            raise InputError(
                f"{path} is over the limit of {MAX_PHOTO_PIXELS // 10**6} megapixels. Shrink it."
            ) from error


def read_labels(path: Path) -> Array:
    """(height, width) integer labels from a grey, 16-bit or palette PNG."""
    # OpenCV would replace a palette's indices with their colours.
    try:
        with PillowImage.open(path) as picture:
            labels = np.asarray(picture)
    except OSError as error:
        raise InputError(f"{path} is not a readable label image; replace it.") from error
    if labels.ndim != 2:
        raise InputError(f"{path} has colour channels; save the labels as a grey or palette PNG.")
    return labels


def write_image(path: Path, image: Image) -> None:
    path.write_bytes(cv2.imencode(path.suffix, image)[1].tobytes())
