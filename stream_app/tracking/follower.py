"""Association: from a frame's detections to the people who are seen and those who are hidden."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.records import Detections, Frame
from stream_app.detection.detector import usable, within_reach
from stream_app.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.shapes.memory import ShapeMemory
from stream_app.tracking.appearance import describe
from trackers import CameraMotion, Track, Tracker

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
        self._memory = ShapeMemory(proposer, settings.shapes)
        self._looks: dict[object, Array] = {}
        self._refit = settings.shapes.refit
        self._least_seen = MIN_SEEN_SHARE * proposer.forest.mean_shape.mean()

    def associate(
        self, frame: Frame, found: Detections, shapes: list[ShapeEvidence], camera: CameraMotion
    ) -> tuple[list[Sighting], list[Track]]:
        """Who is seen, and who is hidden."""
        image = frame.image
        # A user's boxes are taken as they are.
        share = self._refit if found.family else 0
        self._looks = {
            s.reading: self._looks[s.reading] if s.reading in self._looks else describe(image, s)
            for s in shapes
        }
        tracks = self.tracker.update(
            [shape.refitted_box(share) for shape in shapes],
            frame.time,
            strong=found.strong,
            appearances=list(self._looks.values()),
            frame_size=(image.shape[1], image.shape[0]),
            camera=camera,
        )
        seen = [
            Sighting(track, shapes[track.detection], float(found.scores[track.detection]))
            for track in tracks
            if track.detection is not None
        ]
        detected_xyxy = np.array([sighting.shape.box_xyxy for sighting in seen]).reshape(-1, 4)
        missing = [track for track in tracks if track.detection is None]
        glimpsed = self._look_for(missing, frame, detected_xyxy)
        seen += [Sighting(track, shape, None) for track, shape in glimpsed.items()]
        return seen, [t for t in missing if t.state == "hidden" and t not in glimpsed]

    def _look_for(
        self, tracks: list[Track], frame: Frame, detected_xyxy: Array
    ) -> dict[Track, ShapeEvidence]:
        """Shape evidence at predicted boxes, where enough of what shows looks like the person."""
        image, tracks = frame.image, [t for t in tracks if t.seconds_unseen <= LOOK_SECONDS]
        whole_xyxy = np.array([track.box_xyxy for track in tracks]).reshape(-1, 4)
        whole_xyxy = within_reach(whole_xyxy, image, are_whole=True)
        shared = boxes.intersections(whole_xyxy, detected_xyxy).max(axis=1, initial=0)
        wanted = usable(whole_xyxy, image) & (shared <= MAX_SHARED * boxes.areas(whole_xyxy))
        shapes = self._memory.propose_all(frame, whole_xyxy[wanted], True, detected_xyxy)
        return {
            track: shape
            for track, shape in zip(compress(tracks, wanted), shapes, strict=True)
            if np.mean(shape.foreground > 0.5) >= self._least_seen
            and self.tracker.resembles(track.id, describe(image, shape))
        }
