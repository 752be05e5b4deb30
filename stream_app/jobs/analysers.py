"""What `segment` and `clothing` do to each photo."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stream_app.clothing.methods import method_for
from stream_app.config import Settings
from stream_app.core.records import Frame, FrameResult, Reading
from stream_app.jobs.options import RunOptions, choose_detector
from stream_app.solver.models import Models
from stream_app.solver.stills import analyse_still

log = logging.getLogger(__name__)


class Analysed(NamedTuple):
    """`readings` are the detector's, for the anonymiser to share."""

    result: FrameResult
    readings: Sequence[Reading] = ()


class Pedestrians:
    command = "segment"

    def __init__(self, photos: Sequence[Path], settings: Settings, options: RunOptions) -> None:
        self.settings = settings
        self._given = options.detections is not None
        names: list[str | None] = [photo.name for photo in photos]
        self._detector = choose_detector(settings, options, lambda: names, are_photos=True)
        self._models = Models(settings)
        self.hashes = self._detector.hashes | self._models.load()

    def __call__(self, frame: Frame, name: str) -> Analysed:
        detections = self._detector.detect(frame)
        result = analyse_still(self._models.solver, frame, detections, name, self._given)
        return Analysed(result, detections.readings)


class Clothes:
    command = "clothing"

    def __init__(self, settings: Settings, face_model: Path | None, with_parts: bool) -> None:
        self._method = method_for(settings)(settings, face_model)
        self._with_parts = with_parts
        self.settings = self._method.settings
        self.hashes = self._method.hashes

    def __call__(self, frame: Frame, name: str) -> Analysed:
        result = self._method(frame, name, self._with_parts)
        if not result.people:
            log.info("No %s was found in %s.", self._method.sought, name)
        return Analysed(result)
