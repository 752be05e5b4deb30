"""Choosing the rejected and borderline detections that the report shows."""

from collections.abc import Hashable

from stream_app.formats.thumbnails import Thumbnail
from stream_app.report.thumbnails import is_borderline

MAX_TILES = 48


class Tiles:
    """It keeps those nearest the threshold, one of each kind for each key."""

    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self._kept: dict[str, dict[Hashable, Thumbnail]] = {"Rejected": {}, "Borderline": {}}

    def offer(self, key: Hashable, thumbnail: Thumbnail) -> None:
        if not (thumbnail.reason or is_borderline(thumbnail.probability, self._threshold)):
            return
        kept = self._kept["Rejected" if thumbnail.reason else "Borderline"]
        kept[key] = min(kept.get(key, thumbnail), thumbnail, key=self._distance)
        if len(kept) > MAX_TILES:
            del kept[max(kept, key=lambda other: self._distance(kept[other]))]

    def by_title(self) -> dict[str, list[Thumbnail]]:
        return {
            title: sorted(kept.values(), key=lambda thumbnail: thumbnail.frame)
            for title, kept in self._kept.items()
        }

    def _distance(self, thumbnail: Thumbnail) -> float:
        return abs(thumbnail.probability - self._threshold)
