"""A region to cover is never lost, and `publish/` holds nothing else."""

import json
import shutil

import numpy as np
import pytest

from stream_app import InputError, Results
from stream_app.anonymize.paint import GREY
from stream_app.anonymize.sinks import Covering
from stream_app.config import AnonymizeSettings, LiveSettings, load_settings
from stream_app.core.records import Frame
from stream_app.formats.sightings import SearchedFrame
from stream_app.jobs.batch import Batch
from stream_app.jobs.measure import measure
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.jobs.scene import write_page
from stream_app.measures.scene_file import CoveredRegion, read_scene
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import clip_frames, write_video

SETTINGS = load_settings()
PLACES = {"van": 10, "door": 60, "sign": 110}
WHITE = np.full((96, 160, 3), 250, np.uint8)
FRAMES = 8


def region(name, table="cover", times=None):
    x = PLACES[name]
    text = f"[{table}.{name}]\npoints = [[{x}, 20], [{x + 30}, 20], [{x + 30}, 60], [{x}, 60]]\n"
    return text + (f"times = {times}\n" if times else "")


def scene_of(folder, *tables):
    (folder / "scene.toml").write_text("".join(tables))
    return folder / "scene.toml"


def covered(out):
    """By region, the places of the published frames in which it is grey."""
    images = [frame.image for frame in open_source(out / "publish/anonymized.mp4").frames()]
    places = {
        name: [n for n, image in enumerate(images) if abs(image[40, x + 15].mean() - GREY) < 12]
        for name, x in PLACES.items()
    }
    return {name: frames for name, frames in places.items() if frames}


def anonymize(out, **options):
    return Render(out, RenderOptions(anonymize=True, **options)).execute()


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("white") / "white.mp4", [WHITE] * FRAMES)


@pytest.fixture(scope="module")
def finished(clip):
    options = RunOptions(
        clip.with_name("out"), video=False, scene=scene_of(clip.parent, region("van"))
    )
    out = Run(clip, SETTINGS, options).execute().path
    anonymize(out)
    return out


@pytest.fixture
def out(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "out")


def test_a_region_stays_through_every_command_until_it_is_uncovered(out, clip, tmp_path):
    assert covered(out) == {"van": list(range(FRAMES))}
    stale = measure([out], scene_of(tmp_path, region("door")), 900, None, None).stale
    assert [(each.name, each.changed) for each in stale] == [("publish/anonymized.mp4", ["cover"])]
    assert anonymize(out, scene=scene_of(tmp_path, region("sign"))) == []
    assert covered(out).keys() == PLACES.keys()
    Run(clip, SETTINGS, RunOptions(out, overwrite=True, video=False, anonymize=True)).execute()
    assert covered(out).keys() == PLACES.keys()
    with pytest.raises(InputError, match="No region is called 'car'"):
        anonymize(out, uncover=["car"])
    anonymize(out, uncover=["door"])
    anonymize(out)
    assert covered(out).keys() == {"van", "sign"}


def test_regions_that_would_not_fit_a_new_run_are_asked_for(out, clip):
    turned = RunOptions(out, overwrite=True, video=False, span=Span(rotate=180))
    Run(clip, SETTINGS, turned).execute()
    with pytest.raises(InputError, match="Give their --scene"):
        anonymize(out)


def test_tables_in_two_letter_cases_are_joined(tmp_path):
    lines = "[lines.a]\npoints = [[0, 0], [9, 9]]\n[LINES.b]\nPoints = [[0, 0], [9, 9]]\n"
    scene = read_scene(scene_of(tmp_path, region("van"), region("door", "Cover"), lines))
    assert (list(scene.cover), list(scene.lines)) == (["van", "door"], ["a", "b"])
    for twice in (region("van", "Cover"), "POINTS = [[0, 0], [9, 9], [0, 9]]\n"):
        with pytest.raises(InputError, match="given twice"):
            read_scene(scene_of(tmp_path, region("van"), twice))


def test_times_are_read_off_the_video(clip, tmp_path):
    scene = scene_of(tmp_path, region("van", times=[0.1, 0.2]), region("door", times=[0.32, 0.35]))
    options = RunOptions(tmp_path / "out", video=False, anonymize=True, scene=scene, span=Span(0.3))
    out = Run(clip, SETTINGS, options).execute().path
    assert covered(out) == {"van": [1, 2], "door": [3]}
    anonymize(out, scene=scene)
    assert covered(out) == {"van": [1, 2], "door": [3]}


