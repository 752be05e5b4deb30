"""What the linker's models learn from: the choices that it meets, with their true answers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.datasets.variations import Truth
from trackers import Linker, TrackerSettings
from trackers.association import assign
from trackers.chain import Chain
from trackers.fitted import LinkerModels
from trackers.geometry import centres, lengths
from trackers.hiding import Moment
from trackers.linker import Linked
from trackers.links import Candidates
from trackers.samples import Sample, TrackletFrame
from trackers.whole_box import box_errors, box_features

# The models must be right with any look-ahead.
LOOK_AHEADS = 0.0, 0.5, 4.0
# A sample shows a true person from this IoU. The box of someone half hidden is a poor one.
LEAST_IOU = 0.35
# Whose a tracklet is at one end goes by this many samples.
END_SAMPLES = 5
# A briefer tracklet is nobody to count, unless it is part of someone.
FLASH_SECONDS = 0.2
POLES = 3
# In a person's heights.
POLE_WIDTHS = 0.1, 1.2
NOBODY = 0
UNSURE = -1
_CERTAIN = 10.0


@dataclass(frozen=True)
class Recording:
    """The truth lists nobody under `least_height`."""

    frames: Sequence[TrackletFrame]
    truths: Sequence[Truth]
    least_height: float


class Choices(NamedTuple):
    """(N, F) features and (N,) true answers."""

    features: Array
    labels: Array


@dataclass
class Examples:
    """`boxes` are pairs of features and errors."""

    persons: list[Choices] = field(default_factory=list)
    links: list[Choices] = field(default_factory=list)
    boxes: list[tuple[Array, Array]] = field(default_factory=list)


class _Label(NamedTuple):
    """The true ids at a tracklet's two ends. `is_person` is None where the truth cannot tell."""

    first: int
    last: int
    is_person: bool | None
    is_flash: bool


def gather(recording: Recording, settings: TrackerSettings, models: LinkerModels) -> Examples:
    """`models` only place the boxes of a linker that the truth steers."""
    examples = Examples()
    owners = [
        _owners(*pair, recording.least_height)
        for pair in zip(recording.frames, recording.truths, strict=True)
    ]
    for seconds in LOOK_AHEADS:
        teacher = _Teacher(settings, models, _labels(owners, recording.frames), examples)
        for number in _releases(teacher, recording.frames, seconds):
            linked = teacher.release()
            if seconds < max(LOOK_AHEADS):
                continue
            frame, truth = recording.frames[number], recording.truths[number]
            for each in linked:
                if not each.reason and (owner := owners[number][each.tracklet]) > NOBODY:
                    features = box_features(
                        each.box_xyxy, frame.samples[each.tracklet].cut, frame.heights
                    )
                    errors = box_errors(each.box_xyxy, truth.boxes_xyxy[truth.ids == owner][0])
                    examples.boxes.append((features, errors))
    return examples


def with_poles(recording: Recording, rng: np.random.Generator) -> Recording:
    """As if the detector were blind in a few upright strips, which break the tracklets there."""
    places = rng.uniform(size=(POLES, 1))
    widths = rng.uniform(*POLE_WIDTHS, size=(POLES, 1))
    names: dict[int, int] = {}
    new_names = count(1)
    frames = []
    for frame in recording.frames:
        assert frame.size
        samples = {}
        for tracklet, sample in frame.samples.items():
            distances = np.abs(centres(sample.box_xyxy)[0] - places * frame.size[0])
            if (distances < widths * lengths(sample.box_xyxy) / 2).any():
                names.pop(tracklet, None)
            else:
                if tracklet not in names:
                    names[tracklet] = next(new_names)
                samples[names[tracklet]] = sample
        names = {old: new for old, new in names.items() if old in frame.alive}
        frames.append(replace(frame, samples=samples, alive=set(names.values()), order=set()))
    return replace(recording, frames=frames)


def _releases(linker: Linker, frames: Sequence[TrackletFrame], seconds: float) -> Iterator[int]:
    """Adds the frames, and gives the place of each as it is due."""
    due = 0
    for newest, frame in enumerate(frames):
        linker.add(frame)
        while due <= newest and frame.time - frames[due].time >= seconds:
            yield due
            due += 1
    yield from range(due, len(frames))


