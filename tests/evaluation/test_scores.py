"""A committed table of scores that must not fall. Raise it when a change improves on it."""

import json
from pathlib import Path

import pytest

from stream_app.config import load_settings
from stream_app.jobs.evaluate import Evaluation

TABLE = json.loads(Path(__file__).with_name("scores.json").read_text())


@pytest.mark.parametrize("case", TABLE, ids=lambda case: case["name"])
def test_scores_do_not_fall(shared, case):
    evaluation = Evaluation(
        case["dataset"], [shared / case["path"]], case["true_boxes"], stride=case["stride"]
    )
    settings = load_settings(case["config"], ["device=CPU:f32"])
    row = evaluation.run(settings).tables[case["table"]][case["row"]]
    for measure, score in case["scores"].items():
        # Networks give slightly different outputs on different processors.
        assert row[measure] >= score * (1 - case["tolerance"]), measure
