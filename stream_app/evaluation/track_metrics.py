"""HOTA, IDF1, MOTA and sMOTSA by TrackEval, which reads what our own writers wrote."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from stream_app.core import boxes
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, person_boxes
from stream_app.datasets.matching import match
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.evaluation.report import Row
from stream_app.formats import mot, mots

with redirect_stdout(io.StringIO()):  # It prints the optional datasets that it cannot load.
    import trackeval

COMBINED = "Combined"
_QUIET = {"PRINT_CONFIG": False}


def score_tracks(
    runs: dict[MotSequence, Sequence[FrameResult]], masks: bool = False
) -> dict[str, Row]:
    """A row per sequence, and one for all. Only the frames that have a result are counted.

    Boxes on the unlisted far background are excused. Masks have their truth's ignored regions.
    """
    plain = _scored(runs, masks)
    if masks:
        return plain
    listed = {sequence: _without_unlisted(sequence, run) for sequence, run in runs.items()}
    return {
        name: row | {f"{key}, nothing excused": plain[name][key] for key in ("HOTA", "IDF1")}
        for name, row in _scored({**listed}, masks).items()
    }


def _without_unlisted(sequence: MotSequence, results: Sequence[FrameResult]) -> list[FrameResult]:
    """Without the boxes that match nobody and are smaller than anyone whom the truth lists."""
    truth = sequence.pedestrians()
    least_height = sequence.least_listed_height()
    kept = []
    for result in results:
        found_xyxy = person_boxes(result.people)
        true_xyxy = whole_boxes(truth[truth[:, 0] == result.frame])
        counts = (match(found_xyxy, true_xyxy) >= 0) | (
            boxes.sizes(found_xyxy)[:, 1] >= least_height
        )
        kept.append(replace(result, people=tuple(compress(result.people, counts))))
    return kept


def _scored(runs: dict[MotSequence, Sequence[FrameResult]], masks: bool) -> dict[str, Row]:
    metrics = [
        trackeval.metrics.HOTA(),
        trackeval.metrics.CLEAR({**_QUIET}),
        trackeval.metrics.Identity({**_QUIET}),
    ]
    scores = {}
    for sequence, results in runs.items():
        data = _prepared(sequence, results, masks)
        scores[sequence.name] = [metric.eval_sequence(data) for metric in metrics]
    if len(scores) > 1:
        scores[COMBINED] = [
            metric.combine_sequences({name: values[index] for name, values in scores.items()})
            for index, metric in enumerate(metrics)
        ]
    return {name: _row(*values, masks) for name, values in scores.items()}  # type: ignore[call-arg]


def _row(hota: dict[str, Any], clear: dict[str, Any], identity: dict[str, Any], masks: bool) -> Row:
    shares = {
        "HOTA": hota["HOTA"].mean(),
        "DetA": hota["DetA"].mean(),
        "AssA": hota["AssA"].mean(),
        "IDF1": identity["IDF1"],
        "MOTA": clear["MOTA"],
        **({"sMOTSA": clear["sMOTA"]} if masks else {}),
        "Precision": clear["CLR_Pr"],
        "Recall": clear["CLR_Re"],
    }
    return {name: 100 * float(share) for name, share in shares.items()} | {
        "Switches": int(clear["IDSW"])
    }


def _prepared(sequence: MotSequence, results: Sequence[FrameResult], masks: bool) -> Any:
    """TrackEval's view of a sequence, with frames renumbered to close the gaps of a stride."""
    numbers = {result.frame: number for number, result in enumerate(results, start=1)}
    renumbered = (replace(result, frame=numbers[result.frame]) for result in results)
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        (root / "ours").mkdir()
        (mots if masks else mot).write(root / "ours" / "sequence.txt", renumbered)
        if masks:
            size = results[0].height, results[0].width
            lines = [
                mots.line(numbers[frame], identity, mask, *size)
                for frame, people in mots.read(sequence.folder / "gt" / "mots.txt").items()
                if frame in numbers
                for identity, mask in people.items()
            ]
            (root / "truth.txt").write_text("".join(lines), encoding="utf-8")
        else:
            rows = [[numbers[row[0]], *row[1:]] for row in sequence.truth() if row[0] in numbers]
            np.savetxt(root / "truth.txt", np.nan_to_num(rows, nan=1), "%.10g", ",")
        config = {
            "GT_FOLDER": temporary,
            "GT_LOC_FORMAT": "{gt_folder}/truth.txt",
            "TRACKERS_FOLDER": temporary,
            "TRACKERS_TO_EVAL": ["ours"],
            "TRACKER_SUB_FOLDER": "",
            "SKIP_SPLIT_FOL": True,
            # MOT20 also passes over people on bicycles and the like.
            "BENCHMARK": "MOT20" if sequence.name.upper().startswith("MOT20") else "MOT17",
            "SEQ_INFO": {"sequence": len(results)},
            **_QUIET,
        }
        kind = trackeval.datasets.MOTSChallenge if masks else trackeval.datasets.MotChallenge2DBox
        try:
            dataset = kind(config)
            return dataset.get_preprocessed_seq_data(
                dataset.get_raw_seq_data("ours", "sequence"), "pedestrian"
            )
        except trackeval.utils.TrackEvalException as error:
            raise InputError(f"TrackEval refuses {sequence.name}: {error}") from error
