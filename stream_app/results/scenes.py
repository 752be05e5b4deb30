"""What results remember of the scenes that they are given. A region to cover is never lost."""

from collections.abc import Collection, Mapping
from pathlib import PurePath

from stream_app.core.errors import InputError
from stream_app.measures.scene_file import CoveredRegion, SceneFile
from stream_app.results.record import RunRecord


def adopt_scene(record: RunRecord, scene: SceneFile) -> None:
    """Its lines and zones take the place of those before."""
    record.scene = scene.without_cover()


def adopt_cover(record: RunRecord, scene: SceneFile, first_time: float) -> None:
    """Its regions join those before, and take the place only of those with the same name.

    A scene's times are read off the video, whose clock starts at the source's `first_time`.
    """
    given = {name: region.later_by(first_time) for name, region in scene.cover.items()}
    if given:
        record.cover = (record.cover or {}) | given


def uncover(record: RunRecord, names: Collection[str]) -> None:
    regions = record.cover or {}
    if unknown := set(names) - regions.keys():
        known = ", ".join(regions) or "none"
        raise InputError(f"No region is called '{min(unknown)}'. These results have: {known}.")
    record.cover = {name: region for name, region in regions.items() if name not in names}


def inherit_cover(record: RunRecord, earlier: RunRecord) -> None:
    """Running the same footage again keeps its regions, or asks for them if they would not fit."""
    if earlier.source_fingerprint and record.source_fingerprint:
        is_same = earlier.source_fingerprint == record.source_fingerprint
    else:
        is_same = PurePath(earlier.source).name == PurePath(record.source).name
    if not is_same or earlier.cover == {}:
        return
    regions = earlier.cover or {}
    is_timed = any(region.times for region in regions.values())
    has_same_times = record.live or earlier.fps == record.fps
    if regions and earlier.rotate == record.rotate and (has_same_times or not is_timed):
        record.cover = regions | (record.cover or {})
    elif record.scene is None:
        record.cover = None


def regions_of(record: RunRecord) -> dict[str, CoveredRegion]:
    if record.cover is None:
        raise InputError(
            "These results do not say which regions were covered before, or those no longer fit. "
            "Give their --scene."
        )
    return record.cover


def check_cover(regions: Mapping[str, CoveredRegion], first_time: float, end: float) -> None:
    """Refuse a region that covers no frame of the footage from `first_time` until `end`."""
    for name, region in regions.items():
        if region.times and not region.applies_between(first_time, end):
            start, stop = (time - first_time for time in region.times)
            raise InputError(
                f"The region '{name}' covers no frame: its times are {start:g} to {stop:g} s, and "
                f"the video runs from 0 to {end - first_time:.1f} s. Mend its times in the scene."
            )
