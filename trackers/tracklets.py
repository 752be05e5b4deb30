"""The causal tracker. It follows each thing only while that is safe, and never guesses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from trackers.appearance import MeanAppearance, joined
from trackers.association import assign, lone_pairs, motion_odds, resemblance_odds, safe_pairs
from trackers.camera import CameraMotion
from trackers.clock import Clock
from trackers.detections import Detections
from trackers.geometry import Array, share_inside, shared_area
from trackers.motion import BoxFilter
from trackers.occlusion import (
    beyond,
    covered_share,
    cut_edges,
    feet_lead,
    first_whole_box,
    moved_over,
    reach_of,
)
from trackers.perspective import Perspective
from trackers.reach import is_within_reach
from trackers.samples import (
    COAST_SECONDS,
    DOUBT,
    IDENTIFY_SECONDS,
    Kind,
    Sample,
    Shift,
    TrackletFrame,
)
from trackers.settings import TrackerSettings
from trackers.tracklet import Tracklet, blockers_among, boxes_of

# A weak box that lies this far inside a tracklet's is likely a piece of that person.
PIECE_SHARE = 0.6
_NO_CUT = np.zeros(4, dtype=bool)
_NO_BOXES = np.empty((0, 4))

Matches = dict[Tracklet, int]
"""Each tracklet's detection, by its index."""

Identify = Callable[[int], ArrayLike]
"""Gives the identity vector of the detection with that index."""


@dataclass
class TrackletState:
    """All that goes on from one frame to the next."""

    clock: Clock = field(default_factory=Clock)
    tracklets: list[Tracklet] = field(default_factory=list)
    perspective: Perspective = field(default_factory=Perspective)
    last_id: int = 0


