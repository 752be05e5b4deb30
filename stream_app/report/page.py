"""`report.html`: one page that works offline."""

import os
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from stream_app.formats import thumbnails
from stream_app.measures import summary
from stream_app.measures.scene_file import SceneFile
from stream_app.render.drawing import colour_of
from stream_app.report.overview import Overview
from stream_app.report.review.cases import Case, groups_of
from stream_app.report.templating import link, render, save
from stream_app.report.tiles import Tiles
from stream_app.results.derived import INPUT_NAMES, Derived
from stream_app.results.folder import ResultsFolder
from stream_app.results.inputs import scene_digest
from stream_app.results.names import ANNOTATED_PHOTOS, REPORT, VIDEO
from stream_app.results.record import PhotosRecord, RunRecord
from stream_app.results.staleness import stale
from stream_app.results.stored_results import StoredResults
from stream_app.results.stored_runs import StoredRun
from stream_app.results.study_files import Answers

SPEED_BINS = np.linspace(0, 3, 16)
# The template has these around the study, so that measuring again can replace it.
_STUDY_BEGINS = "<!-- study -->"
_STUDY_ENDS = "<!-- end of study -->"


def write_run(
    output: ResultsFolder[RunRecord], run: StoredRun, overview: Overview, answers: Answers | None
) -> None:
    record = output.record
    stored = run.results
    rejected = overview.timeline.rejected_tracks
    data = overview.timeline.data(record.step)
    data["outages"] = [asdict(outage) for outage in record.outages]
    data["videos"] = [{"file": link(video.file), "start": video.start} for video in record.videos]
    data["review"] = _review(stored, overview)
    for person in data["people"]:
        person["colour"] = "#{2:02x}{1:02x}{0:02x}".format(*colour_of(person["id"]))
    tiles = Tiles(record.settings["verification"]["threshold"])
    for thumbnail in stored.thumbnails():
        # A detection that passed is not borderline if its whole track then failed.
        if thumbnail.reason or thumbnail.id not in rejected:
            tiles.offer(thumbnail.id, thumbnail)
    totals = {"people": len(data["people"]), "rejected_tracks": len(rejected)}
    with output.replacing(REPORT) as path:
        _write(
            path,
            title=run.outline.source,
            record=record,
            counts=overview.counts.model_copy(update=totals),
            data=data,
            study=answers and _study(answers),
            video_lacks=_video_lacks([run], None),
            thumbnails=tiles.by_title() if thumbnails.NAME in record.files else {},
        )
    _mark_current(output, run, answers)


def write_photos(path: Path, title: str, record: PhotosRecord, tiles: Tiles) -> None:
    _write(
        path,
        title=title,
        record=record,
        counts=record.counts,
        data=None,
        study=None,
        video_lacks=[],
        thumbnails=tiles.by_title(),
        photos=[name for name in record.files if name.startswith(ANNOTATED_PHOTOS)],
    )


def write_study(path: Path, place: Path, runs: Sequence[StoredRun], answers: Answers) -> None:
    """A page with the study alone, whose links hold once it lies in the folder `place`."""
    videos: list[dict[str, Any]] = [
        {"file": _link_from(place, run.path / video.file), "start": video.start + run.offset}
        for run in runs
        for video in run.record.videos
    ]
    data = {
        "start": min(run.offset + run.outline.first_time for run in runs),
        "end": max(run.offset + run.end for run in runs),
        "videos": sorted(videos, key=lambda video: video["start"]),
    }
    title = runs[0].outline.source + f" and {len(runs) - 1} more" * (len(runs) > 1)
    lacks = _video_lacks(runs, answers.study.scene)
    _write(path, title=title, record=None, data=data, study=_study(answers), video_lacks=lacks)


