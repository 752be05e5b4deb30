"""`run.json`: what was run, on what, how it ended, and which files belong to it."""

from datetime import UTC, datetime
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from stream_app import __version__
from stream_app.core.moments import Moment
from stream_app.core.records import ClockJump, Outage
from stream_app.measures.scene_file import CoveredRegion, SceneFile
from stream_app.results.derived import DerivedFiles
from stream_app.video.makers import ClockSource
from stream_app.video.stored_picture import StoredPicture

FORMAT_VERSION = 2


class Counts(BaseModel):
    """As they were written, before any correction."""

    frames: int = 0
    people: int = 0
    detections: int = 0
    rejected_detections: int = 0
    rejected_tracks: int = 0
    dropped_frames: int = 0
    blacked_out_frames: int = 0
    pairs: int = 0


class CameraMove(BaseModel):
    """A time in which the camera was turned away. Without an `end`, it still is."""

    start: float
    end: float | None = None


class VideoPart(BaseModel):
    """One file of the annotated video, and the source's time at its start."""

    file: str
    start: float


class Anonymized(BaseModel):
    """The settings of the last anonymising that no later one lowers unasked."""

    margin: float = 0.0
    detr: bool = False


class Record(BaseModel):
    """What every command's record holds. Its `files` are all that an overwrite may remove."""

    model_config = ConfigDict(extra="allow")
    WRITTEN_BY: ClassVar[str] = "stream_app"

    format_version: int = FORMAT_VERSION
    version: str = __version__
    command: str = ""
    started: Moment = Field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    completed: bool = False
    counts: Counts | None = None
    seconds: dict[str, float] = {}
    files: list[str] = []
    derived: DerivedFiles = Field(default_factory=DerivedFiles)


class AnalysisRecord(Record):
    """Of a command that finds people in pictures.

    Attributes:
        settings: as the release that ran had them.
        models: the SHA-256 of each.
        source_fingerprint: of the pictures' content, unless they were live or it was not recorded.
        frame_names: the pictures' file names, if each has one.
    """

    WRITTEN_BY = "`run`, `batch`, `segment` or `clothing`"

    settings: dict[str, Any] = {}
    models: dict[str, str] = {}
    source_fingerprint: str | None = None
    frame_names: list[str] = []


class PhotosRecord(AnalysisRecord):
    WRITTEN_BY = "`segment` or `clothing`"

    photos: list[str]


class RunRecord(AnalysisRecord):
    """Attributes:
    source: where the footage was. It is known by its fingerprint, wherever it is now.
    duration: of the whole source in seconds, if it says.
    retimed: whether `fps` was given, in place of the source's own times.
    slowed: how many times slower than life the file plays. Times are those of life.
    notes: what a reader of its times must know.
    stored_picture: how a video holds its pictures, before they are made upright and square.
    options: a digest of the other options that shape the results.
    clock, time_zone: the time of day at time 0, and the zone that was given for it.
    damage: why a run that read all it could is not complete.
    camera_moves: None if the release that ran did not look for them.
    scene: the last one that was given, without its regions to cover.
    cover: every region to cover that was ever given, with times in the source's seconds. None if
        the release that anonymised did not record them.
    studies: the other folders that hold a study of these results, from this one.
    failed_before, failed_after: the videos next to it in its batch that gave no results.
    """

    WRITTEN_BY = "`run` or `batch`"

    command: Literal["run"] = "run"
    source: str
    live: bool = False
    fps: float = Field(gt=0)
    duration: float | None = None
    retimed: bool = False
    slowed: float = 1.0
    notes: list[str] = []
    stride: int = 1
    rotate: int = 0
    stored_picture: StoredPicture | None = None
    options: str = ""
    clock: Moment | None = None
    clock_source: ClockSource | None = None
    time_zone: str | None = None
    damage: str | None = None
    outages: list[Outage] = []
    clock_jumps: list[ClockJump] = []
    camera_moves: list[CameraMove] | None = None
    videos: list[VideoPart] = []
    scene: SceneFile | None = None
    cover: dict[str, CoveredRegion] | None = {}
    anonymized: Anonymized | None = None
    studies: list[str] = []
    failed_before: list[str] = []
    failed_after: list[str] = []

    @property
    def step(self) -> float:
        """The nominal seconds from one processed frame to the next."""
        return self.stride / self.fps


RECORDS: dict[str, type[Record]] = {
    "run": RunRecord,
    "segment": PhotosRecord,
    "clothing": PhotosRecord,
}
"""By command. The others have a plain `Record`."""
