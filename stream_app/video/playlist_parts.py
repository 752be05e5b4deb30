"""Fetching the playlists and segments of HLS and DASH for FFmpeg, with certificates checked."""

import io
import re
import ssl
from collections.abc import Mapping
from http.client import HTTPException
from urllib import request
from urllib.error import HTTPError
from urllib.parse import unquote, urljoin, urlsplit

import certifi

from stream_app.core.errors import InputError

MAX_PART_BYTES = 256 << 20
# In an HLS playlist: a line that is no tag, or a tag's URI.
_LINK = re.compile(rb'^[^#\s]\S*|(?<=URI=")[^"]*', re.MULTILINE)


class PartError(InputError):
    """Its message never holds an address."""


class Parts:
    """The login in `address` goes to that host alone."""

    def __init__(self, address: str, timeout: float) -> None:
        self._timeout = timeout
        logins = request.HTTPPasswordMgrWithDefaultRealm()
        parts = urlsplit(address)
        if parts.username:
            host = urljoin(_without_login(address), "/")
            logins.add_password(None, host, unquote(parts.username), unquote(parts.password or ""))
        self._opener = request.OpenerDirector()
        for handler in (
            request.ProxyHandler(),
            request.HTTPHandler(),
            request.HTTPSHandler(context=ssl.create_default_context(cafile=certifi.where())),
            request.HTTPRedirectHandler(),
            request.HTTPCookieProcessor(),
            request.HTTPDigestAuthHandler(logins),
            request.HTTPBasicAuthHandler(logins),
            request.HTTPErrorProcessor(),
            request.HTTPDefaultErrorHandler(),
            request.UnknownHandler(),
        ):
            self._opener.add_handler(handler)

    def open(self, address: str, _: int, options: Mapping[str, str]) -> io.BytesIO:
        """PyAV's `io_open`."""
        if address.startswith("crypto"):
            raise PartError("its segments are encrypted, which needs live.verify_tls=false")
        try:
            return self._fetch(_without_login(address), options)
        except HTTPError as error:
            cause = f"a part of it answers {error.code}"
        except (OSError, HTTPException, ValueError) as error:
            untrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
            cause = "a certificate is not trusted" if untrusted else "a part of it does not arrive"
        raise PartError(cause)

    def _fetch(self, address: str, options: Mapping[str, str]) -> io.BytesIO:
        first = int(options.get("offset", 0))
        headers = {}
        if "end_offset" in options:
            headers["Range"] = f"bytes={first}-{int(options['end_offset']) - 1}"
        with self._opener.open(request.Request(address, None, headers), None, self._timeout) as got:
            data = got.read(MAX_PART_BYTES + 1)
        if len(data) > MAX_PART_BYTES:
            raise PartError(f"a segment is over the limit of {MAX_PART_BYTES >> 20} MiB")
        if data.startswith(b"#EXTM3U"):
            # FFmpeg does not learn of a redirect, against which relative links must be read.
            data = _LINK.sub(lambda link: urljoin(got.url.encode(), link[0]), data)
        return _Slice(data, first if got.status == 206 else 0)


class _Slice(io.BytesIO):
    """A range of a file, in which FFmpeg seeks as in the whole."""

    def __init__(self, data: bytes, first: int) -> None:
        super().__init__(data)
        self._first = first

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        shift = self._first if whence == io.SEEK_SET else 0
        return super().seek(max(offset - shift, 0) if shift else offset, whence) + self._first

    def tell(self) -> int:
        return super().tell() + self._first


def _without_login(address: str) -> str:
    parts = urlsplit(address)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
