"""How often the blocking forest finds who is in front."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from stream_app.core.scenes import Scene
from stream_app.evaluation.report import Row, percent
from stream_app.evaluation.sequences import CLEARLY_LOWER, feet_gap
from stream_app.models import Models
from stream_app.occlusion.blocking import CUE_COLUMNS, Figure, pair_features
from stream_app.occlusion.graph import overlapping_pairs
from stream_app.training.blocking_forest import pairs
from stream_app.training.composites import Framing
from stream_app.training.material import gather

COVERED = 0.05
FRAMINGS: dict[Framing, str] = {
    "street": "Feet on the ground",
    "level": "Feet level",
    "cropped": "Feet out of frame",
}


def composite_rows(scenes: Iterable[Scene], models: Models, count: int = 300) -> dict[str, Row]:
    """Accuracy on `count` composited pairs per framing, cut from these scenes' people."""
    rng = np.random.default_rng(models.settings.seed)
    material, rows = gather(scenes, rng), {}
    for framing, name in FRAMINGS.items():
        drawn = list(islice(pairs(material, models.proposer, rng, framing), count))
        right = {
            cues.capitalize(): [
                models.blocking.first_in_front(p.features, cues) < 0.5 for p in drawn
            ]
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
    agreed: dict[str, list[bool]] = {cues: [] for cues in CUE_COLUMNS}
    for scene in scenes:
        true_xyxy = scene.visible_boxes_xyxy
        for i, j in overlapping_pairs(true_xyxy):
            if abs(gap := feet_gap(true_xyxy[i], true_xyxy[j])) >= CLEARLY_LOWER:
                first, second = (
                    Figure(
                        models.proposer.propose(
                            scene.image, true_xyxy[n], False, np.delete(true_xyxy, n, 0)
                        )
                    )
                    for n in (i, j)
                )
                features = pair_features(first, second, len(scene.image))
                for cues in CUE_COLUMNS:
                    agreed[cues].append(
                        (models.blocking.first_in_front(features, cues) > 0.5) == (gap > 0)
                    )
    row = {cues.capitalize(): percent(sum(hits), len(hits)) for cues, hits in agreed.items()}
    return row | {"Pairs": len(agreed["both"])}
