"""However a run ends, nothing is lost."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from types import SimpleNamespace

import av
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.output import disk
from tests.factories import CLIP, cli, command, read_lines, texture, write_video
from tests.rtsp import wait_until

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    images = (np.roll(texture(0, (120, 160)), n, axis=1) for n in range(3000))
    return write_video(tmp_path_factory.mktemp("long") / "long.mp4", images)


def whole_lines(folder):
    path = folder / "results.jsonl"
    return path.read_text().split("\n")[:-1] if path.exists() else []


def assert_plays_up_to_the_results(folder):
    last = [json.loads(line) for line in whole_lines(folder)][-1]
    played = 0
    with av.open(folder / "annotated.mp4") as container, contextlib.suppress(av.InvalidDataError):
        for frame in container.decode(video=0):
            played = frame.time
    assert last["time"] > 3
    assert played >= last["time"] - 2
    assert not json.loads((folder / "run.json").read_text())["completed"]


@posix
def test_a_killed_run_leaves_a_video_that_plays_and_results_that_export(long_video, tmp_path):
    with subprocess.Popen(
        command("run", long_video, "-o", tmp_path), stderr=subprocess.DEVNULL
    ) as process:
        wait_until(lambda: len(whole_lines(tmp_path)) > 75)
        process.kill()
    assert_plays_up_to_the_results(tmp_path)
    assert cli("export", tmp_path, "coco").returncode == 0


@posix
def test_a_write_that_fails_gives_one_line_and_a_video_that_plays(long_video, tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))

    done = cli("run", long_video, "-o", tmp_path, preexec_fn=limit)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "File too large" in done.stderr.splitlines()[-1]
    assert_plays_up_to_the_results(tmp_path)


def test_a_run_says_its_size_and_stops_before_the_disk_is_full(
    long_video, tmp_path, monkeypatch, caplog
):
    def usage(_):
        return SimpleNamespace(free=10**9 if len(whole_lines(tmp_path)) < 30 else 10**8)

    monkeypatch.setattr(disk.shutil, "disk_usage", usage)
    monkeypatch.setattr(disk, "ESTIMATE_AFTER_SECONDS", 0)
    caplog.set_level("INFO", "stream_app")
    with pytest.raises(InputError, match="only 100 MB left"):
        Run(long_video, load_settings(), RunOptions(tmp_path)).execute()
    assert caplog.text.count("The results will take about") == 1
    assert_plays_up_to_the_results(tmp_path)
    assert 30 <= len(read_lines(tmp_path)) < 100


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_show_without_a_display_says_so_at_once(tmp_path):
    environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k}
    done = cli("run", CLIP, "--show", cwd=tmp_path, env=environment)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "needs a display" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
def test_space_pauses_the_window_and_q_stops_it(long_video, tmp_path):
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        process = subprocess.Popen(
            command("run", long_video, "--show", "-o", tmp_path), env=environment
        )

        def press(key):
            keys = (
                "search",
                "--name",
                "stream_app",
                "windowfocus",
                "--sync",
                "key",
                "--window",
                "0",
                key,
            )
            subprocess.run(["xdotool", *keys], env=environment, check=True, timeout=20)

        def stands_still():
            before = len(whole_lines(tmp_path))
            time.sleep(1.5)
            return len(whole_lines(tmp_path)) == before

        try:
            wait_until(lambda: len(whole_lines(tmp_path)) > 5)
            press("space")
            wait_until(stands_still, 10)
            press("space")
            assert not stands_still()
            press("q")
            assert process.wait(30) == 0
        finally:
            process.kill()
            screen.terminate()
    assert len(read_lines(tmp_path)) < 3000