class Tracklets:
    """`frame` is the last update's, and `detections` are its tracklets' indices in that update."""

    def __init__(self, settings: TrackerSettings, whole_boxes: bool) -> None:
        self.state = TrackletState()
        self.frame = TrackletFrame(0.0, None, {}, set())
        self.detections: dict[int, int] = {}
        self._settings = settings
        self._whole_boxes = whole_boxes
        self._outside = beyond(None)

    def get(self, tracklet_id: int) -> Tracklet | None:
        return next((each for each in self.state.tracklets if each.id == tracklet_id), None)

    def update(
        self,
        found: Detections,
        time: float,
        size: tuple[int, int] | None,
        camera: CameraMotion,
        identify: Identify | None,
    ) -> TrackletFrame:
        state = self.state
        time = state.clock.advance(time, camera.frozen)
        self._outside = beyond(size)
        if camera.cut:
            state.tracklets = []
            state.perspective = Perspective()
        self.frame = TrackletFrame(time, size, {}, set(), _shift_of(camera, size), camera.cut)
        self.frame.step = state.clock.step
        before_xyxy = self.frame.shift.of_boxes(boxes_of(state.tracklets))
        for tracklet in state.tracklets:
            motion = camera.matrix if camera.moved else None
            tracklet.motion.predict(state.clock.step, self._settings, motion)
            tracklet.seen_xyxy = self.frame.shift.of_boxes(tracklet.seen_xyxy)
        matches, likeliest = self._associate(found, before_xyxy)
        self.frame.turnover = self._turnover(found, likeliest)
        if self.frame.turnover:
            state.tracklets = []
            matches = {}
        continued = set(matches)
        matches |= self._start(found, matches)
        self.detections = {tracklet.id: index for tracklet, index in matches.items()}
        self._correct(matches, continued, found, identify)
        self._end_missed(matches)
        self._learn_heights()
        return self.frame

    def sighted(self, tracklet: Tracklet, visible_xyxy: Array) -> Sample:
        """Whatever kept the detector from them may hide any side that falls short."""
        motion = tracklet.motion
        shortfall = (motion.box_xyxy - visible_xyxy) * [-1, -1, 1, 1]
        cut = shortfall > np.sqrt(DOUBT["sighted"] * motion.noise[1:].mean())
        motion.update(visible_xyxy, cut, DOUBT["sighted"])
        return self._add_sample(tracklet, "sighted", visible_xyxy, cut)

    def traced(self, tracklet: Tracklet, centre_x: float) -> Sample:
        tracklet.motion.update_across(centre_x, DOUBT["traced"])
        return self._add_sample(tracklet, "traced", tracklet.motion.box_xyxy, _NO_CUT)

    def revive(self, whole_xyxy: Array) -> Tracklet:
        """A new tracklet where someone is expected whose own has ended."""
        tracklet = self._new(whole_xyxy, _NO_CUT)
        tracklet.missed = 1
        self.frame.alive.add(tracklet.id)
        return tracklet

    def take_size(self, tracklet: Tracklet, visible_xyxy: Array, known_xyxy: Array) -> Sample:
        """A tracklet that turns out to be someone known gets their size where it is hidden."""
        tracklet.bring_out()
        sample = replace(self.frame.samples[tracklet.id], is_latent=False)
        present = (each for each in self.state.tracklets if not each.missed)
        blockers = blockers_among([tracklet], present)[tracklet]
        cutters = np.vstack([boxes_of(blockers), self._outside])
        whole_xyxy, cut = moved_over(known_xyxy, visible_xyxy, cutters)
        if cut.any() and not self._whole_boxes:
            tracklet.motion.state[:4] = BoxFilter.at(whole_xyxy, cut, self._settings).state[:4]
            sample = replace(sample, box_xyxy=whole_xyxy, measured_xyxy=whole_xyxy, cut=cut)
        self.frame.samples[tracklet.id] = sample
        return sample

    def end(self, ids: set[int]) -> None:
        self.state.tracklets = [each for each in self.state.tracklets if each.id not in ids]
        self.frame.alive = {each.id for each in self.state.tracklets}

    def observe_order(self, order: Iterable[tuple[int, int]]) -> None:
        by_id = {tracklet.id: tracklet for tracklet in self.state.tracklets}
        for front, behind in order:
            self.frame.order.add((front, behind))
            if front in by_id and behind in by_id:
                by_id[front].in_front_of[behind] = True
                by_id[behind].in_front_of[front] = False

    def _cutters(self, tracklet: Tracklet, blockers: list[Tracklet]) -> Array:
        """The boxes that may shorten this tracklet's detection."""
        if self._whole_boxes:
            return _NO_BOXES
        crossed = shared_area(tracklet.motion.box_xyxy, self._outside) > 0
        return np.concatenate([boxes_of(blockers), self._outside[crossed]])

    def _associate(self, found: Detections, before_xyxy: Array) -> tuple[Matches, Matches]:
        """The safe matches, and the likeliest ones."""
        tracklets = self.state.tracklets
        settings = self._settings
        boxes_xyxy = found.boxes_xyxy
        if not tracklets or not len(boxes_xyxy):
            return {}, {}
        blockers = blockers_among(tracklets, [each for each in tracklets if not each.missed])
        odds = np.array(
            [motion_odds(t, boxes_xyxy, self._cutters(t, blockers[t])) for t in tracklets]
        )
        odds += settings.match_bias - settings.weak_penalty * ~found.strong
        resemblance = np.zeros_like(odds)
        if found.appearances is not None:
            resemblance = resemblance_odds(tracklets, found.appearances, settings)
        odds += resemblance
        # People come first, so that a piece of one does not take over from them.
        odds[[each.is_rejected or each.is_latent for each in tracklets]] /= 2
        unseen = self.frame.time - np.array([t.last_time for t in tracklets])
        odds[~is_within_reach(before_xyxy[:, None], boxes_xyxy, unseen[:, None])] = 0
        pairs = safe_pairs(odds, settings.match_margin)
        # No course foretells a fall or a sharp turn. The filter starts anew after one.
        seen_xyxy = np.array([each.seen_xyxy for each in tracklets])
        for row, column in lone_pairs(seen_xyxy, boxes_xyxy).items():
            is_free = row not in pairs and column not in pairs.values()
            if is_free and resemblance[row, column] >= 0 and not tracklets[row].is_latent:
                tracklets[row].motion = BoxFilter.at(boxes_xyxy[column], _NO_CUT, settings)
                pairs[row] = column
        safe, likeliest = (
            {tracklets[row]: column for row, column in each.items()}
            for each in (pairs, assign(odds) | pairs)
        )
        return safe, likeliest

    def _turnover(self, found: Detections, matches: Matches) -> float:
        """If most people give way to others in one short step, the footage may have been cut.

        Then no match is safe. One person who is lost says nothing, and nor do people who are only
        hard to tell apart.
        """
        seen = [t for t in self.state.tracklets if not (t.missed or t.is_latent or t.is_rejected)]
        lost = sum(tracklet not in matches for tracklet in seen)
        is_new = found.strong.copy()
        is_new[list(matches.values())] = False
        if min(lost, is_new.sum()) <= 1 or self.state.clock.step > COAST_SECONDS:
            return 0.0
        share = min(lost / len(seen), is_new.sum() / found.strong.sum())
        return float(share) if share >= 1 / 2 else 0.0

    def _start(self, found: Detections, matches: Matches) -> Matches:
        free = found.may_start.copy()
        free[list(matches.values())] = False
        taken_xyxy = found.boxes_xyxy[~free | found.strong]
        started = {}
        for index in np.flatnonzero(free).tolist():
            box = found.boxes_xyxy[index]
            is_weak = not found.strong[index]
            if is_weak and share_inside(box, taken_xyxy).max(initial=0) >= PIECE_SHARE:
                continue
            cut = _NO_CUT
            if not self._whole_boxes:
                is_near = found.strong & (shared_area(found.boxes_xyxy, reach_of(box)) > 0)
                nearer = [other for other in found.boxes_xyxy[is_near] if feet_lead(other, box) > 0]
                box, cut = first_whole_box(box, np.vstack([*nearer, self._outside]))
            tracklet = self._new(box, cut)
            tracklet.is_latent = is_weak
            started[tracklet] = index
        return started

    def _new(self, whole_xyxy: Array, cut: Array) -> Tracklet:
        self.state.last_id += 1
        motion = BoxFilter.at(whole_xyxy, cut, self._settings)
        tracklet = Tracklet(
            self.state.last_id, motion, whole_xyxy, self.state.clock.given_time, self.frame.time
        )
        self.state.tracklets.append(tracklet)
        return tracklet

    def _correct(
        self,
        matches: Matches,
        continued: set[Tracklet],
        found: Detections,
        identify: Identify | None,
    ) -> None:
        blockers = blockers_among(list(matches), matches)
        cutters = {tracklet: self._cutters(tracklet, blockers[tracklet]) for tracklet in matches}
        visible_xyxy = found.boxes_xyxy[list(matches.values())]
        shares = share_inside(visible_xyxy[:, None], visible_xyxy) * ~np.eye(
            len(matches), dtype=bool
        )
        for (tracklet, index), inside in zip(matches.items(), shares, strict=True):
            box = found.boxes_xyxy[index]
            kind: Kind = "strong" if found.strong[index] else "weak"
            cut = cut_edges(tracklet.motion.box_xyxy, box[None], cutters[tracklet])[0]
            if tracklet in continued:
                tracklet.motion.update(box, cut, DOUBT[kind])
            tracklet.missed = 0
            is_steady = (
                self.state.clock.given_time - tracklet.first_time
                >= self._settings.steady_seconds - 1e-6
            )
            if kind == "strong" or is_steady:
                tracklet.bring_out()
            clear = 1 - covered_share(box, boxes_of(blockers[tracklet]))
            # The more of them is covered, the more of the blocker may be in their appearance.
            weight = clear**2 / DOUBT[kind]
            appearance = None
            if found.appearances is not None:
                appearance = MeanAppearance.of(found.appearances[index], weight)
                fading = weight * self.state.clock.step / self._settings.appearance_seconds
                tracklet.appearance = joined(tracklet.appearance, appearance, fading)
            self._add_sample(
                tracklet,
                kind,
                box,
                cut,
                score=float(found.scores[index]),
                clear=clear,
                inside=float(inside.max()),
                appearance=appearance,
                identity=self._identity(tracklet, index, identify, weight),
            )

    def _identity(
        self, tracklet: Tracklet, index: int, identify: Identify | None, weight: float
    ) -> MeanAppearance | None:
        time = self.frame.time
        last = tracklet.identified_time
        if identify is None or (last is not None and time - last < IDENTIFY_SECONDS):
            return None
        tracklet.identified_time = time
        return MeanAppearance.of(np.reshape(identify(index), (1, -1)).astype(float), weight)

    def _add_sample(
        self, tracklet: Tracklet, kind: Kind, visible_xyxy: Array, cut: Array, **more: Any
    ) -> Sample:
        tracklet.last_time = self.frame.time
        box_xyxy = tracklet.motion.box_xyxy
        measured_xyxy = np.where(cut, box_xyxy, visible_xyxy)
        tracklet.seen_xyxy = measured_xyxy
        sample = Sample(kind, box_xyxy, measured_xyxy, cut, is_latent=tracklet.is_latent, **more)
        self.frame.samples[tracklet.id] = sample
        return sample

    def _end_missed(self, matches: Matches) -> None:
        ended = set()
        for tracklet in self.state.tracklets:
            if tracklet not in matches:
                tracklet.missed += 1
                has_waited = self.frame.time - tracklet.last_time > COAST_SECONDS
                if tracklet.is_latent or (has_waited and tracklet.missed > 1):
                    ended.add(tracklet.id)
        self.end(ended)
        self._forget_order()

    def _forget_order(self) -> None:
        """An order holds only while two people overlap."""
        by_id = {tracklet.id: tracklet.motion for tracklet in self.state.tracklets}
        for tracklet in self.state.tracklets:
            tracklet.in_front_of = {
                other: order
                for other, order in tracklet.in_front_of.items()
                if other in by_id and shared_area(tracklet.motion.box_xyxy, by_id[other].box_xyxy)
            }

    def _learn_heights(self) -> None:
        samples = (
            self.frame.samples[t.id]
            for t in self.state.tracklets
            if not (t.missed or t.is_rejected)
        )
        whole = [s.measured_xyxy for s in samples if s.kind == "strong" and s.clear == 1]
        whole_xyxy = np.reshape(whole, (-1, 4))
        is_in_view = ~shared_area(whole_xyxy[:, None], self._outside).any(axis=1)
        self.state.perspective.add(whole_xyxy[is_in_view], self.state.clock.step)
        self.frame.heights = self.state.perspective.line


def _shift_of(camera: CameraMotion, size: tuple[int, int] | None) -> Shift:
    """It moves the picture's middle as the camera does."""
    if not camera.moved:
        return Shift()
    middle = np.divide(size or (0, 0), 2)
    scale = float(np.hypot(*camera.matrix[:, 0]))
    return Shift(scale, *(camera.matrix @ [*middle, 1] - scale * middle).tolist())
