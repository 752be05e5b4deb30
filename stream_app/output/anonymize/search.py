"""Looking for everyone who might be in a picture, and giving each of them a generous mask."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame, Person, as_box
from stream_app.core.resample import reframe
from stream_app.detection.detector import ModelDetector, usable, within_reach
from stream_app.formats.sightings import Sighting
from stream_app.output.anonymize.heads import chin_of
from stream_app.scene.models import Models
from stream_app.scene.shapes.network import MIRRORED, PLAIN, NetworkMaps

# Far below the scores from which each detector's boxes count for tracking.
LEAST_SCORES = {"fast": 0.2, "detr": 0.3}
# From this score, a box counts whatever the shape network makes of it.
TRUSTED_SCORES = {"fast": 0.5, "detr": 0.85}
SAME_PERSON = 0.7
# Of someone with this share of their box behind other people, the shape network says what shows.
HIDDEN_SHARE = 0.5
HIDDEN_TRUST = 0.99
# A pixel is in the mask from these probabilities that it shows the person's head, their body, or
# someone beside them. The head is this top share of their window.
HEAD_PROBABILITY = 0.02
BODY_PROBABILITY = 0.05
NEIGHBOUR_PROBABILITY = 0.5
HEAD_ROWS = 0.22
# A trusted box whose mask fills less of it than this is covered whole.
LEAST_FILL = 0.15
_NO_NEIGHBOURS = np.empty((0, 4))


class _Suspect(NamedTuple):
    """`trust` is 1 for a box that needs no second opinion. `person` is from the results."""

    box_xyxy: Array
    trust: float
    person: Person | None = None

    @property
    def is_whole(self) -> bool:
        return self.person is not None and self.person.mask is None


class Search:
    """It has detectors of its own, so it finds the same whatever does the tracking."""

    def __init__(self, settings: Settings, are_photos: bool = False) -> None:
        own = Settings(device=settings.device, models=settings.models)
        network = Models(own).proposer.network
        assert network
        self._network = network
        self._detectors = [ModelDetector(own, every_scale=True)]
        # Photos show close-ups and parts of people, and have no other frames to help.
        wants_detr = settings.anonymize.detr
        if wants_detr or (are_photos and wants_detr is None):
            self._detectors.append(ModelDetector(own.changed(f"detector.name={_detr(settings)}")))
        self._view = PLAIN

    def __call__(self, frame: Frame, people: Sequence[Person]) -> tuple[Sighting, ...]:
        """`people` are the frame's results, which are covered whatever the detectors find."""
        self._view = MIRRORED if self._view == PLAIN else PLAIN
        own, *others = (_detected(detector, frame) for detector in self._detectors)
        suspects = _joined(list(_of_results(people, frame.image)), own)
        # Another detector's box for the same person is a second opinion on how far they reach.
        suspects += chain(*others)
        return tuple(filter(None, (self._read(frame.image, suspect) for suspect in suspects)))

    def _read(self, image: Image, suspect: _Suspect) -> Sighting | None:
        box_xyxy, trust, person = suspect
        maps = self._network(image, box_xyxy, suspect.is_whole, _NO_NEIGHBOURS, [self._view])
        window_xyxy = boxes.windows(box_xyxy)
        rect = Rect.around(window_xyxy).intersect(Rect.of(image))
        pixels = reframe(_over_threshold(maps), window_xyxy, rect, rect.shape) >= 1
        if person and person.mask:
            pixels |= person.mask.over(rect)
        inside = pixels[Rect.around(box_xyxy).intersect(rect).within(rect)]
        if trust == 1 and (suspect.is_whole or inside.mean() < LEAST_FILL):
            inside[:] = True
        if (mask := Mask.from_array(pixels, *rect[:2])) is None:
            return None
        return Sighting(
            box_xyxy=as_box(np.round(box_xyxy, 1)),
            score=1.0 if trust == 1 else round(trust * _presence(maps), 3),
            mask=mask,
            is_result=person is not None and trust == 1,
            chin=chin_of(maps.own, box_xyxy) if trust == 1 and not suspect.is_whole else None,
        )


def _detr(settings: Settings) -> str:
    """On a machine that is never online, the detector is a folder with DETR's weights."""
    detector = settings.detector
    return detector.name if not detector.is_fast and Path(detector.name).is_dir() else "detr"


def _of_results(people: Sequence[Person], image: Image) -> Iterator[_Suspect]:
    """Someone unseen whom nobody hides may be in plain view, or show around a post."""
    seen_xyxy = np.reshape([person.mask.rect for person in people if person.mask], (-1, 4))
    for person in people:
        box_xyxy = person.mask.visible_box_xyxy if person.mask else np.array(person.box_xyxy)
        if usable(box_xyxy[None], image)[0]:
            blocked = boxes.intersections(box_xyxy[None], seen_xyxy).sum() / boxes.areas(box_xyxy)
            trust = HIDDEN_TRUST if person.state == "hidden" and blocked > HIDDEN_SHARE else 1
            yield _Suspect(within_reach(box_xyxy, image, are_whole=True), trust, person)


def _detected(detector: ModelDetector, frame: Frame) -> list[_Suspect]:
    found = detector.detect(frame, LEAST_SCORES[detector.family])
    trusts = np.minimum(found.scores / TRUSTED_SCORES[detector.family], 1)
    return list(map(_Suspect, found.boxes_xyxy, trusts.tolist()))


def _joined(known: list[_Suspect], detected: list[_Suspect]) -> list[_Suspect]:
    """A detection of someone known widens their box, as their mask may lack a hand or foot."""
    seen = [n for n, suspect in enumerate(known) if not suspect.is_whole]
    seen_xyxy = np.reshape([known[n].box_xyxy for n in seen], (-1, 4))
    joined = list(known)
    for suspect in detected:
        overlaps = boxes.iou(suspect.box_xyxy[None], seen_xyxy)[0]
        if overlaps.max(initial=0) < SAME_PERSON:
            joined.append(suspect)
        else:
            same = seen[overlaps.argmax()]
            both_xyxy = np.array([joined[same].box_xyxy, suspect.box_xyxy])
            joined[same] = joined[same]._replace(box_xyxy=boxes.hull(both_xyxy))
    return joined


def _over_threshold(maps: NetworkMaps) -> Array:
    """Each pixel's probability, as a multiple of that from which it is covered."""
    thresholds = np.full((len(maps.own), 1), BODY_PROBABILITY, np.float32)
    thresholds[: round(HEAD_ROWS * len(thresholds))] = HEAD_PROBABILITY
    return np.maximum(maps.own / thresholds, maps.other / NEIGHBOUR_PROBABILITY)


def _presence(maps: NetworkMaps) -> float:
    """The network draws a mask in any box, but a silhouette only where it sees a person."""
    return float((maps.own * maps.silhouette).sum() / (maps.own.sum() + 1e-6))
