"""The way that each person's feet have just come."""

from collections import defaultdict, deque

import cv2
import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.records import FrameResult
from stream_app.measures import paths
from stream_app.render.drawing import Pen, colour_of

TRAIL_SECONDS = 3.0


class Trails:
    def __init__(self) -> None:
        self._rows: dict[int, deque[tuple[float, ...]]] = defaultdict(deque)

    def draw(self, image: Image, result: FrameResult) -> None:
        """Frames must come in order."""
        pen = Pen(image)
        people = [person for person in result.people if person.verified]
        for gone in self._rows.keys() - {person.id for person in people}:
            del self._rows[gone]
        for person in people:
            rows = self._rows[person.id]
            rows.append((result.time, *person.box_xyxy, person.state == "hidden"))
            while rows[0][0] < result.time - TRAIL_SECONDS:
                rows.popleft()
            *_, path = paths.paths_of(paths.Samples.from_rows(np.array(rows)))
            points = np.round(path.feet).astype(np.int32)
            cv2.polylines(image, [points], False, colour_of(person.id), pen.width + 1, cv2.LINE_AA)
