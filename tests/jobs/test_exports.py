"""Each export, as an independent reader sees it."""

import csv
import json
import os
import subprocess
from dataclasses import replace
from itertools import combinations, permutations

import cv2
import numpy as np
import pytest
import supervision
from hypothesis import given, strategies
from hypothesis.extra.numpy import arrays
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO

import stream_app
from stream_app.core.depth import depth_ranks
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import Blocking
from stream_app.evaluation.track_metrics import trackeval
from stream_app.export import dataset, exports
from stream_app.export.exports import Images
from stream_app.formats import coco, results, rle, tables
from stream_app.results import claiming
from stream_app.results.record import RunRecord
from tests.factories import block, cli, clip_frames, person, result, write_video

SIZE = (160, 120)
# It needs the headless OpenCV, which must not be installed beside ours.
DATUMARO = os.environ.get("DATUMARO_PYTHON")


def in_pieces():
    """Split by a pole, with a hole under one arm."""
    pixels = block(20, 10, 70, 100).to_array(*SIZE[::-1])
    pixels[:, 40:46] = pixels[30:40, 52:60] = False
    return Mask.from_array(pixels)


def make_folder(path, frames, rejected=()):
    video = write_video(
        path / "clip.mp4", [np.full((120, 160, 3), 9 * n, np.uint8) for n in range(8)]
    )
    files = [results.NAME, tables.TRACKS]
    record = RunRecord(source=str(video), fps=10)
    with claiming.create(path / "out", record, files) as made:
        (made.path / results.NAME).write_text("".join(map(results.to_line, frames)))
        rows = "".join(f"{n},0,1,0,rejected\n" for n in rejected)
        (made.path / tables.TRACKS).write_text(tables.TRACKS_HEADER + rows)
    return made


@pytest.fixture
def made(tmp_path):
    split = replace(person(1, (20, 10, 70, 110), mask=in_pieces()), visible=0.7)
    whole = person(2, (100, 20, 130, 90), mask=block(100, 20, 130, 90))
    hidden = replace(person(2, (30, 20, 60, 90), "hidden"), visible=0.0)
    false = person(3, (140, 0, 150, 30), mask=block(140, 0, 150, 30))
    people = [[split, whole, false], [split, whole], [split, hidden], [split], [whole], []]
    frames = [result(n, these, size=SIZE) for n, these in enumerate(people, start=1)]
    return make_folder(tmp_path, frames, rejected=[3])


@given(arrays(bool, (7, 9)), strategies.integers(0, 2), strategies.integers(0, 2))
def test_run_lengths_equal_those_of_pycocotools(pixels, left, top):
    if mask := Mask.from_array(pixels, left, top):
        full = np.asfortranarray(mask.to_array(7 + top, 9 + left), np.uint8)
        coded = rle.encode(mask, *full.shape)
        assert coded["counts"] == coco_mask.encode(full)["counts"].decode()
        assert rle.decode(coded, *full.shape) == mask


def test_training_exports_hold_visible_boxes_whole_masks_and_their_images(made, caplog):
    caplog.set_level("INFO", "stream_app")
    exports.export(made, ["coco", "yolo"], Images(2))
    root, truth = made.path / "exports", in_pieces().to_array(*SIZE[::-1])
    assert "Hidden people left out of the training data: 1." in caplog.text
    read_back = COCO(root / "coco.json")
    assert [len(read_back.imgToAnns[n]) for n in read_back.imgs] == [2, 1, 1]
    assert read_back.anns[1]["bbox"] == [20, 10, 50, 90]
    assert (read_back.annToMask(read_back.anns[1]) == truth).all()
    shades = [
        cv2.imread(root / "images" / entry["file_name"]).mean() for entry in read_back.imgs.values()
    ]
    assert shades == pytest.approx([0, 18, 36], abs=3)
    read = supervision.DetectionDataset.from_yolo(
        *(str(root / name) for name in ("images", "labels", "data.yaml"))
    )
    found = [read.annotations[path] for path in sorted(read.image_paths)]
    assert (read.classes, [len(detections) for detections in found]) == (["person"], [2, 1, 1])
    assert (found[0].mask[0] & truth).sum() >= 0.97 * (found[0].mask[0] | truth).sum()


def test_images_that_an_earlier_export_left_get_their_labels_too(made):
    exports.export(made, ["cvat"], Images())
    exports.export(made, ["yolo"], Images(2))
    root = made.path / "exports"
    labels = sorted((root / "labels").iterdir())
    assert [len(path.read_text().splitlines()) for path in labels] == [2, 2, 1, 1, 1, 0]
    assert sum(len((root / f"{s}.txt").read_text().split()) for s in ("train", "val")) == 3
    made.add_files(["exports/images/000001.jpg"])
    (root / "images/000001.jpg").touch()
    with pytest.raises(InputError, match="of no frame here"):
        exports.export(made, ["yolo"], Images())


