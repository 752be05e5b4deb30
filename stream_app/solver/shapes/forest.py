"""The shape forest: self-similarity features in, one candidate shape per tree out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import box_map, to_grid
from stream_app.inference.forest import Forest
from stream_app.inference.kernels import checked_kernel, kernel
from stream_app.solver.shapes.self_similarity import CROP_SHAPE, similarity

_NEIGHBOUR_GRID = (6, 4)
# Each byte's eight bits, as the eight bytes of one word.
_UNPACKED = np.unpackbits(np.arange(256, dtype=np.uint8)).view(np.uint64)


def shape_features(
    patches: Array, pairs: Array, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array
) -> Array:
    """Similarities of patch pairs, then the box's proportions and where neighbours cover it."""
    width, height = boxes.sizes(box_xyxy)
    covered = np.zeros(_NEIGHBOUR_GRID, dtype=np.float32)
    rows, columns = _NEIGHBOUR_GRID
    for neighbour in to_grid(neighbours_xyxy, box_xyxy, _NEIGHBOUR_GRID).tolist():
        left, top, right, bottom = neighbour
        if left < columns and top < rows and right > 0 and bottom > 0:
            covered = np.maximum(covered, box_map(neighbour, _NEIGHBOUR_GRID))
    # A node tries few features, so the ones that matter at every node are listed many times.
    geometry = np.repeat([width / height, is_whole], [40, 8])
    alike = similarity(patches, pairs)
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

    @cached_property
    def mean_candidate(self) -> Array:
        return np.rint(255 * self.mean_shape).astype(np.uint8)

    def candidates(self, features: Array) -> Array:
        """(trees, 64, 40) over the person's window, from 0 to 255: each leaf's mean mask."""
        leaves = self.forest.leaves(features[None])[0]
        means = _leaf_means(leaves, self.member_offsets, self.members, self.masks)
        return means.reshape(-1, *CROP_SHAPE)


@checked_kernel
def _leaf_means(leaves: Array, offsets: Array, members: Array, masks: Array) -> Array:
    """Eight pixels are counted at once, in the bytes of a word, so a leaf lists at most 255."""
    counts = np.zeros((len(leaves), masks.shape[1]), dtype=np.uint64)
    sizes = np.empty(len(leaves), dtype=np.float32)
    for tree, leaf in enumerate(leaves):
        listed = members[offsets[leaf] : offsets[leaf + 1]][:255]
        sizes[tree] = len(listed)
        for member in listed:
            for column in range(masks.shape[1]):
                counts[tree, column] += _UNPACKED[masks[member, column]]
    pixels = counts.view(np.uint8)
    for tree in range(len(leaves)):
        _rescale(pixels[tree], np.float32(255) / sizes[tree])
    return pixels


@kernel
def _rescale(values: Array, factor: float) -> None:
    for index in range(len(values)):
        values[index] = np.float32(values[index]) * factor + np.float32(0.5)
