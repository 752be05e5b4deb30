"""Remembering a detector's answers, so that repeated runs over the same frames skip it."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Array, Image


def cached(detect: Callable[[Image], Array], folder: Path, key: str) -> Callable[[Image], Array]:
    """`detect` with one file per distinct picture. `key` names the model and its settings."""

    def detect_once(image: Image) -> Array:
        digest = hashlib.sha256(f"{key} {image.shape}".encode())
        digest.update(np.ascontiguousarray(image).data)
        path = folder / f"{digest.hexdigest()[:32]}.npy"
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(f".{os.getpid()}.npy")
            np.save(unfinished, detect(image))
            unfinished.replace(path)
        return np.load(path)

    return detect_once
