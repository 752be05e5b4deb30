"""What the shape network reads. Training and inference share this."""

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN, crop, to_grid
from stream_app.inference.kernels import kernel

INPUT_SHAPE = (160, 96)
CLOTHING_SHAPE = (96, 80)
INPUT_CHANNELS = 6


def network_input(
    image: Image,
    box_xyxy: Array,
    is_whole: bool,
    neighbours_xyxy: Array,
    shape: tuple[int, int] = INPUT_SHAPE,
) -> Array:
    """(6, height, width) over the box's window: RGB, visible box, whole box, neighbours' boxes.

    Only one of the person's two box planes is set, which tells the network the box's kind.
    """
    window = boxes.windows(box_xyxy)
    all_xyxy = to_grid(np.vstack([box_xyxy, neighbours_xyxy]), window, shape)
    return _planes(crop(image, window, shape), all_xyxy, 4 if is_whole else 3)


@kernel
def _planes(pixels: Array, boxes_xyxy: Array, own_plane: int) -> Array:
    """The first box is the person's. A box plane holds the share of each pixel that is covered."""
    height, width = pixels.shape[:2]
    planes = np.zeros((INPUT_CHANNELS, height, width), dtype=np.float32)
    for channel in range(3):
        mean, gain = IMAGENET_MEAN[channel], 1 / IMAGENET_DEVIATION[channel]
        for y in range(height):
            for x in range(width):
                planes[channel, y, x] = (pixels[y, x, 2 - channel] - mean) * gain
    for index in range(len(boxes_xyxy)):
        (left, top, right, bottom), plane = boxes_xyxy[index], planes[5 if index else own_plane]
        for y in range(max(int(top), 0), min(int(np.ceil(bottom)), height)):
            down = min(y + 1, bottom) - max(y, top)
            for x in range(max(int(left), 0), min(int(np.ceil(right)), width)):
                plane[y, x] = min(plane[y, x] + down * (min(x + 1, right) - max(x, left)), 2)
    return planes
