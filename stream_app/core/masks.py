"""A binary mask stored as a tight crop plus its offset."""

from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect


@dataclass(frozen=True, eq=False)
class Mask:
    """A non-empty set of pixels: `pixels` is a bool array that covers `rect` of the frame."""

    pixels: Array
    rect: Rect

    @classmethod
    def from_array(cls, pixels: Array, left: int = 0, top: int = 0) -> "Mask | None":
        """Trim an array whose corner lies at (left, top); None if nothing is set."""
        x, y, width, height = cv2.boundingRect(np.ascontiguousarray(pixels, dtype=np.uint8))
        if width == 0:
            return None
        return cls(
            pixels[y : y + height, x : x + width].astype(bool),
            Rect(left + x, top + y, left + x + width, top + y + height),
        )

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Mask)
            and self.rect == other.rect
            and np.array_equal(self.pixels, other.pixels)
        )

    def __hash__(self) -> int:
        return hash(self.rect)

    def to_array(self, height: int, width: int) -> Array:
        """The mask as a bool array over a frame of this size."""
        return self.over(Rect(0, 0, width, height))

    @property
    def area(self) -> int:
        return int(np.count_nonzero(self.pixels))

    @property
    def visible_box_xyxy(self) -> Array:
        return np.array(self.rect, dtype=float)

    def over(self, rect: Rect) -> Array:
        """The mask as a bool array that covers `rect`."""
        result = np.zeros(rect.shape, dtype=bool)
        shared = self.rect.intersect(rect)
        if not shared.empty:
            result[shared.within(rect)] = self.pixels[shared.within(self.rect)]
        return result

    def shared_area(self, other: "Mask") -> int:
        shared = self.rect.intersect(other.rect)
        return int(np.count_nonzero(self.over(shared) & other.over(shared)))

    def iou(self, other: "Mask | None") -> float:
        if other is None:
            return 0.0
        shared = self.shared_area(other)
        return shared / (self.area + other.area - shared)


def label_image(masks: "list[Mask | None]", rect: Rect) -> Array:
    """int32 labels over `rect`: 0 for background, n for the nth mask. Later masks win."""
    labels = np.zeros(rect.shape, dtype=np.int32)
    for label, mask in enumerate(masks, start=1):
        if mask is not None and not (shared := mask.rect.intersect(rect)).empty:
            labels[shared.within(rect)][mask.pixels[shared.within(mask.rect)]] = label
    return labels