def _owners(frame: TrackletFrame, truth: Truth, least_height: float) -> dict[int, int]:
    """By tracklet, the true id of its sample."""
    found_xyxy = np.reshape([sample.box_xyxy for sample in frame.samples.values()], (-1, 4))
    pairs = assign(boxes.iou(found_xyxy, truth.boxes_xyxy) - LEAST_IOU)
    is_unsure = (boxes.iou(found_xyxy, truth.unsure_xyxy) > LEAST_IOU).any(axis=1)
    is_unsure |= boxes.sizes(found_xyxy)[:, 1] < least_height
    return {
        tracklet: int(truth.ids[pairs[n]]) if n in pairs else UNSURE if is_unsure[n] else NOBODY
        for n, tracklet in enumerate(frame.samples)
    }


def _labels(owners: Sequence[dict[int, int]], frames: Sequence[TrackletFrame]) -> dict[int, _Label]:
    by_tracklet = defaultdict(list)
    seconds = defaultdict[int, float](float)
    for of_frame, frame in zip(owners, frames, strict=True):
        for tracklet, owner in of_frame.items():
            seconds[tracklet] += frame.step
            by_tracklet[tracklet].append(owner)

    def usual(ids: list[int]) -> int:
        known = [each for each in ids if each > NOBODY]
        return Counter(known or ids).most_common(1)[0][0]

    labels = {}
    for tracklet, ids in by_tracklet.items():
        is_person = None
        if np.mean(np.greater(ids, NOBODY)) >= 0.5:
            is_person = True
        elif np.mean(np.equal(ids, NOBODY)) > 0.5:
            is_person = False
        is_flash = seconds[tracklet] < FLASH_SECONDS and tracklet not in frames[-1].alive
        labels[tracklet] = _Label(
            usual(ids[:END_SAMPLES]), usual(ids[-END_SAMPLES:]), is_person, is_flash
        )
    return labels


class _Teacher(Linker):
    """Decides by the truth, and notes each choice at the moment when it must be made."""

    def __init__(
        self,
        settings: TrackerSettings,
        models: LinkerModels,
        labels: dict[int, _Label],
        examples: Examples,
    ) -> None:
        super().__init__(settings, models, whole_boxes=True)
        self._labels = labels
        self._examples = examples
        self._first_ids: dict[Chain, int] = {}
        self._releases = 0

    def person_odds(self, chain: Chain) -> float:
        return (
            -_CERTAIN
            if self._labels[chain.tracklet].is_person is False and chain.odds is None
            else _CERTAIN
        )

    def locate_unseen(self, shown: dict[Chain, Sample], moment: Moment) -> Iterator[Linked]:
        """Nothing is learned from them."""
        return iter(())

    def must_assign(self, frame: TrackletFrame) -> bool:
        return any(self.chain_of(tracklet).id is None for tracklet in frame.samples)

    def release(self) -> list[Linked]:
        self._releases += 1
        return super().release()

    def judge(
        self, ended: Sequence[Chain], unsettled: Sequence[Chain], pairs: Candidates | None
    ) -> tuple[Array, list[float]]:
        is_due = np.array([chain.head.frame == self._releases for chain in unsettled])
        for chain in compress(unsettled, is_due):
            label = self._labels[chain.tracklet]
            if label.is_flash or label.is_person is not None:
                is_person = bool(label.is_person) and not label.is_flash
                features = np.array([self.person_features(chain)])
                self._examples.persons.append(Choices(features, np.array([is_person])))
        person_odds = list(map(self.person_odds, unsettled))
        if pairs is None:
            return np.empty(0), person_odds
        before = np.array([self._labels[chain.tracklet].last for chain in ended])[pairs.earlier]
        firsts = [self._first_ids.setdefault(c, self._labels[c.tracklet].first) for c in unsettled]
        after = np.array(firsts)[pairs.later]
        is_same = (before == after) & (after > NOBODY)
        is_asked = np.array([chain.id is not None for chain in ended])[pairs.earlier]
        is_asked &= is_due[pairs.later] & (np.maximum(before, after) > NOBODY)
        is_asked &= np.minimum(before, after) > UNSURE
        # The assignment weighs rivals itself. What it must know is a link's odds against a birth.
        continues = np.isin(pairs.later, pairs.later[is_same])
        is_asked &= is_same | ~continues
        self._examples.links.append(Choices(pairs.features[is_asked], is_same[is_asked]))
        return np.where(is_same, _CERTAIN - pairs.features[:, 0], -_CERTAIN), person_odds
