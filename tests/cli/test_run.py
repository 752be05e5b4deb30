"""`run`, `segment` and `export`, as a user calls them."""

import csv
import json
import shutil
import signal
import subprocess
import time
from itertools import combinations

import av
import cv2
import numpy as np
import pytest
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO

from stream_app.formats import results
from tests.factories import (
    CLIP,
    CLIP_DETECTIONS,
    cli,
    clip_boxes,
    clip_frames,
    command,
    read_lines,
    texture,
    write_video,
)

FRAMES = 40
ON_THE_CLIP = ("run", CLIP, "--detections", CLIP_DETECTIONS)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("run") / "out"
    done = cli(
        *ON_THE_CLIP, "-o", path, "--max-frames", FRAMES, "--export", "mot,mots,coco,trajectories"
    )
    assert done.returncode == 0, done.stderr
    assert str(path / "annotated.mp4") in done.stdout
    return path


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_the_record_lists_exactly_the_files_written(folder):
    record = json.loads((folder / "run.json").read_text())
    written = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert written == {*record["files"], "run.json"}
    assert (record["completed"], record["counts"]["frames"]) == (True, FRAMES)


def test_results_keep_their_contract(folder):
    lines = read_lines(folder)
    assert [(line["frame"], line["time"]) for line in lines] == [
        (n + 1, n / 10) for n in range(FRAMES)
    ]
    for line in lines:
        for someone in line["people"]:
            assert (someone["score"] is None) == (someone["state"] != "detected")
            assert someone["state"] != "hidden" or (someone["mask"], someone["visible"]) == (
                None,
                0,
            )
            assert 0 <= someone["visible"] <= 1
        for a, b in combinations([p["mask"] for p in line["people"] if p["mask"]], 2):
            assert coco_mask.area(coco_mask.merge([a, b], intersect=True)) == 0
        verified = {p["id"] for p in line["people"] if p["verified"]}
        assert all(
            {e["front"], e["behind"]} <= verified and e["confidence"] >= 0.5
            for e in line["blocking"]
        )
    assert any(line["blocking"] for line in lines)
    assert [results.to_line(r) for r in results.read(folder / results.NAME)] == [
        json.dumps(x) + "\n" for x in lines
    ]


def test_the_tables_have_a_row_per_track_and_per_detection(folder):
    ids = {p["id"] for line in read_lines(folder) for p in line["people"]}
    assert sorted(int(row["id"]) for row in rows(folder / "tracks.csv")) == sorted(ids)
    detections = sum(
        p["state"] == "detected" for line in read_lines(folder) for p in line["people"]
    )
    assert len(rows(folder / "verification.csv")) == detections


def test_the_video_has_the_sources_timing(folder):
    with av.open(folder / "annotated.mp4") as container:
        assert [frame.time for frame in container.decode(video=0)] == pytest.approx(
            np.arange(FRAMES) / 10
        )


def test_exports_hold_the_accepted_people_and_can_be_made_again(folder, tmp_path):
    standing = {
        int(row["id"]) for row in rows(folder / "tracks.csv") if row["verdict"] == "verified"
    }
    people = [
        p
        for line in read_lines(folder)
        for p in line["people"]
        if p["verified"] and p["id"] in standing
    ]
    assert np.loadtxt(folder / "exports/mot.txt", delimiter=",")[:, 2] == pytest.approx(
        [p["box"][0] + 1 for p in people]
    )
    dataset = COCO(folder / "exports/coco.json")
    assert [a["segmentation"] for a in dataset.anns.values()] == [
        p["mask"] for p in people if p["mask"]
    ]
    assert all(
        coco_mask.toBbox(a["segmentation"]).tolist() == a["bbox"] for a in dataset.anns.values()
    )
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("exports"))
    assert cli("export", copy, "MOT, trajectories").returncode == 0
    assert (copy / "exports/mot.txt").read_text() == (folder / "exports/mot.txt").read_text()


def test_the_same_input_gives_the_same_results_and_causal_ones_ignore_the_future(tmp_path):
    for count in (12, 16):
        assert (
            cli(
                *ON_THE_CLIP,
                "-o",
                tmp_path / str(count),
                "--causal",
                "--no-video",
                "--max-frames",
                count,
            ).returncode
            == 0
        )
    assert read_lines(tmp_path / "16")[:12] == read_lines(tmp_path / "12")


def test_a_video_with_nobody_in_it_succeeds(tmp_path):
    write_video(tmp_path / "empty.mp4", [texture(0), np.zeros((240, 320, 3), np.uint8)] * 2)
    (tmp_path / "none.txt").touch()
    done = cli("run", "empty.mp4", "--detections", "none.txt", "--export", "coco", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    (made,) = (tmp_path / "runs").iterdir()
    assert [line["people"] for line in read_lines(made)] == [[]] * 4


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_whole_files(tmp_path, number):
    process = subprocess.Popen(command(*ON_THE_CLIP, "-o", tmp_path), stderr=subprocess.DEVNULL)
    while process.poll() is None and not (tmp_path / "results.jsonl").exists():
        time.sleep(0.02)
    process.send_signal(number)
    assert process.wait() == 128 + number
    assert not json.loads((tmp_path / "run.json").read_text())["completed"]
    with av.open(tmp_path / "annotated.mp4") as container:
        assert 0 < len(list(container.decode(video=0))) == len(read_lines(tmp_path)) < 50


def test_segment_returns_given_boxes_in_order_and_goes_on_past_a_bad_photo(tmp_path):
    (tmp_path / "photo1.jpg").write_text("broken")
    cv2.imwrite(str(tmp_path / "photo2.png"), clip_frames()[0].image)
    boxes = np.vstack([[100, 400, 135, 490], clip_boxes(1)[::-1]])
    (tmp_path / "boxes.txt").write_text(
        "".join(f"2,-1,{a + 1},{b + 1},{c - a},{d - b},1\n" for a, b, c, d in boxes)
    )
    done = cli("segment", tmp_path, "--detections", tmp_path / "boxes.txt", "-o", tmp_path / "out")
    assert (done.returncode, "photo1.jpg is not a readable image" in done.stderr) == (1, True)
    (line,) = read_lines(tmp_path / "out")
    assert (line["frame"], line["source"]) == (2, "photo2.png")
    assert np.array([p["box"] for p in line["people"]]) == pytest.approx(boxes, abs=0.01)
    assert [p["id"] for p in line["people"] if p["mask"]] == list(range(1, len(boxes) + 1))
    assert cv2.imread(str(tmp_path / "out/annotated/photo2.jpg")).shape == (576, 768, 3)
