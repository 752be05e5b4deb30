"""Everything the later stages know about one person's shape."""

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop
from stream_app.shapes.forest import ShapeForest, shape_features
from stream_app.shapes.network import NetworkMaps, Refiner, ShapeNetwork
from stream_app.shapes.self_similarity import CROP_SHAPE, patch_histograms


@dataclass(frozen=True, eq=False)
class ShapeEvidence:
    """Maps over the window around `box_xyxy`, a visible box unless `is_whole`.

    Attributes:
        patches: (31, 19, 24) colour histograms.
        forest_shapes: (M, 64, 40) the forest's candidates.
        reading: the same object for all shapes that stem from one reading by the models.
        carried: whether that reading was of an earlier frame, and the refiner moved it here.
        bias: log-odds that are added to every prior.
    """

    box_xyxy: Array
    is_whole: bool
    patches: Array
    forest_shapes: Array
    network: NetworkMaps | None
    reading: object = field(default_factory=object)
    carried: bool = False
    bias: Array | None = None

    @cached_property
    def window_xyxy(self) -> Array:
        return boxes.windows(self.box_xyxy)

    @cached_property
    def candidates(self) -> Array:
        """The shapes the layout model chooses from: the forest's, and the network's."""
        if self.network is None:
            return self.forest_shapes
        own = self.network.own
        whole_map = np.array([0.0, 0.0, *own.shape[::-1]])
        return np.concatenate([self.forest_shapes, crop(own, whole_map, CROP_SHAPE)[None]])

    @cached_property
    def mean_candidate(self) -> Array:
        return self.candidates.mean(axis=0)

    @cached_property
    def foreground(self) -> Array:
        """The best guess before any cut at where this person is."""
        return self.network.own if self.network else self.mean_candidate

    def refitted_box(self, share: float) -> Array:
        """The box, moved this share of the way to the network's outline."""
        if not (share and self.network):
            return self.box_xyxy
        left, top, width, height = cv2.boundingRect((self.network.own > 0.5).view(np.uint8))
        if not width:
            return self.box_xyxy
        scale = np.tile(boxes.sizes(self.window_xyxy) / self.network.own.shape[::-1], 2)
        outline = np.tile(self.window_xyxy[:2], 2) + scale * (left, top, left + width, top + height)
        return self.box_xyxy + share * (outline - self.box_xyxy)


@dataclass(frozen=True)
class ShapeProposer:
    """Without `use_forest`, every person gets the one mean mask. `views` are the network's."""

    forest: ShapeForest
    network: ShapeNetwork | None
    use_forest: bool = True
    views: tuple[int, ...] = (1,)
    refiner: Refiner | None = None

    def propose(
        self,
        image: Image,
        box_xyxy: Array,
        is_whole: bool,
        neighbours_xyxy: Array,
        views: tuple[int, ...] = (),
    ) -> ShapeEvidence:
        patches = patch_histograms(image, box_xyxy)
        shapes = self.forest.mean_shape[None]
        if self.use_forest:
            shapes = self.forest.candidates(
                shape_features(patches, self.forest.pairs, box_xyxy, is_whole, neighbours_xyxy)
            )
        maps = (
            self.network(image, box_xyxy, is_whole, neighbours_xyxy, views or self.views)
            if self.network
            else None
        )
        return ShapeEvidence(box_xyxy, is_whole, patches, shapes, maps)

    def propose_all(
        self, image: Image, boxes_xyxy: Array, are_whole: bool = False
    ) -> list[ShapeEvidence]:
        """One per box, with all the others as its neighbours."""
        return [
            self.propose(image, box, are_whole, np.delete(boxes_xyxy, index, axis=0))
            for index, box in enumerate(boxes_xyxy)
        ]
