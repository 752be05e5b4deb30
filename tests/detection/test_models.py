"""The ONNX families, on models that find a bright patch, and the real detectors."""

import cv2
import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from stream_app.config import DetectorSettings, Settings
from stream_app.core import boxes
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.detection.detector import ModelDetector
from stream_app.evaluation.masks import segment_boxes
from tests.factories import clip_boxes, clip_frames

SIDE, CELLS = 64, 84
# A 128x64 frame shrinks by half, and is centred 16 rows down.
FRAME = Frame(1, 0.0, np.zeros((64, 128, 3), dtype=np.uint8))
EXPECTED = [[20, 8, 44, 56]]


def fixed_model(path, *outputs, **metadata):
    """A model with the given answers. They depend on the input only so that it is kept."""
    zero = numpy_helper.from_array(np.float32(0), "zero")
    nodes = [
        helper.make_node("ReduceMax", ["images"], ["peak"], keepdims=0),
        helper.make_node("Mul", ["peak", "zero"], ["nothing"]),
        *(helper.make_node("Add", [f"c{n}", "nothing"], [f"out{n}"]) for n in range(len(outputs))),
    ]
    graph = helper.make_graph(
        nodes,
        "fixed",
        [helper.make_tensor_value_info("images", TensorProto.FLOAT, [1, 3, SIDE, SIDE])],
        [
            helper.make_tensor_value_info(f"out{n}", TensorProto.FLOAT, None)
            for n in range(len(outputs))
        ],
        [zero, *(numpy_helper.from_array(np.float32([o]), f"c{n}") for n, o in enumerate(outputs))],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)])
    helper.set_model_props(model, metadata)
    onnx.save(model, path / "model.onnx")
    return str(path / "model.onnx")


def detector_with(**settings):
    return ModelDetector(Settings(detector=DetectorSettings(**settings)))


def found(name, **settings):
    return detector_with(name=name, **settings).detect(FRAME).boxes_xyxy


def approximately(expected):
    return pytest.approx(np.array(expected), abs=0.3)


def yolo_output(rows, person=0):
    output = np.zeros((rows, CELLS))
    output[:4, :3] = np.transpose([[16, 32, 12, 24], [16.5, 32, 12, 24], [50, 32, 12, 24]])
    output[4 + person, :2], output[4 + 5, 2] = [0.9, 0.8], 0.9
    return output


def test_yolo_with_and_without_masks(tmp_path):
    assert found(fixed_model(tmp_path, yolo_output(14))) == approximately(EXPECTED)
    assert found(fixed_model(tmp_path, yolo_output(46), np.zeros((32, 16, 16)))) == approximately(
        EXPECTED
    )


def test_the_person_class_comes_from_the_setting_or_the_models_names(tmp_path):
    name = fixed_model(
        tmp_path, yolo_output(14, person=2), names="{0: 'car', 1: 'bus', 2: 'Person'}"
    )
    assert found(name) == approximately(EXPECTED)
    assert found(name, person_class=5) == approximately([[88, 8, 112, 56]])
    assert len(found(name, threshold=0.95, weak_threshold=0.95)) == 0
    with pytest.raises(InputError, match="person_class"):
        found(name, person_class=10)


def test_yolox_is_decoded_from_its_cells(tmp_path):
    output = np.zeros((CELLS, 85))
    output[64 + 1, :6] = [0, 1, np.log(12 / 16), np.log(24 / 16), 0.9, 0.9]  # Stride 16, column 1.
    assert found(fixed_model(tmp_path, output)) == approximately(EXPECTED)


def test_the_two_300_by_6_families_are_told_apart_or_refused(tmp_path):
    corners, centred = np.zeros((2, 300, 6))
    corners[0], centred[0] = [10, 20, 22, 44, 0.9, 0], [32 / 128, 0.5, 24 / 128, 0.75, 0.9, 0]
    yolo = fixed_model(tmp_path, corners, description="Ultralytics YOLO26n model")
    assert found(yolo) == approximately(EXPECTED)
    rt_detr = fixed_model(tmp_path, centred, description="Ultralytics rt-detr-l model")
    assert found(rt_detr) == approximately(EXPECTED)
    with pytest.raises(InputError, match=r"detector\.family"):
        found(fixed_model(tmp_path, centred))
    assert found(fixed_model(tmp_path, centred), family="rt-detr") == approximately(EXPECTED)


def test_an_exported_detr(tmp_path):
    logits, centred = np.zeros((100, 92)), np.full((100, 4), 0.5)
    logits[7, 1], centred[7] = 12, [32 / 128, 0.5, 24 / 128, 0.75]
    assert found(fixed_model(tmp_path, logits, centred)) == approximately(EXPECTED)


