"""A real RTSP server on loopback, and a camera that feeds it."""

import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress

import av

MEDIAMTX = os.environ.get("MEDIAMTX") or shutil.which("mediamtx")
PASSWORD = "s3cret-Word"
_SETTINGS = """\
logLevel: error
rtspAddress: 127.0.0.1:{port}
rtspTransports: [tcp]
rtmp: no
hls: no
webrtc: no
srt: no
api: no
metrics: no
pprof: no
playback: no
authInternalUsers:
- {{user: viewer, pass: {password}, permissions: [{{action: read}}, {{action: publish}}]}}
paths:
  all_others:
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Server:
    """`picture(n)` gives the nth frame. `sent` holds the clock at which each was sent."""

    def __init__(self, folder):
        self._port, self._folder, self._process = free_port(), folder, None
        self.address = f"rtsp://viewer:{PASSWORD}@127.0.0.1:{self._port}/street"
        self.paused, self.sent = threading.Event(), []
        text = _SETTINGS.format(port=self._port, password=PASSWORD)
        (folder / "mediamtx.yml").write_text(text)

    def start(self, picture, fps=10, key_seconds=0.5):
        self._process = subprocess.Popen([MEDIAMTX, "mediamtx.yml"], cwd=self._folder)
        wait_until(self._listens, 10)
        self._stop, self.sent = threading.Event(), []
        self._thread = threading.Thread(target=self._publish, args=(picture, fps, key_seconds))
        self._thread.start()
        wait_until(lambda: len(self.sent) > 2)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def _publish(self, picture, fps, key_seconds):
        options = {"preset": "ultrafast", "tune": "zerolatency", "g": str(round(fps * key_seconds))}
        with (
            suppress(av.FFmpegError),
            av.open(self.address, "w", "rtsp", {"rtsp_transport": "tcp"}) as out,
        ):
            height, width = picture(0).shape[:2]
            stream, started = (
                out.add_stream("libx264", fps, options, width=width, height=height),
                time.monotonic(),
            )
            while not self._stop.wait(started + len(self.sent) / fps - time.monotonic()):
                frame = av.VideoFrame.from_ndarray(picture(len(self.sent)), format="bgr24")
                frame.pts = len(self.sent)
                self.sent.append(time.monotonic())
                if not self.paused.is_set():
                    out.mux(stream.encode(frame))

    def stop(self):
        if self._process:
            self._stop.set()
            self._process.kill()
            self._process.wait()
            self._thread.join()
            self._process = None
