"""The ground plane: from pixels to metres."""

from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core.arrays import Array

# Points lie on one line if they are this many times as long as they are broad.
_COLLINEAR = 200
# Ground that looks this many times smaller than at the given points is as good as the horizon.
_HORIZON = 20


@dataclass(frozen=True, eq=False)
class Ground:
    """`residual` is the root mean square error at the given points, in metres."""

    homography: Array
    residual: float

    @classmethod
    def fit(cls, pixels: Array, metres: Array) -> "Ground":
        """A ValueError says what is wrong with the points."""
        if len(pixels) != len(metres) or len(pixels) < 4:
            raise ValueError("it needs four or more pixels, and as many metres")
        for name, points in (("pixels", pixels), ("metres", metres)):
            if _are_collinear(points):
                raise ValueError(f"its {name} are collinear; give four with no three on one line")
        # OpenCV fits in single precision, which map coordinates would exhaust.
        centre = metres.mean(axis=0)
        found = cv2.findHomography(pixels, metres - centre)[0]
        depths = np.zeros(1) if found is None else _homogeneous(pixels) @ found[2]
        if (depths * depths[0] <= 0).any():
            raise ValueError("its pixels and metres are not in the same order")
        shift = np.array([[1, 0, centre[0]], [0, 1, centre[1]], [0, 0, 1]])
        homography = shift @ found / depths[np.abs(depths).argmin()]
        errors = np.linalg.norm(cls(homography, 0).to_metres(pixels) - metres, axis=1)
        return cls(homography, float(np.sqrt(np.mean(errors**2))))

    def to_metres(self, pixels: Array) -> Array:
        """(N, 2), with NaN for what lies at or above the horizon."""
        mapped = _homogeneous(pixels) @ self.homography.T
        return mapped[:, :2] / np.where(mapped[:, 2:] > 1 / _HORIZON, mapped[:, 2:], np.nan)


def _homogeneous(points: Array) -> Array:
    return np.column_stack([points, np.ones(len(points))])


def _are_collinear(points: Array) -> bool:
    """All of them, or all but one."""
    for left_out in range(len(points)):
        rest = np.delete(points, left_out, axis=0)
        length, breadth = np.linalg.svd(rest - rest.mean(axis=0), compute_uv=False)
        if breadth * _COLLINEAR <= length:
            return True
    return False
