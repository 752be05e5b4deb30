"""Strokes and labels that stay readable on any background, at any frame size."""

import colorsys

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect

Colour = tuple[int, int, int]
Point = tuple[int, int]
WHITE = (255, 255, 255)
BLACK = (20, 20, 20)
RED = (50, 50, 235)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def colour_of(person: int) -> Colour:
    """Golden-ratio steps keep near ids far apart in hue. Red is kept for rejections."""
    hue = 0.07 + 0.83 * (person * 0.618034 % 1)
    # Ids 5, 8 or 13 apart have similar hues, and never the same remainder here.
    saturation, value = ((0.95, 1), (0.45, 1), (1, 0.72))[person % 3]
    red, green, blue = colorsys.hsv_to_rgb(hue, saturation, value)
    return round(255 * blue), round(255 * green), round(255 * red)


class Pen:
    """Draws on `image`, and keeps labels from covering each other."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self.scale = max(0.8, float(np.sqrt(image[..., 0].size / (640 * 480))) ** 0.8)
        self.width = max(1, round(self.scale))
        self._taken = np.empty((0, 4), dtype=int)

    def line(self, start: Point, end: Point, colour: Colour, extra: int = 0) -> None:
        cv2.line(self.image, start, end, colour, self.width + extra, cv2.LINE_AA)

    def dashed_line(self, start: Point, end: Point, colour: Colour) -> None:
        dashes = max(1, round(float(np.hypot(*np.subtract(end, start))) / (11 * self.scale)))
        ends = np.linspace(start, end, 2 * dashes).round().astype(np.int32).reshape(-1, 2, 2)
        for shade, extra in ((BLACK, 2), (colour, 1)):
            cv2.polylines(self.image, list(ends), False, shade, self.width + extra, cv2.LINE_AA)

    def box(self, rect: Rect, colour: Colour) -> None:
        cv2.rectangle(self.image, rect[:2], rect[2:], colour, self.width + 1)

    def dashed_box(self, box_xyxy: Array, colour: Colour) -> None:
        left, top, right, bottom = Rect.around(box_xyxy)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            self.dashed_line(start, end, colour)

    def brackets(self, rect: Rect, colour: Colour) -> None:
        """A box's corners alone, which clutter a crowd less than the box."""
        arm = min(round(12 * self.scale), min(rect.shape) // 3)
        for x, across in ((rect.left, arm), (rect.right, -arm)):
            for y, down in ((rect.top, arm), (rect.bottom, -arm)):
                self.line((x, y), (x + across, y), colour)
                self.line((x, y), (x, y + down), colour)

    def cross(self, centre: Point, colour: Colour) -> None:
        (x, y) = centre
        arm = round(4 * self.scale)
        for sign in (1, -1):
            self.line((x - arm, y - sign * arm), (x + arm, y + sign * arm), colour, 1)

    def arrow(self, start: Point, end: Point, colour: Colour) -> None:
        tip = min(0.6, 7 * self.scale / max(float(np.hypot(*np.subtract(end, start))), 1))
        for shade, extra in ((BLACK, 3), (colour, 1)):
            cv2.arrowedLine(self.image, start, end, shade, self.width + extra, cv2.LINE_AA, 0, tip)

    def text(self, text: str, start: Point, colour: Colour) -> int:
        """Write from a point on the baseline, and return the x where the text ends."""
        cv2.putText(
            self.image, text, start, _FONT, 0.42 * self.scale, colour, self.width, cv2.LINE_AA
        )
        return start[0] + self._measure(text)[0]

    def _measure(self, text: str) -> Point:
        (width, height), _ = cv2.getTextSize(text, _FONT, 0.42 * self.scale, self.width)
        return width, height

    def label(self, text: str, above: Point, colour: Colour) -> None:
        """A tag centred above a point. It moves to a free row, with a line back, if it must."""
        pad = round(2 * self.scale)
        (frame_height, frame_width) = self.image.shape[:2]
        width, height = (side + 2 * pad for side in self._measure(text))
        left = max(0, min(above[0] - width // 2, frame_width - width))
        lowest = max(0, min(above[1] - height - pad, frame_height - height))
        rows = (lowest + row * (height + 1) for row in (0, -1, -2, -3, 1, 2, 3))
        places = [Rect(left, top, left + width, top + height) for top in rows if top >= 0]
        column = self._taken[(self._taken[:, 0] < left + width) & (self._taken[:, 2] > left)]
        free = (p for p in places if not ((column[:, 1] < p.bottom) & (column[:, 3] > p.top)).any())
        rect = next(free, places[0])
        self._taken = np.vstack([self._taken, rect])
        if rect.top < lowest:
            self.line((above[0], rect.bottom), (above[0], lowest + height), colour)
        cv2.rectangle(self.image, rect[:2], (rect.right - 1, rect.bottom - 1), colour, cv2.FILLED)
        brightness = 0.11 * colour[0] + 0.59 * colour[1] + 0.3 * colour[2]
        self.text(
            text, (rect.left + pad, rect.bottom - pad - 1), BLACK if brightness > 120 else WHITE
        )
