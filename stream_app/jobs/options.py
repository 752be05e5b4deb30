"""What a job is asked to do, beyond its settings."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from stream_app.config import Settings
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.detection.listed import ListedDetector
from stream_app.export.exports import Images
from stream_app.measures.study import DEFAULT_INTERVAL
from stream_app.video.span import ALL, Span


@dataclass(frozen=True)
class RunOptions:
    """Attributes:
    detections: a file of boxes to use instead of a detector; whole boxes if `whole_boxes`.
    exports: keys of `names.EXPORTS`.
    images: those of the training exports.
    scene: a scene file, to be measured every `interval` seconds.
    clock: the time of day of the source's first frame.
    time_zone: in which times of day are read and shown, such as Europe/Berlin.
    """

    output: Path | None = None
    overwrite: bool = False
    detections: Path | None = None
    whole_boxes: bool = False
    fps: float | None = None
    span: Span = ALL
    video: bool = True
    exports: list[str] = field(default_factory=list)
    images: Images = field(default_factory=Images)
    show: bool = False
    anonymize: bool = False
    scene: Path | None = None
    interval: float = DEFAULT_INTERVAL
    clock: datetime | None = None
    resume: bool = False
    time_zone: str | None = None


def choose_detector(
    settings: Settings,
    options: RunOptions,
    frame_names: Callable[[], list[str | None]],
    are_photos: bool = False,
) -> Detector:
    """`frame_names` may have to read the whole source, and is called only for a file of boxes."""
    if not options.detections:
        return ModelDetector(settings, are_photos)
    threshold = settings.detector.threshold
    return ListedDetector(
        options.detections, frame_names(), options.whole_boxes, threshold, are_photos
    )
