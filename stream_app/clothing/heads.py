"""Where a person's face is, from their mask."""

import cv2
import numpy as np

from stream_app.clothing.geometry import square
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import shrink

# A mask is read at this root of its area, in pixels.
WORKING_SIZE = 96
# The rest are fitted to YuNet's faces on the tuning photos.
# A raised arm is thinner than this share of the body's thickest part, and a head is thicker.
LEAST_THICKNESS = 0.25
# A disc still touches the crown if it misses it by this share of its radius.
CROWN_SLACK = 0.25
FACE_PER_HEAD_RADIUS = 1.6
# Limits of a face's side, in radii of the body's thickest part.
FACE_LIMITS = (0.65, 1.5)
# The face's centre lies this many of its sides below the head's.
FACE_DROP = 0.26
# A found face counts if it overlaps the expected one by this IoU, and has this share in the mask.
LEAST_OVERLAP = 0.15
LEAST_INSIDE = 0.6


def face_from_mask(mask: Mask) -> Array:
    """A square. The head is the largest disc inside the mask that touches its crown."""
    scale = min(1.0, WORKING_SIZE / np.sqrt(mask.area))
    size = [max(1, round(side * scale)) for side in mask.rect.shape[::-1]]
    shares = shrink(mask.pixels.view(np.uint8) * np.uint8(255), size)
    inside = np.pad(shares >= shares.max() / 2, 1).view(np.uint8)
    radii = cv2.distanceTransform(inside, cv2.DIST_L2, cv2.DIST_MASK_5)
    thickest = radii.max()

    # Centres of the discs that are too large for an arm, from the top down.
    centres = np.argwhere(radii >= LEAST_THICKNESS * thickest)
    highest = centres[centres[:, 0] == centres[0, 0]]
    crown = highest[len(highest) // 2]
    own_radii = radii[*centres.T]
    reach = own_radii * (1 + CROWN_SLACK) - radii[*crown]
    touches_crown = np.linalg.norm(centres - crown, axis=1) <= reach
    head = centres[(own_radii * touches_crown).argmax()]

    side = np.clip(FACE_PER_HEAD_RADIUS * radii[*head], *thickest * np.array(FACE_LIMITS))
    centre = head[::-1] - 0.5 + (0, FACE_DROP * side)
    return square(mask.rect[:2] + centre / scale, side / scale)


def refined(mask: Mask, expected_xyxy: Array, found_xyxy: Array) -> Array:
    """The found face that lies on this person's head, or else the expected one."""
    overlaps = boxes.iou(expected_xyxy[None], found_xyxy)[0]
    for face in np.argsort(-overlaps):
        if overlaps[face] < LEAST_OVERLAP:
            break
        if mask.over(Rect.around(found_xyxy[face])).mean() >= LEAST_INSIDE:
            return found_xyxy[face]
    return expected_xyxy
