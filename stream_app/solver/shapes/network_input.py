"""What the shape network reads. Training and inference share this."""

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN, crop, to_grid
from stream_app.inference.kernels import kernel

BOX_PLANES = 3
INPUT_CHANNELS = 3 + BOX_PLANES
_VISIBLE_PLANE = 3
_WHOLE_PLANE = 4
_NEIGHBOUR_PLANE = 5
CROP_ASPECT = 0.6
# Those that the setting `shapes.height` allows.
CROP_HEIGHTS = range(64, 321, 16)


def crop_shape(height: int) -> tuple[int, int]:
    return height, 16 * round(CROP_ASPECT * height / 16)


def network_input(
    image: Image,
    box_xyxy: Array,
    is_whole: bool,
    neighbours_xyxy: Array,
    shape: tuple[int, int],
    is_mirrored: bool = False,
) -> Array:
    """`input_planes` over the box's window."""
    window = boxes.windows(box_xyxy)
    all_xyxy = to_grid(np.concatenate([box_xyxy[None], neighbours_xyxy]), window, shape)
    pixels = crop(image, window, shape)
    if is_mirrored:
        pixels = cv2.flip(pixels, 1)
        all_xyxy[:, ::2] = shape[1] - all_xyxy[:, 2::-2]
    return input_planes(pixels, all_xyxy, is_whole)


@kernel
def input_planes(pixels: Image, boxes_xyxy: Array, is_whole: bool) -> Array:
    """(6, height, width): RGB, visible box, whole box, neighbours' boxes.

    The first box is the person's. Only one of their two planes is set, which tells the network
    the box's kind. A box plane holds the share of each pixel that is covered.
    """
    height, width = pixels.shape[:2]
    planes = np.zeros((INPUT_CHANNELS, height, width), dtype=np.float32)
    for channel in range(3):
        mean = IMAGENET_MEAN[channel]
        gain = np.float32(1) / IMAGENET_DEVIATION[channel]
        for y in range(height):
            for x in range(width):
                planes[channel, y, x] = (np.float32(pixels[y, x, 2 - channel]) - mean) * gain
    own_plane = _WHOLE_PLANE if is_whole else _VISIBLE_PLANE
    for index in range(len(boxes_xyxy)):
        left, top, right, bottom = boxes_xyxy[index]
        plane = planes[_NEIGHBOUR_PLANE if index else own_plane]
        for y in range(max(int(top), 0), min(int(np.ceil(bottom)), height)):
            down = min(y + 1, bottom) - max(y, top)
            for x in range(max(int(left), 0), min(int(np.ceil(right)), width)):
                plane[y, x] = min(plane[y, x] + down * (min(x + 1, right) - max(x, left)), 2)
    return planes