@pytest.mark.parametrize(("classes", "person", "boxes_first"), [(91, 1, True), (80, 0, False)])
def test_rf_detr_and_rt_detr_give_a_logit_for_each_class(tmp_path, classes, person, boxes_first):
    logits = np.full((300, classes), -9.0)
    centred = np.full((300, 4), 0.5)
    centred[7] = [32 / 128, 0.5, 24 / 128, 0.75]
    logits[7, person] = 2
    # A softmax would take this faint query for a sure person.
    logits[8, person] = -3
    name = fixed_model(tmp_path, *(logits, centred)[:: -1 if boxes_first else 1])
    detections = detector_with(name=name).detect(FRAME)
    assert detections.boxes_xyxy == approximately(EXPECTED)
    assert detections.scores == pytest.approx([0.881], abs=0.005)


def test_a_query_model_of_unknown_classes_is_refused_until_it_is_named(tmp_path):
    logits = np.full((300, 3), -9.0)
    logits[7, 2] = 2
    name = fixed_model(tmp_path, logits, np.tile([32 / 128, 0.5, 24 / 128, 0.75], (300, 1)))
    with pytest.raises(InputError, match="family=rf-detr or"):
        found(name)
    with pytest.raises(InputError, match="person_class"):
        found(name, family="rf-detr")
    assert found(name, family="rf-detr", person_class=2) == approximately(EXPECTED)


def test_the_older_rt_detr_gives_a_score_for_each_class(tmp_path):
    rows = np.full((300, 84), 0.01)
    rows[7, :5] = [32 / 128, 0.5, 24 / 128, 0.75, 0.9]
    rows[8, :6] = [0.7, 0.5, 0.2, 0.75, 0.01, 0.9]
    assert found(fixed_model(tmp_path, rows)) == approximately(EXPECTED)


def test_yolox_with_its_decoding_built_in(tmp_path):
    output = np.zeros((CELLS, 85))
    output[:, 0] = np.concatenate([np.arange((SIDE // s) ** 2) * s % SIDE for s in (8, 16, 32)])
    output[65, :6] = [16, 16, 12, 24, 0.9, 0.9]
    assert found(fixed_model(tmp_path, output)) == approximately(EXPECTED)


def test_what_is_not_a_detector_is_refused(tmp_path):
    with pytest.raises(InputError, match="no detector family"):
        found(fixed_model(tmp_path, np.zeros(1000)))
    (tmp_path / "text.onnx").write_text("hello")
    with pytest.raises(InputError, match="not a model"):
        found(str(tmp_path / "text.onnx"))


def test_yolox_nano_finds_the_people_in_the_clip(shared):
    detector = detector_with(name=str(shared / "models/yolox_nano.onnx"))
    assert (
        boxes.iou(clip_boxes(1), detector.detect(clip_frames()[0]).boxes_xyxy).max(axis=1) > 0.6
    ).all()


def test_detr_gives_the_recorded_boxes_and_the_cache_repeats_them(tmp_path):
    try:
        detector = detector_with(name="detr", cache=tmp_path)
    except InputError as error:
        pytest.skip(str(error))
    first, again = (detector.detect(Frame(1, 0.0, clip_frames()[0].image)) for _ in range(2))
    assert (boxes.iou(clip_boxes(1), first.boxes_xyxy).max(axis=1) > 0.85).all()
    assert (first.boxes_xyxy == again.boxes_xyxy).all()
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("scale", [1, 2.5])
def test_our_detector_finds_the_people_in_the_clip_at_any_size(scale):
    image = cv2.resize(clip_frames()[0].image, None, fx=scale, fy=scale)
    found = detector_with().detect(Frame(1, 0.0, image))
    overlaps = boxes.iou(clip_boxes(1) * scale, found.boxes_xyxy)
    assert (overlaps.max(axis=1) > 0.7).all()
    assert 3 <= found.strong.sum() <= len(found) <= len(overlaps) + 1


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (480, 640)])
def test_our_detector_finds_nobody_in_a_blank_picture(shape):
    assert len(detector_with().detect(Frame(1, 0.0, np.full((*shape, 3), 90, np.uint8)))) == 0


@pytest.mark.parametrize(
    "margins", [(0.6, 0.05, 0.6, 0.05), (0.3, 0.03, 0.3, 0.03), (0.6, 0.05, 0.6, -0.3)]
)
def test_our_detector_finds_someone_who_fills_the_picture(models, margins):
    box = clip_boxes(1)[0]
    left, top, right, bottom = (
        box + np.array([-1, -1, 1, 1]) * margins * np.tile(boxes.sizes(box), 2)
    ).astype(int)
    image = cv2.resize(
        clip_frames()[0].image[top:bottom, left:right],
        None,
        fx=7,
        fy=7,
        interpolation=cv2.INTER_CUBIC,
    )
    (mask,) = segment_boxes(models.segmenter, clip_frames()[0].image, box[None])
    wanted = 7 * Mask.from_array(mask.over(Rect(left, top, right, bottom))).visible_box_xyxy
    assert (
        boxes.iou(wanted[None], detector_with().detect(Frame(1, 0.0, image)).boxes_xyxy).max(
            initial=0
        )
        > 0.6
    )
