"""Association: from a frame's detections to the people who are seen and those who are hidden."""

from dataclasses import dataclass

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.records import Detections, Frame
from stream_app.detection.detector import usable, within_reach
from stream_app.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.tracking.appearance import describe
from trackers import CameraEstimator, CameraMotion, Track, Tracker

# Someone undetected is looked for at their predicted box only while that is still exact enough.
LOOK_SECONDS = 0.4
MIN_SEEN_SHARE = 0.2
MAX_SHARED = 0.6


@dataclass(frozen=True, eq=False)
class Sighting:
    """Someone with pixels in this frame. `score` is None if they were seen but not detected."""

    track: Track
    shape: ShapeEvidence
    score: float | None

    @property
    def whole_box_xyxy(self) -> Array:
        return np.array(self.track.box_xyxy)


class Follower:
    def __init__(self, settings: Settings, proposer: ShapeProposer, whole_boxes: bool) -> None:
        self.tracker = Tracker(settings.tracking, whole_boxes)
        self._camera = CameraEstimator()
        self._proposer = proposer

    def associate(
        self, frame: Frame, detections: Detections, shapes: list[ShapeEvidence]
    ) -> tuple[list[Sighting], list[Track], CameraMotion]:
        """Who is seen, who is hidden, and how the camera moved."""
        image = frame.image
        camera = self._camera.update(image, frame.time, detections.boxes_xyxy)
        tracks = self.tracker.update(
            detections.boxes_xyxy,
            frame.time,
            strong=detections.strong,
            appearances=[describe(image, shape) for shape in shapes],
            frame_size=(image.shape[1], image.shape[0]),
            camera=camera,
        )
        seen = [
            Sighting(track, shapes[track.detection], float(detections.scores[track.detection]))
            for track in tracks
            if track.detection is not None
        ]
        detected_xyxy = np.array([sighting.shape.box_xyxy for sighting in seen]).reshape(-1, 4)
        hidden = []
        for track in tracks:
            if track.detection is None:
                if shape := self._look_for(track, image, detected_xyxy):
                    seen.append(Sighting(track, shape, None))
                elif track.state == "hidden":
                    hidden.append(track)
        return seen, hidden, camera

    def _look_for(self, track: Track, image: Image, detected_xyxy: Array) -> ShapeEvidence | None:
        """Shape evidence at the predicted box, if enough of what shows there looks like them."""
        box = within_reach(np.array([track.box_xyxy]), image, are_whole=True)
        shared = boxes.intersections(box, detected_xyxy).max(initial=0) / boxes.areas(box)[0]
        if track.seconds_unseen > LOOK_SECONDS or not usable(box, image)[0] or shared > MAX_SHARED:
            return None
        shape = self._proposer.propose(image, box[0], True, detected_xyxy)
        enough = (
            np.mean(shape.foreground > 0.5)
            >= MIN_SEEN_SHARE * self._proposer.forest.mean_shape.mean()
        )
        return (
            shape if enough and self.tracker.resembles(track.id, describe(image, shape)) else None
        )
