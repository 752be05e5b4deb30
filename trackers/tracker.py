"""The tracker: each update predicts, associates, corrects, and explains who is missing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from trackers.appearance import blend, compare
from trackers.association import appearance_odds, assign, motion_odds
from trackers.camera import CameraMotion
from trackers.geometry import Array, overlap, share_inside, shared_area
from trackers.motion import BoxFilter
from trackers.occlusion import beyond, covered_share, cut_edges, feet_lead, first_whole_box
from trackers.settings import TrackerSettings
from trackers.state import TrackState

_NO_CUT = np.zeros(4, dtype=bool)
_MIN_INSIDE = 0.5
_DOUBTFUL_SHARE = 0.5
_SPARSE_SECONDS = 0.99


@dataclass(frozen=True)
class Track:
    """One person at one time.

    Attributes:
        box_xyxy: the whole box, hidden parts included.
        state: `hidden` has blockers to explain the missing detection; `coasting` has not.
        confirmed: False while a new track could still be a false detection.
        detection: the index of their box in this update, if they have one.
        blockers: ids of the detected people in front of them.
        replaces: an unconfirmed track that turned out to be this person, and is gone.
    """

    id: int
    box_xyxy: tuple[float, float, float, float]
    state: Literal["detected", "coasting", "hidden"]
    confirmed: bool
    detection: int | None
    blockers: tuple[int, ...]
    seconds_unseen: float
    replaces: int | None = None


class Tracker:
    """Ids count from 1 and are never reused. `whole_boxes` detections include hidden parts."""

    def __init__(self, settings: TrackerSettings | None = None, whole_boxes: bool = False) -> None:
        self.settings = settings or TrackerSettings()
        self._whole_boxes = whole_boxes
        self._tracks: list[TrackState] = []
        self._time: float | None = None
        self._step = 0.0
        self._last_id = 0
        self._outside = beyond(None)

    @property
    def remembered_ids(self) -> set[int]:
        """Everyone who may still be reported. Any other id has ended for good."""
        return {track.id for track in self._tracks}

    def update(
        self,
        boxes_xyxy: ArrayLike,
        time: float,
        *,
        strong: ArrayLike | None = None,
        appearances: ArrayLike | None = None,
        frame_size: tuple[int, int] | None = None,
        camera: CameraMotion | None = None,
    ) -> list[Track]:
        """Take one frame's (N, 4) detections, and return everyone who can be located.

        Args:
            time: in seconds, and never less than the last.
            strong: (N,) bool. A weak detection may continue a track, but cannot start one.
            appearances: (N, dimensions) unit vectors, or (N, parts, dimensions).
            frame_size: width and height. Without it, nobody is known to have left the picture.
            camera: its motion since the last update.
        """
        boxes = np.asarray(boxes_xyxy, dtype=float)
        if boxes.size and boxes.shape[1:] != (4,):
            raise ValueError(f"boxes_xyxy must have shape (N, 4), not {boxes.shape}")
        boxes = boxes.reshape(-1, 4)
        if not (np.isfinite(boxes).all() and (boxes[:, 2:] > boxes[:, :2]).all()):
            raise ValueError("Every box must be finite, with x1 < x2 and y1 < y2")
        are_strong = np.ones(len(boxes), bool) if strong is None else np.asarray(strong, bool)
        looks = None
        if appearances is not None and len(boxes):
            looks = np.asarray(appearances, dtype=float)
            looks = looks.reshape(len(boxes), -1, looks.shape[-1])
        opening = self._time is None or (camera is not None and camera.cut)
        self._outside = beyond(frame_size)
        self._advance(time, camera)

        matches = self._associate(boxes, are_strong, looks, time)
        replaced = self._absorb_tentative(matches, boxes)
        self._correct(matches, boxes, are_strong, looks, time)
        for index in np.setdiff1d(np.flatnonzero(are_strong), list(matches.values())).tolist():
            track = self._start(index, boxes, are_strong, time)
            # Nobody in a first frame has a past, and in a time-lapse they may have no future.
            sparse = self._step >= _SPARSE_SECONDS
            track.confirmed = opening or sparse or self.settings.confirm_seconds == 0
            track.appearance = None if looks is None else looks[index].copy()
            matches[track] = index
        return self._report(matches, replaced, time)

    def observe(
        self, order: Iterable[tuple[int, int]] = (), verdicts: Mapping[int, bool] | None = None
    ) -> None:
        """Take what a closer look at the last frame showed.

        Args:
            order: pairs of ids, front then behind. They overrule the guess from the feet.
            verdicts: whether an id is a person. A rejected track blocks nobody and cannot hide.
        """
        by_id = {track.id: track for track in self._tracks}
        for front, behind in order:
            if front in by_id and behind in by_id:
                by_id[front].in_front_of[behind], by_id[behind].in_front_of[front] = True, False
        for track in self._tracks:
            track.rejected = not (verdicts or {}).get(track.id, not track.rejected)

    def resembles(self, track_id: int, appearance: ArrayLike) -> bool:
        """Whether an appearance speaks for being this remembered person's."""
        model = next(track.appearance for track in self._tracks if track.id == track_id)
        if model is None:
            return False
        similarity, _ = compare(model[None], np.reshape(appearance, (1, *model.shape)))
        return bool(similarity[0, 0] >= self.settings.appearance_neutral)

    def _advance(self, time: float, camera: CameraMotion | None) -> None:
        self._step = 0.0 if self._time is None else time - self._time
        if not (np.isfinite(time) and self._step >= 0):
            raise ValueError(f"Time must not go back, but {time} follows {self._time}")
        self._time = time
        if camera and camera.cut:
            self._tracks = []
        self._tracks = [
            t for t in self._tracks if time - t.last_time <= self.settings.memory_seconds
        ]
        for track in self._tracks:
            if track.missed:
                track.motion.fade_growth(self._step)
            track.motion.predict(self._step, camera.matrix if camera else None)

    def _blockers(self, present: Iterable[TrackState]) -> dict[TrackState, list[TrackState]]:
        """For every track, those among `present` who overlap it and are in front."""
        solid = [track for track in present if not track.rejected]
        touching = shared_area(_boxes(self._tracks)[:, None], _boxes(solid)) > 0
        result = {}
        for track, row in zip(self._tracks, touching, strict=True):
            near = [solid[index] for index in np.flatnonzero(row) if solid[index] is not track]
            result[track] = [other for other in near if other.blocks(track)]
        return result

    def _cutters(self, track: TrackState, blockers: list[TrackState]) -> Array:
        """The boxes that may shorten this track's detection."""
        if self._whole_boxes:
            return np.empty((0, 4))
        crossed = shared_area(track.motion.box_xyxy, self._outside) > 0
        return np.vstack([_boxes(blockers), self._outside[crossed]])

    def _associate(
        self, boxes: Array, strong: Array, looks: Array | None, time: float
    ) -> dict[TrackState, int]:
        tracks, settings = self._tracks, self.settings
        if not tracks or not len(boxes):
            return {}
        blockers = self._blockers(track for track in tracks if not track.missed)
        odds = np.array(
            [motion_odds(t, boxes, self._cutters(t, blockers[t]), time) for t in tracks]
        )
        odds += settings.match_bias - settings.weak_penalty * ~strong
        missed = np.array([track.missed > 0 for track in tracks])
        odds[missed] -= settings.missed_penalty + settings.weak_penalty * ~strong
        if looks is not None:
            odds += appearance_odds(tracks, looks, settings)
        # Known people are favoured, so that a fragment of one does not grow into a new id.
        odds[[not track.confirmed or track.rejected for track in tracks]] *= _DOUBTFUL_SHARE
        return {tracks[row]: column for row, column in assign(odds).items()}

    def _absorb_tentative(self, matches: dict[TrackState, int], boxes: Array) -> dict[int, int]:
        """Drop new tracks whose detection went to someone who had been missing."""
        replaced = {}
        for track, index in matches.items():
            if track.confirmed and track.missed:
                for other in self._tracks:
                    fresh = not other.confirmed and other.first_time > track.last_time
                    if (
                        fresh
                        and other not in matches
                        and overlap(other.motion.box_xyxy, boxes[index]) > 0.4
                    ):
                        replaced[track.id] = other.id
                        self._tracks.remove(other)
                        break
        return replaced

    def _correct(
        self, matches: dict[TrackState, int], boxes: Array, strong: Array, looks: Array | None,
        time: float,
    ) -> None:  # fmt: skip
        blockers = self._blockers(matches)
        cutters = {track: self._cutters(track, blockers[track]) for track in matches}
        for track, index in matches.items():
            cut = cut_edges(track.motion.box_xyxy, boxes[index][None], cutters[track])[0]
            track.motion.update(boxes[index], cut, 1 if strong[index] else 3)
            track.hits += 1
            if looks is not None and strong[index]:
                rate = max(
                    1 / track.hits, -np.expm1(-self._step / self.settings.appearance_seconds)
                )
                # The more of them is covered, the more of the blocker may be in their appearance.
                clear = 1 - covered_share(boxes[index], _boxes(blockers[track]))
                track.appearance = blend(track.appearance, looks[index], rate * clear**2)
            track.last_time, track.missed, track.seconds_in_open = time, 0, 0.0
            old_enough = time - track.first_time >= self.settings.confirm_seconds - 1e-6
            track.confirmed |= bool(old_enough and strong[index])

    def _start(self, index: int, boxes: Array, strong: Array, time: float) -> TrackState:
        box, cut = boxes[index], _NO_CUT
        if not self._whole_boxes:
            nearer = strong & [feet_lead(other, box) > 0 for other in boxes]
            box, cut = first_whole_box(box, np.vstack([boxes[nearer], self._outside]))
        self._last_id += 1
        self._tracks.append(
            TrackState(self._last_id, BoxFilter(box, cut, self.settings), time, time)
        )
        return self._tracks[-1]

    def _report(
        self, matches: dict[TrackState, int], replaced: dict[int, int], time: float
    ) -> list[Track]:
        settings, blockers, reports, kept = self.settings, self._blockers(matches), [], []
        for track in self._tracks:
            box, unseen = track.motion.box_xyxy, time - track.last_time
            state: Literal["detected", "coasting", "hidden"] | None = "detected"
            if track not in matches:
                track.missed += 1
                inside = 1 - share_inside(box, self._outside).sum()
                if inside <= 0 or (not track.confirmed and unseen > settings.confirm_seconds):
                    continue
                explained = covered_share(box, _boxes(blockers[track])) >= settings.hidden_cover
                track.seconds_in_open += 0 if explained else self._step
                state = "hidden" if explained else "coasting"
                # A guess from a short track is soon wrong.
                trusted = min(settings.hidden_seconds, 4 * (track.last_time - track.first_time))
                coasted = track.missed > 1 and track.seconds_in_open > settings.coast_seconds
                located = unseen <= trusted and not coasted
                if not (
                    located and track.confirmed and not track.rejected and inside >= _MIN_INSIDE
                ):
                    state = None
            kept.append(track)
            if state:
                margin = (
                    0 if self._whole_boxes else settings.stride_margin * track.motion.height / 2
                )
                x1, y1, x2, y2 = (box + [-margin, 0, margin, 0]).tolist()
                in_front = tuple(other.id for other in blockers[track])
                reports.append(Track(
                    track.id, (x1, y1, x2, y2), state, track.confirmed, matches.get(track),
                    in_front, unseen, replaced.get(track.id),
                ))  # fmt: skip
        self._tracks = kept
        self._forget_order()
        return reports

    def _forget_order(self) -> None:
        """An order holds only while two people overlap."""
        boxes = {track.id: track.motion.box_xyxy for track in self._tracks}
        for track in self._tracks:
            track.in_front_of = {
                other: order
                for other, order in track.in_front_of.items()
                if other in boxes and shared_area(boxes[track.id], boxes[other]) > 0
            }


def _boxes(tracks: Iterable[TrackState]) -> Array:
    return np.array([track.motion.box_xyxy for track in tracks]).reshape(-1, 4)
