import json
import shutil

import av
import numpy as np
import pytest

from stream_app import InputError, Results
from stream_app.config import load_settings
from stream_app.core import boxes
from stream_app.jobs import batch_item, run
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.results import checkpoint
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, cli, read_lines, texture, write_video
from tests.video.test_real_files import clapper, moving

SETTINGS = load_settings("default", ["delay.seconds=1"])


def stopped(source, options, frame, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    job = Run(source, SETTINGS, options)
    made = job.execute(lambda done: done.number >= frame and job.stop.set())
    assert not made.record.completed


@pytest.mark.parametrize("span", [Span(), Span(0.3, stride=2, max_frames=20)])
def test_a_resumed_run_has_the_same_people_and_one_whole_video(tmp_path, monkeypatch, span):
    Run(CLIP, SETTINGS, RunOptions(tmp_path / "whole", span=span)).execute()
    options = RunOptions(tmp_path / "out", span=span, resume=True)
    stopped(CLIP, options, 20, monkeypatch)
    stopped(CLIP, options, 34, monkeypatch)
    processed = []
    Run(CLIP, SETTINGS, options).execute(lambda frame: processed.append(frame.number))
    assert processed[0] > 19

    whole, resumed = (Results(tmp_path / name) for name in ("whole", "out"))
    assert resumed.record["completed"]
    assert resumed.record["counts"]["frames"] == whole.record["counts"]["frames"]
    assert {p.name for p in resumed.path.iterdir()} == {p.name for p in whole.path.iterdir()}
    assert len((resumed.path / "tracks.csv").read_text().splitlines()) == len(resumed.tracks) + 1
    agreeing = []
    for first, second in zip(whole.accepted(), resumed.accepted(), strict=True):
        assert first.frame == second.frame
        places = {person.id: person.box_xyxy for person in second.people}
        pairs = (np.array([[p.box_xyxy], [places.get(p.id, (0, 0, 0, 0))]]) for p in first.people)
        agreeing += [boxes.iou(*pair).item() > 0.6 for pair in pairs]
    assert np.mean(agreeing) > 0.95
    videos = (open_source(results.path / "annotated.mp4").frames() for results in (whole, resumed))
    for first, second in zip(*videos, strict=True):
        assert first.time == pytest.approx(second.time)
        assert np.abs(first.image.astype(int) - second.image).mean() < 4


def test_the_sound_is_whole_too(tmp_path, monkeypatch):
    video = clapper(tmp_path / "a.mp4", "aac", 44_100, 0, 0)
    options = RunOptions(tmp_path / "out", resume=True)
    stopped(video, options, 17, monkeypatch)
    Run(video, SETTINGS, options).execute()
    with av.open(tmp_path / "out/annotated.mp4") as container:
        loud = [f.time for f in container.decode(audio=0) if f.to_ndarray().max() > 0.2]
    assert loud[0] == pytest.approx(2, abs=0.03)


def test_a_killed_run_goes_on(tmp_path, monkeypatch):
    video = write_video(tmp_path / "a.mp4", moving(120))

    def copy_as_a_kill_leaves_it(frame):
        if frame.number == 90:
            shutil.copytree(tmp_path / "whole", tmp_path / "out")

    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    Run(video, SETTINGS, RunOptions(tmp_path / "whole")).execute(copy_as_a_kill_leaves_it)
    assert json.loads((tmp_path / "out" / checkpoint.NAME).read_text())["time"] > 4
    arguments = "run", video, "-o", tmp_path / "out", "--resume", "--set", "delay.seconds=1"
    assert "Going on after" in cli(*arguments).stderr
    assert [line["frame"] for line in read_lines(tmp_path / "out")] == list(range(1, 121))
    times = [frame.time for frame in open_source(tmp_path / "out/annotated.mp4").frames()]
    assert times == pytest.approx(np.arange(120) / 10)
    assert "already complete" in cli(*arguments).stderr


def test_a_change_is_refused_and_nothing_is_lost(tmp_path, monkeypatch):
    video = write_video(tmp_path / "a.mp4", [texture(0)] * 30)
    options = RunOptions(tmp_path / "out", resume=True)
    stopped(video, options, 15, monkeypatch)
    before = read_lines(tmp_path / "out")
    with pytest.raises(InputError, match="settings have changed"):
        Run(video, load_settings("default", ["seed=1", "delay.seconds=1"]), options)
    with pytest.raises(InputError, match="options"):
        Run(video, SETTINGS, RunOptions(tmp_path / "out", resume=True, span=Span(stride=2)))
    with pytest.raises(InputError, match="source has changed"):
        Run(write_video(video, [texture(1)] * 30), SETTINGS, options)
    assert read_lines(tmp_path / "out") == before


def test_a_batch_goes_on_by_itself(tmp_path, monkeypatch, caplog):
    task = (
        write_video(tmp_path / "a.mp4", [texture(0)] * 30),
        SETTINGS,
        RunOptions(tmp_path / "out"),
        {},
    )
    execute = Run.execute
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(
            Run,
            "execute",
            lambda job: execute(job, lambda frame: frame.number > 15 and job.stop.set()),
        )
        batch_item.process(*task)
    caplog.set_level("INFO", "stream_app")
    assert batch_item.process(*task).frames == 30
    assert "Going on after" in caplog.text
    assert batch_item.process(*task).status == "skipped"


def test_a_run_that_a_release_without_thumbnails_stopped_goes_on(tmp_path, monkeypatch):
    options = RunOptions(tmp_path, resume=True, video=False)
    stopped(CLIP, options, 30, monkeypatch)
    record = json.loads((tmp_path / "run.json").read_text())
    record["settings"]["anonymize"] = {"detr": True, "margin": 0.05}
    record["files"].remove("thumbnails.jsonl")
    saved = json.loads((tmp_path / checkpoint.NAME).read_text()) | {"tiles": []}
    del saved["ledger"]["sizes"]["thumbnails.jsonl"]
    (tmp_path / "thumbnails.jsonl").unlink()
    (tmp_path / "run.json").write_text(json.dumps(record))
    (tmp_path / checkpoint.NAME).write_text(json.dumps(saved))
    processed = []
    Run(CLIP, SETTINGS, options).execute(lambda frame: processed.append(frame.number))
    assert processed[0] > 15
    assert [result.frame for result in Results(tmp_path)] == list(range(1, 51))