READ_CVAT = """
import datumaro, json, sys
print(json.dumps([
    (item.attributes["frame"], [annotation.attributes for annotation in boxes])
    for item in datumaro.Dataset.import_from(sys.argv[1], "cvat")
    for boxes in [[a for a in item.annotations if a.type.name == "bbox"]]
]))
"""


@pytest.mark.skipif(not DATUMARO, reason="needs DATUMARO_PYTHON, an interpreter that has Datumaro")
def test_datumaro_reads_cvat_tracks_with_occlusion_and_absence(made):
    (path,) = exports.export(made, ["cvat"], Images())
    seen = {
        frame: [(box["track_id"], box["occluded"]) for box in found if not box["outside"]]
        for frame, found in json.loads(
            subprocess.check_output([DATUMARO, "-I", "-c", READ_CVAT, path])
        )
    }
    assert {frame: sorted(people) for frame, people in seen.items()} == {
        0: [(1, True), (2, False)],
        1: [(1, True), (2, False)],
        2: [(1, True), (2, True)],
        3: [(1, True)],
        4: [(2, False)],
        5: [],
    }


READ_MASKS = """
import datumaro, json, sys
print(json.dumps([
    (item.attributes["frame"], a.group, a.attributes["track_id"], a.z_order, a.image.tolist())
    for item in datumaro.Dataset.import_from(sys.argv[1], "cvat")
    for a in item.annotations if a.type.name == "mask"
]))
"""


@pytest.mark.skipif(not DATUMARO, reason="needs DATUMARO_PYTHON, an interpreter that has Datumaro")
def test_datumaro_reads_cvat_masks_with_their_frames_ids_pixels_and_depth(tmp_path):
    rng = np.random.default_rng(0)
    frames = []
    for number in (1, 2, 5):
        owners = rng.integers(0, 4, SIZE[::-1])
        owners[0, 0] = 1
        people = [
            person(7 * n, (0, 0, *SIZE), mask=Mask.from_array(owners == n)) for n in (1, 2, 3)
        ]
        order = [Blocking(21, 7, 0.9), Blocking(7, 14, 0.8)]
        frames.append(result(number, people, order, size=SIZE))
    (path,) = exports.export(make_folder(tmp_path, frames), ["cvat"], Images())
    read = json.loads(subprocess.check_output([DATUMARO, "-I", "-c", READ_MASKS, path]))
    written = {(f.frame - 1, p.id): p.mask for f in frames for p in f.people}
    assert {(frame, group): Mask.from_array(pixels) for frame, group, *_, pixels in read} == written
    assert {tuple(row[1:4]) for row in read} == {(21, 21, 2), (7, 7, 1), (14, 14, 0)}


@given(strategies.data())
def test_depth_ranks_follow_every_pair_but_the_least_sure_of_a_circle(data):
    pairs = data.draw(strategies.permutations(list(combinations(range(5), 2))))
    turned = [pair[:: data.draw(strategies.sampled_from([1, -1]))] for pair in pairs]
    blocking = [Blocking(*pair, 1 - n / 100) for n, pair in enumerate(turned)]
    ranks = depth_ranks(blocking[::-1])
    kept = []
    for entry in blocking:
        tried = [*kept, entry]
        orders = permutations(range(5))
        if any(all(order[e.front] > order[e.behind] for e in tried) for order in orders):
            kept = tried
    assert all(ranks[entry.front] > ranks[entry.behind] for entry in kept)


READ_COCO = """
import datumaro, json, sys
print(json.dumps({
    item.id: sorted(a.attributes["track_id"] for a in item.annotations if a.type.name == "mask")
    for item in datumaro.Dataset.import_from(sys.argv[1], "coco_instances")
}))
"""


@pytest.mark.skipif(not DATUMARO, reason="needs DATUMARO_PYTHON, an interpreter that has Datumaro")
def test_datumaro_reads_coco_with_cvats_frame_names_and_track_ids(made):
    (path,) = exports.export(made, ["coco"], Images())
    for name in ("annotations", "images"):
        (made.path / name).mkdir()
    path = path.rename(made.path / "annotations/instances_default.json")
    seen = json.loads(subprocess.check_output([DATUMARO, "-I", "-c", READ_COCO, path]))
    people = [[1, 2], [1, 2], [1], [1], [2], []]
    assert seen == {f"frame_{index:06d}": ids for index, ids in enumerate(people)}


