import re
import subprocess
import sys
import threading

import numpy as np
import pytest

import stream_app
from tests.factories import CLIP, ROOT, clip_boxes, clip_frames

EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_docs_examples_run(code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    if "Results(" in code:
        subprocess.run(
            [sys.executable, "-m", "stream_app", "run", CLIP, "-o", "out", "--max-frames", "5"],
            check=True,
            cwd=tmp_path,
        )
    exec(code, {})
    printed = capsys.readouterr().out
    assert printed
    for promised in re.findall(r"# Prints (.*)", code):
        assert promised in printed


def test_importing_prints_nothing():
    code = "from stream_app import *; import trackers"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""


def test_track_is_lazy_and_closes_cleanly():
    missing, before = stream_app.track("no such file.mp4"), threading.active_count()
    with pytest.raises(stream_app.InputError, match="no file"):
        next(missing)
    for result in stream_app.track(CLIP, causal=True):
        assert (result.frame, threading.active_count() > before) == (1, True)
        break
    assert threading.active_count() == before


def test_a_pipeline_on_the_callers_frames_equals_track():
    pipeline = stream_app.Pipeline()
    own = [pipeline.process(frame.image, frame.time).people for frame in clip_frames()[:4]]
    assert own == [result.people for result in stream_app.track(CLIP, causal=True, max_frames=4)]


def test_odd_boxes_never_crash_and_reversed_ones_count():
    good = clip_boxes(1)
    odd = [
        [5, 5, 5, 5],
        [np.nan, 0, 9, 9],
        [0, 0, np.inf, 9],
        [900, 900, 990, 990],
        [-1e9, -1e9, 1e9, 1e9],
    ]
    pipeline = stream_app.Pipeline()
    for time in (0, 0.04, 0.04):
        result = pipeline.process(clip_frames()[0].image, time, [*good[:, [2, 3, 0, 1]], *odd])
    assert len(result.people) == len(good) + 1
    assert len(pipeline.process(clip_frames()[0].image[:1, :1], 1, []).to_supervision()) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((np.zeros((9, 9)), 2), "uint8"),
        ((np.zeros((9, 9, 3), np.uint8), 0), "go back"),
        ((np.zeros((9, 9, 3), np.uint8), 2, [[0.1, 0.1, 0.4, 0.9]]), "0..1"),
        ((np.zeros((9, 9, 3), np.uint8), 2, [1, 2, 3, 4]), "shape"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    pipeline = stream_app.Pipeline()
    pipeline.process(np.zeros((9, 9, 3), np.uint8), 1, [])
    with pytest.raises(stream_app.InputError, match=cause):
        pipeline.process(*arguments)


def test_five_hundred_people_in_one_frame():
    corners = np.array([(20 * (n % 38), 40 * (n // 38)) for n in range(500)])
    pipeline = stream_app.Pipeline(settings={"shapes.height": 64})
    result = pipeline.process(clip_frames()[0].image, 0, np.hstack([corners, corners + [18, 38]]))
    assert len(result.people) == 500


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: stream_app.track(None), "source"),
        (lambda: stream_app.track(CLIP, stride=1.5), "stride"),
        (lambda: stream_app.track(CLIP, start="soon"), "start"),
        (lambda: stream_app.track(CLIP, settings=["seed=1"]), "settings"),
        (lambda: stream_app.Pipeline(config=3), "config"),
        (lambda: stream_app.Results(None), "path"),
        (lambda: stream_app.Pipeline().process(np.zeros((9, 9, 3), np.uint8), None), "time"),
        (lambda: stream_app.Pipeline().process("a.jpg", 0), "The image"),
        (lambda: stream_app.Pipeline().process(np.zeros((9, 9, 3), np.uint8), 0, {1}), "boxes"),
    ],
)
def test_a_wrong_type_is_refused_by_name(call, name):
    with pytest.raises(stream_app.InputError, match=f"^{name} must be"):
        call()


def test_numpys_numbers_serve_as_arguments():
    found = stream_app.track(CLIP, start=np.float32(1), max_frames=np.int64(1))
    assert [result.frame for result in found] == [11]
