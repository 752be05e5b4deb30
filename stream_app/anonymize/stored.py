"""Anonymising stored results: what their folder remembers of the last time, and its search."""

import logging
from collections.abc import Generator, Sequence
from contextlib import closing

from stream_app.anonymize.search import Search
from stream_app.anonymize.sinks import search_frame
from stream_app.config import AnonymizeSettings, Settings, stored_settings
from stream_app.core.records import Frame
from stream_app.formats import sightings
from stream_app.formats.sightings import SearchedFrame
from stream_app.results.derived import Derived, Inputs, SearchOptions
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.record import Anonymized, RunRecord
from stream_app.results.staleness import stale
from stream_app.results.stored_results import StoredResults

log = logging.getLogger(__name__)

SEARCH_VERSION = 2


def remember(record: RunRecord, settings: AnonymizeSettings) -> None:
    """So that no later rendering covers less unasked."""
    record.anonymized = Anonymized(margin=settings.margin, detr=settings.detr)


def settings_of(record: RunRecord, overrides: Sequence[str]) -> Settings:
    """The run's. Margin and search stay as they last were; style and cover start at the safest."""
    kept = (record.anonymized or Anonymized()).model_dump()
    return stored_settings(record.settings | {"anonymize": kept}, overrides)


def search_made(inputs: Inputs, settings: AnonymizeSettings) -> Derived[SearchOptions]:
    options = SearchOptions(version=SEARCH_VERSION, detr=settings.detr)
    return Derived(made_from=inputs.only("source", "frames"), options=options)


def searched_frames(
    output: ResultsFolder[RunRecord], stored: StoredResults, footage: Footage, settings: Settings
) -> Generator[tuple[Frame, SearchedFrame], None, None]:
    """From the stored search if it is of this footage, and as strong as the one that is wanted."""
    inputs = Inputs(source=footage.fingerprint, frames=stored.fingerprint)
    is_stale = stale(output, inputs, [sightings.NAME])
    if _is_good_enough(output, settings.anonymize) and not is_stale:
        yield from footage.beside(sightings.read(output.path / sightings.NAME))
        return
    log.info("Searching the footage for everyone who might be in it. This is done once.")
    search = Search(settings)
    with (
        output.replacing(sightings.NAME) as unfinished,
        unfinished.open("w", encoding="utf-8") as file,
        # Someone whose track is deleted or rejected may be a person all the same.
        closing(footage.beside(stored.uncorrected())) as pairs,
    ):
        for frame, result in pairs:
            searched = search_frame(search, frame, result.people)
            file.write(sightings.to_line(searched))
            yield frame, searched
        # A kill from here on must not leave the new search under the old one's description.
        output.record.derived.search = None
        output.save()
    output.record.derived.search = search_made(inputs, settings.anonymize)
    output.save()


def _is_good_enough(output: ResultsFolder[RunRecord], settings: AnonymizeSettings) -> bool:
    search = output.record.derived.search
    if search is None or not output.has(sightings.NAME):
        return False
    return search.options.version >= SEARCH_VERSION and (search.options.detr or not settings.detr)
