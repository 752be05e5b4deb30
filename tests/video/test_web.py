"""Streams over HTTP. Every server here is the test's own, on loopback."""

import base64
import functools
import http.server
import ssl
import threading
import time
from contextlib import closing, contextmanager, suppress

import certifi
import cv2
import pytest
import trustme

from stream_app.core.errors import InputError
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import texture
from tests.video.test_real_files import encode, moving


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def serving(folder, handler=Files, authority=None):
    handler = functools.partial(handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked = []
        server.address = f"{'https' if authority else 'http'}://127.0.0.1:{server.server_port}"
        if authority:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield server
        finally:
            server.shutdown()


def playlist(path, shape=(96, 128), **options):
    images = [cv2.resize(image, shape[::-1]) for image in moving(100)]
    options = {"hls_time": "0.4", "hls_list_size": "0", **options}
    return encode(path, images, options={"g": "10"}, container_options=options)


@pytest.mark.parametrize("is_trusted", [True, False])
def test_the_certificates_of_hls_segments_are_checked(tmp_path, monkeypatch, is_trusted):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setattr(certifi, "where", lambda: str(tmp_path / "trusted.pem"))
    with (
        serving(tmp_path, authority=authority) as lists,
        serving(tmp_path, authority=authority if is_trusted else trustme.CA()) as segments,
    ):
        playlist(tmp_path / "a.m3u8", hls_base_url=f"{segments.address}/")
        if is_trusted:
            assert len(list(open_source(f"{lists.address}/a.m3u8").frames())) == 100
        else:
            with pytest.raises(InputError, match="not trusted"):
                open_source(f"{lists.address}/a.m3u8")
            assert not segments.asked


class Guarded(Files):
    """Wants a login, has moved its playlist, and serves ranges."""

    def do_GET(self):
        if self.headers["Authorization"] != f"Basic {base64.b64encode(b'me:s@cret').decode()}":
            self._answer(401, {"WWW-Authenticate": 'Basic realm="camera"'})
        elif self.path == "/old/a.m3u8":
            self._answer(302, {"Location": "/a.m3u8"})
        elif "m3u8" not in self.path and (wanted := self.headers["Range"]):
            first, last = map(int, wanted.removeprefix("bytes=").split("-"))
            with open(self.translate_path(self.path), "rb") as file:  # noqa: PTH123
                self._answer(206, {}, file.read()[first : last + 1])
        else:
            super().do_GET()

    def _answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"hls_flags": "single_file"},
        {"hls_segment_type": "fmp4"},
        {"hls_segment_type": "fmp4", "hls_flags": "single_file"},
    ],
)
def test_hls_behind_a_login_and_a_redirect(tmp_path, options):
    playlist(tmp_path / "a.m3u8", **options)
    with serving(tmp_path, Guarded) as server:
        address = server.address.replace("://", "://me:s%40cret@")
        assert len(list(open_source(f"{address}/old/a.m3u8").frames())) == 100


def test_a_playlist_without_an_end_is_live(tmp_path):
    playlist(tmp_path / "a.m3u8", hls_flags="omit_endlist")
    with serving(tmp_path) as server, closing(open_source(f"{server.address}/a.m3u8")) as source:
        assert (source.live, len(list(source.frames(Span(max_frames=2))))) == (True, 2)


def test_one_rendition_is_downloaded(tmp_path):
    lines = ["#EXTM3U"]
    for name, shape in (("small", (48, 64)), ("large", (96, 128))):
        playlist(tmp_path / f"{name}.m3u8", shape)
        lines += [f"#EXT-X-STREAM-INF:BANDWIDTH={shape[0]}000", f"{name}.m3u8"]
    (tmp_path / "all.m3u8").write_text("\n".join(lines) + "\n")
    with serving(tmp_path) as server:
        frames = list(open_source(f"{server.address}/all.m3u8").frames())
    assert (len(frames), frames[0].image.shape[0]) == (100, 96)
    assert "/large9.ts" in server.asked
    assert "/small9.ts" not in server.asked


@pytest.mark.parametrize("name", ["a.ts", "a.h264", "a.flv"])
def test_a_file_that_does_not_tell_its_duration_ends(tmp_path, name):
    encode(tmp_path / name, moving(30))
    with serving(tmp_path) as server:
        source = open_source(f"{server.address}/{name}")
        assert (source.live, len(list(source.frames()))) == (False, 30)


class Sizeless(Files):
    def send_header(self, name, value):
        if name != "Content-Length":
            super().send_header(name, value)


def test_a_file_of_unknown_length_does_not_loop(tmp_path):
    encode(tmp_path / "a.ts", moving(30))
    with (
        serving(tmp_path, Sizeless) as server,
        closing(open_source(f"{server.address}/a.ts")) as source,
        pytest.raises(InputError, match="Download it"),
    ):
        list(source.frames(Span(end=20)))


class SlowCamera(Files):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            for seed in range(8):
                jpeg = cv2.imencode(".jpg", texture(seed))[1].tobytes()
                head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                self.wfile.write(head.encode() + jpeg + b"\r\n")
                time.sleep(1.6)


def test_a_slow_mjpeg_camera_has_no_outages(tmp_path):
    with serving(tmp_path, SlowCamera) as server, closing(open_source(server.address)) as source:
        times = [frame.time for frame in source.frames(Span(max_frames=4))]
        assert (source.live, source.outages) == (True, ())
    assert times[3] - times[2] == pytest.approx(1.6, abs=0.5)
