"""What the identity network reads. It needs no PyTorch, so that inference can share it."""

import cv2

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Corners
from stream_app.core.resample import crop, imagenet_planes

# The height and width that the network was trained at.
IDENTITY_SHAPE = (96, 48)


def identity_input(image: Image, window_xyxy: Corners, own: Array) -> Array:
    """(3, 96, 48) float32: standardised RGB, which fades to zero where it is not the person's.

    Args:
        window_xyxy: the person's box with its margin, as `boxes.windows` gives it.
        own: float32 probabilities that a pixel is theirs. It covers the window, at any size.
    """
    planes = imagenet_planes(crop(image, window_xyxy, IDENTITY_SHAPE))
    return planes * cv2.resize(own, IDENTITY_SHAPE[::-1])
