"""Clothing and garment parts on CCP's evaluation photos, and on groups composited from them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from stream_app.clothing.faces import FaceFinder
from stream_app.clothing.garments import label_parts
from stream_app.clothing.geometry import body_box
from stream_app.clothing.models import ClothingModels
from stream_app.clothing.search import Optimum, branch_and_bound, exhaustive
from stream_app.core import garments
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.datasets.clothing_groups import Portrait, groups, main_face
from stream_app.datasets.ordered_pairs import clothed_pairs
from stream_app.evaluation.ablation import ablation_rows
from stream_app.evaluation.masks import true_box_rows
from stream_app.evaluation.report import Report, Row, percent
from stream_app.formats import ccp
from stream_app.scene.occlusion.blocking import CUE_COLUMNS

ALL = "All clothing"
COLUMNS = {
    "Shirt": [garments.SHIRT],
    "Jacket": [garments.JACKET],
    "Tie": [garments.TIE],
    "Skin": [garments.SKIN],
    ALL: garments.GARMENTS,
}
SEARCHES_COMPARED = 12


class PartTally:
    """Pixels of all photos are pooled. Balanced accuracy is the mean of the two recalls."""

    def __init__(self) -> None:
        self._counts = {name: np.zeros(4, dtype=int) for name in COLUMNS}
        self.wearers = dict.fromkeys(COLUMNS, 0)

    def add(self, portrait: Portrait, parts: dict[str, Mask]) -> None:
        rect = Rect.around(portrait.scored_xyxy).intersect(Rect.of(portrait.image))
        truth = portrait.parts[rect.slices]
        found = np.zeros(rect.shape, dtype=int)
        for part, name in garments.NAMES.items():
            if name in parts:
                found[parts[name].over(rect)] = part
        counted = truth != garments.IGNORED
        for name, labels in COLUMNS.items():
            true, ours = (np.isin(values[counted], labels) for values in (truth, found))
            self._counts[name] += np.bincount(2 * true + ours, minlength=4)
            self.wearers[name] += bool(true.any())

    def row(self) -> Row:
        return {
            name: (percent(hit, hit + miss) + percent(rest, rest + false)) / 2
            for name, (rest, false, miss, hit) in self._counts.items()
        }


def _search_row(problems: Sequence[tuple[Array, Callable[[Array], float]]]) -> Row:
    pairs = [(branch_and_bound(*problem), exhaustive(*problem)) for problem in problems]
    excess = [100 * (ours.energy / best.energy - 1) for ours, best in pairs]
    return {
        "Mean excess energy, %": float(np.mean(excess)),
        "Worst, %": max(excess),
        "Cuts": float(np.mean([ours.cuts for ours, _ in pairs])),
        "Exhaustive cuts": pairs[0][1].cuts,
        "People": len(pairs),
    }


def clothing_report(
    folder: Path,
    models: ClothingModels,
    finder: FaceFinder,
    ablation: bool,
    stride: int,
) -> Report:
    """A photo whose face is not found counts as having no clothing found."""
    tallies = defaultdict[str, PartTally](PartTally)
    portraits = []
    photos = 0
    problems: list[tuple[Array, Callable[[Array], float]]] = []

    def search(costs: Array, energy: Callable[[Array], float]) -> Optimum:
        if len(problems) < SEARCHES_COMPARED * ablation:
            problems.append((costs, energy))
        return branch_and_bound(costs, energy)

    for image, truth in islice(ccp.read_garments(folder, "evaluate"), 0, None, stride):
        portrait = main_face(image, truth, finder)
        photos = photos + 1
        found: dict[str, dict[str, Mask]] = {"Fixed prior": {}, "Deformed prior": {}}
        if portrait:
            portraits.append(portrait)
            (person,) = models.solver.evidence(image, body_box(portrait.face_xyxy[None]))
            masks = models.solver.solve(image, [person]).masks
            for name, way in zip(found, (None, search), strict=True):
                found[name] = label_parts(image, [person.shape], masks, models.prior, way)[0]
        for name, parts in found.items():
            tallies[name].add(portrait or Portrait(image, truth, np.zeros(4), None), parts)
    report = Report()
    rows = {name: tally.row() for name, tally in tallies.items()}
    rows["Photos that show it"] = dict(tallies["Fixed prior"].wearers)
    report.tables["Parts, balanced accuracy"] = rows
    report.tables["Faces"] = {"CCP": {"Found": len(portraits), "Photos": photos}}
    if problems:
        report.tables["Search"] = {"Branch and bound": _search_row(problems)}
    if len(portraits) > 1:
        rng = np.random.default_rng(models.settings.seed)
        made = islice(groups(portraits, rng, (2, 3, 4, 5), 0), max(1, len(portraits) // 3))
        scenes = (group.scene() for group in made)
        report.tables["Clothing, composited groups"] = (
            ablation_rows(scenes, models) if ablation else true_box_rows(scenes, models.solver)
        )
        pairs = list(islice(clothed_pairs(portraits, models.proposer, rng), len(portraits)))
        right = {
            cues.capitalize(): percent(
                sum(models.solver.blocking.first_in_front(f, cues) < 0.5 for f in pairs), len(pairs)
            )
            for cues in CUE_COLUMNS
        }
        report.tables["Blocking, composited groups"] = {
            "Right order": right | {"Pairs": len(pairs)}
        }
    return report
