"""The deformable prior: maps of garment parts that follow ten landmarks."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.garments import JACKET, PART_COUNT, SHIRT, TIE
from stream_app.core.resample import warp
from stream_app.inference.forest import Forest

MAP_SHAPE = (100, 100)
SEARCH_SHAPE = (44, 36)
CORNERS = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]])
OUTFITS = ((), (SHIRT,), (JACKET,), (SHIRT, JACKET), (SHIRT, TIE), (SHIRT, JACKET, TIE))
"""The named garments of each outfit. Any may also have others, such as a dress or trousers."""


def deform(maps: Array, source: Array, target: Array, shape: tuple[int, int]) -> Array:
    """(parts, *shape): the maps, moved so that the six inner landmarks go from source to target.

    Landmarks are in 0..1 of the window. The warp is affine within their Delaunay triangles.
    """
    origins = _origins(source, target, shape, maps.shape[1:])
    return np.array([warp(plane, origins) for plane in maps])


def _origins(source: Array, target: Array, shape: tuple[int, int], size: tuple[int, ...]) -> Array:
    from scipy.interpolate import LinearNDInterpolator  # Slow to import, and seldom needed.

    rows, columns = ((np.arange(side) + 0.5) / side for side in shape)
    inverse = LinearNDInterpolator(
        *(np.vstack([p.clip(0.01, 0.99), CORNERS]) for p in (target, source))
    )
    return (inverse(*np.meshgrid(columns, rows)) * size[::-1] - 0.5).astype(np.float32)


@dataclass(frozen=True, eq=False)
class DeformablePrior:
    """Attributes:
    mean: (6, 2) eyes, shoulder points, neck centre and the bottom of the stomach.
    modes: (K, 6, 2) principal components, each one standard deviation long.
    maps, fixed_maps: (outfits, parts, 100, 100), aligned by the landmarks and by the face alone.
    wears: for shirt, jacket and tie, a forest on self-similarity, used without the network.
    """

    mean: Array
    modes: Array
    maps: Array
    fixed_maps: Array
    pairs: Array
    wears: dict[int, Forest]

    _OWN_ARRAYS = ("mean", "modes", "maps", "fixed_maps", "pairs")

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> "DeformablePrior":
        wears = {part: Forest.from_arrays(arrays, f"wears{part}_") for part in (SHIRT, JACKET, TIE)}
        mean, modes, maps, fixed, pairs = (arrays[name] for name in cls._OWN_ARRAYS)
        return cls(mean, modes, maps.astype(np.float32), fixed.astype(np.float32), pairs, wears)

    def to_arrays(self) -> dict[str, Array]:
        arrays = {name: getattr(self, name) for name in self._OWN_ARRAYS}
        arrays |= {name: arrays[name].astype(np.float16) for name in ("maps", "fixed_maps")}
        for part, forest in self.wears.items():
            arrays |= forest.to_arrays(f"wears{part}_")
        return arrays

    @cached_property
    def levels(self) -> list[Array]:
        """The values that the search tries for each mode, within two standard deviations."""
        return [
            np.linspace(-2, 2, 5) if n < 2 else np.array([-1.2, 0, 1.2])
            for n in range(len(self.modes))
        ]

    def landmarks(self, point: tuple[int, ...]) -> Array:
        values = [levels[index] for levels, index in zip(self.levels, point, strict=True)]
        return self.mean + np.tensordot(values, self.modes, axes=1)

    def at(self, outfit: int, point: tuple[int, ...]) -> Array:
        """(parts, 100, 100) at one point of the search's grid."""
        return deform(self.maps[outfit], self.mean, self.landmarks(point), MAP_SHAPE)

    @cached_property
    def _grid_origins(self) -> list[Array]:
        points = product(*(range(len(levels)) for levels in self.levels))
        return [_origins(self.mean, self.landmarks(p), SEARCH_SHAPE, MAP_SHAPE) for p in points]

    @cache  # noqa: B019
    def grid(self, outfit: int) -> Array:
        """(*levels, parts, *SEARCH_SHAPE): the outfit's maps at every point of the grid."""
        planes = [cv2.blur(plane, (2, 2)) for plane in self.maps[outfit]]
        warped = np.array(
            [[warp(plane, origins) for plane in planes] for origins in self._grid_origins]
        )
        return warped.reshape(*map(len, self.levels), PART_COUNT, *SEARCH_SHAPE)
