"""The scene file: lines, zones and regions in pixels of the upright frame, and the ground."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
import shapely
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.formats.text import in_lower_case, read_toml
from stream_app.measures.ground import Ground

MAX_POINTS = 1000
MAX_SHAPES = 500
# Times are typed with fewer digits than a frame's has.
_SLACK = 1e-4
Points = Annotated[list[tuple[float, float]], Field(max_length=MAX_POINTS)]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, table: Any) -> Any:
        return in_lower_case(table) if isinstance(table, dict) else table


class Line(_Table):
    """`directions` name a crossing to the right, and to the left, of the way along the points."""

    points: Points
    directions: tuple[str, str] = ("right", "left")

    @cached_property
    def shape(self) -> Any:
        return shapely.LineString(self.points)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(set(self.points)) < 2:
            raise ValueError("it needs two or more different points")
        if not self.shape.is_simple:
            raise ValueError("it crosses itself")
        if len(set(self.directions) - {""}) < 2:
            raise ValueError("its directions need two different names")
        return self


class Region(_Table):
    points: Points

    @cached_property
    def shape(self) -> Any:
        polygon = shapely.Polygon(self.points)
        shapely.prepare(polygon)
        return polygon

    def holds(self, points: Array) -> Array:
        """(N,) bool"""
        return shapely.intersects_xy(self.shape, *points.T)

    @cached_property
    def depth(self) -> float:
        """How far inside it anyone can be."""
        return shapely.maximum_inscribed_circle(self.shape).length

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(set(self.points)) < 3 or not self.shape.convex_hull.area:
            raise ValueError("it needs three or more points that are not on one line")
        if not self.shape.is_valid:
            raise ValueError("it crosses itself; list the points in order around it")
        return self


class CoveredRegion(Region):
    """`times` are the seconds between which it is covered."""

    times: tuple[float, float] | None = None

    def applies_between(self, start: float, end: float) -> bool:
        """To a frame that is shown from `start` until `end`."""
        return self.times is None or (
            self.times[0] < end - _SLACK and start <= self.times[1] + _SLACK
        )

    def later_by(self, seconds: float) -> "CoveredRegion":
        times = self.times and (
            round(self.times[0] + seconds, 6),
            round(self.times[1] + seconds, 6),
        )
        return CoveredRegion(points=self.points, times=times)

    @model_validator(mode="after")
    def _check_times(self) -> Self:
        if self.times and self.times[0] >= self.times[1]:
            raise ValueError("its first time must come before its second")
        return self


class GroundPoints(_Table):
    pixels: Points
    metres: Points

    @cached_property
    def plane(self) -> Ground:
        return Ground.fit(np.reshape(self.pixels, (-1, 2)), np.reshape(self.metres, (-1, 2)))

    @model_validator(mode="after")
    def _check(self) -> Self:
        _ = self.plane
        return self


class SceneFile(_Table):
    size: tuple[int, int] | None = None
    lines: dict[str, Line] = Field(default={}, max_length=MAX_SHAPES)
    zones: dict[str, Region] = Field(default={}, max_length=MAX_SHAPES)
    ignore: dict[str, Region] = Field(default={}, max_length=MAX_SHAPES)
    cover: dict[str, CoveredRegion] = Field(default={}, max_length=MAX_SHAPES)
    ground: GroundPoints | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if shared := self.lines.keys() & self.zones.keys():
            raise ValueError(f"'{min(shared)}' names both a line and a zone")
        return self

    def without_cover(self) -> Self:
        return self.model_copy(update={"cover": {}})

    def check_fits(self, width: int, height: int) -> None:
        if self.size and self.size != (width, height):
            raise InputError(
                f"The scene was made for a picture of {self.size[0]}x{self.size[1]}, and this one "
                f"is {width}x{height}. Draw it again with the `scene` command."
            )
        named = {"ground": self.ground.pixels} if self.ground else {}
        for table in ("lines", "zones", "ignore", "cover"):
            named |= {f"{table}.{name}": s.points for name, s in getattr(self, table).items()}
        for name, points in named.items():
            for x, y in points:
                if not (0 <= x <= width and 0 <= y <= height):
                    raise InputError(
                        f"The scene's {name} has the point [{x:g}, {y:g}], which is off the "
                        f"picture of {width}x{height}."
                    )

    def is_ignored(self, boxes_xyxy: Array) -> Array:
        """(N,) bool: the boxes whose centre lies in a region to ignore."""
        ignored = np.zeros(len(boxes_xyxy), dtype=bool)
        for region in self.ignore.values():
            ignored |= region.holds(boxes.centres(boxes_xyxy))
        return ignored


def read_scene(path: Path) -> SceneFile:
    try:
        return SceneFile.model_validate(read_toml(path))
    except ValidationError as error:
        problem = error.errors()[0]
        name = ".".join(str(part) for part in problem["loc"] if isinstance(part, str))
        cause = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            cause = "a scene file has no such key"
        raise InputError(f"{path}{', ' * bool(name)}{name}: {cause}.") from error
