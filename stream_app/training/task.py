"""One run of `train`, and the data that it can draw on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import TypeVar

import numpy as np

from stream_app import weights
from stream_app.clothing.faces import YuNet
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.datasets import clothing_groups
from stream_app.datasets.material import Material, gather
from stream_app.datasets.photos import Photo, read_photos
from stream_app.detection.detector import ModelDetector
from stream_app.solver.models import Models
from stream_app.training.decoys import with_decoys
from stream_app.training.mask_labels import masked_scenes
from stream_app.training.network_run import NetworkRun

Item = TypeVar("Item")
_TEACHER = "shapes.network=true", "shapes.size=large", "shapes.height=160", "shapes.mirror=true"


@dataclass(frozen=True)
class Task:
    """`from_scratch` starts a network from its backbone, and not from the one in use.

    That is ImageNet's, for the large detector DETR's, and for the clothing network the large
    shape network.
    """

    data: Sequence[Path]
    path: Path
    settings: Settings
    amount: int
    face_model: Path | None
    from_scratch: bool

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.settings.seed)

    def masked_scenes(self, paths: Sequence[Path]) -> list[Iterator[Scene]]:
        """Datasets with masks as they are. The large network labels the others."""
        teacher = Models(self.settings.changed(*_TEACHER)).proposer
        return [masked_scenes(path, teacher) for path in paths]

    def material(self) -> Material:
        return gather(interleaved(self.masked_scenes(self.data)), self.rng)

    def photos(self) -> list[Photo]:
        return with_decoys(read_photos(self.data), ModelDetector(self.settings))

    def portraits(self, split: str) -> list[clothing_groups.Portrait]:
        if self.face_model is None:
            raise InputError("Clothing models are placed by faces. Give --face-model with YuNet.")
        read = partial(clothing_groups.read_portraits, split=split, finder=YuNet(self.face_model))
        return [portrait for folder in self.data for portrait in read(folder)]

    def network_run(self) -> NetworkRun:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        start = None if self.from_scratch else self._network_in_use()
        return NetworkRun(self.path, self.amount, self.settings.seed, start, not self.from_scratch)

    def _network_in_use(self) -> Path:
        path = weights.locate(self.path.name, self.settings.models)
        # A network under another name has another architecture.
        return path if path.name == self.path.name else weights.SHIPPED / self.path.name


def interleaved(datasets: Iterable[Iterator[Item]]) -> Iterator[Item]:
    """Datasets take turns, so that a limit on the amount leaves none of them out."""
    return filter(None, chain.from_iterable(zip_longest(*datasets)))
