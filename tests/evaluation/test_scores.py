"""A committed table of scores that must not fall. Raise it when a change improves on it."""

import json
from pathlib import Path

import pytest

from stream_app.clothing.methods import method_for
from stream_app.config import load_settings
from stream_app.evaluation.garments import tally_parts
from stream_app.formats import ccp
from stream_app.jobs.evaluate import Evaluation

TABLE = json.loads(Path(__file__).with_name("scores.json").read_text())


def row_of(case, path):
    settings = load_settings(case["config"], ["device=CPU:f32"])
    if case["dataset"] == "clothing":
        # The whole report also deforms the prior, which takes longer than this.
        method = method_for(settings)(settings, None, None)
        return tally_parts(ccp.read_garments(path, "evaluate"), method).row()
    evaluation = Evaluation(case["dataset"], [path], case["true_boxes"], stride=case["stride"])
    return evaluation.run(settings).tables[case["table"]][case["row"]]


@pytest.mark.parametrize("case", TABLE, ids=lambda case: case["name"])
def test_scores_do_not_fall(shared, case):
    row = row_of(case, shared / case["path"])
    for measure, score in case["scores"].items():
        # Networks give slightly different outputs on different processors.
        assert row[measure] >= score * (1 - case["tolerance"]), measure


def test_the_clothing_report_scores_both_priors(shared):
    report = Evaluation("clothing", [shared / "data/ccp"], False, stride=50).run(load_settings())
    table = report.tables["Parts, balanced accuracy"]
    assert table["Photos that show it"]["All clothing"] == 5
    assert min(table[row]["All clothing"] for row in ("Fixed prior", "Deformed prior")) > 85
