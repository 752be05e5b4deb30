"""Moving pixels between a frame and the fixed-size crops that models read."""

from collections.abc import Sequence

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Corners, Rect, plain

IMAGENET_MEAN = np.array([123.675, 116.28, 103.53], dtype=np.float32)
IMAGENET_DEVIATION = np.array([58.395, 57.12, 57.375], dtype=np.float32)


def crop(
    image: Array, window_xyxy: Corners, shape: tuple[int, int], *, replicate: bool = False
) -> Array:
    """Stretch a window of the image to `shape` (height, width), to sub-pixel accuracy.

    What lies outside the image is zero, or the nearest edge pixel with `replicate`.
    """
    height, width = shape
    left, top, right, bottom = plain(window_xyxy)
    across = (right - left) / width
    down = (bottom - top) / height
    if max(across, down) > (2 if image.dtype == np.uint8 else 4):
        # Bilinear sampling skips pixels when it shrinks this much, so average them first.
        # Maps are smoother than pictures, and bear more.
        inside = Rect.around(window_xyxy).intersect(Rect.of(image))
        if not inside.empty:
            rows, columns = inside.shape
            size = max(1, round(columns / max(across, 1))), max(1, round(rows / max(down, 1)))
            image = shrink(image[inside.slices], size)
            left = (left - inside.left) * size[0] / columns
            across = across * size[0] / columns
            top = (top - inside.top) * size[1] / rows
            down = down * size[1] / rows
    return cv2.warpAffine(
        image,
        _origins(left, top, across, down),
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE if replicate else cv2.BORDER_CONSTANT,
    )


def crop_labels(labels: Array, window_xyxy: Corners, shape: tuple[int, int]) -> Array:
    """The labels of `crop`'s pixels: the nearest, never a blend, and zero outside."""
    height, width = shape
    left, top, right, bottom = plain(window_xyxy)
    origins = _origins(left, top, (right - left) / width, (bottom - top) / height)
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(labels, origins, (width, height), flags=flags)


def _origins(left: float, top: float, across: float, down: float) -> Array:
    """The affine map from a crop's pixel centres to the image's, given a pixel's size there."""
    return np.array([[across, 0, left + across / 2 - 0.5], [0, down, top + down / 2 - 0.5]])


def shrink(image: Array, size: Sequence[int]) -> Array:
    """Resize to `size` (width, height) without aliasing.

    Bilinear sampling averages well up to a factor of two, and is far faster than area averaging.
    """
    while image.shape[1] > 2 * size[0] or image.shape[0] > 2 * size[1]:
        halves = (
            max(goal, (side + 1) // 2) for goal, side in zip(size, image.shape[1::-1], strict=True)
        )
        image = cv2.resize(image, tuple(halves))
    return image if image.shape[1::-1] == tuple(size) else cv2.resize(image, size)


def to_grid(boxes_xyxy: Array, window_xyxy: Corners, shape: tuple[int, ...]) -> Array:
    """Boxes in the pixel coordinates of an array of `shape` that covers the window."""
    left, top, right, bottom = plain(window_xyxy)
    across = shape[1] / (right - left)
    down = shape[0] / (bottom - top)
    return (boxes_xyxy - (left, top, left, top)) * (across, down, across, down)


def reframe(
    values: Array,
    covers_xyxy: Corners,
    wanted_xyxy: Corners,
    shape: tuple[int, int],
    *,
    replicate: bool = False,
) -> Array:
    """Resample a map that covers one window onto another, with `crop`'s rule for the outside."""
    left, top, right, bottom = plain(covers_xyxy)
    across = values.shape[1] / (right - left)
    down = values.shape[0] / (bottom - top)
    x1, y1, x2, y2 = plain(wanted_xyxy)
    window = (x1 - left) * across, (y1 - top) * down, (x2 - left) * across, (y2 - top) * down
    return crop(values, window, shape, replicate=replicate)


def warp(values: Array, origins: Array) -> Array:
    """`origins` is (height, width, 2): the x and y that each pixel takes its value from."""
    return cv2.remap(values, origins, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]


def box_map(box_xyxy: Corners | list[float], shape: tuple[int, int]) -> Array:
    """(height, width) float32: the share of each pixel that the box covers."""
    rows = np.arange(shape[0])
    columns = np.arange(shape[1])
    across = np.minimum(columns + 1, box_xyxy[2]) - np.maximum(columns, box_xyxy[0])
    down = np.minimum(rows + 1, box_xyxy[3]) - np.maximum(rows, box_xyxy[1])
    return np.outer(np.maximum(down, 0), np.maximum(across, 0)).astype(np.float32)


def imagenet_planes(image: Image) -> Array:
    """(3, height, width) float32 RGB, standardised as ImageNet backbones expect."""
    rgb = image[..., ::-1].transpose(2, 0, 1).astype(np.float32, order="C")
    return (rgb - IMAGENET_MEAN[:, None, None]) / IMAGENET_DEVIATION[:, None, None]
