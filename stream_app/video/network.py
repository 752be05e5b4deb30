"""Opening a stream by its address. FFmpeg's errors repeat the address, so none gets out of here."""

from typing import Any

import av
import certifi

from stream_app.config import LiveSettings
from stream_app.core.addresses import public_name
from stream_app.core.errors import InputError

SCHEMES = ("rtsp", "rtsps", "http", "https", "rtmp", "rtmps")
# Not `file`: a server's playlist must not make us read the disk.
_PROTOCOLS = ",".join((*SCHEMES, "tcp", "tls", "udp", "rtp", "crypto", "httpproxy"))
# A camera may send its next key frame only after some seconds.
_LEAST_OPEN_SECONDS = 10.0


class Stream:
    def __init__(self, address: str, settings: LiveSettings) -> None:
        scheme, _, rest = address.strip().partition(":")
        self.name = public_name(address)
        self._settings = settings
        self._address = f"{scheme.lower()}://" + rest.lstrip("/\\")
        if scheme.lower() not in SCHEMES:
            raise InputError(f"{scheme}:// cannot be read. Give one of {', '.join(SCHEMES)}.")

    def open(self) -> Any:
        stall = self._settings.stall_seconds
        options = {
            "protocol_whitelist": _PROTOCOLS,
            # UDP loses packets, and with them pictures, whenever the processor is busy.
            "rtsp_flags": "prefer_tcp",
            "analyzeduration": "1000000",
            "tls_verify": str(int(self._settings.verify_tls)),
            "ca_file": certifi.where(),
        }
        timeout = min(2 * stall, max(stall, _LEAST_OPEN_SECONDS)), stall
        try:
            return av.open(
                self._address, container_options=options, timeout=timeout, metadata_errors="replace"
            )
        except av.FFmpegError as error:
            silent = isinstance(error, av.ExitError | av.InvalidDataError)
            cause = "it sends no video" if silent else error.strerror
        raise InputError(
            f"Cannot open {self.name} ({cause}). Check the address, the password and the network."
        )

    def is_recording(self, container: Any) -> bool:
        """A web server's file of known length is read whole, like one on disk."""
        return self.name.startswith("http") and bool(container.duration)
