"""People who have left the picture or been lost, and who may come back anywhere."""

from collections.abc import Iterable

import numpy as np

from trackers.appearance import compare
from trackers.settings import TrackerSettings
from trackers.state import TrackState

# An appearance speaks clearly if this much of both was seen, and nobody else comes this close.
LEAST_SEEN = 0.5
MARGIN = 0.04
# An appearance learned from fewer detections is not worth keeping.
LEAST_HITS = 3
MAX_PEOPLE = 1000
# Someone who was lost a short walk away, in heights a second, needs this much less similarity.
WALKING_PACE = 1.5
NEARBY_CREDIT = 0.08


class Departed:
    def __init__(self, settings: TrackerSettings) -> None:
        self._settings = settings
        self.tracks: list[TrackState] = []

    @property
    def ids(self) -> set[int]:
        return {track.id for track in self.tracks}

    def add(self, tracks: Iterable[TrackState], time: float) -> None:
        """Also forgets whoever has been away too long."""
        known = [
            track
            for track in tracks
            if track.confirmed and not track.rejected and track.hits >= LEAST_HITS
        ]
        self.tracks = [
            track
            for track in self.tracks[-MAX_PEOPLE:] + known
            if track.appearance is not None
            and time - track.last_time <= self._settings.return_seconds
        ]

    def take(self, newcomer: TrackState, lost: Iterable[TrackState]) -> TrackState | None:
        """The one person who had gone before the newcomer came, and clearly looks like them.

        `lost` are still expected along their path, but may have turned while unseen.
        """
        gone = [*self.tracks, *(track for track in lost if track.appearance is not None)]
        gone = [t for t in gone if max(t.last_time, t.sighted_time) < newcomer.first_time]
        if not gone or newcomer.appearance is None:
            return None
        models = np.array([track.appearance for track in gone])
        similarity, seen = (values[:, 0] for values in compare(models, newcomer.appearance[None]))
        similarity += [
            NEARBY_CREDIT * (t not in self.tracks and _is_near(t, newcomer)) for t in gone
        ]
        best = int(similarity.argmax())
        runner_up = np.delete(similarity, best).max(initial=-1)
        least = max(self._settings.return_similarity, runner_up + MARGIN)
        if similarity[best] < least or seen[best] < LEAST_SEEN:
            return None
        self.tracks = [track for track in self.tracks if track is not gone[best]]
        return gone[best]


def _is_near(lost: TrackState, newcomer: TrackState) -> bool:
    distance = np.linalg.norm(lost.motion.state[:2] - newcomer.motion.state[:2])
    return bool(distance < WALKING_PACE * lost.motion.size * (newcomer.last_time - lost.last_time))
