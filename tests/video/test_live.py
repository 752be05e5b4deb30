"""Cameras and streams. Every server here is the test's own, on loopback."""

import functools
import http.server
import json
import shutil
import signal
import socket
import ssl
import subprocess
import threading
import time
import traceback
from contextlib import closing, contextmanager
from types import SimpleNamespace

import av
import numpy as np
import pytest
import trustme

import stream_app
from stream_app.config import LiveSettings
from stream_app.core.addresses import public_name
from stream_app.core.errors import InputError
from stream_app.video import cameras
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, cli, command, read_lines, texture
from tests.rtsp import MEDIAMTX, PASSWORD, Server, free_port, wait_until
from tests.video.test_real_files import encode

PATTERN = "testsrc=size=160x120:rate=25,realtime"


@pytest.fixture
def server(tmp_path_factory):
    if not MEDIAMTX:
        pytest.skip("needs MediaMTX: put mediamtx on the PATH, or set MEDIAMTX")
    made = Server(tmp_path_factory.mktemp("server"))
    yield made
    made.stop()


def line_count(folder):
    path = folder / "results.jsonl"
    return path.read_bytes().count(b"\n") if path.exists() else 0


def outages(folder):
    return json.loads((folder / "run.json").read_text())["outages"]


def test_a_run_outlives_a_stall_a_restart_and_a_new_size(server, tmp_path):
    server.start(lambda n: texture(0, (120, 160)))
    options = "--set", "live.stall_seconds=1", "--set", "live.roll_seconds=4"
    with subprocess.Popen(
        command("run", f"{server.address}?token=t0ken", *options),
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            out = wait_until(lambda: next(tmp_path.glob("runs/*"), None))
            wait_until(lambda: line_count(out) > 5)
            for number, (halt, resume) in enumerate(
                [
                    (server.paused.set, server.paused.clear),
                    (server.stop, lambda: server.start(lambda n: texture(0, (180, 240)))),
                ]
            ):
                halt()
                wait_until(lambda: outages(out)[number:] and outages(out)[-1]["end"] is None)  # noqa: B023
                time.sleep(1)
                before = line_count(out)
                resume()
                wait_until(lambda: line_count(out) > before + 10)  # noqa: B023
            server.stop()
            wait_until(lambda: len(outages(out)) == 3)
        finally:
            process.send_signal(signal.SIGINT)
        printed = process.communicate(timeout=30)[0]
    assert process.returncode == 0, printed
    lines, record = read_lines(out), json.loads((out / "run.json").read_text())
    times = np.array([line["time"] for line in lines])
    assert (lines[0]["width"], lines[-1]["width"], record["completed"]) == (160, 240, True)
    assert [outage["reason"] for outage in record["outages"]] == ["stalled", *["disconnected"] * 2]
    for outage in record["outages"][:2]:
        assert outage["end"] - outage["start"] > 1
        assert not ((times > outage["start"] + 0.01) & (times < outage["end"] - 0.01)).any()
    assert (np.diff(times) > 0).all()
    assert record["counts"]["dropped_frames"] == lines[-1]["frame"] - len(lines)
    shown = []
    for video in record["videos"]:
        with av.open(out / video["file"]) as container:
            shown += [video["start"] + frame.time for frame in container.decode(video=0)]
    assert len(record["videos"]) > 1
    assert len(shown) == len(lines) + 2  # Each outage has its card.
    written = b"".join(path.read_bytes() for path in out.iterdir()) + f"{out} {printed}".encode()
    assert not any(secret.encode() in written for secret in (PASSWORD, "t0ken", "viewer"))


def test_a_slow_reader_gets_the_newest_frame_with_its_true_time(server):
    server.start(lambda n: np.full((120, 160, 3), 5 * (n % 50), np.uint8))
    frames = []
    with closing(open_source(server.address)) as source:
        for frame in source.frames(Span(max_frames=4)):
            frames.append(frame)
            time.sleep(0.5)
    shades = [round(frame.image.mean() / 5) for frame in frames]
    steps = np.diff([frame.number for frame in frames])
    assert steps.min() >= 3
    assert np.diff(shades) % 50 == pytest.approx(steps, abs=1)
    assert np.diff([frame.time for frame in frames])[1:] == pytest.approx(steps[1:] / 10, abs=0.01)


def test_key_frames_may_lie_further_apart_than_a_stall(server):
    server.start(lambda n: np.roll(texture(0, (120, 160)), n, axis=1), key_seconds=5)
    with closing(open_source(server.address, live=LiveSettings(stall_seconds=1))) as source:
        assert len(list(source.frames(Span(max_frames=3)))) == 3
        assert not source.outages


def test_a_wrong_password_is_named_but_not_repeated(server):
    server.start(lambda n: texture(0, (120, 160)))
    address = server.address.replace(PASSWORD, "wr0ng")
    with pytest.raises(InputError, match="Unauthorized") as refusal:
        next(stream_app.track(address))
    assert "wr0ng" not in "".join(traceback.format_exception(refusal.value, limit=0))
    assert refusal.value.__context__ is None


@pytest.mark.parametrize("scheme", ["rtsp", "http"])
def test_a_socket_that_accepts_and_stays_silent(scheme):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(InputError, match="no video"),
    ):
        open_source(
            f"{scheme}://127.0.0.1:{silent.getsockname()[1]}/", live=LiveSettings(stall_seconds=0.5)
        )


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("rtsp://admin:secret@camera.example:554/live", "rtsp://camera.example:554"),
        ("RTSP://admin:se@cret@[::1]/user=admin&password=secret", "rtsp://[::1]"),
        ("https://camera.example/live/secret.m3u8?token=secret", "https://camera.example"),
        ("rtsp://admin:123/secret@camera.example/", "rtsp://stream"),
        ("rtsp://admin:sec#ret@camera.example/", "rtsp://stream"),
        ("http://camera.example/?mail=me@secret", "http://stream"),
        ("rtsp:/admin:secret@camera.example/live", "rtsp://camera.example"),
    ],
)
def test_only_the_host_of_an_address_is_shown(address, shown):
    assert public_name(address) == shown


