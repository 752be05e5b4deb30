"""The Clothing Co-Parsing dataset: `photos/` with one label PNG each in `labels/`."""

from collections.abc import Iterator
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.formats.images import list_images, read_image, read_labels

SPLITS = {"train": slice(0, 700), "tune": slice(700, 800), "evaluate": slice(800, 1004)}


def read_scenes(folder: Path, split: str) -> Iterator[Scene]:
    """Each photo's one person, with whatever they carry."""
    if not (folder / "photos").is_dir():
        raise InputError(f"{folder} has no photos/ folder; give a COCO file or the CCP dataset.")
    for path in list_images(folder / "photos")[SPLITS[split]]:
        mask = Mask.from_array(read_labels(folder / "labels" / f"{path.stem}.png") > 0)
        if mask is not None:
            yield Scene(read_image(path), [mask], name=path.name)
