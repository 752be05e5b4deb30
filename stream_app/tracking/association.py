"""Association: from a frame's detections to the people who show and those who are hidden."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import reframe
from stream_app.detection.detector import usable, within_reach
from stream_app.detection.own import FAMILY
from stream_app.solver.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.solver.shapes.identity import IdentityNetwork
from stream_app.tracking.appearance import describe
from stream_app.tracking.finder import Detected
from stream_app.tracking.traces import EmptyScene
from trackers import Track, Tracker

# They show if the network finds this share of a mean shape there, sees a person in it this
# surely, and at most this share of it is a detected person's.
MIN_SHOWN = 0.2
MIN_PRESENCE = 0.7
MAX_TAKEN = 0.4
# A head and shoes need not look as much like someone as the whole of them would.
TRACE_SLACK = 0.13


class Match(NamedTuple):
    """A track with pixels in this frame. `score` is None if they show but were not detected."""

    track: Track
    shape: ShapeEvidence
    score: float | None


class Association(NamedTuple):
    matches: list[Match]
    hidden: list[Track]


def associate(
    tracker: Tracker,
    detected: Detected,
    proposer: ShapeProposer,
    identities: IdentityNetwork | None,
    settings: Settings,
) -> Association:
    frame, detections, camera, shapes, appearances, may_start = detected
    # A user's boxes are taken as they are.
    share = settings.shapes.refit if detections.family else 0
    tracks = tracker.update(
        [_refitted_box(shape, share) for shape in shapes],
        frame.time,
        # The linker knows the scores of our own detectors only.
        scores=detections.scores if detections.family == FAMILY else None,
        strong=detections.strong,
        appearances=appearances,
        identify=(lambda n: identities.describe(frame.image, shapes[n])) if identities else None,
        may_start=may_start,
        frame_size=(frame.image.shape[1], frame.image.shape[0]),
        camera=camera,
    )
    matches = [
        Match(track, shapes[track.detection], float(detections.scores[track.detection]))
        for track in tracks
        if track.detection is not None
    ]
    others = [match.shape for match in matches]
    missing = tracker.missing
    hidden = []
    for track in tracks:
        if track.detection is not None:
            continue
        shape = (
            _search(missing[track.id], frame.image, others, proposer)
            if track.id in missing
            else None
        )
        outline = shape.outline_box() if shape else None
        if shape and outline is not None and tracker.resembles(track.id, describe(shape)):
            matches.append(Match(tracker.sighted(track.id, outline), shape, None))
        elif track.state == "hidden":
            hidden.append(track)
    return Association(matches, hidden)


def with_traces(
    association: Association, tracker: Tracker, scene: EmptyScene, detected: Detected
) -> Association:
    """Keep located whoever is missing, while a trace in their colours stays at their place."""
    frame = detected.frame
    shown = {match.track.id for match in association.matches}
    shown_xyxy = np.reshape([match.shape.box_xyxy for match in association.matches], (-1, 4))
    missing = {key: box for key, box in tracker.missing.items() if key not in shown}
    hidden = {track.id: track for track in association.hidden}
    taken_xyxy = np.vstack([shown_xyxy, detected.detections.boxes_xyxy])
    for key, box in missing.items():
        trace = scene.trace(frame.image, box, taken_xyxy)
        if trace and tracker.resembles(key, trace.appearance, TRACE_SLACK):
            hidden[key] = tracker.traced(key, trace.centre_x)
            taken_xyxy = np.vstack([taken_xyxy, box])
    occupied_xyxy = np.vstack([shown_xyxy, detected.detections.boxes_xyxy, *missing.values()])
    scene.update(frame, detected.camera, occupied_xyxy)
    return Association(association.matches, list(hidden.values()))


def _refitted_box(shape: ShapeEvidence, share: float) -> Array:
    """The detection's box, moved this share of the way to the network's silhouette."""
    outline = shape.silhouette_box() if share else None
    return (
        shape.box_xyxy if outline is None else shape.box_xyxy + share * (outline - shape.box_xyxy)
    )


def _search(
    predicted_xyxy: Array, image: Image, others: Sequence[ShapeEvidence], proposer: ShapeProposer
) -> ShapeEvidence | None:
    """Shape evidence at a predicted box, if someone shows there who is none of the `others`.

    This also parts two people who went into one detection.
    """
    whole_xyxy = within_reach(predicted_xyxy[None], image, are_whole=True)
    if not usable(whole_xyxy, image)[0]:
        return None
    others_xyxy = np.array([other.box_xyxy for other in others]).reshape(-1, 4)
    shape = proposer.propose(image, whole_xyxy[0], True, others_xyxy)
    own = shape.foreground > 0.5
    if own.mean() < MIN_SHOWN * proposer.forest.mean_shape.mean():
        return None
    if shape.network and shape.network.silhouette[own].mean() < MIN_PRESENCE:
        return None
    taken = np.zeros_like(own)
    for index in np.flatnonzero(boxes.intersections(whole_xyxy, others_xyxy)).tolist():
        other = others[index]
        taken |= reframe(other.foreground, other.window_xyxy, shape.window_xyxy, own.shape) > 0.5
    return shape if taken[own].mean() <= MAX_TAKEN else None
