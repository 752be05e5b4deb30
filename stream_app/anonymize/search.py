"""Looking for everyone who might be in a picture, and giving each of them a generous mask."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app import weights
from stream_app.anonymize.heads import chin_of
from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame, Person, Reading, as_box
from stream_app.core.resample import reframe
from stream_app.detection.detector import ModelDetector, usable, within_reach
from stream_app.detection.own import FAMILY
from stream_app.formats.sightings import Sighting
from stream_app.migration import OLD_DETECTOR_FAMILY
from stream_app.solver.models import Models
from stream_app.solver.shapes.network import MIRRORED, PLAIN, NetworkMaps, Query


class Caution(NamedTuple):
    """Attributes:
    least_score: of our detectors; far below that from which their boxes count for tracking.
    head, body: a pixel is in the mask from this probability that it shows the person.
    """

    least_score: float
    head: float
    body: float


# Chosen on the tuning sequences, and on COCO's tuning photos, where no other frame helps.
FOR_VIDEO = Caution(least_score=0.1, head=0.02, body=0.05)
FOR_PHOTOS = Caution(least_score=0.05, head=0.01, body=0.02)
# The scores of these run higher.
OTHER_LEAST_SCORES = {OLD_DETECTOR_FAMILY: 0.2, "detr": 0.3}
# From this score, a box counts whatever the shape network makes of it.
TRUSTED_SCORES = {FAMILY: 0.5, OLD_DETECTOR_FAMILY: 0.5, "detr": 0.85}
SAME_PERSON = 0.7
# Of someone with this share of their box behind other people, the shape network says what shows.
HIDDEN_SHARE = 0.5
HIDDEN_TRUST = 0.99
# A pixel is also in the mask from this probability that it shows someone beside the person.
NEIGHBOUR_PROBABILITY = 0.5
# The head is this top share of a person's window.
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
        self._caution = FOR_PHOTOS if are_photos else FOR_VIDEO
        own = Settings(device=settings.device, models=settings.models)
        network = Models(own).proposer.network
        assert network
        self._network = network
        large = own.changed("detector.size=large")
        if weights.locate(weights.DETECTOR["large"], own.models).parent == weights.SHIPPED:
            # Or a user's detector from when there was only one size would stand in for it.
            large = large.model_copy(update={"models": None})
        searchers = [large, own.changed("detector.size=small")]
        if settings.anonymize.detr:
            searchers.append(own.changed(f"detector.name={_detr(settings)}"))
        # Like a photo, every frame is read closer all over.
        self._detectors = [ModelDetector(searcher, are_photos=True) for searcher in searchers]
        self._view = PLAIN

    def __call__(
        self, frame: Frame, people: Sequence[Person], made: Sequence[Reading] = ()
    ) -> tuple[Sighting, ...]:
        """Args:
        people: the frame's results, which are covered whatever the detectors find.
        made: the readings that led to them, which are not made again.
        """
        self._view = MIRRORED if self._view == PLAIN else PLAIN
        suspects = list(_of_results(people, frame.image))
        for detector in self._detectors:
            least_score = OTHER_LEAST_SCORES.get(detector.family, self._caution.least_score)
            found = detector.detect(frame, least_score, made)
            made = [*made, *found.readings]
            trusts = np.minimum(found.scores / TRUSTED_SCORES[detector.family], 1)
            suspects = _joined(suspects, list(map(_Suspect, found.boxes_xyxy, trusts.tolist())))
        queries = [Query(s.box_xyxy, s.is_whole, _NO_NEIGHBOURS, [self._view]) for s in suspects]
        read = zip(suspects, self._network(frame.image, queries), strict=True)
        return tuple(filter(None, (self._sighting(frame.image, *each) for each in read)))

    def _sighting(self, image: Image, suspect: _Suspect, maps: NetworkMaps) -> Sighting | None:
        box_xyxy, trust, person = suspect
        window_xyxy = boxes.windows(box_xyxy)
        rect = Rect.around(window_xyxy).intersect(Rect.of(image))
        pixels = reframe(_over_threshold(maps, self._caution), window_xyxy, rect, rect.shape) >= 1
        if person and person.mask:
            pixels |= person.mask.over(rect)
        inside = pixels[Rect.around(box_xyxy).intersect(rect).within(rect)]
        if trust == 1 and (suspect.is_whole or inside.mean() < LEAST_FILL):
            inside[:] = True
        if (mask := Mask.from_array(pixels, *rect[:2])) is None:
            return None
        is_sure = trust == 1 and not suspect.is_whole
        return Sighting(
            box_xyxy=as_box(np.round(box_xyxy, 1)),
            score=1.0 if trust == 1 else round(trust * _presence(maps), 3),
            mask=mask,
            is_result=person is not None and trust == 1,
            chin=chin_of(maps.own, box_xyxy) if is_sure else None,
            is_seen=is_sure and (person is None or person.verified),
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
            trust = max(joined[same].trust, suspect.trust)
            joined[same] = _Suspect(boxes.hull(both_xyxy), trust, joined[same].person)
    return joined


def _over_threshold(maps: NetworkMaps, caution: Caution) -> Array:
    """Each pixel's probability, as a multiple of that from which it is covered."""
    thresholds = np.full((len(maps.own), 1), caution.body, np.float32)
    thresholds[: round(HEAD_ROWS * len(thresholds))] = caution.head
    return np.maximum(maps.own / thresholds, maps.other / NEIGHBOUR_PROBABILITY)


def _presence(maps: NetworkMaps) -> float:
    """The network draws a mask in any box, but a silhouette only where it sees a person."""
    return float((maps.own * maps.silhouette).sum() / (maps.own.sum() + 1e-6))
