"""Finding and opening cameras on Linux, macOS and Windows."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import av

from stream_app.config import LiveSettings
from stream_app.core.errors import InputError

DRIVER = {"darwin": "avfoundation", "win32": "dshow"}.get(sys.platform, "v4l2")
_MACOS_SCREEN = "Capture screen"
# AVFMT_FLAG_NONBLOCK, which has no name among the options. A blocking read ignores timeouts.
_NON_BLOCKING = "+4"


def devices() -> list[Any]:
    try:
        found = av.enumerate_input_devices(DRIVER)
    except (av.FFmpegError, ValueError):
        return []
    # v4l2 does not say what its devices give.
    found = [device for device in found if "video" in (device.media_types or ["video"])]
    return [device for device in found if not device.description.startswith(_MACOS_SCREEN)]


def address(device: str) -> str:
    """A device's name as its driver wants it."""
    return {"avfoundation": f"{device}:none", "dshow": f"video={device}"}.get(DRIVER, device)


@dataclass(frozen=True)
class Camera:
    name: str
    device: str | None
    fps: float | None
    settings: LiveSettings

    def open(self) -> Any:
        try:
            if self.device is not None:
                return self._open(self.device)
            cause = "there is none"
        except av.FFmpegError as error:
            cause = str(error.strerror)
        raise InputError(f"Cannot open {self.name} ({cause}). {self._alternatives()}")

    def _open(self, device: str) -> Any:
        # avfoundation's own default, 29.97, is a rate that most cameras refuse.
        fps = self.fps or (30 if DRIVER == "avfoundation" else None)
        wishes = {
            "fflags": _NON_BLOCKING,
            "framerate": fps and f"{fps:g}",
            "video_size": self.settings.size,
            "input_format" if DRIVER == "v4l2" else "pixel_format": self.settings.pixel_format,
        }
        options = {name: str(value).lower() for name, value in wishes.items() if value}
        timeout = 2 * self.settings.stall_seconds, self.settings.stall_seconds
        return av.open(address(device), format=DRIVER, container_options=options, timeout=timeout)

    def _alternatives(self) -> str:
        usable = []
        for index, device in enumerate(devices()):
            if device.name != self.device:
                with suppress(av.FFmpegError), self._open(device.name):
                    number = device.name.removeprefix("/dev/video") if DRIVER == "v4l2" else index
                    usable.append(f"{number} ({device.description})")
        return f"These can be opened: {', '.join(usable)}." if usable else "No other camera opens."


def find(text: str, fps: float | None, settings: LiveSettings) -> Camera | None:
    """The camera with this number, device or name. None if the text does not mean a camera."""
    listed = devices()
    device = None
    if text.isdecimal():
        if DRIVER == "v4l2":
            device = f"/dev/video{text}"
        elif int(text) < len(listed):
            device = listed[int(text)].name
    elif text.startswith("/dev/v") or Path(text).is_char_device():
        device = text
    else:
        wanted = text.casefold()
        named = [d.name for d in listed if wanted in (d.name.casefold(), d.description.casefold())]
        if not named:
            return None
        device = named[0]
    return Camera(f"camera {text}", device, fps, settings)
