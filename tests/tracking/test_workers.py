"""Results are the same on any workers, and no way of ending leaves a process or loses a frame."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest

import stream_app
from stream_app.config import load_settings
from stream_app.core import parcels, workers
from stream_app.core.errors import InputError
from stream_app.core.workers import Workers
from stream_app.export.exports import Images
from stream_app.jobs.export import export
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.tracking import spans
from stream_app.video.span import Span
from tests.factories import CLIP, ROOT, cli, clip_frames, command, read_lines, write_video
from tests.rtsp import wait_until


@pytest.fixture
def short_spans(monkeypatch):
    """Of two seconds, so that the sample clip has three."""
    monkeypatch.setattr(spans, "LEADS_IN_A_SPAN", 2)


def run_on(crew, folder, source=CLIP, **options):
    with crew:
        Run(source, load_settings(), RunOptions(folder, video=False, **options), crew).execute()
    return [(folder / name).read_text() for name in ("results.jsonl", "tracks.csv")]


@pytest.mark.usefixtures("short_spans")
@pytest.mark.parametrize("span", [Span(), Span(start=0.35, stride=2, max_frames=22)])
def test_results_are_the_same_for_any_number_of_workers(tmp_path, span):
    alone, *others = (run_on(Workers(n), tmp_path / str(n), span=span) for n in (1, 2, 3))
    assert others == [alone] * 2
    assert len(alone[0].splitlines()) == (span.max_frames or 50)


@pytest.mark.usefixtures("short_spans")
def test_a_cluster_gives_them_too(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {
        "host": "127.0.0.1",
        "protocol": "tcp",
        "dashboard_address": None,
        "processes": False,
    }
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **options) as cluster:
        spread = run_on(Workers(1, cluster.scheduler_address), tmp_path / "spread")
        tasks = cluster.scheduler.n_tasks
    assert spread == run_on(Workers(1), tmp_path / "alone")
    assert tasks == 2


def test_people_keep_their_ids_and_boxes_through_the_joints(monkeypatch):
    def paths():
        found = {}
        for result in stream_app.track(CLIP, workers=1):
            for person in result.people:
                if person.verified:
                    found.setdefault(person.id, {})[result.frame] = person.box_xyxy
        return [path for path in found.values() if len(path) > 10]

    whole = paths()
    monkeypatch.setattr(spans, "LEADS_IN_A_SPAN", 2)
    joined = paths()
    assert len(joined) == len(whole) >= 3
    for ours, theirs in zip(joined, whole, strict=True):
        assert len(ours.keys() ^ theirs.keys()) <= 2
        errors = [np.abs(np.subtract(ours[n], theirs[n])).max() for n in ours.keys() & theirs]
        assert 0 < np.median(errors) < 3


def test_a_cluster_is_refused_for_what_cannot_be_split(tmp_path):
    done = cli("run", CLIP, "--causal", "--scheduler", "tcp://127.0.0.1:9", "-o", tmp_path / "out")
    assert done.returncode == 1
    assert "cannot go with --causal" in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    images = [cv2.resize(frame.image, (384, 288)) for frame in clip_frames()]
    return write_video(tmp_path_factory.mktemp("long") / "long.mp4", (images + images[::-1]) * 3)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("ending", ["ctrl-c", "worker killed", "killed"])
def test_an_ending_leaves_no_process_and_the_run_goes_on(long_video, tmp_path, ending):
    arguments = "run", long_video, "--no-video", "--workers", 2, "-o", tmp_path / "out"
    results = tmp_path / "out/results.jsonl"
    with subprocess.Popen(
        command(*arguments), stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as running:
        wait_until(lambda: results.exists() and results.read_text().count("\n") > 20, 120)
        children = psutil.Process(running.pid).children(recursive=True)
        helper = max(children, key=lambda child: child.memory_info().rss)
        blocks = {m.path for m in helper.memory_maps() if m.path.startswith("/dev/shm/psm_")}
        if ending == "ctrl-c":
            os.killpg(running.pid, signal.SIGINT)
        else:
            (running if ending == "killed" else helper).kill()
        errors = running.communicate(timeout=30)[1]
    wait_until(lambda: all(map(is_gone, children)), 10)
    assert blocks
    assert not any(Path(block).exists() for block in blocks)
    assert "Traceback" not in errors
    if ending != "killed":
        assert running.returncode == (130 if ending == "ctrl-c" else 1)
        assert ("Stopped early" if ending == "ctrl-c" else "worker process was killed") in errors
        assert not json.loads((tmp_path / "out/run.json").read_text())["completed"]
    assert cli(*arguments, "--resume").returncode == 0
    assert [line["frame"] for line in read_lines(tmp_path / "out")] == list(range(1, 301))


def test_a_script_needs_no_main_guard_and_keeps_no_process(tmp_path):
    (tmp_path / "script.py").write_text(
        "import multiprocessing, stream_app\n"
        f"results = stream_app.track({str(CLIP)!r}, causal=True, workers=2)\n"
        "print(next(results).frame, len(multiprocessing.active_children()))\n"
        "results.close()\n"
        "print(len(multiprocessing.active_children()))\n"
        f"left_open = stream_app.track({str(CLIP)!r}, causal=True, workers=2)\n"
        "next(left_open)\n"
    )
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=120,
        check=True,
    )
    assert done.stdout.split() == ["1", "1", "0"]
    assert not done.stderr


@pytest.mark.parametrize("has_room", [True, False])
def test_parcels_arrive_whole_and_outlive_their_block(monkeypatch, has_room):
    if not has_room:
        monkeypatch.setattr(parcels, "_ROOM", 1e15)
    rng = np.random.default_rng(0)
    values = [
        {"a": rng.random((size, 7)), "b": rng.random((3, 5)).T[::2]} for size in (2, 0, 90, 5)
    ]
    packer, unpacker = parcels.Packer(1), parcels.Unpacker(1)
    opened = []
    for value in values:
        parcel = packer.pack(value)
        assert bool(parcel.block) == has_room or not value["a"].size
        opened.append(unpacker.unpack(parcel))
    packer.close()
    np.testing.assert_equal(opened, values)


def test_exports_are_the_same_on_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "ITEMS_ALONE", 2)
    monkeypatch.setattr(workers, "ITEMS_IN_A_TASK", 3)
    run_on(Workers(1), tmp_path, span=Span(max_frames=20))
    written = []
    for count in (1, 2):
        with Workers(count) as crew:
            export(tmp_path, ["coco", "yolo", "cvat"], Images(wanted=False), crew)
            assert ("_local" in vars(crew)) == (count > 1)
        files = filter(Path.is_file, (tmp_path / "exports").rglob("*"))
        written.append({path: path.read_bytes() for path in files})
    assert written[0] == written[1]


def test_workers_must_be_a_positive_number():
    with pytest.raises(InputError, match="workers"):
        next(stream_app.track(CLIP, workers=0))
