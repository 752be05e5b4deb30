"""Which pixels are covered, and how coarsely: figures grown by their margins, and regions.

A cover is a byte for each pixel: 0 where it stays bare, and otherwise its coarseness. Coarseness c
stands for blocks of 2 ** (c / 2) pixels, so that it does not change with every frame.
"""

import math
from collections.abc import Iterable

import cv2
import numpy as np
import shapely

from stream_app.anonymize.heads import LEAST_HEAD_SHARE
from stream_app.config import AnonymizeSettings
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.formats.sightings import Sighting
from stream_app.measures.scene_file import CoveredRegion

# In pixels, of which video coding smears about two. With it, 99.5% of the people of every tuning
# sequence are covered.
LEAST_MARGIN = 2.8
# The further margin around the head, in pixels for each root of a figure's height: a large head's
# outline is surer than a small one's. It fades out at this share of the height.
HEAD_MARGIN = 0.4
HEAD_DEPTH = 0.2
# A face is at most about a seventh as tall as a whole person, and half as wide as a bust.
BLOCKS_DOWN = 7
BLOCKS_ACROSS = 2.5
LEAST_BLOCK = 8


def cover_of(
    shape: tuple[int, ...], figures: Iterable[Sighting], settings: AnonymizeSettings
) -> Array:
    """Where two figures overlap, the coarser counts."""
    cover = np.zeros(shape[:2], np.uint8)
    for figure in figures:
        _add_figure(cover, figure, settings)
    return cover


def add_region(cover: Array, region: CoveredRegion, scale: Array) -> None:
    """`scale` takes its x and y to the cover's."""
    shape = shapely.transform(region.shape, lambda points: points * scale)
    # Rounding the corners must not lay anything bare.
    wider = shape.buffer(max(1.0, *scale), join_style="mitre", mitre_limit=2)
    rect = Rect.around(wider.bounds).intersect(Rect.of(cover))
    if rect.empty:
        return
    corners = np.round(wider.exterior.coords).astype(np.int32) - rect[:2]
    pixels = np.zeros(rect.shape, np.uint8)
    cv2.fillPoly(pixels, [corners], [_coarseness(np.array(shape.bounds))])
    np.maximum(cover[rect.slices], pixels, out=cover[rect.slices])


def block_side(coarseness: int) -> int:
    return round(2 ** (coarseness / 2))


def _add_figure(cover: Array, figure: Sighting, settings: AnonymizeSettings) -> None:
    box_xyxy = np.array(figure.box_xyxy)
    top = box_xyxy[1]
    width, height = boxes.sizes(box_xyxy)
    margin = settings.margin * max(width, height) + LEAST_MARGIN
    head_margin = margin + HEAD_MARGIN * math.sqrt(height)
    reach_xyxy = boxes.grow(figure.mask.visible_box_xyxy, np.full(2, head_margin))
    if settings.cover == "head" and figure.chin is not None:
        # A chin from a nearby frame may be too high for someone who moves down the picture.
        chin = max(figure.chin, top + LEAST_HEAD_SHARE * height)
        reach_xyxy[3] = min(reach_xyxy[3], chin + margin)
    outer = Rect.around(reach_xyxy)
    if (rect := outer.intersect(Rect.of(cover))).empty:
        return
    distance = cv2.distanceTransform((~figure.mask.over(outer)).view(np.uint8), cv2.DIST_L2, 3)
    depths = (np.arange(rect.top, rect.bottom) - top) / height
    margins = np.interp(depths, (HEAD_DEPTH / 2, HEAD_DEPTH), (head_margin, margin))
    pixels = distance[rect.within(outer)] <= margins[:, None].astype(np.float32)
    place = cover[rect.slices]
    np.maximum(place, pixels.view(np.uint8) * np.uint8(_coarseness(box_xyxy)), out=place)


def _coarseness(box_xyxy: Array) -> int:
    width, height = boxes.sizes(box_xyxy)
    return math.ceil(2 * math.log2(max(height / BLOCKS_DOWN, width / BLOCKS_ACROSS, LEAST_BLOCK)))
