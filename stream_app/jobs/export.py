"""The `export` job: stored results in, other tools' formats out."""

from pathlib import Path
from typing import NamedTuple

from stream_app.core.workers import Workers
from stream_app.export import exports
from stream_app.results import folder
from stream_app.results.record import AnalysisRecord
from stream_app.results.staleness import Stale, stale
from stream_app.results.stored_results import StoredResults


class Exported(NamedTuple):
    files: list[Path]
    stale: list[Stale]


def export(
    path: Path, kinds: list[str], images: exports.Images, workers: Workers | None = None
) -> Exported:
    with folder.reopen(path, AnalysisRecord) as results:
        stored = StoredResults(path, results.record)
        files = exports.export(results, kinds, images, stored, workers)
        return Exported(files, stale(results, stored.inputs))
