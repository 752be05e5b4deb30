import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import cv2
import distributed
import psutil
import pytest

from stream_app import InputError
from stream_app.config import load_settings
from stream_app.jobs import batch
from stream_app.jobs.batch_item import process as process_one
from stream_app.jobs.options import RunOptions
from tests.factories import CLIP, cli, command, read_lines, texture, write_video
from tests.rtsp import free_port, wait_until
from tests.video.test_real_files import encode


def table(done):
    """Each row's status, source and last column."""
    rows = [line.split(maxsplit=4) for line in done.splitlines()[1:]]
    return [(row[0], Path(row[3]), row[4]) for row in rows]


def test_same_names_stay_apart_a_bad_file_fails_alone_and_a_rerun_skips(tmp_path):
    for camera in ("north", "south"):
        (tmp_path / camera).mkdir()
        write_video(tmp_path / camera / "day.mp4", [texture(len(camera))] * 2)
    (tmp_path / "broken.MP4").write_text("not a video")
    first, again = (cli("batch", ".", "-o", "out", "--workers", 2, cwd=tmp_path) for _ in range(2))
    assert (first.returncode, again.returncode) == (1, 1)
    assert [row[0] for row in table(first.stdout)] == ["failed", "done", "done"]
    assert [row[0] for row in table(again.stdout)] == ["failed", "skipped", "skipped"]
    assert "not a readable video" in table(first.stdout)[0][2]
    assert len(list((tmp_path / "out").iterdir())) == 2


def test_only_a_finished_run_of_the_same_input_settings_and_models_is_skipped(tmp_path):
    video = write_video(tmp_path / "a.mp4", [texture(0)] * 2)

    def process(*overrides, models="x"):
        return process_one(
            video, load_settings("default", overrides), RunOptions(tmp_path / "out"), {"m": models}
        )

    first = process()
    assert (first.status, process().status) == ("done", "skipped")
    assert (process("seed=1").status, process(models="y").status) == ("done", "done")
    record = Path(first.folder, "run.json")
    record.write_text(json.dumps(json.loads(record.read_text()) | {"completed": False}))
    assert process().status == "done"
    Path(first.folder, "annotated.mp4").unlink()
    assert process().status == "done"
    write_video(video, [texture(1)] * 2)
    assert process().status == "done"
    assert len(list((tmp_path / "out").iterdir())) == 4


def test_a_cluster_that_loses_a_worker_gives_the_results_of_run(tmp_path):
    sources = [shutil.copy(CLIP, tmp_path / name) for name in ("a.mp4", "b.mp4")]
    address, options = f"tcp://127.0.0.1:{(port := free_port())}", ("--max-frames", 20)
    with ExitStack() as stack:

        def start(*arguments):
            common = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *common], stderr=subprocess.DEVNULL
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", str(port))
        workers = [
            start("worker", address, "--nthreads", "1", "--no-nanny", "--memory-limit", "0")
            for _ in range(2)
        ]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        arguments = command("batch", *sources, "-o", "out", "--scheduler", address, *options)
        job = subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True)
        stack.callback(job.kill)
        victim = psutil.Process(workers[0].pid)
        wait_until(
            lambda: any(file.path.endswith("results.jsonl") for file in victim.open_files()), 120
        )
        victim.kill()
        rows = table(job.communicate(timeout=180)[0])
    assert (job.returncode, [row[0] for row in rows]) == (0, ["done", "done"])
    assert cli("run", sources[0], "-o", tmp_path / "alone", *options).returncode == 0
    expected = [line["people"] for line in read_lines(tmp_path / "alone")]
    for row in rows:
        assert [line["people"] for line in read_lines(Path(row[2]))] == expected


def test_a_cluster_without_a_worker_is_an_error(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("stream_app.core.cluster.WORKER_SECONDS", 0.5)
    job = batch.Batch([CLIP], load_settings(), RunOptions(tmp_path))
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with (
        distributed.LocalCluster(n_workers=0, processes=False, **options) as cluster,
        pytest.raises(InputError, match="No worker has joined"),
    ):
        list(job.on_cluster(cluster.scheduler_address))
    assert "has no worker" in caplog.text


def test_whatever_run_reads_is_found_but_for_our_own_videos(tmp_path):
    images = [texture(0, (48, 64))] * 3
    mine = [
        encode(tmp_path / "a.gif", images, "gif", "rgb8"),
        encode(tmp_path / "a.264", images),
        shutil.copy(CLIP, tmp_path / "camera.bin"),
        write_video(tmp_path / "beside_results.mp4", images),
    ]
    (tmp_path / "run.json").write_text('{"format_version": 1, "files": ["annotated.mp4"]}')
    write_video(tmp_path / "annotated.mp4", images)
    (tmp_path / "other").mkdir()
    (tmp_path / "other/run.json").write_text('{"of": "another program"}')
    mine.append(write_video(tmp_path / "other/annotated.mp4", images))
    (tmp_path / "notes.md").write_text("The north gate.\n" * 50)
    cv2.imwrite(tmp_path / "still.png", images[0])
    assert set(batch.find_sources([tmp_path])) == set(mine)


@pytest.mark.parametrize("given", ["sequence", "sequence/img1"])
def test_a_new_frame_rate_is_not_skipped(tmp_path, given):
    (tmp_path / "sequence/img1").mkdir(parents=True)
    cv2.imwrite(tmp_path / "sequence/img1/1.png", texture(0))
    for rate in (10, 20):
        (tmp_path / "sequence/seqinfo.ini").write_text(f"[Sequence]\nframeRate={rate}\n")
        outcome = process_one(tmp_path / given, load_settings(), RunOptions(tmp_path / "out"), {})
        assert outcome.status == "done"


def test_no_worker_outlives_the_batch(tmp_path):
    write_video(tmp_path / "long.mp4", [texture(0, (120, 160))] * 3000)
    with subprocess.Popen(command("batch", "long.mp4", "-o", "out"), cwd=tmp_path) as job:
        wait_until(lambda: next(tmp_path.glob("out/*/results.jsonl"), None))
        workers = psutil.Process(job.pid).children()
        job.terminate()

    def is_gone(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(is_gone, workers)), 20)
    assert not json.loads(next(tmp_path.glob("out/*/run.json")).read_text())["completed"]


def test_a_worker_that_crashes_fails_one_video_alone(tmp_path):
    write_video(tmp_path / "a.mp4", [texture(0, (120, 160))] * 3000)
    write_video(tmp_path / "b.mp4", [texture(0)] * 2)
    arguments = command("batch", "a.mp4", "b.mp4", "-o", "out", "--workers", 1)
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as job:
        wait_until(lambda: next(tmp_path.glob("out/*/results.jsonl"), None))
        max(psutil.Process(job.pid).children(), key=lambda child: child.memory_info().rss).kill()
        assert [row[0] for row in table(job.communicate(timeout=120)[0])] == ["failed", "done"]
