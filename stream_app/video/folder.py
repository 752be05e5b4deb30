"""A folder of images as a video."""

import configparser
import logging
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import numpy as np

from stream_app.core.errors import InputError
from stream_app.core.limits import check_frame_size
from stream_app.core.records import Frame
from stream_app.formats.images import list_images, read_image
from stream_app.formats.text import read_text
from stream_app.video.source import ASSUMED_FPS, Source
from stream_app.video.span import Span

log = logging.getLogger(__name__)


class FrameFolder(Source):
    """Images in natural order. A MOTChallenge sequence, or its `img1`, has its own frame rate."""

    def __init__(self, path: Path, fps: float | None) -> None:
        self.path = path
        self.name = path.absolute().name
        self.location = str(path.absolute())
        self.images = frame_files(path)
        if not self.images:
            raise InputError(f"{path} holds no images. Give a folder of frames or a video file.")
        self.frame_count = len(self.images)
        with suppress(InputError):
            self.pixels = read_image(self.images[0])[..., 0].size
        fps = fps or sequence_fps(path.absolute().parent if path.name == "img1" else path)
        if fps is None:
            log.warning("Assuming %g frames per second; give --fps to change that.", ASSUMED_FPS)
        self.fps = fps or ASSUMED_FPS

    def frame_names(self) -> list[str | None]:
        return [path.name for path in self.images]

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        trouble = None
        for time, index in span.select((n / self.fps, n) for n in range(len(self.images))):
            try:
                image = read_image(self.images[index])
            except InputError as error:
                trouble = trouble or error
            else:
                check_frame_size(image.shape[1], image.shape[0], str(self.images[index]))
                yield Frame(index + 1, time, image)
        if trouble:
            raise trouble


def frame_files(folder: Path) -> list[Path]:
    return list_images(folder / "img1" if (folder / "img1").is_dir() else folder)


def sequence_fps(folder: Path) -> float | None:
    """The frame rate in a MOTChallenge `seqinfo.ini`, if the folder has one."""
    path = folder / "seqinfo.ini"
    if not path.is_file():
        return None
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(path))
        fps = parser.getfloat("Sequence", "frameRate")
    except (configparser.Error, ValueError):
        fps = 0
    if not 0 < fps < np.inf:
        raise InputError(
            f"{path} has no positive frameRate under [Sequence]; mend it or give --fps."
        )
    return fps
