"""Association: from a frame's detections to the people who show and those who are hidden."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.records import Detections, Frame
from stream_app.detection.detector import usable, within_reach
from stream_app.scene.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.temporal.appearance import describe
from trackers import CameraMotion, Track, Tracker

# Someone undetected is looked for at their predicted box only while that is still exact enough,
# and unless a detection covers more than this share of it.
SEARCH_SECONDS = 0.4
MAX_COVERED = 0.6
# They show if the network finds this share of a mean shape there.
MIN_SHOWN = 0.2


class Detected(NamedTuple):
    """All that a frame shows without the tracker's help. The lists follow the detections."""

    frame: Frame
    detections: Detections
    camera: CameraMotion
    shapes: Sequence[ShapeEvidence] = ()
    appearances: Sequence[Array] = ()


class Match(NamedTuple):
    """A track with pixels in this frame. `score` is None if they show but were not detected."""

    track: Track
    shape: ShapeEvidence
    score: float | None


class Association(NamedTuple):
    matches: list[Match]
    hidden: list[Track]


def associate(
    tracker: Tracker, detected: Detected, proposer: ShapeProposer, settings: Settings
) -> Association:
    frame, detections, camera, shapes, appearances = detected
    # A user's boxes are taken as they are.
    share = settings.shapes.refit if detections.family else 0
    tracks = tracker.update(
        [_refitted_box(shape, share) for shape in shapes],
        frame.time,
        strong=detections.strong,
        appearances=appearances,
        frame_size=(frame.image.shape[1], frame.image.shape[0]),
        camera=camera,
    )
    matches = [
        Match(track, shapes[track.detection], float(detections.scores[track.detection]))
        for track in tracks
        if track.detection is not None
    ]
    detected_xyxy = np.array([match.shape.box_xyxy for match in matches]).reshape(-1, 4)
    hidden = []
    for track in tracks:
        if track.detection is not None:
            continue
        if shape := _search(tracker, track, frame.image, detected_xyxy, proposer):
            matches.append(Match(track, shape, None))
        elif track.state == "hidden":
            hidden.append(track)
    return Association(matches, hidden)


def _refitted_box(shape: ShapeEvidence, share: float) -> Array:
    """The detection's box, moved this share of the way to the network's outline."""
    outline = shape.outline_box() if share and shape.network else None
    return (
        shape.box_xyxy if outline is None else shape.box_xyxy + share * (outline - shape.box_xyxy)
    )


def _search(
    tracker: Tracker, track: Track, image: Image, detected_xyxy: Array, proposer: ShapeProposer
) -> ShapeEvidence | None:
    """Shape evidence at a predicted box, if enough of what shows there looks like the person."""
    if track.seconds_unseen > SEARCH_SECONDS:
        return None
    whole_xyxy = within_reach(np.array([track.box_xyxy]), image, are_whole=True)
    covered = boxes.intersections(whole_xyxy, detected_xyxy).max(initial=0)
    if not usable(whole_xyxy, image)[0] or covered > MAX_COVERED * boxes.areas(whole_xyxy[0]):
        return None
    shape = proposer.propose(image, whole_xyxy[0], True, detected_xyxy)
    shows = np.mean(shape.foreground > 0.5) >= MIN_SHOWN * proposer.forest.mean_shape.mean()
    return shape if shows and tracker.resembles(track.id, describe(image, shape)) else None
