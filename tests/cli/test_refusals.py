"""Bad input gets one line, a non-zero exit, and nothing made or lost."""

import json
import os
import socket

import av
import pytest

from stream_app.core.errors import InputError
from stream_app.results import claiming
from stream_app.results.record import Record
from tests.factories import CLIP, CLIP_DETECTIONS, cli, read_lines, texture, write_video

ONE_FRAME = ("--detections", CLIP_DETECTIONS, "--max-frames", 1)


def assert_refused(done, cause):
    assert done.returncode == 1
    (line,) = done.stderr.strip().splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no file"), (b"", "is empty"), (b"hello" * 999, "not a readable video")],
)
def test_a_source_that_is_no_video(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "video.mp4").write_bytes(content)
    assert_refused(cli("run", "video.mp4", cwd=tmp_path), cause)
    assert not (tmp_path / "runs").exists()


def test_an_unreachable_hub(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # Ours, and not listening.
        hub = {
            "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
        }
        done = cli(
            "run",
            CLIP,
            "--detector",
            "detr",
            "-o",
            tmp_path / "out",
            env=os.environ | hub | {"NO_PROXY": "127.0.0.1"},
        )
    assert_refused(done, "Check the connection")
    assert not (tmp_path / "out").exists()


def test_a_run_opens_no_socket_and_leaves_no_analytics_id(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "watched = {'socket.connect', 'socket.getaddrinfo', 'socket.sendto', 'os.fork'}\n"
        "sys.addaudithook(lambda event, _: event in watched and os._exit(99))\n"
    )
    environment = {key: value for key, value in os.environ.items() if key != "CI"}
    environment |= {"HOME": str(tmp_path / "home"), "PYTHONPATH": str(tmp_path)}
    assert (
        cli("run", CLIP, "--max-frames", 1, "-o", tmp_path / "out", env=environment).returncode == 0
    )
    assert not list((tmp_path / "home").iterdir())


def test_overwrite_is_needed_checks_first_and_removes_only_its_own(tmp_path):
    arguments = ("run", CLIP, *ONE_FRAME, "-o", tmp_path)
    assert cli(*arguments, "--export", "mot").returncode == 0
    (tmp_path / "exports/notes.txt").write_text("mine")
    assert_refused(cli(*arguments), "--overwrite")
    assert_refused(cli(*arguments, "--overwrite", "--start", "1:00"), "no frames")
    assert_refused(
        cli(*arguments, "--overwrite", "--detections", tmp_path / "exports/mot.txt"),
        "remove the input",
    )
    assert len(read_lines(tmp_path)) == 1
    assert cli(*arguments, "--overwrite", "--no-video").returncode == 0
    assert [path.name for path in (tmp_path / "exports").iterdir()] == ["notes.txt"]
    assert not (tmp_path / "annotated.mp4").exists()


def test_two_runs_cannot_share_a_folder(tmp_path):
    with (
        claiming.create(tmp_path, Record(), [], [], False),
        pytest.raises(InputError, match="Another run"),
        claiming.create(tmp_path, Record(), [], [], True),
    ):
        pass


def test_files_that_are_not_ours_are_never_touched(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    for path in (tmp_path / "outside.txt", out / "tracks.csv"):
        path.write_text("mine")
    (out / "run.json").write_text(json.dumps({"format_version": 1, "files": ["../outside.txt"]}))
    with (
        pytest.raises(InputError, match="not from an earlier run"),
        claiming.create(out, Record(), ["tracks.csv"], [], True),
    ):
        pass
    with claiming.create(out, Record(), [], [], True):
        assert (tmp_path / "outside.txt").read_text() == (out / "tracks.csv").read_text() == "mine"


def test_a_truncated_video_keeps_what_could_be_read_and_fails(tmp_path):
    data = write_video(tmp_path / "whole.mp4", [texture(seed) for seed in range(20)]).read_bytes()
    with av.open(tmp_path / "whole.mp4") as whole, av.open(tmp_path / "cut.mkv", "w") as cut:
        stream = cut.add_stream_from_template(whole.streams.video[0])
        for packet in whole.demux():
            if packet.size:
                packet.stream = stream
                cut.mux(packet)
    (tmp_path / "cut.mkv").write_bytes((tmp_path / "cut.mkv").read_bytes()[: len(data) // 2])
    (tmp_path / "none.txt").touch()
    done = cli("run", "cut.mkv", "--detections", "none.txt", "-o", "out", cwd=tmp_path)
    assert done.returncode == 1
    assert f"after frame {len(read_lines(tmp_path / 'out'))}" in done.stderr
    assert not json.loads((tmp_path / "out/run.json").read_text())["completed"]


def test_overwrite_never_removes_the_frames_that_it_reads(tmp_path):
    made = cli(
        "run", CLIP, "--max-frames", 2, "--export", "coco", "--export-images", 1, "-o", tmp_path
    )
    assert made.returncode == 0
    done = cli("run", tmp_path / "exports/images", "-o", tmp_path, "--overwrite")
    assert (done.returncode, "would remove the input" in done.stderr) == (1, True)
    assert len(list((tmp_path / "exports/images").iterdir())) == 2


@pytest.mark.parametrize("start", ["", "rtps://", "rtsp:", "rtsp//", "//"])
def test_a_mistyped_address_does_not_print_its_password(tmp_path, start):
    done = cli("run", f"{start}user:secret@127.0.0.1:9/token", cwd=tmp_path)
    assert done.returncode == 1
    assert "secret" not in done.stderr and "token" not in done.stderr
