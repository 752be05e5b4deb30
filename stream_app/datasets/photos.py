"""Photos with people's boxes, which stay on disk until they are drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Array
from stream_app.formats import coco

# A dataset that marks no crowds leaves people unlisted in pictures busier than this, as COCO does.
MAX_LISTED = 10


@dataclass(frozen=True, eq=False)
class Photo:
    """Attributes:
    people_xyxy: visible boxes.
    doubtful_xyxy: boxes that count neither way.
    weight: how often to draw it, against other photos of as many people.
    decoys_xyxy: things that a detector has taken for people.
    things_xyxy: those that the dataset lists under other categories.
    """

    path: Path
    people_xyxy: Array
    doubtful_xyxy: Array
    weight: float = 1.0
    decoys_xyxy: Array = field(default_factory=lambda: np.empty((0, 4)))
    things_xyxy: Array = field(default_factory=lambda: np.empty((0, 4)))


def read_photos(paths: Iterable[Path]) -> list[Photo]:
    """Those of the COCO files. CCP's folder has none, as it lists one person in a photo."""
    return [photo for path in paths if not path.is_dir() for photo in _photos(path)]


def _photos(path: Path) -> list[Photo]:
    photos = [
        Photo(
            entry.path,
            entry.visible_boxes_xyxy(),
            entry.visible_boxes_xyxy(crowds=True),
            entry.weight,
            things_xyxy=entry.things_xyxy(),
        )
        for entry in coco.read_dataset(path)
    ]
    if any(len(photo.doubtful_xyxy) for photo in photos):
        return photos
    return [photo for photo in photos if len(photo.people_xyxy) <= MAX_LISTED] or photos
