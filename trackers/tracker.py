"""The tracker: each update predicts, associates, corrects, and explains who is missing."""

from collections.abc import Iterable, Mapping
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from trackers import snapshot
from trackers.appearance import blend, compare
from trackers.association import appearance_odds, assign, motion_odds
from trackers.camera import CameraMotion
from trackers.detections import Detections, checked
from trackers.faint import FaintChains
from trackers.geometry import Array, overlap, share_inside, shared_area
from trackers.jump_cut import is_jump_cut
from trackers.motion import BoxFilter
from trackers.occlusion import (
    beyond,
    covered_share,
    cut_edges,
    feet_lead,
    first_whole_box,
    reach_of,
)
from trackers.posture import changed_postures
from trackers.report import State, Track, report, state_when_missed
from trackers.returning import Departed
from trackers.settings import TrackerSettings
from trackers.state import TrackState, blockers_among, boxes_of

_NO_CUT = np.zeros(4, dtype=bool)
# A match with an unconfirmed or rejected track counts for this share.
_DOUBTFUL_SHARE = 0.5
# Frames this far apart are a time-lapse.
_SPARSE_SECONDS = 0.99
# Over steps longer than the first, only those who stay in place are followed. Each counts as the
# second, or even they would be forgotten.
_LAPSE_SECONDS = 2.0
_LAPSE_STEP = 1.0
# A picture that repeats for longer shows a scene in which nothing moves.
_MAX_FREEZE_SECONDS = 3.0
_SETTLE_SECONDS = 1.0
# The variance of a weak detection, of a sighting and of a trace, in those of a strong detection.
_WEAK_DOUBT = 3
_SIGHTING_DOUBT = 6
_TRACE_DOUBT = 12
# A detection where someone waits, and nobody else is expected, is likely them whatever it shows.
_TRACE_ODDS = 8.0
# A weak box that lies this far inside a track's is likely a piece of that person.
_PIECE_SHARE = 0.6
_SAME_PLACE = 0.4
# Two boxes stand on one spot if their lower edges are within this share of a height.
_SAME_FEET = 0.1
# The median speed of this many people tells a race, or footage that plays fast, from a street.
_CROWD = 3
# A newcomer is compared with those who have left until they have been seen for this long.
_RETURN_WINDOW_SECONDS = 1.5

Matches = dict[TrackState, int]


