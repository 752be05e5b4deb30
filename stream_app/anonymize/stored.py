"""Anonymising stored results: what their folder remembers of the last time, and its search."""

import logging
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

from stream_app.anonymize.search import Search
from stream_app.anonymize.sinks import VIDEO, search_frame
from stream_app.config import AnonymizeSettings, Settings, stored_settings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.formats import sightings
from stream_app.formats.sightings import SearchedFrame
from stream_app.measures.scene_file import CoveredRegion, SceneFile
from stream_app.results import study_files
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.stored_results import StoredResults

log = logging.getLogger(__name__)

_KEY = "anonymized"
# A stored search of a lower version left people bare whom today's finds.
_SEARCH_VERSION = 2


def remember(
    output: ResultsFolder, settings: AnonymizeSettings, regions: dict[str, CoveredRegion]
) -> None:
    """So that no later rendering covers less unasked."""
    listed = {name: region.model_dump(mode="json") for name, region in regions.items()}
    kept = {"margin": settings.margin, "detr": settings.detr}
    output.save(**{_KEY: kept | {"search": _SEARCH_VERSION, "regions": listed}})


def settings_of(record: dict[str, Any], overrides: Sequence[str]) -> Settings:
    """The run's. Margin and search stay as they last were; style and cover start at the safest."""
    kept = {key: value for key, value in record.get(_KEY, {}).items() if key in ("margin", "detr")}
    return stored_settings(record["settings"] | {"anonymize": kept}, overrides)


def regions_of(record: dict[str, Any], scene: SceneFile | None) -> dict[str, CoveredRegion]:
    """Without a scene, those that were last covered."""
    earlier = record.get(_KEY, {}).get("regions", {})
    if scene:
        if dropped := earlier.keys() - scene.cover.keys():
            log.warning("No longer covered: %s.", ", ".join(sorted(dropped)))
        return scene.cover
    if _KEY not in record and {VIDEO, study_files.PEOPLE} <= set(record["files"]):
        raise InputError("These results do not say which regions were covered. Give their --scene.")
    return {name: CoveredRegion.model_validate(region) for name, region in earlier.items()}


def searched_frames(
    output: ResultsFolder, footage: Footage, settings: Settings
) -> Generator[tuple[Frame, SearchedFrame], None, None]:
    """From the stored search, unless there is none or it is weaker than the one that is wanted."""
    path = output.path / sightings.NAME
    last = output.record.get(_KEY, {})
    lacks_detr = settings.anonymize.detr and not last.get("detr")
    is_weaker = lacks_detr or last.get("search", 1) < _SEARCH_VERSION
    if sightings.NAME in output.record["files"] and path.exists() and not is_weaker:
        yield from footage.beside(sightings.read(path))
        return
    log.info("Searching the footage for everyone who might be in it. This is done once.")
    search = Search(settings)
    # Someone whose track is deleted or rejected may be a person all the same.
    written = StoredResults(output.path, output.record).uncorrected()
    with (
        output.replacing(sightings.NAME) as unfinished,
        unfinished.open("w", encoding="utf-8") as file,
        closing(footage.beside(written)) as pairs,
    ):
        for frame, result in pairs:
            searched = search_frame(search, frame, result.people)
            file.write(sightings.to_line(searched))
            yield frame, searched
