"""Telling which files are videos."""

from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.formats import images
from stream_app.video.decoding import main_stream
from stream_app.video.file import OnDisk

# A file with one of these names counts even if it is broken, so that it is reported.
_VIDEO_NAMES = (
    "3gp asf avi dav dv flv 264 265 h264 h265 hevc m2ts m4v mjpeg mjpg mkv mov mp4 mpeg mpg mts "
    "mxf ogv ts vob webm wmv y4m"
)
_VIDEO_SUFFIXES = {f".{name}" for name in _VIDEO_NAMES.split()}
# Datasets hold these by the thousand. A playlist's parts are found on their own.
_OTHER_SUFFIXES = images.SUFFIXES | {".csv", ".json", ".jsonl", ".txt", ".xml", ".m3u8", ".mpd"}


def is_video(path: Path) -> bool:
    """By its name or, failing that, by its content. A single picture is none."""
    suffix = path.suffix.lower()
    if suffix in _VIDEO_SUFFIXES:
        return True
    if suffix in _OTHER_SUFFIXES or not path.is_file():
        return False
    try:
        with OnDisk(path).open() as container:
            stream = main_stream(container, path.name)
            is_picture = container.format.name.endswith(("_pipe", "image2")) or stream.frames == 1
            return bool(stream.codec_context.width) and not is_picture
    except InputError:
        return False