class Tracker:
    """Ids count from 1, and pass to no other person. `whole_boxes` include hidden parts."""

    def __init__(self, settings: TrackerSettings | None = None, whole_boxes: bool = False) -> None:
        self.settings = settings or TrackerSettings()
        self._whole_boxes = whole_boxes
        self._stride_margin = 0 if whole_boxes else self.settings.stride_margin
        self._time = -np.inf
        self._given_time = -np.inf
        self._given_step = np.inf
        self._is_lapse = False
        self._skipped_seconds = 0.0
        self._unfrozen_time = -np.inf
        self._moved_time = -np.inf
        self._step = 0.0
        self._usual_pace = 1
        self._last_id = 0
        self._outside = beyond(None)
        self._tracks: list[TrackState]
        self._forget_everyone()

    @property
    def remembered_ids(self) -> set[int]:
        """Everyone who may still be reported. Any other id has ended for good."""
        return {track.id for track in self._tracks} | self._departed.ids

    @property
    def departed_ids(self) -> set[int]:
        """Those of them who are expected nowhere, and can be known only by their appearance."""
        return self._departed.ids

    @property
    def missing(self) -> dict[int, Array]:
        """By id, the predicted boxes of known people whom the last update did not detect."""
        known = (track for track in self._tracks if track.confirmed and not track.rejected)
        return {track.id: track.motion.box_xyxy for track in known if track.missed}

    def update(
        self,
        boxes_xyxy: ArrayLike,
        time: float,
        *,
        strong: ArrayLike | None = None,
        appearances: ArrayLike | None = None,
        may_start: ArrayLike | None = None,
        frame_size: tuple[int, int] | None = None,
        camera: CameraMotion | None = None,
    ) -> list[Track]:
        """Take one frame's (N, 4) detections, and return everyone who can be located.

        Args:
            time: in seconds, and never less than the last.
            strong: (N,) bool. Weak detections start a track only if they keep coming.
            appearances: (N, dimensions) unit vectors, or (N, parts, dimensions).
            may_start: (N,) bool. The other detections can only continue a track.
            frame_size: width and height. Without it, nobody is known to have left the picture.
            camera: its motion since the last update.
        """
        found = checked(boxes_xyxy, strong, appearances, may_start)
        opening = self._time == -np.inf
        self._outside = beyond(frame_size)
        self._advance(time, camera)
        if (camera is not None and camera.cut) or self._is_jump_cut(found):
            self._forget_everyone()
            opening = True

        matches = self._associate(found)
        for track, index in changed_postures(
            self._tracks, matches, found.boxes_xyxy, self._time
        ).items():
            track.motion = BoxFilter(found.boxes_xyxy[index], _NO_CUT, self.settings)
            matches[track] = index
        replaced = self._absorb_tentative(matches, found.boxes_xyxy)
        self._correct(matches, found)
        self._start_tracks(matches, found, opening, camera)
        replaced |= self._welcome_back(matches)
        return self._report(matches, replaced)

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
                by_id[front].in_front_of[behind] = True
                by_id[behind].in_front_of[front] = False
        for track in self._tracks:
            track.rejected = not (verdicts or {}).get(track.id, not track.rejected)

    def resembles(self, track_id: int, appearance: ArrayLike, slack: float = 0.0) -> bool:
        """Whether an appearance, or its first parts, speaks for being this tracked person's."""
        model = next((track.appearance for track in self._tracks if track.id == track_id), None)
        if model is None:
            return False
        parts = np.reshape(appearance, (1, -1, model.shape[1]))
        similarity, _ = compare(model[None, : parts.shape[1]], parts)
        return bool(similarity[0, 0] >= self.settings.appearance_neutral - slack)

    def sighted(self, track_id: int, visible_xyxy: ArrayLike) -> None:
        """Take the box of someone who was not detected in the last frame, but shows in it."""
        track = next(track for track in self._tracks if track.id == track_id)
        visible = np.asarray(visible_xyxy, dtype=float)
        # Whatever kept the detector from them may hide any side that falls short.
        shortfall = (track.motion.box_xyxy - visible) * [-1, -1, 1, 1]
        track.motion.update(visible, shortfall > 0.1 * track.motion.height, _SIGHTING_DOUBT)
        track.sighted_time = self._time
        track.updates_unseen = 0
        track.seconds_in_open = 0.0

    def traced(self, track_id: int, centre_x: float) -> Track:
        """Take where a little of someone `missing` shows. That keeps them located, as hidden."""
        track = next(track for track in self._tracks if track.id == track_id)
        track.motion.update_across(centre_x, _TRACE_DOUBT)
        track.traced_time = self._time
        return report(track, "hidden", None, (), None, self._time, self._stride_margin)

    def snapshot(self) -> dict[str, Any]:
        """After an update: numbers, lists and dictionaries from which `restore` goes on."""
        return {
            "time": self._time,
            "given_time": self._given_time,
            "skipped_seconds": self._skipped_seconds,
            "last_id": self._last_id,
            "tracks": list(map(snapshot.to_data, self._tracks)),
            "departed": list(map(snapshot.to_data, self._departed.tracks)),
        }

    def restore(self, data: Mapping[str, Any]) -> None:
        self._forget_everyone()
        self._time = self._unfrozen_time = data["time"]
        self._given_time = data["given_time"]
        self._skipped_seconds = data["skipped_seconds"]
        self._last_id = data["last_id"]
        self._tracks = [snapshot.from_data(track, self.settings) for track in data["tracks"]]
        departed = (snapshot.from_data(track, self.settings) for track in data["departed"])
        self._departed.tracks.extend(departed)

    def _forget_everyone(self) -> None:
        self._tracks = []
        self._departed = Departed(self.settings)
        self._faint = FaintChains(self.settings.steady_seconds)

    def _advance(self, time: float, camera: CameraMotion | None) -> None:
        if not (np.isfinite(time) and time >= self._given_time):
            raise ValueError(f"Time must not go back, but {time} follows {self._given_time}")
        given_step = time - self._given_time
        self._given_time = time
        # One long step among short ones is an outage, which counts in full.
        self._is_lapse = _LAPSE_SECONDS < given_step < np.inf and self._given_step > _SPARSE_SECONDS
        if self._is_lapse:
            self._skipped_seconds += given_step - _LAPSE_STEP
        self._given_step = given_step
        time -= self._skipped_seconds
        if not (camera and camera.frozen):
            self._unfrozen_time = time
        elif time - self._unfrozen_time <= _MAX_FREEZE_SECONDS:
            # People walk on behind a frozen picture, so the clock waits for the next real one.
            time = self._time
        self._step = 0.0 if self._time == -np.inf else time - self._time
        self._time = time
        longest = self.settings.memory_seconds
        self._retire([track for track in self._tracks if track.seconds_lost(time) > longest])
        moved = camera.matrix if camera and camera.moved else None
        if moved is not None:
            self._moved_time = time
        speeds = [t.motion.speed for t in self._tracks if t.confirmed and not t.missed]
        if len(speeds) >= _CROWD:
            self._usual_pace = max(1, round(median(speeds)))
        for track in self._tracks:
            if track.missed:
                track.motion.fade_growth(self._step)
            track.motion.predict(self._step, moved, self._usual_pace)

    def _retire(self, tracks: list[TrackState]) -> None:
        self._tracks = [track for track in self._tracks if track not in tracks]
        self._departed.add(tracks, self._time)

    def _is_jump_cut(self, found: Detections) -> bool:
        """A camera that has just moved explains lost tracks better than a cut does."""
        if self._time - self._moved_time < _SETTLE_SECONDS:
            return False
        boxes_xyxy, strong, appearances, _ = found
        looks = None if appearances is None else appearances[strong]
        neutral = self.settings.appearance_neutral
        return is_jump_cut(self._tracks, boxes_xyxy[strong], looks, self._step, neutral)

    def _cutters(self, track: TrackState, blockers: list[TrackState]) -> Array:
        """The boxes that may shorten this track's detection."""
        if self._whole_boxes:
            return np.empty((0, 4))
        crossed = shared_area(track.motion.box_xyxy, self._outside) > 0
        return np.concatenate([boxes_of(blockers), self._outside[crossed]])

    def _associate(self, found: Detections) -> Matches:
        boxes_xyxy, strong, appearances, _ = found
        tracks = self._tracks
        settings = self.settings
        if not tracks or not len(boxes_xyxy):
            return {}
        blockers = blockers_among(tracks, [track for track in tracks if not track.missed])
        odds = np.array(
            [motion_odds(t, boxes_xyxy, self._cutters(t, blockers[t]), self._time) for t in tracks]
        )
        odds += settings.match_bias - settings.weak_penalty * ~strong
        missed = np.array([track.missed > 0 for track in tracks])
        odds[missed] -= settings.missed_penalty + settings.weak_penalty * ~strong
        if appearances is not None:
            odds += appearance_odds(tracks, appearances, settings)
        in_place = overlap(boxes_of(tracks)[:, None], boxes_xyxy)
        traced = np.array([track.is_waiting(self._time) for track in tracks])
        unexpected = in_place[~traced].max(axis=0, initial=0) < _SAME_PLACE / 2
        odds[traced] += _TRACE_ODDS * (unexpected & (in_place[traced] > _SAME_PLACE))
        if self._is_lapse:
            odds[in_place < _SAME_PLACE / 2] = -np.inf
        # Known people are favoured, so that a fragment of one does not grow into a new id.
        odds[[not track.confirmed or track.rejected for track in tracks]] *= _DOUBTFUL_SHARE
        return {tracks[row]: column for row, column in assign(odds).items()}

    def _absorb_tentative(self, matches: Matches, boxes_xyxy: Array) -> dict[int, int]:
        """Drop new tracks whose detection went to someone who had been missing."""
        replaced = {}
        for track, index in matches.items():
            if not (track.confirmed and track.missed):
                continue
            for other in self._tracks:
                fresh = not other.confirmed and other.first_time > track.last_time
                if not fresh or other in matches:
                    continue
                if overlap(other.motion.box_xyxy, boxes_xyxy[index]) > _SAME_PLACE:
                    replaced[track.id] = other.id
                    self._tracks.remove(other)
                    break
        return replaced

    def _correct(self, matches: Matches, found: Detections) -> None:
        boxes_xyxy, strong, appearances, _ = found
        settings = self.settings
        blockers = blockers_among(list(matches), matches)
        cutters = {track: self._cutters(track, blockers[track]) for track in matches}
        for track, index in matches.items():
            box = boxes_xyxy[index]
            cut = cut_edges(track.motion.box_xyxy, box[None], cutters[track])[0]
            track.motion.update(box, cut, 1 if strong[index] else _WEAK_DOUBT)
            track.hits += 1
            if appearances is not None and strong[index]:
                rate = max(1 / track.hits, -np.expm1(-self._step / settings.appearance_seconds))
                # The more of them is covered, the more of the blocker may be in their appearance.
                clear = 1 - covered_share(box, boxes_of(blockers[track]))
                track.appearance = blend(track.appearance, appearances[index], rate * clear**2)
            track.last_time = self._time
            track.missed = 0
            track.updates_unseen = 0
            track.seconds_in_open = 0.0
            age = self._time - track.first_time + 1e-6
            wait = 0 if strong[index] else settings.steady_seconds
            track.confirmed |= bool(age >= max(settings.confirm_seconds, wait))

    def _start_tracks(
        self, matches: Matches, found: Detections, opening: bool, camera: CameraMotion | None
    ) -> None:
        boxes_xyxy, strong, _, may_start = found
        free = may_start.copy()
        free[list(matches.values())] = False
        free &= ~self._holds_someone_missing(boxes_xyxy, matches)
        # Nobody in a first frame has a past, and in a time-lapse they may have no future.
        trusted = opening or self._step >= _SPARSE_SECONDS or self.settings.confirm_seconds == 0
        for index in np.flatnonzero(free & strong).tolist():
            matches[self._start(index, found, trusted)] = index
        weak = np.flatnonzero(free & ~strong)
        if len(weak):
            inside = share_inside(boxes_xyxy[weak, None], boxes_of(matches))
            weak = weak[inside.max(axis=1, initial=0) < _PIECE_SHARE]
        steady = self._faint.update(boxes_xyxy[weak], self._time, camera.matrix if camera else None)
        for index in weak[steady].tolist():
            matches[self._start(index, found, confirmed=True)] = index

    def _holds_someone_missing(self, boxes_xyxy: Array, matches: Matches) -> Array:
        """(N,) bool: boxes that join someone just missed with whatever is above or beside them.

        A newcomer who hides them would be nearer, and so have lower feet.
        """
        missing_xyxy = boxes_of(
            track
            for track in self._tracks
            if track.confirmed and not track.rejected and track not in matches
            if track.seconds_lost(self._time) <= _SETTLE_SECONDS
        )[:, None]
        heights = missing_xyxy[..., 3] - missing_xyxy[..., 1]
        is_level = np.abs(missing_xyxy[..., 3] - boxes_xyxy[:, 3]) < _SAME_FEET * heights
        return (is_level & (share_inside(missing_xyxy, boxes_xyxy) > _PIECE_SHARE)).any(axis=0)

    def _start(self, index: int, found: Detections, confirmed: bool) -> TrackState:
        boxes_xyxy, strong, appearances, _ = found
        box = boxes_xyxy[index]
        cut = _NO_CUT
        if not self._whole_boxes:
            near = boxes_xyxy[strong & (shared_area(boxes_xyxy, reach_of(box)) > 0)]
            nearer = [other for other in near if feet_lead(other, box) > 0]
            box, cut = first_whole_box(box, np.vstack([*nearer, self._outside]))
        self._last_id += 1
        track = TrackState(
            self._last_id,
            BoxFilter(box, cut, self.settings, self._usual_pace),
            first_time=self._time,
            last_time=self._time,
            confirmed=confirmed,
            appearance=None if appearances is None else appearances[index].copy(),
        )
        self._tracks.append(track)
        return track

    def _welcome_back(self, matches: Matches) -> dict[int, int]:
        """Newcomers who clearly look like someone who has gone take that person's id."""
        replaced = {}
        for track in matches:
            is_new = self._time - track.first_time <= _RETURN_WINDOW_SECONDS
            lost = (t for t in self._tracks if t.confirmed and t.missed and t not in matches)
            if is_new and (earlier := self._departed.take(track, lost)):
                self._tracks = [other for other in self._tracks if other is not earlier]
                replaced[earlier.id] = track.id
                track.id = earlier.id
                track.first_time = earlier.first_time
                track.confirmed = True
        return replaced

    def _report(self, matches: Matches, replaced: dict[int, int]) -> list[Track]:
        settings = self.settings
        blockers = blockers_among(self._tracks, matches)
        reports, gone = [], []
        for track in self._tracks:
            state: State | None = "detected"
            if track not in matches:
                track.missed += 1
                track.updates_unseen += 1
                inside = 1 - share_inside(track.motion.box_xyxy, self._outside).sum()
                expired = self._time - track.last_time > settings.confirm_seconds
                if inside <= 0 or (expired and not track.confirmed):
                    gone.append(track)
                    continue
                cover = covered_share(track.motion.box_xyxy, boxes_of(blockers[track]))
                track.seconds_in_open += 0 if cover >= settings.hidden_cover else self._step
                state = state_when_missed(track, cover, inside, self._time, settings)
            if state:
                found = matches.get(track), blockers[track], replaced.get(track.id)
                reports.append(report(track, state, *found, self._time, self._stride_margin))
        self._retire(gone)
        self._forget_order()
        return reports

    def _forget_order(self) -> None:
        """An order holds only while two people overlap."""
        by_id = {track.id: track for track in self._tracks}
        for track in self._tracks:
            track.in_front_of = {
                other: order
                for other, order in track.in_front_of.items()
                if other in by_id
                and shared_area(track.motion.box_xyxy, by_id[other].motion.box_xyxy)
            }
