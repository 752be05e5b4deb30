"""The tracker: safe tracklets, and the linker without a look-ahead."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from pydantic import TypeAdapter

from trackers.appearance import compare
from trackers.camera import CameraMotion
from trackers.detections import checked
from trackers.ends import IN_VIEW
from trackers.fitted import LinkerModels
from trackers.geometry import Array
from trackers.linker import Linked, Linker, Perhaps
from trackers.samples import Check, TrackletFrame
from trackers.settings import TrackerSettings
from trackers.tracklet import Tracklet
from trackers.tracklets import Identify, Tracklets, TrackletState

State = Literal["detected", "coasting", "hidden"]

_STATE = TypeAdapter(TrackletState)


@dataclass(frozen=True)
class Track:
    """One person at one time.

    Attributes:
        box_xyxy: the whole box, hidden parts included.
        state: `hidden` has someone or something in front of them; `coasting` has not.
        confirmed: whether they are more likely a person than a false detection.
        detection: the index of their box in this update, if they have one.
        blockers: ids of the detected people in front of them.
        seconds_unseen: since they were last detected, sighted or traced.
        replaces: a new track that turned out to be this person, and is gone.
        probability: of being a person.
        tracklet: their last one, by which `Tracker.frame` knows them.
        perhaps: the likeliest earlier id that they have not been given, while they are new.
        has_returned: they have been out of the picture, so no path leads to this box.
    """

    id: int
    box_xyxy: tuple[float, float, float, float]
    state: State
    confirmed: bool
    detection: int | None
    blockers: tuple[int, ...]
    seconds_unseen: float
    replaces: int | None = None
    probability: float = 1.0
    tracklet: int = 0
    perhaps: Perhaps | None = None
    has_returned: bool = False


class Tracker:
    """Ids count from 1, and pass to no other person. `whole_boxes` include hidden parts.

    Trackers that feed one `Linker` in turn must number their tracklets apart, by `first_tracklet`.
    """

    def __init__(
        self,
        settings: TrackerSettings | None = None,
        whole_boxes: bool = False,
        models: LinkerModels | None = None,
        first_tracklet: int = 1,
    ) -> None:
        self.settings = settings or TrackerSettings()
        self.linker = Linker(self.settings, models, whole_boxes)
        self._tracklets = Tracklets(self.settings, whole_boxes)
        self._tracklets.state.last_id = first_tracklet - 1
        self._tracks: dict[int, Track] = {}

    @property
    def frame(self) -> TrackletFrame:
        """The last update's tracklets, with all that was said of them since, for a `Linker`."""
        frame = self._tracklets.frame
        return replace(frame, samples={n: s for n, s in frame.samples.items() if not s.is_latent})

    @property
    def remembered_ids(self) -> set[int]:
        """Everyone who may still be reported. Any other id has ended for good."""
        return set(self.linker.chains)

    @property
    def departed_ids(self) -> set[int]:
        """Those of them who are expected nowhere, and can be known only by their appearance."""
        frame = self._tracklets.frame
        return {
            key
            for key, chain in self.linker.chains.items()
            if chain.tracklet not in frame.alive
            if chain.tail.in_view < IN_VIEW
            or frame.time - chain.last_time > self.settings.memory_seconds
        }

    @property
    def missing(self) -> dict[int, Array]:
        """By id, the predicted boxes of the people who have been missed only for a moment."""
        missed = {each.id: each for each in self._tracklets.state.tracklets if each.missed}
        return {
            key: missed[chain.tracklet].motion.box_xyxy
            for key, chain in self.linker.chains.items()
            if chain.tracklet in missed and self.linker.is_person(chain)
        }

    def update(
        self,
        boxes_xyxy: ArrayLike,
        time: float,
        *,
        scores: ArrayLike | None = None,
        strong: ArrayLike | None = None,
        appearances: ArrayLike | None = None,
        identify: Identify | None = None,
        may_start: ArrayLike | None = None,
        frame_size: tuple[int, int] | None = None,
        camera: CameraMotion | None = None,
    ) -> list[Track]:
        """Take one frame's (N, 4) detections, and return everyone who can be located.

        Args:
            time: in seconds, and never less than the last.
            scores: (N,) from 0 to 1.
            strong: (N,) bool. Weak detections start a track only if they keep coming. By default,
                those whose score reaches `strong_score` are strong.
            appearances: (N, dimensions) unit vectors, or (N, parts, dimensions).
            identify: gives the identity network's vector for a detection's index, when asked.
            may_start: (N,) bool. The other detections can only continue a track.
            frame_size: width and height. Without it, nobody is known to have left the picture.
            camera: its motion since the last update.
        """
        found = checked(
            boxes_xyxy, scores, strong, appearances, may_start, self.settings.strong_score
        )
        tracklets = self._tracklets
        frame = tracklets.update(found, time, frame_size, camera or CameraMotion(), identify)
        known = {
            key: chain.tail.box_xyxy
            for key, chain in self.linker.chains.items()
            if chain.tracklet not in frame.samples
        }
        self.linker.add(frame)
        self._tracks = {}
        for linked in self.linker.release():
            index = tracklets.detections.get(linked.tracklet)
            if index is not None and linked.id in known:
                linked = self._recognised(linked, found.boxes_xyxy[index], known[linked.id])
            self._tracks[linked.id] = _track(linked, index)
        # One that was waiting for its person ends once another has been linked to them.
        tracklets.end(frame.alive - self.linker.tracklets)
        self._note_verdicts()
        return list(self._tracks.values())

    def observe(
        self,
        order: Iterable[tuple[int, int]] = (),
        verdicts: Mapping[int, bool] | None = None,
        checks: Mapping[int, Check] | None = None,
    ) -> None:
        """Take what a closer look at the last frame showed.

        Args:
            order: pairs of ids, front then behind. They overrule the guess from the feet.
            verdicts: whether an id is a person. A rejected track blocks nobody and cannot hide.
            checks: by id, a verifier's word on their detection, which the linker weighs.
        """
        chains = self.linker.chains
        pairs = (
            (chains[a].tracklet, chains[b].tracklet) for a, b in order if {a, b} <= chains.keys()
        )
        self._tracklets.observe_order(pairs)
        samples = self._tracklets.frame.samples
        for key, check in (checks or {}).items():
            chains[key].evidence.add_check(check)
            samples[chains[key].tracklet] = replace(samples[chains[key].tracklet], check=check)
        for key in chains.keys() & (verdicts or {}).keys():
            chains[key].is_vetoed = not (verdicts or {})[key]
        self._note_verdicts()

    def resembles(self, track_id: int, appearance: ArrayLike, slack: float = 0.0) -> bool:
        """Whether an appearance, or its first parts, speaks for being this tracked person's."""
        chain = self.linker.chains.get(track_id)
        if chain is None or chain.appearance is None:
            return False
        model = chain.appearance.parts
        parts = np.reshape(appearance, (1, -1, model.shape[1]))
        similarity, _ = compare(model[None, : parts.shape[1]], parts)
        return bool(similarity[0, 0] >= self.settings.appearance_neutral - slack)

    def sighted(self, track_id: int, visible_xyxy: ArrayLike) -> Track:
        """Take the box of someone who was not detected in the last frame, but shows in it."""
        tracklet = self._tracklet_of(track_id)
        sample = self._tracklets.sighted(tracklet, np.asarray(visible_xyxy, dtype=float))
        self.linker.add_sample(tracklet.id, sample)
        return self._unseen_track(track_id, tracklet, "coasting")

    def traced(self, track_id: int, centre_x: float) -> Track:
        """Take where a little of someone `missing` shows. That keeps them located, as hidden."""
        tracklet = self._tracklet_of(track_id)
        self.linker.add_sample(tracklet.id, self._tracklets.traced(tracklet, centre_x))
        return self._unseen_track(track_id, tracklet, "hidden")

    def snapshot(self) -> dict[str, Any]:
        """After an update: numbers, lists and dictionaries from which `restore` goes on."""
        tracklets = _STATE.dump_python(self._tracklets.state, mode="json")
        return {"tracklets": tracklets, "linker": self.linker.snapshot()}

    def restore(self, data: Mapping[str, Any]) -> None:
        self._tracklets.state = _STATE.validate_python(data["tracklets"])
        self.linker.restore(data["linker"])

    def _recognised(self, linked: Linked, visible_xyxy: Array, known_xyxy: Array) -> Linked:
        tracklet = self._tracklet_of(linked.id)
        sample = self._tracklets.take_size(tracklet, visible_xyxy, known_xyxy)
        self.linker.chains[linked.id].amend(sample)
        return replace(linked, box_xyxy=self.linker.whole_box(sample.box_xyxy, sample.cut))

    def _tracklet_of(self, track_id: int) -> Tracklet:
        chain = self.linker.chains[track_id]
        if tracklet := self._tracklets.get(chain.tracklet):
            return tracklet
        tracklet = self._tracklets.revive((chain.gap or chain.tail).box_xyxy)
        self.linker.continue_as(chain, tracklet.id)
        return tracklet

    def _unseen_track(self, track_id: int, tracklet: Tracklet, state: State) -> Track:
        chain = self.linker.chains[track_id]
        sample = self._tracklets.frame.samples[tracklet.id]
        left, top, right, bottom = self.linker.whole_box(sample.box_xyxy, sample.cut).tolist()
        return Track(
            id=track_id,
            box_xyxy=(left, top, right, bottom),
            state=state,
            confirmed=self.linker.is_person(chain),
            detection=None,
            blockers=self._tracks[track_id].blockers if track_id in self._tracks else (),
            seconds_unseen=0.0,
            probability=self.linker.probability(chain),
            tracklet=tracklet.id,
        )

    def _note_verdicts(self) -> None:
        chains = {chain.tracklet: chain for chain in self.linker.chains.values()}
        for tracklet in self._tracklets.state.tracklets:
            if chain := chains.get(tracklet.id):
                tracklet.is_rejected = not self.linker.is_person(chain)


def _track(linked: Linked, detection: int | None) -> Track:
    state: State = "detected"
    if linked.reason:
        state = "coasting" if linked.reason == "coasting" else "hidden"
    left, top, right, bottom = linked.box_xyxy.tolist()
    return Track(
        id=linked.id,
        box_xyxy=(left, top, right, bottom),
        state=state,
        confirmed=linked.is_person,
        detection=detection,
        blockers=linked.blockers,
        seconds_unseen=linked.seconds_unseen,
        replaces=linked.replaces,
        probability=linked.probability,
        tracklet=linked.tracklet,
        perhaps=linked.perhaps,
        has_returned=linked.has_returned,
    )
