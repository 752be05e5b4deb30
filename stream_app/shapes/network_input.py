"""What the shape network reads. Training and inference share this."""

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import box_map, crop, imagenet_planes, to_grid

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
    planes = np.zeros((INPUT_CHANNELS, *shape), dtype=np.float32)
    planes[:3] = imagenet_planes(crop(image, window, shape))
    planes[4 if is_whole else 3] = box_map(to_grid(box_xyxy, window, shape), shape)
    near = neighbours_xyxy[boxes.areas(boxes.common(neighbours_xyxy, window)) > 0]
    for neighbour in to_grid(near, window, shape):
        planes[5] += box_map(neighbour, shape)
    np.minimum(planes[5], 2, out=planes[5])
    return planes
