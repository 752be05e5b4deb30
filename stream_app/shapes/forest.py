"""The shape forest: self-similarity features in, one candidate shape per tree out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import box_map, to_grid
from stream_app.inference.forest import Forest
from stream_app.inference.kernels import kernel
from stream_app.shapes.self_similarity import CROP_SHAPE, similarity

_NEIGHBOUR_GRID = (6, 4)


def shape_features(
    patches: Array, pairs: Array, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array
) -> Array:
    """Similarities of patch pairs, then the box's proportions and where neighbours cover it."""
    width, height = boxes.sizes(box_xyxy)
    covered = np.zeros(_NEIGHBOUR_GRID, dtype=np.float32)
    near = neighbours_xyxy[boxes.areas(boxes.common(neighbours_xyxy, box_xyxy)) > 0]
    for neighbour in to_grid(near, box_xyxy, _NEIGHBOUR_GRID):
        covered = np.maximum(covered, box_map(neighbour, _NEIGHBOUR_GRID))
    # A node tries few features, so the ones that matter at every node are listed many times.
    geometry = np.repeat([width / height, is_whole], [40, 8])
    alike = similarity(patches, pairs[:, 0], pairs[:, 1])
    return np.concatenate([alike, geometry, covered.ravel()], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class ShapeForest:
    """Leaves list their training masks, which is far smaller than storing each leaf's mean.

    Attributes:
        pairs: (F, 2) the patches that each feature compares.
        masks: (examples, 320) training masks of CROP_SHAPE, as packed bits.
        members: indices into `masks`; node n's are member_offsets[n]:member_offsets[n + 1].
    """

    forest: Forest
    pairs: Array
    masks: Array
    members: Array
    member_offsets: Array

    _OWN_ARRAYS = ("pairs", "masks", "members", "member_offsets")

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> "ShapeForest":
        return cls(Forest.from_arrays(arrays), *(arrays[name] for name in cls._OWN_ARRAYS))

    def to_arrays(self) -> dict[str, Array]:
        return self.forest.to_arrays() | {name: getattr(self, name) for name in self._OWN_ARRAYS}

    @cached_property
    def mean_shape(self) -> Array:
        bits = np.unpackbits(self.masks, axis=1)
        return bits.mean(axis=0, dtype=np.float32).reshape(CROP_SHAPE)

    def candidates(self, features: Array) -> Array:
        """(trees, 64, 40) over the person's window: the mean mask of each leaf reached."""
        offsets, leaves = self.member_offsets, self.forest.leaves(features[None])[0]
        starts, ends = offsets[leaves].astype(np.intp), offsets[leaves + 1].astype(np.intp)
        members = np.concatenate([self.members[a:b] for a, b in zip(starts, ends, strict=True)])
        bits = np.unpackbits(self.masks[members], axis=1)
        return _means(bits, ends - starts).reshape(-1, *CROP_SHAPE)


@kernel
def _means(rows: Array, counts: Array) -> Array:
    """Of the first `counts[0]` rows, of the next `counts[1]`, and so on."""
    result, row = np.zeros((len(counts), rows.shape[1]), dtype=np.float32), 0
    for group in range(len(counts)):
        share = np.float32(1 / counts[group])
        for _ in range(counts[group]):
            for column in range(rows.shape[1]):
                result[group, column] += rows[row, column]
            row += 1
        for column in range(rows.shape[1]):
            result[group, column] *= share
    return result
