"""What each stage adds, and how masks suffer from poor boxes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from stream_app.core import boxes
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.detection.detector import usable, within_reach
from stream_app.evaluation.masks import MaskTally, grab_cut, segment_boxes, shapes_alone
from stream_app.evaluation.report import Plot, Row
from stream_app.models import Models
from stream_app.occlusion.blocking import Figure

_FIRST_CUT: dict[str, object] = {"rounds": 0, "flip": False}
VARIANTS: dict[str, dict[str, object]] = {
    "Forest (first cut only)": _FIRST_CUT,
    "1 round, no flip": {"rounds": 1, "flip": False},
    "2 rounds, no flip": {"rounds": 2, "flip": False},
    "3 rounds, no flip": {"flip": False},
    "Best layout only": {"layout_samples": 0},
    "No appearance": {"appearance": False},
    "No superpixels": {"superpixels": False, "flip": False},
    "No localized colour": {"localized_colour": False},
    "Full method": {},
}
SHIFTS = (0.0, 0.05, 0.1, 0.2)
SCALES = (0.8, 0.9, 1.1, 1.2)


def ablation_rows(scenes: Iterable[Scene], models: Models) -> dict[str, Row]:
    plain = (
        type(models)(models.settings.changed("shapes.network=false"))
        if models.proposer.network
        else None
    )
    tallies: dict[str, MaskTally] = {}
    for scene in scenes:
        for name, masks in _variants(scene, models, plain):
            tallies.setdefault(name, MaskTally()).add(scene, masks)
    return {name: tally.row() for name, tally in tallies.items()}


def _variants(
    scene: Scene, models: Models, plain: Models | None
) -> Iterator[tuple[str, list[Mask | None]]]:
    image, true_xyxy, mean_shape = (
        scene.image,
        scene.boxes_xyxy,
        models.proposer.forest.mean_shape,
    )
    shapes = models.proposer.propose_all(image, true_xyxy)
    edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))

    def segment(changes: dict[str, object], use_forest: bool = True) -> list[Mask | None]:
        settings = models.segmenter.settings.model_copy(update=changes)
        used = (
            shapes if use_forest else [replace(s, forest_shapes=mean_shape[None]) for s in shapes]
        )
        return replace(models.segmenter, settings=settings).segment(image, used, edges)

    if plain:
        yield "No network", segment_boxes(plain, image, true_xyxy)
        yield "Network alone", shapes_alone(image, shapes)
    else:
        yield "GrabCut from the mean mask", [grab_cut(image, box, mean_shape) for box in true_xyxy]
    yield "One mean mask (first cut only)", segment(_FIRST_CUT, use_forest=False)
    for name, changes in VARIANTS.items():
        # Where the flip is off anyway, three rounds are the full method.
        if models.segmenter.settings.flip or changes != {"flip": False}:
            yield name, segment(changes)


def robustness_plots(scenes: Iterable[Scene], models: Models) -> dict[str, Plot]:
    """Each box is shifted in a random direction, or scaled about its centre."""
    changes = [(shift, 1.0) for shift in SHIFTS] + [(0.0, scale) for scale in SCALES]
    tallies, rng = (
        {change: MaskTally() for change in changes},
        np.random.default_rng(models.settings.seed),
    )
    for scene in scenes:
        centres, sizes = (
            boxes.centres(scene.visible_boxes_xyxy),
            boxes.sizes(scene.visible_boxes_xyxy),
        )
        angles = rng.uniform(0, 2 * np.pi, len(centres))
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        for (shift, scale), tally in tallies.items():
            moved = boxes.from_centres(
                np.hstack([centres + shift * directions * sizes, scale * sizes])
            )
            inside = usable(moved, scene.image)
            masks = iter(
                segment_boxes(models, scene.image, within_reach(moved[inside], scene.image, False))
            )
            tally.add(scene, [next(masks) if present else None for present in inside])

    def plot(label: str, points: dict[float, tuple[float, float]]) -> Plot:
        rows = [tallies[change].row() for change in points.values()]
        curves = {
            "Pixel accuracy": (list(points), [row["Pixel accuracy"] for row in rows]),
            "IoU": (list(points), [100 * row["IoU"] for row in rows]),
        }
        return Plot(label, "%", curves)

    return {
        "Shifted boxes": plot("Shift, as a share of the box", {s: (s, 1.0) for s in SHIFTS}),
        "Rescaled boxes": plot("Scale", {s: (0.0, s) for s in sorted((*SCALES, 1.0))}),
    }
