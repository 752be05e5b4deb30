"""The record with which a run begins."""

import json
import math
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.moments import zone_named
from stream_app.jobs.options import RunOptions
from stream_app.measures.scene_file import SceneFile
from stream_app.results import folder, scenes
from stream_app.results.derived import digest
from stream_app.results.inputs import cover_digest, scene_digest
from stream_app.results.names import UNFINISHED
from stream_app.results.record import RunRecord
from stream_app.video.folder import FrameFolder
from stream_app.video.makers import Start
from stream_app.video.source import Source

# A header's duration may be this many seconds short.
_DURATION_SLACK = 1.0


def describe(
    source: Source,
    settings: Settings,
    options: RunOptions,
    scene: SceneFile | None,
    models: dict[str, str],
) -> RunRecord:
    """All that is known before the first frame."""
    frames = source.files if isinstance(source, FrameFolder) else []
    return RunRecord(
        source=source.location,
        source_fingerprint=source.fingerprint,
        live=source.live,
        fps=source.fps,
        duration=source.duration,
        retimed=options.fps is not None,
        slowed=source.slowed,
        notes=list(source.notes),
        stride=options.span.stride,
        rotate=options.span.rotate,
        stored_picture=source.stored_picture,
        time_zone=options.time_zone and zone_named(options.time_zone).key,
        options=_options_digest(options, scene),
        settings=settings.model_dump(mode="json"),
        models=models,
        frame_names=[path.name for path in frames],
        scene=scene and scene.without_cover(),
    )


def complete(
    record: RunRecord,
    source: Source,
    options: RunOptions,
    scene: SceneFile | None,
    first_time: float,
) -> None:
    """Add what the first frame tells, and what earlier results in the folder pass on."""
    if start := Start(options.clock, "given") if options.clock else source.start:
        record.clock, record.clock_source = start
    if scene:
        scenes.adopt_cover(record, scene, first_time)
    if options.anonymize:
        latest_end = min(options.span.end, (source.duration or math.inf) + _DURATION_SLACK)
        scenes.check_cover(record.cover or {}, first_time, latest_end)
    for place in (options.output / UNFINISHED, options.output) if options.output else ():
        _inherit(record, place)
    if options.anonymize:
        scenes.regions_of(record)


def _inherit(record: RunRecord, place: Path) -> None:
    with suppress(InputError):
        earlier = folder.read_record(place, RunRecord)
        scenes.inherit_cover(record, earlier)
        record.studies = earlier.studies


def _options_digest(options: RunOptions, scene: SceneFile | None) -> str:
    shaping = [
        asdict(options.span),
        options.fps,
        options.video,
        options.anonymize,
        options.whole_boxes,
        options.clock,
        options.time_zone,
        scene_digest(scene),
        cover_digest(scene.cover if scene else {}),
    ]
    return digest(json.dumps(shaping, default=str))