def replace_study(
    output: ResultsFolder[RunRecord], run: StoredRun, answers: Answers | None
) -> bool:
    """Into the run's report, if there is one with a place for it.

    Only that part is written, which spares reading the results again, unless the rest is stale.
    """
    path = output.path / REPORT
    page = path.read_text(encoding="utf-8") if path.exists() else ""
    before, has_place, rest = page.partition(_STUDY_BEGINS)
    if not has_place:
        return False
    apart_from_study = run.results.inputs.only("frames", "edits")
    if not output.record.derived.report or stale(output, apart_from_study, [REPORT]):
        write_run(output, run, Overview.of(run.results), answers)
        return True
    lacks = _video_lacks([run], None)
    section = render("measured.html", study=answers and _study(answers), video_lacks=lacks)
    with output.replacing(REPORT) as new:
        save(new, before + has_place + section + rest[rest.index(_STUDY_ENDS) :])
    _mark_current(output, run, answers)
    return True


def _mark_current(
    output: ResultsFolder[RunRecord], run: StoredRun, answers: Answers | None
) -> None:
    """Without a study, a scene matters only to its warning about a video that shows one."""
    video = output.record.derived.video
    shows_scene = answers or (video and video.made_from.scene)
    made_from = run.results.inputs.only("frames", "edits", *(["scene"] if shows_scene else []))
    output.record.derived.report = Derived(made_from=made_from, options=None)
    output.save()


def _video_lacks(runs: Sequence[StoredRun], scene: SceneFile | None) -> list[str]:
    """The inputs that have changed since a video was drawn. By default, `scene` is its run's."""
    changed = set()
    for run in runs:
        now = run.results.inputs
        if scene:
            now = now.model_copy(update={"scene": scene_digest(scene)})
        for video in stale(ResultsFolder(run.path, run.record), now, [VIDEO]):
            changed.update(video.changed)
    return [INPUT_NAMES[name] for name in sorted(changed)]


def _write(path: Path, **values: Any) -> None:
    save(path, render(REPORT, **values))


def _review(stored: StoredResults, overview: Overview) -> dict[str, Any]:
    def shown(case: Case) -> dict[str, Any]:
        sights = [sight._asdict() for sight in case.sights]
        return {"text": case.text, "edit": case.edit.as_dict(), "sights": sights}

    rejected = overview.timeline.rejected_tracks
    groups = groups_of(overview.lives, rejected, stored.edits, stored.joins(), stored.thumbnails())
    return {
        "results": stored.fingerprint,
        "applied": [edit.as_dict() for edit in stored.edits],
        "nextId": stored.next_id,
        "groups": [group._asdict() | {"cases": list(map(shown, group.cases))} for group in groups],
    }


def _link_from(place: Path, target: Path) -> str:
    try:
        return link(Path(os.path.relpath(target.resolve(), place.resolve())).as_posix())
    except ValueError:  # They lie on two drives.
        return target.resolve().as_uri()


def _study(answers: Answers) -> dict[str, Any]:
    study = answers.study
    tables = answers.tables
    speeds = summary.speeds(study)
    bars = [
        [row["name"], row["start"], row.get("start_iso"), row["crossings"] or row["entries"] or 0]
        for row in tables["intervals"].rows
    ]
    crossings = [
        [row[name] for name in ("time", "line", "direction", "hidden")]
        + [study.origins[row["id"]].id]
        for row in tables["crossings"].rows
    ]
    return {
        "people": len(study.people),
        "notes": study.notes,
        "began": study.clock.start and re.sub(r"\.\d+", "", study.clock.iso(0)).replace("T", " "),
        "interval": study.interval,
        "lines": summary.line_totals(study, tables),
        "zones": summary.zone_totals(study, tables),
        "flows": tables["flows"].rows,
        "speeds": np.percentile(speeds, [15, 50, 85]).tolist() if speeds else None,
        "plots": answers.plots,
        "data": {
            "bars": bars,
            "crossings": crossings,
            "speeds": np.histogram(np.minimum(speeds, SPEED_BINS[-1]), SPEED_BINS)[0].tolist(),
            "speedStep": SPEED_BINS[1],
        },
    }
