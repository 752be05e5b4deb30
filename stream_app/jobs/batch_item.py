"""One video of a batch: its folder, and whatever that still lacks."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from stream_app import __version__
from stream_app.config import Settings
from stream_app.core import files
from stream_app.core.errors import InputError, explain
from stream_app.formats import results, tables
from stream_app.jobs.export import export
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.results import checkpoint, folder, names
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import RunRecord
from stream_app.results.stored_results import StoredResults
from stream_app.video.folder import frame_files, sequence_info


@dataclass(frozen=True)
class Outcome:
    """`folder` holds its results, of which a video that failed may have some. `cause` says why."""

    source: Path
    status: Literal["done", "skipped", "failed"]
    folder: Path | None = None
    cause: str = ""
    frames: int = 0
    people: int = 0


def folder_name(
    source: Path, settings: Settings, options: RunOptions, models: dict[str, str]
) -> str:
    """It holds a hash of all that shapes the results, so that nothing else replaces them."""
    paths = [source]
    if source.is_dir():
        paths = [*frame_files(source), *filter(Path.exists, [sequence_info(source)])]
    facts = [
        __version__,
        [(path.name, path.stat().st_size) for path in paths],
        files.fingerprint(paths),
        settings.model_dump(mode="json"),
        models,
        asdict(replace(options, output=None, overwrite=False)),
    ]
    digest = hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()
    return f"{source.stem[:60]}-{digest[:10]}"


def process(
    source: Path, settings: Settings, options: RunOptions, models: dict[str, str], copy: int = 0
) -> Outcome:
    """Results that were read to their end are never run again unasked: they may be corrected.

    `copy` counts the videos before it in the batch that have the same name and content.
    """
    assert options.output
    path = None
    try:
        name = folder_name(source, settings, options, models)
        path = options.output / (f"{name}-{copy + 1}" if copy else name)
        if not options.overwrite and _is_finished(path):
            has_worked = _make_missing(source, path, settings, options)
        else:
            resume = not options.overwrite and _can_resume(path)
            own = replace(options, output=path, overwrite=not resume, resume=resume)
            Run(source, settings, own).execute()
            has_worked = True
        record = folder.read_record(path, RunRecord)
        tracks = StoredResults(path, record).tracks().values()
    except (InputError, OSError) as error:
        has_results = path is not None and (path / results.NAME).exists()
        return Outcome(source, "failed", path if has_results else None, explain(error))
    if record.damage:
        return Outcome(source, "failed", path, f"{record.damage} What was processed is in {path}.")
    return Outcome(
        source,
        "done" if has_worked else "skipped",
        path,
        frames=record.counts.frames if record.counts else 0,
        people=sum(track.verified for track in tracks),
    )


def _is_finished(path: Path) -> bool:
    with suppress(InputError):
        made = folder.read(path, RunRecord)
        is_whole = made.has(results.NAME) and made.has(tables.TRACKS)
        return is_whole and (made.record.completed or made.record.damage is not None)
    return False


def _can_resume(path: Path) -> bool:
    return any((place / checkpoint.NAME).exists() for place in (path, path / names.UNFINISHED))


def _make_missing(source: Path, path: Path, settings: Settings, options: RunOptions) -> bool:
    """Videos and exports that were asked for, from the stored results. Whether any was missing."""
    made: ResultsFolder[RunRecord] = folder.read(path, RunRecord)
    if made.record.source != str(source.absolute()) and not Path(made.record.source).exists():
        with folder.reopen(path, RunRecord) as moved:
            moved.record.source = str(source.absolute())
            moved.save()
    renderings = []
    if options.video and not made.has(names.VIDEO):
        renderings.append(RenderOptions(source=source))
    if options.anonymize and not made.has(names.ANONYMIZED_VIDEO):
        chosen = settings.anonymize
        looks = f"anonymize.style={chosen.style}", f"anonymize.cover={chosen.cover}"
        renderings.append(RenderOptions(source=source, anonymize=True, overrides=looks))
    for rendering in renderings:
        Render(path, rendering).execute()
    kinds = [kind for kind in options.exports if not made.has(names.EXPORTS[kind])]
    if kinds:
        export(path, kinds, options.images._replace(source=source))
    return bool(renderings or kinds)
