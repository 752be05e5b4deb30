import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pycocotools import mask as coco_mask

from stream_app.core import boxes
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import crop
from stream_app.formats import rle

FRAME = Rect(0, 0, 9, 7)
pictures = arrays(bool, FRAME.shape).filter(np.any)


@given(arrays(float, (2, 3, 4), elements=st.floats(1, 50)))
def test_box_iou_agrees_with_pycocotools(boxes_xywh):
    expected = coco_mask.iou(boxes_xywh[0], boxes_xywh[1], [0] * 3)
    assert boxes.iou(*boxes.from_xywh(boxes_xywh)) == pytest.approx(expected)


@given(pictures, pictures)
def test_cropped_masks_behave_as_full_ones(first, second):
    assert (
        Mask.from_array(first).iou(Mask.from_array(second))
        == (first & second).sum() / (first | second).sum()
    )


@given(pictures)
def test_masks_survive_run_length_coding(pixels):
    coded = rle.encode(Mask.from_array(pixels), *FRAME.shape)
    assert (rle.decode(coded, *FRAME.shape).over(FRAME) == pixels).all()


@pytest.mark.parametrize("shape", [(10, 8), (40, 30), (200, 150)])
def test_a_crop_samples_pixel_centres_whether_it_shrinks_or_enlarges(shape):
    ramp = np.tile(np.arange(200, dtype=np.float32) + 0.5, (200, 1))
    row = crop(ramp, np.array([20.3, 10.0, 100.3, 110.0]), shape)[shape[0] // 2]
    assert row[1:-1] == pytest.approx(
        20.3 + (np.arange(1, shape[1] - 1) + 0.5) * 80 / shape[1], abs=0.1
    )
