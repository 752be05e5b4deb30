import json

import numpy as np
import pytest

from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.detection.listed import ListedDetector

CLEAN = "1,-1,11,21,30.5,80,0.9,-1,-1,-1\n3,-1,101,51,20,60,-0.4,-1,-1,-1\n"
EXPECTED = [[[10, 20, 40.5, 100]], [], [[100, 50, 120, 110]]]
PICTURE = np.empty((480, 1600, 3), np.uint8)
NAMES = ["a1.jpg", "a2.jpg", "a10.jpg"]


def read(tmp_path, text, name="boxes.txt", frames=(None,) * 3, **options):
    (tmp_path / name).write_bytes(text.encode())
    detector = ListedDetector(tmp_path / name, frames, **options)
    return [
        detector.detect(Frame(n, 0, PICTURE)).boxes_xyxy.tolist() for n in range(1, len(frames) + 1)
    ]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace(",", " "),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", ";").replace(".", ",") + ";;;;\n",
        "Camera 2\nFrame,ID,bb_left,bb_top,bb_width,bb_height,conf,x,y,z\n" + CLEAN,
        "1,7,11,21,30.5,80,1,1,0.8\n2,8,5,5,9,9,0,7,1\n3,7,101,51,20,60,1,1,1\n",
    ],
)
def test_mot_text_as_people_save_it(tmp_path, text):
    assert read(tmp_path, text) == EXPECTED


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("0,-1,11,21,30,80,1", "count from 1"),
        ("4,-1,11,21,30,80,1", "past the last frame, 3"),
        ("2,-1,0.4,0.2,0.1,0.5,1", r"in 0\.\.1"),
        ("2,-1,nan,21,30,80,1", "not finite"),
        ("2,-1,11,21,30,80,inf", "not finite"),
        ("2,-1,11,21", "found 4 values"),
        ("2,-1,11,twenty,30,80,1", "'twenty' is not a number"),
        ("1.5,-1,11,21,30,80,1", "whole number"),
    ],
)
def test_a_bad_row_is_refused_by_line(tmp_path, row, cause):
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        read(tmp_path, CLEAN + row)


@pytest.mark.parametrize(
    "text",
    [
        "frame,id,x1,y1,x2,y2,score\n1,4,11,21,41.5,101,0.9",
        "frame,id,x_center,y_center,width,height,score\n1,4,26.25,61,30.5,80,0.9",
        "Frame;ID;cx;cy;w;h;conf\n1;4;26,25;61;30,5;80;0,9",
        "frame,left,top,width,height,score\n-,px,px,px,px,-\n1,11,21,30.5,80,0.9",
        "Camera 2 at the north gate\nscore,height,width,top,left,id,frame\n0.9,80,30.5,21,11,,1",
    ],
)
def test_a_header_says_what_the_columns_are(tmp_path, text):
    assert read(tmp_path, text)[0] == EXPECTED[0]


