"""Clothing and garment parts on CCP's evaluation photos, and on groups composited from them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from stream_app.clothing.from_faces import FromFaces
from stream_app.clothing.methods import Method, method_for
from stream_app.clothing.search import Optimum, branch_and_bound, exhaustive
from stream_app.config import Settings
from stream_app.core import garments
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame, FrameResult
from stream_app.datasets.clothing_groups import groups, main_face, scored_box
from stream_app.datasets.ordered_pairs import clothed_pairs
from stream_app.evaluation.ablation import ablation_rows
from stream_app.evaluation.masks import true_box_rows
from stream_app.evaluation.report import Report, Row, percent
from stream_app.formats import ccp
from stream_app.solver.occlusion.blocking import CUE_COLUMNS

COLUMNS = {
    "Shirt": [garments.SHIRT],
    "Jacket": [garments.JACKET],
    "Tie": [garments.TIE],
    "Skin": [garments.SKIN],
    "All clothing": garments.GARMENTS,
}
SEARCHES_COMPARED = 12

Labelled = tuple[Image, Array]
"""A photo, and the labels of its one person."""


class PartTally:
    """Pixels of all photos are pooled. Balanced accuracy is the mean of the two recalls."""

    def __init__(self) -> None:
        self._counts = {name: np.zeros(4, dtype=int) for name in COLUMNS}
        self.wearers = dict.fromkeys(COLUMNS, 0)

    def add(self, truth: Array, parts: dict[str, Mask], scored: Rect) -> None:
        truth = truth[scored.slices]
        found = np.zeros(scored.shape, dtype=int)
        for part, name in garments.NAMES.items():
            if name in parts:
                found[parts[name].over(scored)] = part
        counted = truth != garments.ACCESSORY
        for name, labels in COLUMNS.items():
            true, ours = (np.isin(values[counted], labels) for values in (truth, found))
            self._counts[name] += np.bincount(2 * true + ours, minlength=4)
            self.wearers[name] += bool(true.any())

    def row(self) -> Row:
        return {
            name: (percent(hit, hit + miss) + percent(rest, rest + false)) / 2
            for name, (rest, false, miss, hit) in self._counts.items()
        }


def main_parts(result: FrameResult, truth: Array) -> dict[str, Mask]:
    """Of the found person who has most pixels on the labelled one. Passers-by are not labelled."""

    def shared_area(parts: dict[str, Mask]) -> int:
        return sum(int(np.count_nonzero(truth[m.rect.slices][m.pixels])) for m in parts.values())

    everyone = [person.clothing.parts for person in result.people if person.clothing]
    return max([{}, *everyone], key=shared_area)


def tally_parts(photos: Iterable[Labelled], method: Method) -> PartTally:
    """Someone who is not found counts as having no clothing."""
    tally = PartTally()
    for image, truth in photos:
        parts = main_parts(method(Frame(1, 0.0, image), "", with_parts=True), truth)
        tally.add(truth, parts, Rect.around(scored_box(truth)))
    return tally


class _SearchComparison:
    """Searches by branch and bound, and the first few times also exhaustively."""

    def __init__(self, count: int) -> None:
        self._count = count
        self.pairs: list[tuple[Optimum, Optimum]] = []

    def __call__(self, costs: Array, energy: Callable[[Array], float]) -> Optimum:
        ours = branch_and_bound(costs, energy)
        if len(self.pairs) < self._count:
            self.pairs.append((ours, exhaustive(costs, energy)))
        return ours

    def row(self) -> Row:
        excess = [100 * (ours.energy / best.energy - 1) for ours, best in self.pairs]
        return {
            "Mean excess energy, %": float(np.mean(excess)),
            "Worst, %": max(excess),
            "Cuts": float(np.mean([ours.cuts for ours, _ in self.pairs])),
            "Exhaustive cuts": self.pairs[0][1].cuts,
            "People": len(self.pairs),
        }


def clothing_report(
    folder: Path, settings: Settings, face_model: Path | None, ablation: bool, stride: int
) -> Report:
    photos = list(islice(ccp.read_garments(folder, "evaluate"), 0, None, stride))
    search = _SearchComparison(SEARCHES_COMPARED if ablation else 0)
    method = method_for(settings)(settings, face_model, None)
    fixed = tally_parts(photos, method)
    deformed = tally_parts(photos, method_for(settings)(settings, face_model, search))
    report = Report()
    report.tables["Parts, balanced accuracy"] = {
        "Fixed prior": fixed.row(),
        "Deformed prior": deformed.row(),
        "Photos that show it": dict(fixed.wearers),
    }
    if search.pairs:
        report.tables["Search"] = {"Branch and bound": search.row()}
    if isinstance(method, FromFaces):
        report.tables |= _group_tables(photos, method, ablation)
    return report


def _group_tables(
    photos: Sequence[Labelled], method: FromFaces, ablation: bool
) -> dict[str, dict[str, Row]]:
    """Of the clothing's own solver, which only the papers' way uses."""
    portraits = list(filter(None, (main_face(*photo, method.finder) for photo in photos)))
    faces: Row = {"Found": len(portraits), "Photos": len(photos)}
    tables = {"Faces": {"CCP": faces}}
    if len(portraits) < 2:
        return tables
    models = method.models
    rng = np.random.default_rng(models.settings.seed)
    made = islice(groups(portraits, rng, (2, 3, 4, 5), 0), max(1, len(portraits) // 3))
    scenes = (group.scene() for group in made)
    tables["Clothing, composited groups"] = (
        ablation_rows(scenes, models) if ablation else true_box_rows(scenes, models.solver)
    )
    pairs = list(islice(clothed_pairs(portraits, models.proposer, rng), len(portraits)))
    right: Row = {}
    for cues in CUE_COLUMNS:
        chances = [models.solver.blocking.first_in_front(features, cues) for features in pairs]
        right[cues.capitalize()] = percent(sum(chance < 0.5 for chance in chances), len(pairs))
    tables["Blocking, composited groups"] = {"Right order": right | {"Pairs": len(pairs)}}
    return tables
