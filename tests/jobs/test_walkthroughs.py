"""The labeller's and the publisher's pages of the docs, run as they are written."""

import json
import os
import shutil
import subprocess
import tomllib

import cv2
import numpy as np
import pytest
from pycocotools.coco import COCO

from stream_app import Results
from stream_app.anonymize.paint import GREY
from stream_app.video.sources import open_source
from tests.factories import cli, clip_boxes, clip_frames, read_lines, walk_through

# Its licence and its dependencies keep it out of our environment.
ULTRALYTICS = os.environ.get("ULTRALYTICS_PYTHON")
CHECK_DATASET = """
import importlib.metadata, json, sys
# It asks for torchvision's version, but needs the package only for other work.
version = importlib.metadata.version
importlib.metadata.version = lambda name: "0.28.0" if name == "torchvision" else version(name)
from ultralytics.data import YOLODataset
from ultralytics.data.utils import check_det_dataset
data = check_det_dataset(sys.argv[1], autodownload=False)
found = {}
for split in ("train", "val"):
    dataset = YOLODataset(data[split], data=data, task="segment", augment=False)
    assert len(dataset[0]["cls"]) == dataset[0]["masks"].max()
    found[split] = {label["im_file"]: len(label["segments"]) for label in dataset.labels}
open(sys.argv[2], "w").write(json.dumps(found))
"""


def pictures(path):
    return [frame.image for frame in open_source(path).frames()]


def is_grey(pixels):
    return np.mean(np.abs(pixels - float(GREY)) < 10)


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    return walk_through("labelling.md", tmp_path_factory.mktemp("labelling")) / "out"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return walk_through("publishing.md", tmp_path_factory.mktemp("publishing")) / "out"


def test_the_labellers_corrections_reach_the_exports_and_leave_the_results_alone(labelled):
    assert len(tomllib.loads((labelled / "edits.toml").read_text())["edits"]) == 5
    written = {p["id"] for line in read_lines(labelled) for p in line["people"] if p["verified"]}
    exported = {entry["track_id"] for entry in COCO(labelled / "exports/coco.json").anns.values()}
    assert {2, 3} <= written
    assert 3 in exported and not {2, 20} & exported
    assert '<track id="2"' not in (labelled / "exports/cvat.xml").read_text()
    assert "To bring them up to date" not in cli("edit", labelled).stdout


def test_polygons_of_real_masks_are_close_and_short(labelled):
    def iou(pixels, mask):
        truth = mask.to_array(576, 768)
        return (truth & (pixels > 0)).sum() / (truth | (pixels > 0)).sum()

    masks = {(r.frame, p.id): p.mask for r in Results(labelled).accepted() for p in r.people}
    dataset = COCO(labelled / "exports/coco_train.json")
    scores = []
    for number, image in dataset.imgs.items():
        label = (labelled / "exports/labels" / image["file_name"]).with_suffix(".txt")
        lines = label.read_text().splitlines()
        for entry, line in zip(dataset.imgToAnns[number], lines, strict=True):
            mask = masks[number, entry["track_id"]]
            points = np.array(line.split()[1:], dtype=np.float32).reshape(-1, 2) * (768, 576)
            filled = cv2.fillPoly(np.zeros((576, 768), np.uint8), [points.astype(np.int32)], 1)
            lengths = len(points), len(entry["segmentation"][0]) / 2
            scores.append((iou(filled, mask), iou(dataset.annToMask(entry), mask), *lengths))
    assert len(scores) > 15
    assert np.min(scores, axis=0)[:2].min() >= 0.97
    assert np.median(scores, axis=0)[2:].max() < 50


@pytest.mark.skipif(not ULTRALYTICS, reason="needs ULTRALYTICS_PYTHON, an interpreter that has it")
def test_ultralytics_accepts_the_dataset_wherever_it_is_moved(labelled, tmp_path):
    moved = shutil.copytree(labelled / "exports", tmp_path / "a dataset")
    # Offline, it sends no analytics. It would also fetch a font that is not in its folder.
    (tmp_path / "Ultralytics").mkdir()
    (tmp_path / "Ultralytics/Arial.ttf").touch()
    environment = os.environ | {"YOLO_OFFLINE": "true", "YOLO_CONFIG_DIR": str(tmp_path)}
    script = [ULTRALYTICS, "-I", "-c", CHECK_DATASET, moved / "data.yaml", tmp_path / "found.json"]
    subprocess.run(script, env=environment, cwd=tmp_path, check=True)
    found = json.loads((tmp_path / "found.json").read_text())
    for split in ("train", "val"):
        dataset = COCO(moved / f"coco_{split}.json")
        expected = {
            str(moved / "images" / image["file_name"]): len(dataset.imgToAnns[number])
            for number, image in dataset.imgs.items()
        }
        assert found[split] == expected != {}
    assert not found["train"].keys() & found["val"].keys()


def test_the_published_video_covers_the_people_and_the_region_and_little_else(published):
    assert [path.name for path in (published / "publish").iterdir()] == ["anonymized.mp4"]
    frames = pictures(published / "publish/anonymized.mp4")
    assert [is_grey(image[45:100, 655:720]) > 0.99 for image in frames] == [
        n <= 35 for n in range(50)
    ]
    for result, image in zip(Results(published), frames, strict=True):
        assert is_grey(image[350:, :400]) < 0.2
        for mask in (person.mask for person in result.people if person.mask):
            assert is_grey(image[mask.rect.slices][mask.pixels]) > 0.97


def test_with_heads_alone_legs_stay_as_they_were_and_so_do_the_regions(published):
    frames = pictures(published.parent / "heads.mp4")
    changes = []
    for original, image in zip(clip_frames()[:30], frames, strict=False):
        difference = cv2.absdiff(original.image, image)
        assert difference[45:100, 655:720].mean() > 20
        for left, top, right, bottom in clip_boxes(original.number).astype(int):
            fifth = (bottom - top) // 5
            parts = difference[top : top + fifth], difference[bottom - 2 * fifth : bottom]
            changes.append([part[:, max(left, 0) : right].mean() for part in parts])
    head, legs = np.median(changes, axis=0)
    assert legs < 6 < 20 < head
