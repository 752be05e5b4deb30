"""What the report says of a run's people, gathered frame by frame."""

from stream_app.core.records import FrameResult
from stream_app.output.review.lives import Lives
from stream_app.output.stored_results import StoredResults
from stream_app.output.timeline import Timeline


class Overview:
    def __init__(self) -> None:
        self.timeline = Timeline()
        self.lives = Lives()

    @classmethod
    def of(cls, stored: StoredResults) -> "Overview":
        overview = cls()
        for result in stored.frames():
            overview.add(result)
        for track in stored.tracks().values():
            overview.timeline.end_track(track)
        return overview

    def add(self, result: FrameResult) -> None:
        self.timeline.add(result)
        self.lives.add(result)
