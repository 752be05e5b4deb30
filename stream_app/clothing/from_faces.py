"""A group photo's clothing as the papers find it, starting from faces."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from stream_app.clothing import appearance, wearers
from stream_app.clothing.faces import CheckedCascade, FaceFinder, YuNet
from stream_app.clothing.garments import Effort, Search, label_parts
from stream_app.clothing.geometry import body_box
from stream_app.clothing.models import ClothingModels
from stream_app.clothing.search import branch_and_bound
from stream_app.config import Settings
from stream_app.core.arrays import Image
from stream_app.core.boxes import Rect
from stream_app.core.garments import NAMES, SKIN
from stream_app.core.masks import Mask
from stream_app.core.records import Clothing, Frame, FrameResult, Person, as_box
from stream_app.solver.occlusion.order import by_id
from stream_app.solver.solver import Evidence

EFFORT = Effort(working_size=90, turns=4)


class FromFaces:
    """Without `search`, the prior stays fixed."""

    sought = "face"

    def __init__(
        self, settings: Settings, face_model: Path | None, search: Search | None = branch_and_bound
    ) -> None:
        self.finder: FaceFinder = YuNet(face_model) if face_model else CheckedCascade(settings)
        self.models = ClothingModels(settings)
        self.settings = self.models.settings
        self.hashes = self.finder.hashes | self.models.load()
        self._search = search

    def __call__(self, frame: Frame, source: str, with_parts: bool) -> FrameResult:
        """One person per face, with ids from 1. Their mask is their clothing."""
        image = frame.image
        faces = self.finder(frame)
        bodies_xyxy = body_box(np.reshape([face.box_xyxy for face in faces], (-1, 4)))
        evidence = self.models.solver.evidence(image, bodies_xyxy)
        solution = self.models.solver.solve(image, evidence)
        parts = self._parts(image, evidence, solution.masks) if with_parts else [{} for _ in faces]
        people = []
        for n, (face, (mask, visible)) in enumerate(zip(faces, solution.owned, strict=True)):
            histograms = appearance.histograms(image, mask, parts[n]) if mask else {}
            clothing = Clothing(as_box(face.box_xyxy), parts[n], histograms)
            score = float(face.score)
            box = as_box(bodies_xyxy[n])
            people.append(
                Person(n + 1, box, score, "detected", visible, True, score, mask, clothing)
            )
        blocking = by_id(solution.edges, range(1, len(faces) + 1))
        return FrameResult(
            frame.number, frame.time, source, *Rect.of(image)[2:], tuple(people), blocking
        )

    def _parts(
        self, image: Image, people: Sequence[Evidence], masks: Sequence[Mask | None]
    ) -> list[dict[str, Mask]]:
        """Garments divide the clothing that the solver found, and skin lies outside everyone's."""
        prior = self.models.prior
        dressed = [
            wearers.from_clothing_mask(person.shape, mask, prior)
            for person, mask in zip(people, masks, strict=True)
        ]
        part_maps = label_parts(image, dressed, prior, self._search, EFFORT)
        taken = list(masks)
        everyone = []
        for part_map, mask in zip(part_maps, masks, strict=True):
            parts = part_map.garments(mask) if mask else {}
            if skin := part_map.skin(Rect.of(image), taken):
                parts[NAMES[SKIN]] = skin
                taken.append(skin)
            everyone.append(parts)
        return everyone
