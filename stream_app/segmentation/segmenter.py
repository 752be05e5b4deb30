"""From shape evidence and blocking to one owner per pixel of the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from stream_app.config import SegmentationSettings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe
from stream_app.occlusion import graph
from stream_app.occlusion.graph import Edge
from stream_app.segmentation.rounds import Group
from stream_app.segmentation.weights import Schedule
from stream_app.shapes.evidence import ShapeEvidence


@dataclass(frozen=True)
class Segmenter:
    schedule: Schedule
    settings: SegmentationSettings
    seed: int

    def segment(
        self, image: Image, shapes: Sequence[ShapeEvidence], edges: Sequence[Edge]
    ) -> list[Mask | None]:
        """One mask per shape, in order. They never overlap. Boxes must reach into the frame."""
        return settle(self.claims(image, shapes, edges), shapes)

    def claims(
        self,
        image: Image,
        shapes: Sequence[ShapeEvidence],
        edges: Sequence[Edge],
        carried: Sequence[Mask | None] = (),
    ) -> list[Mask | None]:
        """Each group's own result. People may still claim the same pixel.

        Those who have a `carried` mask keep it, unless they touch someone who has none.
        """
        masks: list[Mask | None] = list(carried) or [None] * len(shapes)
        wanted = {person for person, mask in enumerate(masks) if mask is None}
        wanted |= {n for edge in edges if wanted.intersection(edge[:2]) for n in edge[:2]}
        for members in graph.groups(wanted, edges):
            own_shapes = [shapes[member] for member in members]
            group = Group(image, own_shapes, graph.among(edges, members), self.settings, self.seed)
            found = group.masks(group.solve(self.schedule))
            for member, mask in zip(members, found, strict=True):
                masks[member] = mask
        return masks

    def give_way(
        self,
        image: Image,
        shapes: Sequence[ShapeEvidence],
        edges: Sequence[Edge],
        claims: Sequence[Mask | None],
        accepted: Array,
        propose_again: Callable[[int], ShapeEvidence],
    ) -> list[Mask | None]:
        """Final masks, as if the rejected had never been there. They keep what is left over.

        `propose_again` gives a person's shape evidence without their rejected neighbours.
        """
        disturbed = {
            person
            for front, behind, _ in edges
            for person, other in ((front, behind), (behind, front))
            if accepted[person] and not accepted[other] and not shapes[person].carried
        }
        shapes = [propose_again(n) if n in disturbed else shape for n, shape in enumerate(shapes)]
        masks = list(claims)
        for members in graph.groups(np.flatnonzero(accepted).tolist(), edges):
            if disturbed.intersection(members):
                found = self.claims(
                    image, [shapes[n] for n in members], graph.among(edges, members)
                )
                for member, mask in zip(members, found, strict=True):
                    masks[member] = mask
        return settle(masks, shapes, accepted)


def foreground_over(shape: ShapeEvidence, rect: Rect) -> Array:
    return reframe(shape.foreground, shape.window_xyxy, rect, rect.shape)


def settle(
    masks: Sequence[Mask | None], shapes: Sequence[ShapeEvidence], ranks: Array | None = None
) -> list[Mask | None]:
    """Give each pixel that several masks claim to the highest rank, then to the likeliest shape."""
    ranks = np.zeros(len(masks)) if ranks is None else ranks.astype(float)
    present = {index: mask for index, mask in enumerate(masks) if mask}
    rects = np.array([mask.rect for mask in present.values()], dtype=float).reshape(-1, 4)
    kept, indices = {index: mask.pixels.copy() for index, mask in present.items()}, list(present)
    changed: set[int] = set()
    for first, second in np.argwhere(np.triu(boxes.intersections(rects, rects), 1)):
        a, b = indices[first], indices[second]
        rect = present[a].rect.intersect(present[b].rect)
        in_a, in_b = kept[a][rect.within(present[a].rect)], kept[b][rect.within(present[b].rect)]
        if (contested := in_a & in_b).any():
            lead = foreground_over(shapes[a], rect) - foreground_over(shapes[b], rect)
            a_wins = lead + 2 * (ranks[a] - ranks[b]) >= 0
            in_a[contested & ~a_wins], in_b[contested & a_wins] = False, False
            changed |= {a, b}
    return [
        Mask.from_array(kept[index], *mask.rect[:2]) if mask and index in changed else mask
        for index, mask in enumerate(masks)
    ]


def likeliest_pixels(shape: ShapeEvidence, frame: Rect, share: float = 1.0) -> Mask | None:
    """Where a shape is at least half likely. With `share` < 1, where it is that near its peak."""
    rect = Rect.around(shape.window_xyxy).intersect(frame)
    likely = foreground_over(shape, rect)
    return Mask.from_array(likely >= (0.5 if share == 1 else share * likely.max()), *rect[:2])
