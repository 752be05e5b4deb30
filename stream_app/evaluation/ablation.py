"""What each stage adds, and how masks suffer from poor boxes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from stream_app.core import boxes
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene
from stream_app.detection.detector import usable, within_reach
from stream_app.evaluation.masks import MaskTally, grab_cut, segment_boxes
from stream_app.evaluation.report import Plot, Row
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import likeliest_masks
from stream_app.solver.solver import Evidence

_FIRST_CUT = "rounds=0", "flip=false"
VARIANTS = {
    "Forest (first cut only)": _FIRST_CUT,
    "1 round, no flip": ("rounds=1", "flip=false"),
    "2 rounds, no flip": ("rounds=2", "flip=false"),
    "3 rounds, no flip": ("flip=false",),
    "Best layout only": ("layout_samples=0",),
    "No appearance": ("appearance=false",),
    "No superpixels": ("superpixels=false", "flip=false"),
    "No localized colour": ("localized_colour=false",),
    "Full method": (),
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
    image = scene.image
    true_xyxy = scene.boxes_xyxy
    solver = models.segmenter
    forest = solver.proposer.forest
    people = solver.evidence(image, true_xyxy)

    def segment(changes: Sequence[str], given: list[Evidence] = people) -> list[Mask | None]:
        settings = solver.settings.changed(*(f"segmentation.{change}" for change in changes))
        return replace(solver, settings=settings).solve(image, given).masks

    if plain:
        yield "No network", segment_boxes(plain.segmenter, image, true_xyxy)
        yield "Network alone", likeliest_masks([p.shape for p in people], Rect.of(image))
    else:
        cuts = [grab_cut(image, box, forest.mean_shape) for box in true_xyxy]
        yield "GrabCut from the mean mask", cuts
    shapes = (replace(p.shape, forest_shapes=forest.mean_candidate[None]) for p in people)
    alike = [replace(person, shape=shape) for person, shape in zip(people, shapes, strict=True)]
    yield "One mean mask (first cut only)", segment(_FIRST_CUT, alike)
    for name, changes in VARIANTS.items():
        # Where the flip is off anyway, three rounds are the full method.
        if solver.settings.segmentation.flip or changes != ("flip=false",):
            yield name, segment(changes)


def robustness_plots(scenes: Iterable[Scene], models: Models) -> dict[str, Plot]:
    """Each box is shifted in a random direction, or scaled about its centre."""
    changes = [(shift, 1.0) for shift in SHIFTS] + [(0.0, scale) for scale in SCALES]
    tallies = {change: MaskTally() for change in changes}
    rng = np.random.default_rng(models.settings.seed)
    for scene in scenes:
        centres = boxes.centres(scene.visible_boxes_xyxy)
        sizes = boxes.sizes(scene.visible_boxes_xyxy)
        angles = rng.uniform(0, 2 * np.pi, len(centres))
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        for (shift, scale), tally in tallies.items():
            moved = boxes.from_centres(
                np.hstack([centres + shift * directions * sizes, scale * sizes])
            )
            inside = usable(moved, scene.image)
            given_xyxy = within_reach(moved[inside], scene.image, are_whole=False)
            masks = iter(segment_boxes(models.segmenter, scene.image, given_xyxy))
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
