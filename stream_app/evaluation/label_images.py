"""True masks as one label PNG per frame, named like the frame, for any subset of the frames.

0 is background and any other value a person, except 255 (10000 in 16 bits), which is ignored.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult
from stream_app.core.scenes import Scene
from stream_app.datasets.mask_scores import best_masks, score_mask
from stream_app.formats.images import list_images, read_image, read_labels
from stream_app.video.folder import FrameFolder


def label_files(folder: Path, frames: FrameFolder) -> dict[int, Path]:
    """The files by frame number."""
    numbers = {path.stem: number for number, path in enumerate(frames.files, start=1)}
    files = [path for path in list_images(folder) if path.suffix.lower() == ".png"]
    if not files or any(path.stem not in numbers for path in files):
        example = f"{frames.files[0].stem}.png"
        raise InputError(f"{folder} must hold label PNGs named like the frames, such as {example}.")
    return {numbers[path.stem]: path for path in files}


def read_masks(path: Path, height: int, width: int) -> tuple[list[Mask], Mask | None]:
    """The people, and the ignored pixels."""
    labels = read_labels(path)
    if labels.shape != (height, width):
        raise InputError(f"{path} is not the size of its frame, {width}x{height}.")
    ignored = labels == (255 if labels.dtype == np.uint8 else 10000)
    people = (Mask.from_array(labels == value) for value in np.unique(labels[~ignored]) if value)
    return list(filter(None, people)), Mask.from_array(ignored)


def scenes(frames: FrameFolder, folder: Path) -> Iterator[Scene]:
    for number, path in label_files(folder, frames).items():
        image = read_image(frames.files[number - 1])
        yield Scene(image, *read_masks(path, *image.shape[:2]), time=(number - 1) / frames.fps)


def pixel_accuracies(result: FrameResult, path: Path) -> list[float]:
    """Per true person, the accuracy in their box of the mask that matches them best."""
    people, ignore = read_masks(path, result.height, result.width)
    best = best_masks(people, result.people)
    return [
        score_mask(mask, truth, ignore).accuracy for mask, truth in zip(best, people, strict=True)
    ]
