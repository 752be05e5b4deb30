"""A heat map and a plot of paths, on the picture and from above."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.measures.paths import RATE, Path
from stream_app.measures.scene_file import SceneFile

MAX_DRAWN_PATHS = 2000
_CELLS = 240
_BLUR_CELLS = 3.0
# From above, the view leaves out this share of the points at each side: they lie near the horizon.
_FAR_SHARE = 0.002
_MARGIN_METRES = 1.5
_INCHES = 9.0


class Footprints:
    """What the plots need of any number of paths, in bounded memory."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.seconds = np.zeros((height, width), np.float32)
        self.paths: list[Array] = []
        self._count = 0
        self._spacing = 1

    def add(self, path: Path) -> None:
        x, y = path.feet.T.astype(int)
        inside = (x >= 0) & (x < self.size[0]) & (y >= 0) & (y < self.size[1])
        np.add.at(self.seconds, (y[inside], x[inside]), 1 / RATE)
        if self._count % self._spacing == 0:
            self.paths.append(path.steady_feet.astype(np.float32))
        self._count += 1
        if len(self.paths) > MAX_DRAWN_PATHS:
            self.paths = self.paths[::2]
            self._spacing *= 2


def plots(footprints: Footprints, scene: SceneFile, picture: Image) -> Iterator[tuple[str, Image]]:
    """Each plot's name and picture."""
    rows, columns = np.nonzero(footprints.seconds)
    places = np.column_stack([columns, rows]) + 0.5
    seconds = footprints.seconds[rows, columns]
    view = _View(scene, picture, np.array([0, 0, *footprints.size]), from_above=False)
    yield "heat_map", view.heat_map(places, seconds)
    yield "paths", view.paths(footprints.paths)
    if scene.ground:
        metres = np.vstack([scene.ground.plane.to_metres(places), scene.ground.metres])
        low, high = np.nanquantile(metres, [_FAR_SHARE, 1 - _FAR_SHARE], axis=0)
        extent = np.concatenate([low - _MARGIN_METRES, high + _MARGIN_METRES])
        view = _View(scene, picture, extent, from_above=True)
        yield "heat_map_above", view.heat_map(places, seconds)
        yield "paths_above", view.paths(footprints.paths)


class _View:
    """`extent` is the box that is shown: in pixels or, from above, in metres."""

    def __init__(self, scene: SceneFile, picture: Image, extent: Array, from_above: bool) -> None:
        self._scene = scene
        self._extent = extent
        self._ground = scene.ground.plane if scene.ground and from_above else None
        self._sides = extent[2:] - extent[:2]
        self._picture = self._rectified(picture) if self._ground else picture

    def heat_map(self, places: Array, seconds: Array) -> Image:
        figure, axes = self._figure()
        cells = np.ceil(self._sides / self._sides.max() * _CELLS).astype(int)
        x, y = np.nan_to_num(self._shown(places), nan=-1e12).T
        bounds = self._extent.reshape(2, 2).T
        heat = np.histogram2d(x, y, cells, bounds, weights=seconds)[0].T
        heat = cv2.GaussianBlur(heat, (0, 0), _BLUR_CELLS) * cells.prod() / self._sides.prod()
        unit, per = ("square metre", 1) if self._ground else ("100 x 100 pixels", 1e4)
        peak = max(heat.max() * per, 1e-9)
        opacity = np.sqrt(heat * per / peak).clip(0, 0.4) * 2
        drawn = axes.imshow(
            heat * per, "turbo", vmin=0, vmax=peak, alpha=opacity, **self._placing()
        )
        figure.colorbar(drawn, shrink=0.7, label=f"Person-seconds per {unit}")
        return self._finished(figure, axes)

    def paths(self, paths: Sequence[Array]) -> Image:
        from matplotlib.collections import LineCollection

        figure, axes = self._figure()
        shown = [self._shown(path) for path in paths]
        colours = [f"C{index % 10}" for index in range(len(shown))]
        opacity = float(np.clip(60 / max(len(shown), 1), 0.15, 1))
        axes.add_collection(LineCollection(shown, colors=colours, linewidths=1.4, alpha=opacity))
        ends = np.reshape([path[-1] for path in shown], (-1, 2))
        axes.scatter(*ends.T, s=14, c=colours, alpha=opacity)
        return self._finished(figure, axes)

    def _shown(self, pixels: Array) -> Array:
        return self._ground.to_metres(pixels) if self._ground else pixels

    def _rectified(self, picture: Image) -> Image:
        assert self._ground
        scale = 900 / self._sides.max()
        left, top = self._extent[:2] * scale
        warp = np.array([[scale, 0, -left], [0, scale, -top], [0, 0, 1]]) @ self._ground.homography
        size = np.ceil(self._sides * scale).astype(int).tolist()
        return cv2.warpPerspective(picture, warp, size, borderValue=(255, 255, 255))

    def _placing(self) -> dict[str, Any]:
        return {"origin": "lower", "extent": self._extent[[0, 2, 1, 3]].tolist()}

    def _figure(self) -> tuple[Any, Any]:
        from matplotlib.figure import Figure  # Slow to import.

        height = float(np.clip(_INCHES * self._sides[1] / self._sides[0], 3, _INCHES))
        figure = Figure(figsize=(_INCHES, 0.9 * height), dpi=100, layout="constrained")
        axes = figure.subplots()
        grey = cv2.cvtColor(self._picture, cv2.COLOR_BGR2GRAY)
        axes.imshow(grey, "gray", vmin=-140, vmax=270, **self._placing())
        return figure, axes

    def _finished(self, figure: Any, axes: Any) -> Image:
        from matplotlib.backends.backend_agg import FigureCanvasAgg

        outlines = {name: line.points for name, line in self._scene.lines.items()}
        outlines |= {name: [*z.points, z.points[0]] for name, z in self._scene.zones.items()}
        for name, points in outlines.items():
            shown = self._shown(np.array(points))
            axes.plot(*shown.T, color="black", linewidth=1.2)
            axes.annotate(name, shown[0], (4, 4), textcoords="offset points", parse_math=False)
        left, top, right, bottom = self._extent
        if self._ground:
            axes.set(xlim=(left, right), ylim=(top, bottom), xlabel="x, metres", ylabel="y, metres")
        else:
            axes.set(xlim=(left, right), ylim=(bottom, top), xticks=[], yticks=[])
        canvas = FigureCanvasAgg(figure)
        # A name may have letters that the font lacks.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            canvas.draw()
        return cv2.cvtColor(np.asarray(canvas.buffer_rgba()), cv2.COLOR_RGBA2BGR)
