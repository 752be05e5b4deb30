"""Moving pixels between a frame and the fixed-size crops that models read."""

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect

IMAGENET_MEAN = np.array([123.675, 116.28, 103.53], dtype=np.float32)
IMAGENET_DEVIATION = np.array([58.395, 57.12, 57.375], dtype=np.float32)


def crop(
    image: Array, window_xyxy: Array, shape: tuple[int, int], *, replicate: bool = False
) -> Array:
    """Stretch a window of the image to `shape` (height, width), to sub-pixel accuracy.

    What lies outside the image is zero, or the nearest edge pixel with `replicate`.
    """
    height, width = shape
    origin = np.array(window_xyxy[:2], dtype=float)
    step = (window_xyxy[2:] - origin) / [width, height]
    if step.max() > 1.5:
        # Bilinear sampling skips pixels when it shrinks this much, so average them first.
        inside = Rect.around(window_xyxy).intersect(Rect.of(image))
        if not inside.empty:
            size = np.array(inside.shape[::-1])
            reduced = np.maximum(np.round(size / np.maximum(step, 1)), 1)
            image = cv2.resize(
                image[inside.slices], reduced.astype(int).tolist(), interpolation=cv2.INTER_AREA
            )
            origin = (origin - inside[:2]) * reduced / size
            step = step * reduced / size
    shift = origin + step / 2 - 0.5
    return cv2.warpAffine(
        image,
        np.array([[step[0], 0, shift[0]], [0, step[1], shift[1]]]),
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE if replicate else cv2.BORDER_CONSTANT,
    )


def to_grid(boxes_xyxy: Array, window_xyxy: Array, shape: tuple[int, ...]) -> Array:
    """Boxes in the pixel coordinates of an array of `shape` that covers the window."""
    scale = np.array([shape[1], shape[0]]) / (window_xyxy[2:] - window_xyxy[:2])
    return (boxes_xyxy - np.tile(window_xyxy[:2], 2)) * np.tile(scale, 2)


def reframe(values: Array, covers_xyxy: Array, wanted_xyxy: Array, shape: tuple[int, int]) -> Array:
    """Resample a map that covers one window onto another; zero where it says nothing."""
    return crop(values, to_grid(wanted_xyxy, covers_xyxy, values.shape), shape)


def box_map(box_xyxy: Array, shape: tuple[int, int]) -> Array:
    """(height, width) float32: the share of each pixel that the box covers."""
    rows, columns = np.arange(shape[0]), np.arange(shape[1])
    across = np.minimum(columns + 1, box_xyxy[2]) - np.maximum(columns, box_xyxy[0])
    down = np.minimum(rows + 1, box_xyxy[3]) - np.maximum(rows, box_xyxy[1])
    return np.outer(np.maximum(down, 0), np.maximum(across, 0)).astype(np.float32)


def imagenet_planes(image: Image) -> Array:
    """(3, height, width) float32 RGB, standardised as ImageNet backbones expect."""
    rgb = image[..., ::-1].transpose(2, 0, 1).astype(np.float32, order="C")
    return (rgb - IMAGENET_MEAN[:, None, None]) / IMAGENET_DEVIATION[:, None, None]