@pytest.mark.parametrize(
    "before", [("run",), ("run", CLIP), ("segment",), ("run", CLIP, "--stride"), ()]
)
def test_no_mistake_on_the_command_line_repeats_a_password(tmp_path, before):
    done = cli(*before, f"rtsp://admin:secret@127.0.0.1:{free_port()}/a?key=secret", cwd=tmp_path)
    assert done.returncode != 0
    assert "secret" not in done.stdout + done.stderr
    assert not list(tmp_path.iterdir())


@contextmanager
def web_server(folder, context=None):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_recording_on_a_web_server_is_read_whole_and_certificates_are_checked(tmp_path):
    shutil.copy(CLIP, tmp_path / "indexed_last.mp4")
    encode(tmp_path / "clip.mp4", [texture(0)] * 50, container_options={"movflags": "faststart"})
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with web_server(tmp_path, context) as host:
        with pytest.raises(InputError, match="Cannot open"):
            open_source(f"https://{host}/clip.mp4")
        source = open_source(f"https://{host}/clip.mp4", live=LiveSettings(verify_tls=False))
        assert (source.live, len(list(source.frames()))) == (False, 50)
        with pytest.raises(InputError, match="Download it"):
            open_source(f"https://{host}/indexed_last.mp4", live=LiveSettings(verify_tls=False))


@pytest.fixture
def fake_cameras(monkeypatch):
    monkeypatch.setattr(cameras, "DRIVER", "lavfi")
    listed = ("no_such_filter", "Busy"), (PATTERN, "Test Pattern")
    devices = [SimpleNamespace(name=name, description=text) for name, text in listed]
    monkeypatch.setattr(cameras, "devices", lambda: devices)


@pytest.mark.parametrize("camera", [1, "test pattern"])
def test_a_camera_opens_by_number_or_name_and_leaves_no_thread(fake_cameras, camera):
    before = threading.active_count()
    results = list(stream_app.track(camera, max_frames=3))
    assert [(result.width, result.source) for result in results] == [(160, f"camera {camera}")] * 3
    assert [r.time for r in results] == pytest.approx([(r.frame - 1) / 25 for r in results])
    assert threading.active_count() == before


def test_a_camera_is_asked_for_its_mode_and_never_blocks(fake_cameras, monkeypatch):
    with cameras.find("1", None, LiveSettings()).open() as container:
        assert container.flags & av.container.Flags.non_block.value
    monkeypatch.setattr(cameras, "DRIVER", "v4l2")
    monkeypatch.setattr(av, "open", lambda *_, container_options, **__: container_options)
    asked = cameras.find("0", 15, LiveSettings(size="1280x720", pixel_format="MJPEG")).open()
    wanted = {"framerate": "15", "video_size": "1280x720", "input_format": "mjpeg"}
    assert wanted.items() <= asked.items()


@pytest.mark.parametrize("camera", ["0", "7"])
def test_a_camera_that_cannot_be_opened_lists_those_that_can(fake_cameras, camera):
    with pytest.raises(InputError, match=r"These can be opened: 1 \(Test Pattern\)\.$"):
        open_source(camera)


@pytest.mark.parametrize(
    ("driver", "address"), [("dshow", "video=Cam"), ("avfoundation", "Cam:none"), ("v4l2", "Cam")]
)
def test_each_driver_gets_its_own_form_of_name(monkeypatch, driver, address):
    monkeypatch.setattr(cameras, "DRIVER", driver)
    assert cameras.address("Cam") == address
