"""From a frame and its people to a picture that is fit to publish."""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import TextIO

import numpy as np

from stream_app.anonymize.flicker import Covered, Deflicker
from stream_app.anonymize.net import Net
from stream_app.anonymize.outline import cover_of
from stream_app.anonymize.paint import painted
from stream_app.anonymize.regions import Regions
from stream_app.anonymize.search import Search
from stream_app.anonymize.steady import Steadied, Steadier, without_repeats
from stream_app.config import AnonymizeSettings
from stream_app.core.arrays import Image
from stream_app.core.records import Frame, Person, Reading
from stream_app.formats import sightings
from stream_app.formats.sightings import SearchedFrame
from stream_app.measures.scene_file import CoveredRegion
from stream_app.tracking.observation import Observation

log = logging.getLogger(__name__)

# Added to the margin in a photo, as a share of the person's height. Chosen on COCO's tuning photos.
PHOTO_MARGIN = 0.01


def search_frame(
    search: Search, frame: Frame, people: Sequence[Person], made: Sequence[Reading] = ()
) -> SearchedFrame:
    found = None
    try:
        found = None if frame.damaged else search(frame, people, made)
    except (RuntimeError, MemoryError) as error:
        log.warning("Frame %d is blacked out, since its search failed: %s", frame.number, error)
    height, width = frame.image.shape[:2]
    return SearchedFrame(frame.number, round(frame.time, 6), width, height, found)


def covered_photo(
    search: Search,
    frame: Frame,
    people: Sequence[Person],
    made: Sequence[Reading],
    settings: AnonymizeSettings,
) -> Image:
    """No other frame can confirm a faint sighting, so all are covered."""
    if (found := search_frame(search, frame, people, made).sightings) is None:
        return np.zeros_like(frame.image)
    wider = settings.model_copy(update={"margin": settings.margin + PHOTO_MARGIN})
    return painted(frame.image, cover_of(frame.image.shape, found, wider), settings.style)


class Covering:
    """Takes a video's searched frames, and hands the covered ones to `write` a moment later."""

    def __init__(
        self,
        settings: AnonymizeSettings,
        regions: Collection[CoveredRegion],
        fps: float,
        write: Callable[[Frame], None],
    ) -> None:
        self.blacked_out = 0
        self._settings = settings
        self._regions = Regions(regions)
        self._step = 1 / fps
        self._last: Covered | None = None
        self._write = write
        self._steadier = Steadier(fps)
        self._net = Net()
        self._deflicker = Deflicker(fps)

    def add(self, frame: Frame, searched: SearchedFrame) -> None:
        if searched.sightings is None:
            frame = replace(frame, image=np.zeros_like(frame.image), damaged=True)
        if self._settings.cover == "body":
            searched = without_repeats(searched)
        self._catch(self._steadier.add(frame, searched))

    def finish(self) -> None:
        self._catch(self._steadier.finish())
        self._outline(self._net.finish())
        self._paint(self._deflicker.finish())
        if self._last:
            self._write_painted(self._last, self._last.frame.time + self._step)

    def _catch(self, frames: Iterable[Steadied]) -> None:
        for steadied in frames:
            self._outline(self._net.add(steadied))

    def _outline(self, frames: Iterable[Steadied]) -> None:
        for steadied in frames:
            image = steadied.frame.image
            cover = cover_of(image.shape, steadied.figures, self._settings)
            middle = np.divide(image.shape[1::-1], 2)
            pan = np.linalg.norm(steadied.camera.matrix @ [*middle, 1] - middle)
            self._paint(self._deflicker.add(steadied.frame, cover, float(pan)))

    def _paint(self, covered: Iterable[Covered]) -> None:
        """Each frame waits for the next, which says for how long it is shown."""
        for following in covered:
            if self._last:
                self._write_painted(self._last, following.frame.time)
            self._last = following

    def _write_painted(self, covered: Covered, until: float) -> None:
        frame, figures_cover = covered
        cover = self._regions.added_to(figures_cover, frame.time, until)
        if frame.damaged or cover is None:
            self.blacked_out += 1
            self._write(replace(frame, image=np.zeros_like(frame.image)))
        else:
            self._write(replace(frame, image=painted(frame.image, cover, self._settings.style)))


class Anonymizer:
    """A sink for causal results, which still hold every guess that the look-ahead withdraws.

    What the search finds is also written to `file`, if there is one.
    """

    def __init__(self, search: Search, covering: Covering, file: TextIO | None) -> None:
        self._search = search
        self._covering = covering
        self._file = file

    def write(self, frame: Frame, observation: Observation) -> None:
        searched = search_frame(
            self._search, frame, observation.result.people, observation.detections.readings
        )
        if self._file:
            self._file.write(sightings.to_line(searched))
        self._covering.add(frame, searched)

    def close(self) -> None:
        self._covering.finish()
