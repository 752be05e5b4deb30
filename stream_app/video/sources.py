"""Telling what a user's SOURCE is, and opening it."""

from pathlib import Path

from stream_app.config import LiveSettings
from stream_app.core.addresses import is_address, without_login
from stream_app.core.errors import InputError
from stream_app.video import cameras, network
from stream_app.video.file import MAX_FPS, VideoFile
from stream_app.video.folder import FrameFolder
from stream_app.video.live import LiveSource
from stream_app.video.source import Source

__all__ = ["Source", "open_source"]


def open_source(
    source: str | Path, fps: float | None = None, live: LiveSettings | None = None
) -> Source:
    """A video, a folder of frames, a camera's index, device or name, or a stream's address."""
    text = str(source)
    live = live or LiveSettings()
    if fps is not None and not 0.001 <= fps <= MAX_FPS:
        raise InputError(f"--fps must be between 0.001 and {MAX_FPS}.")
    if is_address(text):
        stream = network.Stream(text, live)
        container = stream.open()
        if stream.is_recording(container):
            container.close()
            return VideoFile(stream, fps)
        if fps is not None:
            container.close()
            raise InputError("A live stream has its own timing. Drop --fps.")
        return LiveSource(stream, container, live)
    path = Path(source)
    if path.is_dir():
        return FrameFolder(path, fps)
    if path.is_file():
        return VideoFile(path, fps)
    if camera := cameras.find(text, fps, live):
        return LiveSource(camera, camera.open(), live)
    raise InputError(
        f"There is no file, folder or camera {without_login(text)}. Give a video, a folder of "
        "frames, a camera's number or a stream's address."
    )