def test_a_region_that_covers_no_frame_is_an_error_and_publishes_nothing(out, clip, tmp_path):
    before = (out / "run.json").read_text()
    with pytest.raises(InputError, match="'door' covers no frame"):
        anonymize(out, scene=scene_of(tmp_path, region("door", times=[0.8, 2])))
    assert (out / "run.json").read_text() == before
    for name, times in (("late", [60, 70]), ("just after", [0.9, 1])):
        scene = scene_of(tmp_path, region("door", times=times))
        options = RunOptions(tmp_path / name, video=False, anonymize=True, scene=scene)
        with pytest.raises(InputError, match="'door' covers no frame"):
            Run(clip, SETTINGS, options).execute()
        assert not (tmp_path / name / "publish/anonymized.mp4").exists()
    assert not (tmp_path / "late").exists() and Results(tmp_path / "just after").record["completed"]


def test_a_region_follows_a_new_size_and_other_proportions_are_black():
    frames = []
    van = CoveredRegion(points=[(100, 20), (140, 20), (140, 60), (100, 60)])
    covering = Covering(AnonymizeSettings(), [van], 10, frames.append)
    for n, (width, height) in enumerate([(160, 96), (320, 192), (80, 48), (160, 120)]):
        image = np.full((height, width, 3), 250, np.uint8)
        covering.add(Frame(n + 1, n / 10, image), SearchedFrame(n + 1, n / 10, width, height, ()))
    covering.finish()
    for frame, scale in zip(frames, (1, 2, 0.5), strict=False):
        rows, columns = np.nonzero(frame.image[..., 0] == GREY)
        bounds = np.array([columns.min(), rows.min(), columns.max(), rows.max()]) / scale
        assert bounds == pytest.approx([100, 20, 140, 60], abs=2.1)
    assert not frames[3].image.any() and covering.blacked_out == 1


def test_nothing_unfinished_ever_lies_in_publish_and_a_kill_leaves_nothing_for_long(out, tmp_path):
    def copy_as_a_kill_leaves_it():
        assert [path.name for path in (out / "publish").iterdir()] == ["anonymized.mp4"]
        shutil.copytree(out, tmp_path / "killed", dirs_exist_ok=True)
        (tmp_path / "killed/.anonymized.mp4").touch()

    Render(out, RenderOptions(anonymize=True)).execute(copy_as_a_kill_leaves_it)
    (tmp_path / "killed/publish/.anonymized.mp4").write_text("as an earlier release left it")
    anonymize(tmp_path / "killed")
    assert not list((tmp_path / "killed").rglob(".*"))


def test_hidden_strangers_are_refused_and_a_file_managers_cache_goes(out):
    (out / "publish/.DS_Store").write_text("names")
    (out / "publish/.notes").write_text("mine")
    with pytest.raises(InputError, match=r"\.notes is not from"):
        anonymize(out)
    (out / "publish/.notes").unlink()
    anonymize(out)
    assert [path.name for path in (out / "publish").iterdir()] == ["anonymized.mp4"]


@pytest.mark.parametrize("place", ["out/publish", "out/publish/a/b", "link/a"])
def test_no_command_writes_into_publish(out, clip, tmp_path, place):
    (tmp_path / "link").symlink_to(out / "publish")
    target = tmp_path / place
    for command in (
        lambda: measure([out], scene_of(tmp_path, region("van")), 900, None, target),
        lambda: Run(clip, SETTINGS, RunOptions(target)),
        lambda: Batch([clip], SETTINGS, RunOptions(target)),
        lambda: Render(out, RenderOptions(target / "a.mp4")),
        lambda: write_page(str(clip), Span(), None, target / "a.html", LiveSettings()),
    ):
        with pytest.raises(InputError, match="holds only what is anonymised"):
            command()
    assert [path.name for path in (out / "publish").iterdir()] == ["anonymized.mp4"]


def test_results_without_a_fingerprint_do_not_paint_other_footage_with_their_search(out, tmp_path):
    record = json.loads((out / "run.json").read_text()) | {"source_fingerprint": None}
    (out / "run.json").write_text(json.dumps(record))
    image = clip_frames()[0].image[150:246, 440:600]
    anonymize(out, source=write_video(tmp_path / "other.mp4", [image] * FRAMES), uncover=["van"])
    published = next(open_source(out / "publish/anonymized.mp4").frames()).image
    assert (np.abs(published.astype(int) - GREY).max(axis=2) < 6).mean() > 0.05
