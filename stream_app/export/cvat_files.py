"""The `cvat` export: annotations on CVAT's picture, their label, and a copy for our images."""

import logging
from dataclasses import replace
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.workers import Workers
from stream_app.export.cvat_picture import CvatPicture
from stream_app.formats import cvat
from stream_app.results.folder import ResultsFolder
from stream_app.results.footage import Footage
from stream_app.results.record import AnalysisRecord, RunRecord
from stream_app.results.stored_results import StoredResults
from stream_app.video.stored_picture import StoredPicture

log = logging.getLogger(__name__)

LABELS = "exports/cvat_labels.json"
UPRIGHT = "exports/cvat_upright.xml"


def write_cvat_files(
    path: Path,
    folder: ResultsFolder[AnalysisRecord],
    stored: StoredResults,
    names: dict[int, str],
    place: Path | None,
    workers: Workers,
) -> None:
    """`names` are those of the frames that get masks. `place` is where the source has moved to."""
    record = folder.record
    assert isinstance(record, RunRecord)
    picture = CvatPicture(_stored_picture(record, place), record.rotate)

    cvat.write(path, stored.accepted, names, workers, picture.moved)
    with folder.replacing(LABELS) as unfinished:
        cvat.write_labels(unfinished)
    if all(map(picture.fits, stored.uncorrected(masks=False))):
        folder.remove([UPRIGHT])
        return
    with folder.replacing(UPRIGHT) as unfinished:
        cvat.write(unfinished, stored.accepted, names, workers)
    log.info(
        "CVAT shows this source turned or stretched, and cvat.xml follows it. "
        "With the exported images, as in Datumaro, use cvat_upright.xml."
    )


def _stored_picture(record: RunRecord, place: Path | None) -> StoredPicture | None:
    """None for a folder of images, and where nothing tells."""
    if record.stored_picture:
        return record.stored_picture
    if record.frame_names:
        return None
    try:
        source = Footage(record, place).source
    except InputError as error:
        if place:
            raise
        log.warning(
            "These results do not say how their video is stored, so cvat.xml fits it only if it "
            "has square pixels and no rotation tag. %s",
            error,
        )
        return None
    picture = source.stored_picture if source else None
    # The release that took no fingerprint also ignored a mirror.
    if picture and record.source_fingerprint is None:
        return replace(picture, mirrored=False)
    return picture
