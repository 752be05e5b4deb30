"""Exports, made from a results folder. They leave out whatever was rejected."""

from collections.abc import Iterator
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult
from stream_app.formats import coco, mot, mots, results, tables
from stream_app.jobs.folder import ResultsFolder
from stream_app.tracking.summary import accepted_only

FILES = {
    "mot": "exports/mot.txt",
    "mots": "exports/mots.txt",
    "coco": "exports/coco.json",
    "trajectories": "exports/trajectories.csv",
}


def parse_list(text: str) -> list[str]:
    kinds = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    for kind in kinds:
        if kind not in FILES:
            raise InputError(f"Unknown export '{kind}'. Choose from {', '.join(FILES)}.")
    return kinds


def export(folder: ResultsFolder, kinds: list[str]) -> list[Path]:
    tracked = tables.TRACKS in folder.record["files"]
    rejected = tables.read_rejected_tracks(folder.path / tables.TRACKS) if tracked else set()

    def accepted() -> Iterator[FrameResult]:
        return (
            accepted_only(result, rejected) for result in results.read(folder.path / results.NAME)
        )

    names = dict(enumerate(folder.record.get("frame_names", []), start=1))
    writers = {"mot": mot.write, "mots": mots.write, "trajectories": tables.write_trajectories}
    folder.add_files(FILES[kind] for kind in kinds)
    paths = [folder.path / FILES[kind] for kind in kinds]
    for kind, path in zip(kinds, paths, strict=True):
        path.parent.mkdir(exist_ok=True)
        unfinished = path.with_name(f".{path.name}")
        try:
            if kind == "coco":
                coco.write(unfinished, accepted(), names)
            else:
                writers[kind](unfinished, accepted())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    return paths
