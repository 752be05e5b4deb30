"""The `scene` job: a page on which to draw a scene file."""

import base64
from contextlib import closing
from pathlib import Path

import cv2

from stream_app.config import LiveSettings
from stream_app.core.errors import InputError
from stream_app.measures.scene_file import SceneFile, read_scene
from stream_app.report.templating import render, save
from stream_app.results import publish
from stream_app.video.sources import open_source
from stream_app.video.span import Span

_MARK = '<meta name="generator" content="stream-app scene">'


def write_page(
    source: str, span: Span, scene_path: Path | None, output: Path, live: LiveSettings
) -> None:
    """A scene file that does not exist yet only lends its name."""
    publish.check_outside(output)
    if output.exists() and _MARK.encode() not in _head(output):
        raise InputError(f"{output} is not a page that `scene` wrote. Choose another file.")
    scene = read_scene(scene_path) if scene_path and scene_path.exists() else SceneFile()
    with closing(open_source(source, None, live)) as opened, closing(opened.frames(span)) as frames:
        if (frame := next(frames, None)) is None:
            raise InputError(f"{opened.name} has no frame at --start.")
    height, width = frame.image.shape[:2]
    scene.check_fits(width, height)
    page = render(
        "scene.html",
        title=opened.name,
        file_name=scene_path.name if scene_path else "scene.toml",
        scene=scene.model_dump(mode="json") | {"size": [width, height]},
        jpeg=base64.b64encode(cv2.imencode(".jpg", frame.image)[1].data).decode(),
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    save(output, page)


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1000)
