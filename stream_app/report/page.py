"""`report.html`: one page that works offline."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from stream_app.formats import thumbnails
from stream_app.measures import summary
from stream_app.render.drawing import colour_of
from stream_app.report.overview import Overview
from stream_app.report.review.cases import Case, groups_of
from stream_app.report.templating import link, render, save
from stream_app.report.tiles import Tiles
from stream_app.results.folder import ResultsFolder
from stream_app.results.stored_results import StoredResults
from stream_app.results.stored_runs import StoredRun
from stream_app.results.study_files import FOLDER, Answers, measure_again

NAME = "report.html"
VIDEO = "annotated.mp4"
SPEED_BINS = np.linspace(0, 3, 16)
# The template has these around the study, so that measuring again can replace it.
_STUDY_BEGINS = "<!-- study -->"
_STUDY_ENDS = "<!-- end of study -->"


def write_run(
    path: Path, title: str, stored: StoredResults, overview: Overview, answers: Answers | None
) -> None:
    record = stored.record
    rejected = overview.timeline.rejected_tracks
    data = overview.timeline.data(step=record["stride"] / record["fps"])
    data["outages"] = record["outages"]
    data["videos"] = [v | {"file": link(v["file"])} for v in record.get("videos", [])]
    data["isVideoOutdated"] = stored.is_outdated(VIDEO)
    data["review"] = _review(stored, overview)
    for person in data["people"]:
        person["colour"] = "#{2:02x}{1:02x}{0:02x}".format(*colour_of(person["id"]))
    tiles = Tiles(record["settings"]["verification"]["threshold"])
    for thumbnail in stored.thumbnails():
        # A detection that passed is not borderline if its whole track then failed.
        if thumbnail.reason or thumbnail.id not in rejected:
            tiles.offer(thumbnail.id, thumbnail)
    totals = {"people": len(data["people"]), "rejected_tracks": len(rejected)}
    _write(
        path,
        title=title,
        record=record,
        counts=record.get("counts", {}) | totals,
        data=data,
        study=answers and _study(answers),
        thumbnails=tiles.by_title() if thumbnails.NAME in record["files"] else {},
    )


def refresh(run: StoredRun, output: ResultsFolder) -> None:
    """Write the run's measures and report again, from what its folder holds now."""
    answers = measure_again(run, output)
    with output.replacing(NAME) as page:
        write_run(page, run.outline.source, run.results, Overview.of(run.results), answers)


def write_photos(path: Path, title: str, record: dict[str, Any], tiles: Tiles) -> None:
    """`record` is the content of `run.json`."""
    _write(
        path,
        title=title,
        record=record,
        counts=record["counts"],
        data=None,
        study=None,
        thumbnails=tiles.by_title(),
        photos=[name for name in record["files"] if name.startswith("annotated/")],
    )


def write_study(path: Path, place: Path, runs: Sequence[StoredRun], answers: Answers) -> None:
    """A page with the study alone, whose links hold once it lies in the folder `place`."""
    videos = [
        {"file": _link_from(place, run.path / video["file"]), "start": video["start"] + run.offset}
        for run in runs
        for video in run.record.get("videos", [])
    ]
    data = {
        "start": min(run.offset + run.outline.first_time for run in runs),
        "end": max(run.offset + run.end for run in runs),
        "videos": sorted(videos, key=lambda video: video["start"]),
    }
    title = runs[0].outline.source + f" and {len(runs) - 1} more" * (len(runs) > 1)
    _write(path, title=title, record=None, data=data, study=_study(answers))


def add_study(results: ResultsFolder, runs: Sequence[StoredRun], answers: Answers) -> Path:
    """Into the first run's report if it is of that run alone, or else beside the tables."""
    path = results.path / NAME
    page = path.read_text(encoding="utf-8") if path.exists() else ""
    before, has_place, rest = page.partition(_STUDY_BEGINS)
    belongs = bool(has_place) and len(runs) == 1
    if has_place:
        section = render("study.html", study=_study(answers)) if belongs else ""
        page = before + has_place + section + rest[rest.index(_STUDY_ENDS) :]
        with results.replacing(NAME) as new:
            save(new, page)
    if belongs:
        results.remove([FOLDER + NAME])
        return path
    beside = {name: file.removeprefix(FOLDER) for name, file in answers.plots.items()}
    with results.replacing(FOLDER + NAME) as new:
        write_study(new, new.parent, runs, replace(answers, plots=beside))
    return results.path / FOLDER / NAME


def _write(path: Path, **values: Any) -> None:
    save(path, render(NAME, **values))


def _review(stored: StoredResults, overview: Overview) -> dict[str, Any]:
    def shown(case: Case) -> dict[str, Any]:
        sights = [sight._asdict() for sight in case.sights]
        return {"text": case.text, "edit": case.edit.as_dict(), "sights": sights}

    rejected = overview.timeline.rejected_tracks
    groups = groups_of(overview.lives, rejected, stored.edits, stored.thumbnails())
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
        "began": study.clock.start and study.clock.start.isoformat(" ", "seconds"),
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
