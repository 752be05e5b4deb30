import shutil

import av
import cv2
import numpy as np
import pytest

from stream_app import InputError, Results
from stream_app.config import load_settings
from stream_app.formats.edits import Delete
from stream_app.inference import runtime
from stream_app.jobs.edit import edit
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.results.derived import Marks
from stream_app.results.stored_runs import StoredRun
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, clip_frames, texture, write_video

NOTHING = {"masks": False, "ids": False, "arrows": False, "rejected": False}


@pytest.fixture(scope="module")
def run_once(tmp_path_factory):
    options = RunOptions(tmp_path_factory.mktemp("run"), span=Span(1, 2.5))
    return Run(CLIP, load_settings(), options).execute().path


@pytest.fixture
def out(run_once, tmp_path):
    return shutil.copytree(run_once, tmp_path / "out")


def rendered(out, **options):
    job = Render(out, RenderOptions(**options))
    job.execute()
    return list(open_source(job.target).frames())


def changed(image, number):
    return cv2.absdiff(image, clip_frames()[number - 1].image).max(axis=2) > 45


def test_the_video_follows_the_corrections_and_no_model_runs(out, monkeypatch):
    monkeypatch.setattr(runtime, "_core", None)
    last = list(Results(out).accepted())[-1]
    gone, kept = sorted(last.people, key=lambda person: -person.box_xyxy[0])[::2][:2]
    assert edit(out, None, [Delete(delete=gone.id)]).stale[0].name == "annotated.mp4"
    assert 'id="old-video"' in (out / "report.html").read_text()
    frames = rendered(out)
    assert [frame.time for frame in frames] == pytest.approx(np.arange(15) / 10)
    drawn = changed(frames[-1].image, last.frame)
    shares = [drawn[one.mask.rect.slices][one.mask.pixels].mean() for one in (gone, kept)]
    assert shares[0] < 0.02 < 0.5 < shares[1]
    assert 'id="old-video"' not in (out / "report.html").read_text()


def test_each_mark_is_drawn_alone(out):
    def drawn(**options):
        return changed(rendered(out, **options)[-1].image, 25)

    assert drawn(marks=Marks(**NOTHING)).sum() < 30
    person = max(list(Results(out).accepted())[-1].people, key=lambda one: one.box_xyxy[0])
    left, top, right, bottom = np.round(person.box_xyxy).astype(int)
    middle = (left + right) // 2
    places = {
        "masks": np.s_[top + 20 : top + 40, middle - 3 : middle + 3],
        "boxes": np.s_[bottom - 8 : bottom, right : right + 1],
        "ids": np.s_[top - 14 : top - 5, left + 8 : right - 8],
    }
    for mark in places:
        pixels = drawn(marks=Marks(**NOTHING | {mark: True}))
        assert [name for name, place in places.items() if pixels[place].mean() > 0.15] == [mark]
    trails = drawn(marks=Marks(**NOTHING, trails=True))
    assert trails[bottom - 5 : bottom + 25, right : right + 60].sum() > 50
    assert not trails[places["masks"]].any()


@pytest.mark.parametrize("name", ["clip.mp4", "out/publish/x.mp4", "taken.mp4", "x.avi"])
def test_a_target_that_would_lose_or_leak_something_is_refused(out, tmp_path, name):
    source = shutil.copy(CLIP, tmp_path / "clip.mp4")
    (tmp_path / "taken.mp4").touch()
    with pytest.raises(InputError):
        Render(out, RenderOptions(tmp_path / name, name != "taken.mp4", source))


def test_a_changed_source_is_refused_and_a_failure_keeps_the_old_video(out, tmp_path):
    other = write_video(tmp_path / "other.mp4", [texture(0)] * 30)
    with pytest.raises(InputError, match="has changed"):
        Render(out, RenderOptions(source=other))
    before = {path: path.read_bytes() for path in out.iterdir()}
    with pytest.raises(ZeroDivisionError):
        Render(out, RenderOptions()).execute(lambda: 1 / 0)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_pictures_fit_the_results_after_retiming_turning_and_striding(tmp_path):
    images = [np.full((120, 160, 3), 8 * n, np.uint8) for n in range(30)]
    video = write_video(tmp_path / "clip.mp4", images)
    span = Span(start=2, stride=3, max_frames=4, rotate=90)
    options = RunOptions(tmp_path / "out", fps=5, span=span, video=False)
    out = Run(video, load_settings(), options).execute().path
    frames = rendered(out, marks=Marks(**NOTHING))
    assert frames[0].image.shape == (160, 120, 3)
    assert [frame.image.mean() for frame in frames] == pytest.approx([80, 104, 128, 152], abs=4)
    assert StoredRun.of(out).picture().mean() == pytest.approx(80, abs=4)
    with av.open(out / "annotated.mp4") as container:
        assert container.duration / av.time_base == pytest.approx(2.4, abs=0.01)
