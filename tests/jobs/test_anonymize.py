import av
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.measures.scene_file import CoveredRegion
from stream_app.output import anonymize
from stream_app.output.cover import GREY, Cover
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, block, clip_boxes, person, result

NOBODY = np.empty((0, 4))
BOX = (100, 100, 140, 200)
QUICK = load_settings(overrides=["anonymize.detr=false"])


def covered(steps):
    """Per frame, which pixels were painted. A step is its people and its suspects."""
    cover, frames = Cover(0.05), []
    for number, (people, suspects) in enumerate(steps, start=1):
        frame = Frame(number, (number - 1) / 10, np.full((300, 300, 3), 255, np.uint8))
        frames += cover.add(frame, result(number, people), suspects)
    return [frame.image[..., 0] != 255 for frame in [*frames, *cover.finish()]]


def test_a_sure_mask_is_grown_and_the_head_is_covered_whatever_the_mask_says():
    (painted,) = covered([([person(1, BOX, mask=block(112, 125, 130, 200))], NOBODY)])
    assert painted[125:205, 107:135].all()
    assert painted[95:120, 100:140].all()
    assert not painted[150:, :102].any()


@pytest.mark.parametrize(
    "step",
    [
        ([person(1, BOX, mask=block(110, 110, 115, 120))], NOBODY),
        ([person(1, BOX, verified=False)], NOBODY),
        ([person(1, BOX, "hidden")], NOBODY),
        ([], np.array([BOX], dtype=float)),
    ],
)
def test_in_doubt_the_whole_box_is_covered(step):
    assert covered([step])[0][95:205, 95:145].all()


def test_frames_just_before_and_after_a_track_are_covered():
    steps = [([person(1, BOX, mask=block(*BOX))] * (n == 7), NOBODY) for n in range(15)]
    assert [p[100:200, 100:140].all() for p in covered(steps)] == [3 <= n <= 11 for n in range(15)]


def test_the_published_video_is_bare_and_covers_people_whom_the_boxes_miss(tmp_path, monkeypatch):
    search = anonymize.Search.__call__

    def failing(self, frame):
        if frame.number == 3:
            raise RuntimeError("the device is gone")
        return search(self, frame)

    monkeypatch.setattr(anonymize.Search, "__call__", failing)
    (tmp_path / "none.txt").touch()
    options = RunOptions(
        tmp_path / "out", detections=tmp_path / "none.txt", span=Span(max_frames=6), anonymize=True
    )
    record = Run(CLIP, QUICK, options).execute().record
    (path,) = (tmp_path / "out/publish").iterdir()
    with av.open(path) as container:
        assert [stream.type for stream in container.streams] == ["video"]
        assert set(container.metadata) <= {"major_brand", "minor_version", "compatible_brands"}
    frames = list(open_source(path).frames())
    assert (path.name, len(frames), record["counts"]["blacked_out_frames"]) == (
        "anonymized.mp4",
        6,
        1,
    )
    assert frames.pop(2).image.max() < 8
    for frame in frames:
        for left, top, right, bottom in clip_boxes(frame.number).astype(int):
            assert np.mean(np.abs(frame.image[top:bottom, left:right] - float(GREY)) < 10) > 0.98
        assert frame.image[400:, :200].std() > 10


def test_a_strangers_file_in_publish_is_refused(tmp_path):
    (tmp_path / "publish").mkdir()
    (tmp_path / "publish/raw.mp4").touch()
    with pytest.raises(InputError, match=r"raw\.mp4"):
        Run(CLIP, QUICK, RunOptions(tmp_path, anonymize=True)).execute()


def test_a_scenes_region_is_covered_between_its_times():
    region = CoveredRegion(points=[(10, 10), (60, 10), (60, 60)], times=(0.1, 0.25))
    cover = Cover(0.05, [region])
    frames = []
    for number in range(5):
        frame = Frame(number + 1, number / 10, np.zeros((99, 99, 3), np.uint8))
        frames += cover.add(frame, result(number + 1, []), NOBODY)
    painted = [frame.image[20, 50, 0] == GREY for frame in [*frames, *cover.finish()]]
    assert painted == [False, True, True, False, False]
