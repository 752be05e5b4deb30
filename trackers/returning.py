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

    def take(self, newcomer: TrackState) -> TrackState | None:
        """The one person who had gone before the newcomer came, and clearly looks like them."""
        gone = [track for track in self.tracks if track.last_time < newcomer.first_time]
        if not gone or newcomer.appearance is None:
            return None
        models = np.array([track.appearance for track in gone])
        similarity, seen = (values[:, 0] for values in compare(models, newcomer.appearance[None]))
        best = int(similarity.argmax())
        runner_up = np.delete(similarity, best).max(initial=-1)
        least = max(self._settings.return_similarity, runner_up + MARGIN)
        if similarity[best] < least or seen[best] < LEAST_SEEN:
            return None
        self.tracks.remove(gone[best])
        return gone[best]
