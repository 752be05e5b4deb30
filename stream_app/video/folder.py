"""A folder of images as a video."""

import configparser
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import numpy as np

from stream_app.core.errors import InputError
from stream_app.core.limits import check_frame_size
from stream_app.core.records import Frame
from stream_app.formats.images import list_images, read_image
from stream_app.formats.text import read_text
from stream_app.video.source import Source, assumed_fps
from stream_app.video.span import Span


class FrameFolder(Source):
    """Images in natural order. A MOTChallenge sequence, or its `img1`, has its own frame rate."""

    def __init__(self, path: Path, fps: float | None) -> None:
        self.path = path
        self.name = path.absolute().name
        self.location = str(path.absolute())
        self.files = frame_files(path)
        if not self.files:
            raise InputError(f"{path} holds no images. Give a folder of frames or a video file.")
        self.frame_count = len(self.files)
        with suppress(InputError):
            self.pixels = read_image(self.files[0])[..., 0].size
        self.fps = fps or sequence_fps(path) or assumed_fps()
        self.given_fps = self.fps
        self.can_skip = True
        self.duration = len(self.files) / self.fps

    def frame_names(self) -> list[str | None]:
        return [path.name for path in self.files]

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        trouble = None
        for time, index in span.select((n / self.fps, n) for n in range(len(self.files))):
            try:
                image = read_image(self.files[index])
            except InputError as error:
                trouble = trouble or error
            else:
                check_frame_size(image.shape[1], image.shape[0], str(self.files[index]))
                yield Frame(index + 1, time, image)
        if trouble:
            raise trouble


def frame_files(folder: Path) -> list[Path]:
    return list_images(folder / "img1" if (folder / "img1").is_dir() else folder)


def sequence_info(folder: Path) -> Path:
    """Where a MOTChallenge sequence, or its `img1`, would have its `seqinfo.ini`."""
    folder = folder.absolute()
    return (folder.parent if folder.name == "img1" else folder) / "seqinfo.ini"


def sequence_fps(folder: Path) -> float | None:
    path = sequence_info(folder)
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
