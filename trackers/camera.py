"""Estimating the camera's motion between frames, and noticing scene cuts."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import ArrayLike

from trackers.geometry import Array

_WORKING_PIXELS = 384 * 288
_MIN_POINTS = 12
_CHECKED_POINTS = 60
_STAYING_SHARE = 0.7
_WINDOW = (15, 15)
_MAX_ERROR = 18
_STILL_PIXELS = 0.25
_FIXED_AFTER_SECONDS = 0.5
_PASSING_SECONDS = 6.0
_CUT_LIKENESS = 0.3
_QUICK_PIXELS = 12
_OUTRUN_SHARE = 0.3
_BLUR_SECONDS = 0.5
_BLURRED_SHARE = 0.6
_REPEAT_LEVELS = 10
_REPEAT_PIXELS = 3


@dataclass(frozen=True, eq=False)
class CameraMotion:
    """`matrix` is the (2, 3) similarity transform from the last frame's pixels to this one's.

    A `frozen` picture repeats the last one.
    """

    matrix: Array = field(default_factory=lambda: np.eye(2, 3))
    cut: bool = False
    frozen: bool = False

    @property
    def moved(self) -> bool:
        return bool((self.matrix != np.eye(2, 3)).any())


class CameraEstimator:
    """Follows background corners with Lucas-Kanade flow and fits a similarity by RANSAC."""

    def __init__(self) -> None:
        self._previous: Array | None = None
        self._grey: Array = np.empty((0, 0), dtype=np.uint8)
        self._corners: Array = np.empty((0, 2), dtype=np.float32)
        self._corners_time = -np.inf
        self._still_corners = self._corners[:0]
        self._shape: tuple[int, ...] = ()
        self._still_since: float | None = None
        self._last_still = -np.inf
        self._passing = False
        self._last_motion = CameraMotion()
        self._followed_share = 1.0
        self._sharpness = 0.0
        self._followed_time = -np.inf

    def update(self, image: Array, time: float, people_xyxy: ArrayLike = ()) -> CameraMotion:
        """`image` is BGR. Corners inside the people's boxes are left out."""
        scale = min(1.0, np.sqrt(_WORKING_PIXELS / image[..., 0].size))
        size = [max(8, round(side * scale)) for side in image.shape[1::-1]]
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        while len(grey) > 2 * size[1]:
            grey = cv2.pyrDown(grey)
        grey = cv2.resize(grey, size)
        if self._grey.shape == grey.shape and _is_repeat(self._grey, grey):
            return CameraMotion(frozen=True)
        self._grey = grey
        texture = _texture(grey)
        if texture is None:
            # A black frame says nothing. The next one is compared with the last that had detail.
            return CameraMotion()
        last_motion = self._last_motion
        self._last_motion = CameraMotion()
        previous = self._previous
        corners = self._corners
        resized = image.shape != self._shape
        self._previous = texture
        self._shape = image.shape
        if previous is not None and not resized and self._stays_still(previous, texture, time):
            return CameraMotion()
        self._corners = _corners(texture, np.reshape(people_xyxy, (-1, 4)) * scale)
        self._corners_time = time
        self._still_corners = corners[:0]
        if previous is None or resized:
            return CameraMotion(cut=previous is not None)
        was_moving = last_motion.moved
        start, end = self._flow(previous, texture, corners, was_moving)
        if len(start) < max(_MIN_POINTS, 0.08 * len(corners)):
            had_corners = len(corners) >= 2 * _MIN_POINTS
            if had_corners and self._is_blurred(grey, time):
                self._previous = previous
                self._corners = corners
                return CameraMotion()
            # A quick pan that cannot be followed most likely goes on.
            if np.hypot(*last_motion.matrix[:, 2]) * scale > _QUICK_PIXELS:
                return last_motion
            cut = had_corners and _best_likeness(previous, texture) < _CUT_LIKENESS
            return CameraMotion(cut=cut and not self._is_passing(time))
        self._sharpness = _sharpness(grey)
        self._followed_time = time
        still = np.linalg.norm(end - start, axis=1) < _STILL_PIXELS
        if self._is_fixed(still, time):
            self._still_corners = start[still][:: 1 + np.count_nonzero(still) // _CHECKED_POINTS]
            return CameraMotion()
        matrix, agreeing = cv2.estimateAffinePartial2D(start, end, ransacReprojThreshold=1.5)
        if matrix is None or agreeing.sum() < _MIN_POINTS:
            return CameraMotion()
        self._last_motion = CameraMotion(matrix / [1, 1, scale])
        return self._last_motion

    def _flow(
        self, previous: Array, texture: Array, corners: Array, was_moving: bool
    ) -> tuple[Array, Array]:
        """A pan loses the corners at once. Those that a bus has taken bit by bit stay lost."""
        start, end = _follow(previous, texture, corners)
        may_be_pan = was_moving or self._followed_share > _STAYING_SHARE
        self._followed_share = len(start) / max(len(corners), 1)
        if self._followed_share >= _OUTRUN_SHARE or not may_be_pan:
            return start, end
        shifted = _follow_after_shift(previous, texture, corners)
        return shifted if len(shifted[0]) > len(start) else (start, end)

    def _stays_still(self, previous: Array, texture: Array, time: float) -> bool:
        """The quick way for a fixed camera: a few corners that stood still, checked one way."""
        corners = np.ascontiguousarray(self._still_corners)
        if len(corners) < _MIN_POINTS or time - self._corners_time >= _FIXED_AFTER_SECONDS:
            return False
        moved, _, error = cv2.calcOpticalFlowPyrLK(
            previous, texture, corners, None, winSize=_WINDOW, maxLevel=0
        )  # type: ignore[call-overload]
        unmoved = np.linalg.norm(moved - corners, axis=1) < _STILL_PIXELS
        if np.mean(unmoved & (error.ravel() < _MAX_ERROR)) <= _STAYING_SHARE:
            return False
        self._last_still = time
        return True

    def _is_blurred(self, grey: Array, time: float) -> bool:
        """A smeared picture is passed over, and the next is compared with the last sharp one."""
        is_brief = time - max(self._followed_time, self._last_still) <= _BLUR_SECONDS
        return is_brief and _sharpness(grey) < _BLURRED_SHARE * self._sharpness

    def _is_passing(self, time: float) -> bool:
        return self._passing and time - self._last_still < _PASSING_SECONDS

    def _is_fixed(self, still: Array, time: float) -> bool:
        """A camera sets every corner moving at once. A bus takes them over bit by bit."""
        share = still.mean()
        if share > 0.8:
            self._still_since = time if self._still_since is None else self._still_since
            self._last_still = time
            self._passing = False
            return True
        settled = self._still_since is not None and time - self._still_since >= _FIXED_AFTER_SECONDS
        if settled and share > 0.3:
            self._last_still = time
            self._passing = bool(self._passing or share < 0.6)
            return True
        if self._is_passing(time):
            return True
        self._still_since = None
        self._passing = False
        return False


def _sharpness(grey: Array) -> float:
    return cv2.norm(cv2.Laplacian(grey, cv2.CV_16S), cv2.NORM_L1)


def _is_repeat(previous: Array, current: Array) -> bool:
    """An encoder goes on refining a repeated picture, so small differences remain."""
    changed = np.count_nonzero(cv2.absdiff(previous, current) > _REPEAT_LEVELS)
    return bool(changed <= _REPEAT_PIXELS)


def _texture(grey: Array) -> Array | None:
    """Local contrast, which a change of light leaves alone. None if there is no detail."""
    detail: Array = cv2.subtract(grey, cv2.boxFilter(grey, cv2.CV_32F, _WINDOW), dtype=cv2.CV_32F)
    spread: Array = cv2.blur(detail * detail, _WINDOW)
    np.sqrt(np.abs(spread, out=spread), out=spread)
    if np.count_nonzero(spread > 2) < 0.02 * spread.size:
        return None
    spread += 0.3 * cv2.mean(spread)[0] + 1
    detail /= spread
    return cv2.addWeighted(detail, 48, detail, 0, 128, dtype=cv2.CV_8U)


def _corners(texture: Array, people_xyxy: Array) -> Array:
    allowed = np.full(texture.shape, 255, dtype=np.uint8)
    for x1, y1, x2, y2 in np.maximum(people_xyxy, 0).astype(int):
        allowed[y1 : y2 + 1, x1 : x2 + 1] = 0
    found = cv2.goodFeaturesToTrack(texture, 200, 0.05, 10, mask=allowed, blockSize=5)
    return np.empty((0, 2), dtype=np.float32) if found is None else found.reshape(-1, 2)


def _follow(previous: Array, current: Array, corners: Array) -> tuple[Array, Array]:
    """The corners that can be followed there and back to a similar patch, and where they went."""
    if len(corners) == 0:
        return corners, corners
    moved, found, error = cv2.calcOpticalFlowPyrLK(
        previous, current, corners, None, winSize=_WINDOW
    )  # type: ignore[call-overload]
    back, _, _ = cv2.calcOpticalFlowPyrLK(current, previous, moved, None, winSize=_WINDOW)  # type: ignore[call-overload]
    good = (
        (found.ravel() == 1)
        & (error.ravel() < _MAX_ERROR)
        & (np.linalg.norm(back - corners, axis=1) < 1)
    )
    return corners[good], moved[good]


def _follow_after_shift(previous: Array, current: Array, corners: Array) -> tuple[Array, Array]:
    """A quick pan outruns the flow. Phase correlation finds a shift of up to half the picture."""
    found, _ = cv2.phaseCorrelate(previous - np.float32(128), current - np.float32(128))
    shift = np.round(found).astype(np.float32)
    if np.hypot(*shift) < _QUICK_PIXELS:
        return corners[:0], corners[:0]
    shifted = np.roll(previous, shift[::-1].astype(int), axis=(0, 1))
    start, end = _follow(shifted, current, corners + shift)
    return start - shift, end


def _best_likeness(previous: Array, current: Array) -> float:
    """How well the middle of one picture matches anywhere in the other: a jerk is not a cut."""
    small = [cv2.resize(t, (96, 72), interpolation=cv2.INTER_AREA) for t in (previous, current)]
    return float(cv2.matchTemplate(small[1], small[0][14:58, 22:74], cv2.TM_CCOEFF_NORMED).max())
