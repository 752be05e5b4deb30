"""Opening a stream by its address. FFmpeg's errors repeat the address, so none gets out of here."""

import warnings
from contextlib import suppress
from typing import Any

import av
import certifi

from stream_app.config import LiveSettings
from stream_app.core.addresses import public_name
from stream_app.core.errors import InputError
from stream_app.video.decoding import main_stream
from stream_app.video.playlist_parts import PartError, Parts

SCHEMES = ("rtsp", "rtsps", "http", "https", "rtmp", "rtmps")
# Not `file`: a server's playlist must not make us read the disk.
_PROTOCOLS = ",".join((*SCHEMES, "tcp", "tls", "udp", "rtp", "crypto", "httpproxy"))
# Formats that open further addresses, to which FFmpeg does not pass on `tls_verify`.
_PLAYLISTS = {"hls", "dash", "concat", "webm_dash_manifest"}
# A camera may send its next key frame only after some seconds.
_LEAST_OPEN_SECONDS = 10.0

# Every protocol's options are given, since an address may redirect to another.
warnings.filterwarnings("ignore", category=av.error.UnusedOptionWarning, module=__name__)


class Stream:
    def __init__(self, address: str, settings: LiveSettings) -> None:
        scheme, _, rest = address.strip().partition(":")
        self.name = public_name(address)
        self._settings = settings
        self._address = f"{scheme.lower()}://" + rest.lstrip("/\\")
        if scheme.lower() not in SCHEMES:
            raise InputError(f"{scheme}:// cannot be read. Give one of {', '.join(SCHEMES)}.")

    def open(self) -> Any:
        try:
            return self._open()
        except av.FFmpegError as error:
            silent = isinstance(error, av.ExitError | av.InvalidDataError)
            cause = "it sends no video" if silent else error.strerror
        except PartError as error:
            cause = str(error)
        raise InputError(
            f"Cannot open {self.name} ({cause}). Check the address, the password and the network."
        )

    def _open(self) -> Any:
        options = {
            "protocol_whitelist": _PROTOCOLS,
            # UDP loses packets, and with them pictures, whenever the processor is busy.
            "rtsp_flags": "prefer_tcp",
            "analyzeduration": "1000000",
            "tls_verify": str(int(self._settings.verify_tls)),
            "ca_file": certifi.where(),
        }
        if not self.name.startswith("http"):
            return self._open_with(options)
        # A slow MJPEG camera would take many seconds to show a rate, which FFmpeg then makes up.
        options["fpsprobesize"] = "0"
        if not self._settings.verify_tls:
            return self._open_with(options)
        formats = ",".join(sorted(av.formats_available - _PLAYLISTS))
        # This is how FFmpeg refuses a format that is not on the list.
        with suppress(av.ArgumentError):
            return self._open_with(options | {"format_whitelist": formats})
        parts = Parts(self._address, self._settings.stall_seconds)
        options |= {"format_whitelist": f"{formats},hls,dash", "http_persistent": "0"}
        return self._open_with(options, io_open=parts.open)

    def _open_with(self, options: dict[str, str], **more: Any) -> Any:
        stall = self._settings.stall_seconds
        timeout = min(2 * stall, max(stall, _LEAST_OPEN_SECONDS)), stall
        container = av.open(self._address, container_options=options, timeout=timeout, **more)
        if container.format.name in _PLAYLISTS:
            _keep_one_rendition(container, self.name)
        return container

    def is_recording(self, container: Any) -> bool:
        """A web server's file of known length is read whole, like one on disk."""
        if not self.name.startswith("http") or container.format.name == "mpjpeg":
            return False
        has_size = container.format.name not in _PLAYLISTS and (container.size or 0) > 0
        return has_size or bool(container.duration)


def _keep_one_rendition(container: Any, name: str) -> None:
    """FFmpeg downloads every rendition of which any stream is wanted."""
    video = main_stream(container, name)
    rendition = video.metadata.get("variant_bitrate")
    for stream in container.streams:
        is_its_sound = stream.metadata.get("variant_bitrate") in (rendition, None)
        if stream is not video and not (stream.type == "audio" and is_its_sound):
            stream.discard = av.stream.Discard.all
