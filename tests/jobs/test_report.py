import csv
import shutil
from dataclasses import replace

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

import stream_app
from stream_app.config import load_settings
from stream_app.core.records import Blocking, Outage
from stream_app.formats import results, thumbnails
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.report import page as report
from stream_app.report import templating as pages
from stream_app.report.overview import Overview
from stream_app.report.thumbnails import of_photo
from stream_app.report.tiles import MAX_TILES
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import RunRecord, VideoPart
from stream_app.results.stored_runs import StoredRun
from stream_app.video.span import Span
from tests.factories import CLIP, CLIP_DETECTIONS, block, person, result, texture, write_video
from tests.rtsp import wait_until

NAME = '=<img src=x onerror=alert(1)> & "co" {{7*7}}.mp4'


def test_the_page_plays_seeks_and_keeps_a_file_name_as_text(browser, tmp_path):
    (tmp_path / "boxes.txt").write_text(CLIP_DETECTIONS.read_text() + "21,-1,100,400,35,90,1\n")
    options = RunOptions(tmp_path / "out", detections=tmp_path / "boxes.txt", span=Span(1, 3))
    Run(shutil.copy(CLIP, tmp_path / NAME), load_settings(), options).execute()
    browser.get((tmp_path / "out/report.html").as_uri())

    def video(name):
        return browser.execute_script(f"return document.querySelector('video').{name}")

    assert browser.find_element(By.TAG_NAME, "h1").text == browser.title == NAME
    assert wait_until(lambda: video("videoWidth"), 10) == 768
    assert len(browser.find_elements(By.CLASS_NAME, "lane")) >= 3
    browser.find_element(By.ID, "chart").click()
    assert video("currentTime") == pytest.approx(1, abs=0.05)
    assert browser.find_element(By.ID, "now").text == "0:02.0 of 0:03.0"
    assert browser.execute_script("return clock(59.96)") == pages.clock(59.96) == "1:00.0"
    browser.execute_script("document.querySelector('video').currentTime = 0")
    browser.find_element(By.CSS_SELECTOR, "[data-time='2.0']").click()
    assert video("currentTime") == pytest.approx(1, abs=0.05)
    assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
    assert "onerror" not in "".join(path.read_text() for path in tmp_path.glob("out/*.csv"))
    assert not browser.find_element(By.ID, "no-video").is_displayed()
    (tmp_path / "out/annotated.mp4").unlink()
    browser.refresh()
    wait_until(browser.find_element(By.ID, "no-video").is_displayed, 10)
    browser.get_log("browser")


@pytest.mark.parametrize("window", [(1000, 700), (400, 800)])
def test_eight_hours_with_twenty_thousand_people_stay_usable(browser, long_page, window):
    assert long_page.stat().st_size < 5_000_000
    browser.set_window_size(*window)
    browser.get(long_page.as_uri())
    assert len(browser.find_elements(By.CSS_SELECTOR, "*")) < 1500
    assert len(browser.find_elements(By.CSS_SELECTOR, "#borderline img")) == MAX_TILES
    assert "busiest moment has 2 people" in browser.find_element(By.ID, "busiest").text
    player = browser.find_element(By.ID, "player").rect
    assert player["width"] * player["height"] < 0.45 * window[0] * window[1]

    browser.find_element(By.ID, "chart").click()
    now = float(browser.find_element(By.ID, "slider").get_attribute("value"))
    assert now == pytest.approx(15_000, rel=0.01)
    listed = [button.text for button in browser.find_elements(By.CSS_SELECTOR, ".row > button")]
    assert str(2 * int(now // 3) + 1) in listed

    browser.execute_script("seek(60)")
    chip = browser.find_element(By.CSS_SELECTOR, "#people .hidden")
    assert chip.text == "1:01.0 behind 41 for 1.0 s"
    chip.send_keys(Keys.ENTER)
    assert browser.find_element(By.ID, "now").text.startswith("1:01.0")
    browser.set_window_size(1400, 900)
    browser.get_log("browser")


@pytest.fixture(scope="module")
def long_page(tmp_path_factory):
    overview = Overview()
    pictures = []
    mask = block(0, 0, 40, 90)
    for frame in range(1, 30_001):
        first = 2 * ((frame - 1) // 3) + 1
        front = replace(person(first, (0, 0, 40, 90), mask=mask), verification=0.6)
        behind = person(first + 1, (5, 0, 45, 90), "hidden" if frame % 3 == 2 else "detected")
        found = result(frame, [front, behind], [Blocking(first, first + 1, 0.9)], fps=1)
        overview.add(found)
        if frame < 200:
            pictures += of_photo(texture(0), found, 0.5)
    folder = tmp_path_factory.mktemp("long")
    write_video(folder / "a.mp4", [texture(0)] * 2)
    record = RunRecord(
        source="a day",
        completed=True,
        outages=[Outage(3600, 4000, "stalled")],
        videos=[VideoPart(file="a.mp4", start=0)],
        files=[thumbnails.NAME],
        settings=load_settings().model_dump(),
        fps=1,
    )
    (folder / results.NAME).write_text(results.to_line(found))
    (folder / thumbnails.NAME).write_text("".join(map(thumbnails.to_line, pictures)))
    report.write_run(ResultsFolder(folder, record), StoredRun(folder, record), overview, None)
    return folder / "report.html"


@pytest.mark.parametrize("delay", [0, 4])
def test_the_page_agrees_with_the_tables(browser, tmp_path, delay):
    # A thing on the grass, and the second box of one person in a single frame.
    extra = "".join(f"{n},-1,100,400,35,90,1\n" for n in range(5, 25))
    frame, _, left, *rest = CLIP_DETECTIONS.read_text().splitlines()[40].split(",")
    extra += ",".join([frame, "-1", str(float(left) + 3), *rest])
    (tmp_path / "boxes.txt").write_text(CLIP_DETECTIONS.read_text() + extra)
    options = RunOptions(tmp_path / "out", detections=tmp_path / "boxes.txt", span=Span(0, 3))
    Run(CLIP, load_settings("default", [f"delay.seconds={delay}"]), options).execute()
    browser.get((tmp_path / "out/report.html").as_uri())
    rows = list(csv.DictReader((tmp_path / "out/verification.csv").read_text().splitlines()))
    rejected = {(row["frame"], row["id"]) for row in rows if row["decision"] == "rejected"}

    def tiles(kind):
        found = browser.find_elements(By.CSS_SELECTOR, f"#{kind} figure")
        return {(t.get_attribute("data-frame"), t.get_attribute("data-id")): t.text for t in found}

    assert (
        f"rejected: {len(rejected)} of {len(rows)}" in browser.find_element(By.TAG_NAME, "p").text
    )
    assert set() < tiles("rejected").keys() <= rejected
    assert {person for _, person in tiles("rejected")} == {person for _, person in rejected}
    reasons = "unlike a person", "never moved", "seen too briefly", "detected too weakly"
    assert all(text.endswith(reasons) for text in tiles("rejected").values())
    assert not tiles("borderline").keys() & rejected

    results = stream_app.Results(tmp_path / "out")
    assert not all(track.verified for track in results.tracks.values())
    counts = browser.execute_script("return data.counts")
    for found in results.accepted():
        _, everyone, seen = [row for row in counts if row[0] <= found.time + 1e-3][-1]
        assert everyone == len(found.people)
        assert seen == sum(person.state != "hidden" for person in found.people)
