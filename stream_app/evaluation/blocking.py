"""How often the blocking forest finds who is in front."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from stream_app.core.scenes import Scene
from stream_app.datasets.composites import Framing
from stream_app.datasets.material import gather
from stream_app.datasets.ordered_pairs import pairs
from stream_app.evaluation.report import Row, percent
from stream_app.solver.models import Models
from stream_app.solver.occlusion.blocking import CUE_COLUMNS, Cues, pair_features
from stream_app.solver.occlusion.graph import overlapping_pairs
from trackers.occlusion import LEVEL_FEET, feet_lead

COVERED = 0.05
FRAMINGS: dict[Framing, str] = {
    "street": "Feet on the ground",
    "level": "Feet level",
    "cropped": "Feet out of frame",
}


def composite_rows(scenes: Iterable[Scene], models: Models, count: int = 300) -> dict[str, Row]:
    """Accuracy on `count` composited pairs per framing, cut from these scenes' people."""
    rng = np.random.default_rng(models.settings.seed)
    material = gather(scenes, rng)
    blocking = models.segmenter.blocking
    rows = {}
    for framing, name in FRAMINGS.items():
        drawn = list(islice(pairs(material, models.proposer, rng, framing), count))
        right = {
            cues.capitalize(): [blocking.first_in_front(p.features, cues) < 0.5 for p in drawn]
            for cues in CUE_COLUMNS
        }
        right["Lower feet"] = [pair.front_has_lower_feet for pair in drawn]
        right["The paper's labelling rule"] = [pair.front_has_more_overlap for pair in drawn]
        rows[name] = {rule: percent(sum(hits), count) for rule, hits in right.items()}
        # Boxes overlap more often than bodies, and then the picture holds no clue.
        covered = [
            hit for hit, p in zip(right["Both"], drawn, strict=True) if p.hidden_share >= COVERED
        ]
        rows[name] |= {"Pairs": count, "People": len(material.cutouts)}
        rows[name] |= {
            "Both, if covered": percent(sum(covered), len(covered)),
            "Covered": len(covered),
        }
    return rows


def feet_row(scenes: Iterable[Scene], models: Models) -> Row:
    """Agreement with "lower feet are nearer", for true boxes whose lower edges clearly differ."""
    agreed: dict[Cues, list[bool]] = {cues: [] for cues in CUE_COLUMNS}
    solver = models.segmenter
    for scene in scenes:
        true_xyxy = scene.visible_boxes_xyxy
        leads = {(i, j): feet_lead(*true_xyxy[[i, j]]) for i, j in overlapping_pairs(true_xyxy)}
        clear = {pair: lead for pair, lead in leads.items() if abs(lead) >= LEVEL_FEET}
        people = solver.evidence(scene.image, true_xyxy) if clear else []
        for (i, j), lead in clear.items():
            features = pair_features(people[i].figure, people[j].figure, len(scene.image))
            for cues, hits in agreed.items():
                hits.append((solver.blocking.first_in_front(features, cues) > 0.5) == (lead > 0))
    row = {cues.capitalize(): percent(sum(hits), len(hits)) for cues, hits in agreed.items()}
    return row | {"Pairs": len(agreed["both"])}
