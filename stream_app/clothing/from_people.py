"""A group photo's clothing, starting from the people that the scene solver finds."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from stream_app.clothing.garments import Search
from stream_app.clothing.geometry import body_box
from stream_app.clothing.models import people_models
from stream_app.clothing.parser import ClothingParser, Segmented
from stream_app.config import Settings
from stream_app.core.records import Frame, FrameResult, Person, as_box
from stream_app.detection.detector import ModelDetector
from stream_app.solver.occlusion import graph
from stream_app.solver.occlusion.order import by_id
from stream_app.solver.stills import detected_evidence


class FromPeople:
    """Deforming the prior gains nothing beside the network, so `search` is only for measuring."""

    sought = "person"

    def __init__(
        self, settings: Settings, face_model: Path | None, search: Search | None = None
    ) -> None:
        self._models = people_models(settings)
        self.settings = self._models.settings
        # Compiling the networks takes as long as a photo does, and uses one core for each.
        with ThreadPoolExecutor(max_workers=1) as pool:
            detector = pool.submit(ModelDetector, self.settings, are_photos=True)
            self._parser = ClothingParser(self._models, face_model, search)
            hashes = self._models.load()
        self._detector = detector.result()
        self.hashes = self._detector.hashes | hashes | self._parser.hashes

    def __call__(self, frame: Frame, source: str, with_parts: bool) -> FrameResult:
        """The verified people, with ids from 1 from left to right. Their mask is their clothing."""
        solver = self._models.solver
        detections = self._detector.detect(frame)
        evidence = detected_evidence(solver, frame, detections)
        solution = solver.solve(frame.image, evidence, family=detections.family)
        verified = {
            n: Segmented(evidence[n].shape, mask)
            for n, mask in enumerate(solution.masks)
            if mask and solution.verdicts[n].verified
        }
        parsed = dict(zip(verified, self._parser(frame, list(verified.values())), strict=True))
        # A second detection of someone is left with scraps, which show neither clothing nor skin.
        kept = [n for n in parsed if parsed[n].clothing.parts]
        kept.sort(key=lambda n: parsed[n].clothing.face_xyxy)
        people = []
        for number, n in enumerate(kept, start=1):
            mask, clothing = parsed[n]
            person = Person(
                id=number,
                box_xyxy=as_box(body_box(np.array(clothing.face_xyxy))),
                score=evidence[n].score,
                state="detected",
                visible=solution.owned[n].visible,
                verified=True,
                verification=solution.verdicts[n].probability,
                mask=mask,
                clothing=clothing if with_parts else replace(clothing, parts={}),
            )
            people.append(person)
        blocking = by_id(graph.among(solution.edges, kept), [person.id for person in people])
        height, width = frame.image.shape[:2]
        return FrameResult(frame.number, frame.time, source, width, height, tuple(people), blocking)
