"""However a run ends, nothing is lost."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import av
import numba.core.caching
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.export import exports
from stream_app.formats.images import write_image
from stream_app.inference.kernels import kernel
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.results import disk, folder, names
from stream_app.results.record import Record
from stream_app.video.span import Span
from tests.factories import CLIP, cli, command, read_lines, texture, write_video
from tests.rtsp import wait_until

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    images = (np.roll(texture(0, (120, 160)), n, axis=1) for n in range(3000))
    return write_video(tmp_path_factory.mktemp("long") / "long.mp4", images)


def whole_lines(results):
    path = results / "results.jsonl"
    return path.read_text().split("\n")[:-1] if path.exists() else []


def assert_plays_up_to_the_results(results):
    last = [json.loads(line) for line in whole_lines(results)][-1]
    played = 0
    with av.open(results / "annotated.mp4") as container, contextlib.suppress(av.InvalidDataError):
        for frame in container.decode(video=0):
            played = frame.time
    assert last["time"] > 3
    assert played >= last["time"] - 2
    assert not json.loads((results / "run.json").read_text())["completed"]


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


@posix
def test_a_hang_up_ends_a_run_cleanly(long_video, tmp_path):
    arguments = command("run", long_video, "-o", tmp_path)
    with subprocess.Popen(
        arguments, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    ) as process:
        wait_until(lambda: len(whole_lines(tmp_path)) > 40)
        process.send_signal(signal.SIGHUP)
    assert process.returncode == 128 + signal.SIGHUP
    assert (tmp_path / "report.html").exists()
    assert_plays_up_to_the_results(tmp_path)


def contents(results):
    return {path.name: path.read_bytes() for path in results.iterdir() if path.is_file()}


@pytest.mark.parametrize("frames_with_room", [0, 5])
def test_earlier_results_stay_whole_until_the_new_are_complete(
    long_video, tmp_path, monkeypatch, frames_with_room
):
    def run(frames):
        options = RunOptions(tmp_path, overwrite=True, span=Span(max_frames=frames))
        Run(long_video, load_settings(), options).execute()

    def usage(_):
        has_room = len(whole_lines(tmp_path / names.UNFINISHED)) < frames_with_room
        return SimpleNamespace(free=10**9 if has_room else 10**8)

    run(3)
    before = contents(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(disk.shutil, "disk_usage", usage)
        with pytest.raises(InputError, match="only 100 MB left"):
            run(200)
    assert contents(tmp_path) == before
    run(7)
    assert {path.name for path in tmp_path.iterdir()} == before.keys()
    assert (len(read_lines(tmp_path)), folder.read_record(tmp_path, Record).completed) == (7, True)


def test_images_are_not_exported_from_a_source_that_has_changed(tmp_path):
    video = write_video(tmp_path / "a.mp4", [texture(0)] * 3)
    made = Run(video, load_settings(), RunOptions(tmp_path / "out")).execute()
    video.write_bytes(video.read_bytes())
    exports.export(made, ["coco"], exports.Images(1))
    before = contents(made.path / "exports/images")
    write_video(video, [texture(1)] * 3)
    with pytest.raises(InputError, match="has changed"):
        exports.export(made, ["coco"], exports.Images(1))
    assert contents(made.path / "exports/images") == before


def test_a_run_whose_export_fails_is_not_complete(tmp_path):
    video = write_video(tmp_path / "a.mp4", [texture(0)] * 3)
    job = Run(video, load_settings(), RunOptions(tmp_path / "out", exports=["yolo"]))
    with pytest.raises(OSError, match="labels"):
        job.execute(lambda _: (tmp_path / "out/exports/labels").touch())
    assert not folder.read_record(tmp_path / "out", Record).completed
    assert (tmp_path / "out/report.html").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")
def test_names_that_are_not_utf8(tmp_path):
    video = shutil.copy(CLIP, tmp_path / os.fsdecode(b"caf\xe9.mp4"))
    photo = tmp_path / os.fsdecode(b"caf\xe9.jpg")
    write_image(photo, texture(0))
    every = "--max-frames", 2, "--export", "coco,cvat,yolo", "--export-images", 1
    for arguments in (
        ("run", video, *every, "-o", os.fsdecode(b"r\xe9sultat")),
        ("segment", photo),
        ("batch", video, "--max-frames", 2, "-o", "batch"),
    ):
        done = cli(*arguments, cwd=tmp_path, errors="replace")
        assert done.returncode == 0, done.stderr


def test_kernels_compile_where_no_cache_can_be_written(monkeypatch):
    monkeypatch.setattr(numba.core.caching.CacheImpl, "_locator_classes", [])
    assert kernel(lambda value: value + 1)(1) == 2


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
