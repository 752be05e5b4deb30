"""The Clothing Co-Parsing dataset: `photos/` with one label PNG each in `labels/`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from stream_app.core import garments
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.formats.images import list_images, read_image, read_labels
from stream_app.formats.text import read_text

SPLITS = {"train": slice(0, 700), "tune": slice(700, 800), "evaluate": slice(800, 1004)}
_PARTS = {
    garments.NOBODY: "null",
    garments.SHIRT: "shirt t-shirt blouse top",
    garments.JACKET: "jacket blazer suit coat cardigan",
    garments.TIE: "tie",
    garments.SKIN: "skin",
    garments.HAIR: "hair",
    garments.ACCESSORY: "accessories bag bracelet earrings glasses hat necklace purse ring "
    "sunglasses wallet watch",
}


def read_scenes(folder: Path, split: str) -> Iterator[Scene]:
    """Each photo's one person, with whatever they carry."""
    if not (folder / "photos").is_dir():
        raise InputError(f"{folder} has no photos/ folder; give a COCO file or the CCP dataset.")
    for path in list_images(folder / "photos")[SPLITS[split]]:
        mask = Mask.from_array(read_labels(folder / "labels" / f"{path.stem}.png") > 0)
        if mask is not None:
            yield Scene(read_image(path), [mask], name=path.name)


def read_garments(folder: Path, split: str) -> Iterator[tuple[Image, Array]]:
    """Each photo, with the labels of `core.garments`."""
    if not (folder / "photos").is_dir():
        raise InputError(f"{folder} has no photos/ folder; give the CCP dataset.")
    parts = {name: part for part, names in _PARTS.items() for name in names.split()}
    names = read_text(folder / "labels.txt").lower().split()
    table = np.array([parts.get(name, garments.OTHER) for name in names], dtype=np.uint8)
    for path in list_images(folder / "photos")[SPLITS[split]]:
        yield read_image(path), table[read_labels(folder / "labels" / f"{path.stem}.png")]