@pytest.mark.parametrize(
    ("header", "cause"),
    [("id,left,top,width,height,score", "columns must be"), ("frame,class,x,y,w,h", "classes")],
)
def test_a_header_that_cannot_be_followed_is_not_ignored(tmp_path, header, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        read(tmp_path, f"{header}\n{CLEAN}")


@pytest.mark.parametrize(
    "row",
    [
        '1,-1,"1,337.0",21,30.5,80,1',
        '1,-1,"1,337",21,30.5,80,1',
        "1;-1;1.337;21;30,5;80;1",
        "1;-1;1 337,0;21;30,5;80;1",
        "1;-1;1\u202f337;21;30,5;80;1",
        "1\t-1\t1,337.00\t21\t30.5\t80\t1",
        "1;-1;1'337.0;21;30.5;80;1",
        '"1","-1","1337","21","30,5","80","1"',
    ],
)
def test_thousands_separators(tmp_path, row):
    assert read(tmp_path, row)[0] == [[1336, 20, 1366.5, 100]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1;-1;1,337;21;30;80;1", "line 1: '1,337' could hold decimals or thousands"),
        ("1,-1,900,21,30,80,1\n2,-1,1,337.0,21,30,80,1", "line 2 has 8 values"),
        ("1,11,21,30,80,0.9", "line 1: .* the id is missing"),
        ("1,11.5,21,30,80,90", "line 1: .* the id is missing"),
        ("1,7,11,21,30,80,0,1,1", "use-flag"),
        ("1,7,5000,21,30,80,1", "line 1: no usable box.* outside the picture"),
    ],
)
def test_what_would_be_misread_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(("no", "yes"), [("0", "1"), (False, True), ("False", "true"), (None, 1)])
def test_the_crowd_flag_in_any_form(tmp_path, no, yes):
    entries = [
        {"image_id": 1, "bbox": [10, 20, 30.5, 80], "iscrowd": no},
        {"image_id": 2, "bbox": [10, 20, 30.5, 80], "iscrowd": yes},
    ]
    assert read(tmp_path, json.dumps(entries), "boxes.json") == [EXPECTED[0], [], []]


def test_results_that_count_categories_from_zero(tmp_path, caplog):
    entries = [{"image_id": n + 1, "category_id": n, "bbox": [10, 20, 30.5, 80]} for n in (0, 1)]
    assert read(tmp_path, json.dumps(entries), "boxes.json") == [EXPECTED[0], [], []]
    assert "Taking category 0" in caplog.text


def test_prose_is_not_taken_for_a_file_without_detections(tmp_path, caplog):
    assert read(tmp_path, "") == [[], [], []]
    assert "lists no box" in caplog.text
    with pytest.raises(InputError, match="has none"):
        read(tmp_path, "Notes on the crossing\n")


def test_scores_count_only_when_a_threshold_is_given(tmp_path):
    assert read(tmp_path, CLEAN, threshold=0) == [EXPECTED[0], [], []]


@pytest.mark.parametrize("frames", [NAMES, [None] * 3])
def test_idl_corners_come_in_any_order_and_names_match_by_stem(tmp_path, frames):
    text = '"a1.png": (40.5, 20, 10, 100):-1;\n"a2.png";\n"left/a10.png": (120, 110, 100, 50):-1.\n'
    assert read(tmp_path, text, "boxes.IDL", frames) == EXPECTED


def test_coco_results_and_datasets(tmp_path):
    rows = [(1, 1, [10, 20, 30.5, 80]), (2, 3, [5, 5, 9, 9]), (3, 1, [100, 50, 20, 60])]
    results = [{"image_id": image, "category_id": kind, "bbox": box} for image, kind, box in rows]
    assert read(tmp_path, json.dumps(results), "boxes.json") == EXPECTED
    dataset = {
        "categories": [{"id": 1, "name": "car"}, {"id": 0, "name": "Person"}],
        "images": [{"id": 70 - n, "file_name": name} for n, name in enumerate(NAMES, start=1)],
        "annotations": [
            {"image_id": 70 - image, "category_id": int(kind != 1), "bbox": box}
            for image, kind, box in rows
        ],
    }
    assert read(tmp_path, json.dumps(dataset), "boxes.json", NAMES) == EXPECTED
    assert (
        read(tmp_path, json.dumps(dataset), "boxes.json", NAMES[2:], are_photos=True)
        == EXPECTED[2:]
    )
    with pytest.raises(InputError, match=r"annotation 1: a1\.jpg is not among"):
        read(tmp_path, json.dumps(dataset), "boxes.json", NAMES[2:])


def test_coco_numbers_saved_as_text(tmp_path):
    box = {"image_id": "1", "category_id": "1", "bbox": ["10", "20", "30.5", "80"], "score": "0.5"}
    dataset = {"categories": [{"id": "1", "name": "person"}], "annotations": [box]}
    assert read(tmp_path, json.dumps(dataset), "boxes.json") == [EXPECTED[0], [], []]
