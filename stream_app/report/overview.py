"""What the report says of a run's people, gathered frame by frame."""

from stream_app.core.records import FrameResult, TrackSummary
from stream_app.report.review.lives import Lives
from stream_app.report.timeline import Timeline
from stream_app.results.record import Counts
from stream_app.results.stored_results import StoredResults


class Overview:
    def __init__(self) -> None:
        self.timeline = Timeline()
        self.lives = Lives()
        self.counts = Counts()

    @classmethod
    def of(cls, stored: StoredResults) -> "Overview":
        overview = cls()
        for result in stored.frames():
            overview.add(result)
        for track in stored.tracks().values():
            overview.end_track(track)
        return overview

    def add(self, result: FrameResult) -> None:
        self.timeline.add(result)
        self.lives.add(result)
        verdicts = [person.verified for person in result.people if person.state == "detected"]
        self.counts.frames += 1
        self.counts.detections += len(verdicts)
        self.counts.rejected_detections += verdicts.count(False)

    def end_track(self, track: TrackSummary) -> None:
        self.timeline.end_track(track)
