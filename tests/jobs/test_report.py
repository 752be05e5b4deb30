import csv
import os
import shutil
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

import stream_app
from stream_app.config import load_settings
from stream_app.core.records import Blocking
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.output import report
from stream_app.output.thumbnails import MAX_THUMBNAILS, Thumbnails
from stream_app.output.timeline import Timeline
from stream_app.video.span import Span
from tests.factories import CLIP, CLIP_DETECTIONS, block, person, result, texture
from tests.rtsp import wait_until

NAME = '=<img src=x onerror=alert(1)> & "co" {{7*7}}.mp4'


@pytest.fixture(scope="module")
def browser():
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync window-size=1400,900"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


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
    browser.find_element(By.CLASS_NAME, "lane").click()
    assert video("currentTime") == pytest.approx(1, abs=0.05)
    browser.execute_script("document.querySelector('video').currentTime = 0")
    browser.find_element(By.CSS_SELECTOR, "[data-time='2.0']").click()
    assert video("currentTime") == pytest.approx(1, abs=0.05)
    assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
    assert "onerror" not in "".join(path.read_text() for path in tmp_path.glob("out/*.csv"))


def test_an_hour_stays_a_small_page_that_names_who_hid_whom(browser, tmp_path):
    timeline, thumbnails, image = Timeline(), Thumbnails(load_settings().verification), texture(0)
    for frame in range(1, 7201):
        first = 2 * ((frame - 1) // 6) + 1
        front = replace(person(first, (0, 0, 40, 90), mask=block(0, 0, 40, 90)), verification=0.6)
        behind = person(first + 1, (5, 0, 45, 90), "hidden" if frame % 6 == 3 else "detected")
        found = result(frame, [front, behind], [Blocking(first, first + 1, 0.9)], fps=2)
        timeline.add(found)
        thumbnails.add_photo(image, found)
    counts = dict.fromkeys(("people", "frames", "detections", "rejected_detections"), 0)
    outages = [{"start": 3600, "end": 4000}]
    record = {
        "counts": counts,
        "completed": True,
        "outages": outages,
        "files": [],
        "fps": 2,
        "stride": 1,
    }
    report.write(tmp_path / "report.html", "hour", record, thumbnails, timeline)
    assert (tmp_path / "report.html").stat().st_size < 600_000
    browser.get((tmp_path / "report.html").as_uri())
    assert len(browser.find_elements(By.TAG_NAME, "img")) == MAX_THUMBNAILS
    assert len(browser.find_elements(By.CSS_SELECTOR, "*")) < 1000
    browser.find_element(By.ID, "later").click()
    title = browser.find_element(By.CLASS_NAME, "hidden").get_attribute("title")
    assert title == "Hidden behind 41, 1:01.0 to 1:01.5"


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
    reasons = "unlike a person", "never moved", "seen too briefly"
    assert all(text.endswith(reasons) for text in tiles("rejected").values())
    assert not tiles("borderline").keys() & rejected

    results = stream_app.Results(tmp_path / "out")
    assert not all(track.verified for track in results.tracks.values())
    counts = browser.execute_script("return data.counts")
    for found in results.accepted():
        _, everyone, seen = [row for row in counts if row[0] <= found.time + 1e-3][-1]
        assert everyone == len(found.people)
        assert seen == sum(person.state != "hidden" for person in found.people)