@given(arrays(bool, (40, 30)), strategies.integers(0, 3000), strategies.integers(0, 900))
def test_decoding_gives_what_pycocotools_coded(pixels, left, top):
    full = np.zeros((top + 40, left + 30 + top % 2), np.uint8, order="F")
    full[top:, left : left + 30] = pixels
    decoded = rle.decode(coco_mask.encode(full), *full.shape)
    assert decoded == Mask.from_array(pixels, left, top)
    assert decoded is None or decoded.area == pixels.sum()


def test_trajectories_give_feet_and_states(made):
    (path,) = exports.export(made, ["trajectories"], Images())
    rows = [row for row in csv.DictReader(path.read_text().splitlines()) if row["id"] == "2"]
    assert [(r["frame"], float(r["x"]), float(r["y"]), r["state"]) for r in rows[1:3]] == [
        ("2", 115, 90, "detected"),
        ("3", 45, 90, "hidden"),
    ]


def test_more_than_999_people_all_reach_trackeval(tmp_path):
    def someone(frame, n):
        box = 3 * n, 0, 3 * n + 2, 9
        return person(50 * frame + n + 1, box, mask=block(*box))

    frames = [result(f + 1, [someone(f, n) for n in range(50)], size=SIZE) for f in range(21)]
    made = make_folder(tmp_path, frames)
    exports.export(made, ["mots", "mot", "coco"], Images(wanted=False))
    counts = []
    for kind, name in (
        ("MOTSChallenge", "mots"),
        ("MOTSChallenge", "mots-2"),
        ("MotChallenge2DBox", "mot"),
    ):
        read_back = getattr(trackeval.datasets, kind)(
            {
                "GT_FOLDER": str(made.path),
                "GT_LOC_FORMAT": "{gt_folder}/exports/{seq}.txt",
                "TRACKERS_FOLDER": str(made.path),
                "TRACKERS_TO_EVAL": ["exports"],
                "TRACKER_SUB_FOLDER": "",
                "SKIP_SPLIT_FOL": True,
                "SEQ_INFO": {name: 21},
            }
        )
        ids = np.concatenate(read_back.get_raw_seq_data("exports", name)["tracker_ids"])
        assert name == "mot" or (ids // 1000 == 2).all()
        counts.append(len(set(ids)))
    assert counts == [999, 51, 1050]
    annotations = json.loads((made.path / "exports/coco.json").read_text())["annotations"]
    assert len({entry["track_id"] for entry in annotations}) == 1050


def test_the_reader_gives_back_the_same_objects(made):
    read = stream_app.Results(made.path)
    assert next(iter(read)).people[0] == replace(
        person(1, (20, 10, 70, 110), mask=in_pieces()), visible=0.7
    )
    assert [len(frame.people) for frame in read.accepted()] == [2, 2, 2, 1, 1, 0]
    assert not read.tracks[3].verified


def test_training_exports_have_every_image_unless_told_or_the_source_is_gone(made, caplog):
    root = made.path / "exports"
    exports.export(made, ["yolo"], Images(wanted=False))
    assert not (root / "images").exists()
    moved = (made.path.parent / "clip.mp4").rename(made.path.parent / "moved.mp4")
    exports.export(made, ["yolo"], Images())
    assert "Only labels are written" in caplog.text
    exports.export(made, ["yolo"], Images(source=moved))
    assert len(list((root / "images").iterdir())) == len(list((root / "labels").iterdir())) == 6
    listed = [(root / f"{split}.txt").read_text().split() for split in ("train", "val")]
    assert listed[1] == ["./images/frame_000004.jpg"]
    assert all((root / name).exists() for name in listed[0])


def test_photos_keep_their_names_in_a_dataset_that_our_training_reads(tmp_path):
    names = ["a.PNG", "b.jpeg", "c.webp", "d.ppm"]
    for name, frame in zip(names, clip_frames(), strict=False):
        cv2.imwrite(tmp_path / name, frame.image)
    assert cli("segment", tmp_path, "-o", tmp_path / "out").returncode == 0
    assert cli("export", tmp_path / "out", "coco").returncode == 0
    parts = [coco.read_dataset(tmp_path / f"out/exports/coco_{s}.json") for s in ("train", "val")]
    assert [[entry.path.name for entry in part] for part in parts] == [names[:3], ["d.png"]]
    assert all(len(entry.scene().masks) >= 3 for part in parts for entry in part)


def test_images_that_would_fill_the_disk_are_refused_after_the_other_exports(made, monkeypatch):
    monkeypatch.setattr(dataset, "RESERVE_BYTES", 1e18)
    with pytest.raises(InputError, match="--no-images"):
        exports.export(made, ["coco", "mot"], Images())
    assert (made.path / "exports/mot.txt").exists()
