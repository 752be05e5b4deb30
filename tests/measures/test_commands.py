"""The study as users make it: the commands, and both pages in a browser."""

import tomllib

import cv2
import numpy as np
import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from stream_app import InputError, Results
from stream_app.config import LiveSettings, load_settings
from stream_app.jobs.measure import measure
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.jobs.scene import write_page
from stream_app.measures.scene_file import read_scene
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, ROOT, clip_frames, saved_from, walk_through, write_video
from tests.measures.test_study import read_table
from tests.rtsp import wait_until
from tests.video.test_live import fake_cameras  # noqa: F401

SAMPLE_SCENE = ROOT / "samples" / "crossing.toml"
NAME = '=<img src=x onerror=alert(1)> "a" $x^$'


@pytest.fixture(scope="module")
def walkthrough(tmp_path_factory):
    return walk_through("study.md", tmp_path_factory.mktemp("study"))


def test_the_walkthrough_counts_the_clips_people_at_a_walking_pace(walkthrough):
    rows = read_table(walkthrough / "out/measures/intervals.csv")
    assert rows[0]["start_iso"] == "2026-05-04T08:00:00.000"
    assert sum(int(row["count_west"] or 0) for row in rows) == 2
    speeds = [
        float(row["mean_speed"]) for row in read_table(walkthrough / "out/measures/people.csv")
    ]
    assert 0.5 < np.median(speeds) < 1.6
    assert cv2.imread(walkthrough / "out/measures/heat_map.png").std() > 10


def test_the_report_opens_with_the_answers_and_keeps_names_as_text(walkthrough, browser, tmp_path):
    (tmp_path / "s.toml").write_text(SAMPLE_SCENE.read_text().replace("gate", f"'{NAME}'"))
    answers, page, _ = measure(
        [walkthrough / "out"], tmp_path / "s.toml", 5, None, tmp_path / "out"
    )
    assert read_table(tmp_path / "out/crossings.csv")[0]["line"] == f"'{NAME}"
    for path, name in ((walkthrough / "out/report.html", "gate"), (page, NAME)):
        browser.get(path.as_uri())
        assert browser.find_element(By.TAG_NAME, "h2").text == "The study"
        assert browser.find_element(By.CSS_SELECTOR, "#lines td").text == name
        assert browser.find_element(By.CSS_SELECTOR, ".plots img").get_property("naturalWidth")
        video = browser.find_element(By.TAG_NAME, "video")
        wait_until(lambda video=video: video.get_property("videoWidth"), 10)
        browser.find_element(By.CSS_SELECTOR, "#crossings button").click()
        crossed = answers.tables["crossings"].rows[0]["time"]
        assert video.get_property("currentTime") == pytest.approx(crossed, abs=0.01)
        assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]


def test_a_scene_is_reopened_and_saved_unchanged(walkthrough, browser, tmp_path):
    browser.get((walkthrough / "scene.html").as_uri())
    assert "Residual: 0.0" in browser.find_element(By.ID, "residual").text
    saved = saved_from(browser, tmp_path)
    assert tomllib.loads(saved.read_text()) == tomllib.loads(SAMPLE_SCENE.read_text())


def test_a_scene_is_drawn_by_clicks(browser, tmp_path):
    write_page(str(CLIP), Span(), None, tmp_path / "page.html", LiveSettings())
    browser.get((tmp_path / "page.html").as_uri())

    def click(kind, points):
        browser.find_element(By.CSS_SELECTOR, f"[data-kind={kind}]").click()
        picture = browser.find_element(By.TAG_NAME, "image")
        for point in points:
            offset = (np.subtract(point, (384, 288)) * picture.rect["width"] / 768).round()
            ActionChains(browser, 0).move_to_element_with_offset(picture, *offset).click().perform()

    square = [[100, 400], [600, 400], [500, 200], [200, 200]]
    click("lines", [[300, 100], [320, 450]])
    click("zones", [[50, 50], [150, 50], [100, 150]])
    click("ground", square)
    assert not browser.find_element(By.ID, "save").is_enabled()
    fields = browser.find_elements(By.CSS_SELECTOR, ".ground input")
    for field, value in zip(fields, [0, 0, 5, 0, 5, 6.5, 0, 6.5], strict=True):
        field.send_keys(str(value))
    name = browser.find_element(By.CSS_SELECTOR, ".lines input")
    name.clear()
    name.send_keys(NAME)
    assert browser.find_element(By.CSS_SELECTOR, "#grid path").get_attribute("d")
    scene = read_scene(saved_from(browser, tmp_path))
    assert np.array(scene.lines[NAME].points) == pytest.approx(
        np.array([[300, 100], [320, 450]]), abs=2
    )
    assert len(scene.zones["zone1"].points) == 3
    assert scene.ground.plane.to_metres(np.array(square))[2] == pytest.approx([5, 6.5], abs=0.1)
    assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]


def test_the_scene_page_replaces_no_other_file(tmp_path):
    video = write_video(tmp_path / "a.mp4", [clip_frames()[0].image])
    with pytest.raises(InputError, match="not a page"):
        write_page(str(video), Span(), None, video, LiveSettings())


def test_a_run_draws_the_scene_and_starts_no_track_in_an_ignored_region(tmp_path):
    ignored = "[ignore.left]\npoints = [[0, 0], [400, 0], [400, 576], [0, 576]]\n"
    (tmp_path / "s.toml").write_text(SAMPLE_SCENE.read_text() + ignored)
    options = RunOptions(tmp_path / "out", span=Span(max_frames=3), scene=tmp_path / "s.toml")
    Run(CLIP, load_settings(), options).execute()
    people = [person for found in Results(tmp_path / "out") for person in found.people]
    assert min(person.box_xyxy[0] for person in people) > 400
    blue, green, red = next(open_source(tmp_path / "out/annotated.mp4").frames()).image[350, 504]
    assert min(green, red) > 190 > 110 > blue
    assert len(read_table(tmp_path / "out/measures/people.csv")) >= 2


@pytest.mark.parametrize(
    ("lefts", "ends"),
    [([0] * 9, []), ([0, 0, 0, 30, 60, 90], [False]), ([0, 0, 40, 80, 40, *[0] * 9], [True])],
)
def test_a_run_records_when_its_camera_is_turned_away(tmp_path, lefts, ends):
    images = [
        f.image[100:400, left : left + 400] for f, left in zip(clip_frames(), lefts, strict=False)
    ]
    video = write_video(tmp_path / "a.mp4", images)
    made = Run(video, load_settings(), RunOptions(tmp_path / "out", video=False)).execute()
    assert [move.end is not None for move in made.record.camera_moves] == ends


def test_a_live_run_appends_finished_intervals(fake_cameras, tmp_path):  # noqa: F811
    (tmp_path / "s.toml").write_text("[lines.a]\npoints = [[5, 5], [50, 50]]")
    options = RunOptions(tmp_path / "out", span=Span(end=30), scene=tmp_path / "s.toml", interval=1)
    job = Run("1", load_settings(), options)
    rows = []

    def look(_):
        rows[:] = read_table(tmp_path / "out/measures/intervals.csv")
        if rows:
            job.stop.set()

    job.execute(look)
    assert (rows[0]["name"], rows[0]["crossings"]) == ("a", "0")
    assert rows[0]["start_iso"].endswith(":00")
