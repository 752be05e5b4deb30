"""Everything the later stages know about one person's shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.odds import log_odds_map
from stream_app.core.resample import reframe
from stream_app.solver.shapes.forest import ShapeForest, shape_features
from stream_app.solver.shapes.network import PLAIN, NetworkMaps, Query, ShapeNetwork
from stream_app.solver.shapes.self_similarity import patch_histograms, thumbnail

ODDS_LIMIT = 1e-4
# From this IoU of two boxes, a single view often gives one person the other's head or legs.
CONFUSABLE = 0.5


@dataclass(frozen=True, eq=False)
class ShapeEvidence:
    """Maps over the window around `box_xyxy`, a visible box unless `is_whole`.

    Attributes:
        thumbnail: (64, 40, 3) the picture, in YCrCb.
        patches: (31, 19, 24) colour histograms.
        forest_shapes: (M, 64, 40) the forest's candidates, from 0 to 255.
        bias: log-odds that are added to every prior.
    """

    box_xyxy: Array
    is_whole: bool
    thumbnail: Image
    patches: Array
    forest_shapes: Array
    network: NetworkMaps | None
    bias: Array | None = None

    @cached_property
    def window_xyxy(self) -> Array:
        return boxes.windows(self.box_xyxy)

    @cached_property
    def foreground(self) -> Array:
        """The best guess before any cut at where this person is."""
        if self.network:
            return self.network.own
        return self.forest_shapes.mean(axis=0, dtype=np.float32) / np.float32(255)

    @cached_property
    def odds(self) -> Array:
        """`foreground` as log-odds, which give sharper outlines when they are enlarged."""
        return log_odds_map(self.foreground, ODDS_LIMIT)

    def odds_over(self, rect: Rect) -> Array:
        return reframe(self.odds, self.window_xyxy, rect, rect.shape, replicate=True)

    def outline_box(self) -> Array | None:
        """The visible box of the likely foreground, if there is any."""
        return self._box_around(self.foreground)

    def silhouette_box(self) -> Array | None:
        """The same with what the network draws of their hidden parts, within the window."""
        if self.network is None:
            return None
        return self._box_around(np.maximum(self.network.own, self.network.silhouette))

    def _box_around(self, probabilities: Array) -> Array | None:
        left, top, width, height = cv2.boundingRect((probabilities > 0.5).view(np.uint8))
        if not width:
            return None
        corner = self.window_xyxy[:2]
        scale = boxes.sizes(self.window_xyxy) / self.foreground.shape[::-1]
        return (corner + scale * [[left, top], [left + width, top + height]]).ravel()


@dataclass(frozen=True)
class ShapeProposer:
    """Without `use_forest`, every person gets the one mean mask.

    `views` are the network's. With a `turn`, only that one is read, unless someone is confusable.
    """

    forest: ShapeForest
    network: ShapeNetwork | None
    use_forest: bool = True
    views: tuple[int, ...] = (PLAIN,)
    turn: int | None = None

    def propose(
        self, image: Image, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array
    ) -> ShapeEvidence:
        overlaps = boxes.iou(box_xyxy[None], neighbours_xyxy)[0]
        return self.answer(image, [self._query(box_xyxy, is_whole, neighbours_xyxy, overlaps)])[0]

    def propose_all(
        self, image: Image, boxes_xyxy: Array, are_whole: bool = False
    ) -> list[ShapeEvidence]:
        """One per box, with all the others as its neighbours."""
        overlaps = boxes.iou(boxes_xyxy, boxes_xyxy)
        are_near = boxes.intersections(boxes.windows(boxes_xyxy), boxes_xyxy) > 0
        np.fill_diagonal(are_near, False)
        queries = [
            self._query(box, are_whole, boxes_xyxy[near], own[near])
            for box, near, own in zip(boxes_xyxy, are_near, overlaps, strict=True)
        ]
        return self.answer(image, queries)

    def answer(self, image: Image, queries: Sequence[Query]) -> list[ShapeEvidence]:
        maps = self.network(image, queries) if self.network else [None] * len(queries)
        shapes = []
        for (box_xyxy, is_whole, neighbours_xyxy, _), own_maps in zip(queries, maps, strict=True):
            colours = thumbnail(image, box_xyxy)
            patches = patch_histograms(colours)
            if self.use_forest:
                pairs = self.forest.pairs
                features = shape_features(patches, pairs, box_xyxy, is_whole, neighbours_xyxy)
                candidates = self.forest.candidates(features)
            else:
                candidates = self.forest.mean_candidate[None]
            shapes.append(ShapeEvidence(box_xyxy, is_whole, colours, patches, candidates, own_maps))
        return shapes

    def _query(
        self, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array, overlaps: Array
    ) -> Query:
        """`overlaps` are the neighbours' IoU with the box."""
        views = self.views
        if self.turn is not None and max(overlaps.tolist(), default=0) < CONFUSABLE:
            views = (self.turn,)
        return Query(box_xyxy, is_whole, neighbours_xyxy, views)


def likeliest_masks(shapes: Sequence[ShapeEvidence], frame: Rect) -> list[Mask | None]:
    """Masks without the solver: a pixel goes to the likeliest person, if over half likely."""
    best = np.zeros(frame.shape, dtype=np.float32)
    owners = np.zeros(frame.shape, dtype=np.int32)
    rects = [Rect.around(shape.window_xyxy).intersect(frame) for shape in shapes]
    for label, (shape, rect) in enumerate(zip(shapes, rects, strict=True), start=1):
        odds = shape.odds_over(rect)
        owners[rect.slices][odds > best[rect.slices]] = label
        best[rect.slices] = np.maximum(best[rect.slices], odds)
    return [
        Mask.from_array(owners[rect.slices] == label, *rect[:2])
        for label, rect in enumerate(rects, start=1)
    ]
