"""The clothing and garments of people whose masks are known."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from stream_app import migration, weights
from stream_app.clothing import appearance, wearers
from stream_app.clothing.faces import FaceCascade, YuNet
from stream_app.clothing.garments import Effort, Search, label_parts
from stream_app.clothing.geometry import WORKING_SIZE, body_box
from stream_app.clothing.heads import face_from_mask, refined
from stream_app.clothing.models import ClothingModels
from stream_app.core.arrays import Array, Image
from stream_app.core.garments import NAMES, SKIN
from stream_app.core.masks import Mask
from stream_app.core.records import Clothing, Frame, as_box
from stream_app.inference.runtime import read_model
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.network import MIRRORED, PLAIN, Query, ShapeNetwork

# The network's labels are so near the end that further turns gain nothing.
EFFORT = Effort(WORKING_SIZE, turns=1)
# A piece of clothing under this share of the largest is seldom the person's.
LEAST_PIECE = 0.1


class Segmented(NamedTuple):
    """A whole person, as the scene solver found them."""

    shape: ShapeEvidence
    mask: Mask


class Parsed(NamedTuple):
    """`mask` is the clothing, and None for someone who shows none."""

    mask: Mask | None
    clothing: Clothing


class ClothingParser:
    """`people` are the models that segment them, with the network. `search` deforms the prior."""

    def __init__(self, people: Models, face_model: Path | None, search: Search | None) -> None:
        assert people.identities
        self._identities = people.identities
        settings = people.settings
        path = weights.locate(weights.CLOTHING_NETWORK, settings.models)
        model = migration.shape_network(read_model(path))
        self._network = ShapeNetwork(model, settings.device, migration.clothing_crop_shape(model))
        self._views = (PLAIN, MIRRORED) if settings.shapes.mirror else (PLAIN,)
        models = ClothingModels(settings)
        self._prior = models.prior
        self._search = search
        self._finder = YuNet(face_model) if face_model else FaceCascade()
        self.hashes = self._finder.hashes | weights.hashes([path, models.path("prior")])

    def __call__(self, frame: Frame, people: Sequence[Segmented]) -> list[Parsed]:
        faces_xyxy = self._faces(frame, [person.mask for person in people])
        return [
            self._parse(frame.image, person, faces_xyxy[n], np.delete(faces_xyxy, n, axis=0))
            for n, person in enumerate(people)
        ]

    def _faces(self, frame: Frame, people: Sequence[Mask]) -> Array:
        expected_xyxy = np.reshape([face_from_mask(person) for person in people], (-1, 4))
        found_xyxy = self._finder.near(frame, expected_xyxy)
        faces = [refined(*head, found_xyxy) for head in zip(people, expected_xyxy, strict=True)]
        return np.reshape(faces, (-1, 4))

    def _parse(
        self, image: Image, person: Segmented, face_xyxy: Array, others_xyxy: Array
    ) -> Parsed:
        """The solver has settled whose each pixel is, so each person has an MRF of their own."""
        box_xyxy = body_box(face_xyxy)
        (maps,) = self._network(image, [Query(box_xyxy, False, body_box(others_xyxy), self._views)])
        wearer = wearers.from_network(box_xyxy, maps, person.shape)
        (part_map,) = label_parts(image, [wearer], self._prior, self._search, EFFORT)
        mask = _without_scraps(part_map.clothing(within=person.mask))
        parts = part_map.garments(mask) if mask else {}
        if skin := part_map.skin(within=person.mask, taken=[mask]):
            parts[NAMES[SKIN]] = skin
        if mask is None:
            return Parsed(None, Clothing(as_box(face_xyxy), parts, {}))
        histograms = appearance.histograms(image, mask, parts)
        identity = self._identities.describe(image, person.shape)
        look = appearance.appearance(image, person.mask, mask, face_xyxy, maps.features, identity)
        return Parsed(mask, Clothing(as_box(face_xyxy), parts, histograms, look))


def _without_scraps(clothing: Mask | None) -> Mask | None:
    if clothing is None:
        return None
    _, pieces, statistics, _ = cv2.connectedComponentsWithStats(clothing.pixels.view(np.uint8))
    areas = statistics[:, cv2.CC_STAT_AREA]
    areas[0] = 0  # The background.
    return Mask.from_array((areas >= LEAST_PIECE * areas.max())[pieces], *clothing.rect[:2])
