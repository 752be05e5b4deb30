import numpy as np
import pytest

from stream_app.core import boxes
from stream_app.core.resample import box_map, crop, imagenet_planes, to_grid
from stream_app.shapes.network_input import network_input
from tests.factories import texture


@pytest.mark.parametrize("seed", range(5))
def test_the_compiled_input_equals_the_plain_one(seed):
    rng, image, shape = np.random.default_rng(seed), texture(seed), (64, 48)
    own, *others = all_xyxy = boxes.from_xywh(
        rng.uniform((-30, -30, 9, 9), (120, 90, 150, 150), (7, 4))
    )
    window = boxes.windows(own)
    planes = network_input(image, own, bool(seed % 2), all_xyxy[1:], shape)
    maps = [box_map(to_grid(box, window, shape), shape) for box in (own, *others)]
    assert np.allclose(planes[:3], imagenet_planes(crop(image, window, shape)), atol=1e-5)
    assert np.allclose(planes[3 + seed % 2], maps[0], atol=1e-5)
    assert not planes[4 - seed % 2].any()
    assert np.allclose(planes[5], np.minimum(sum(maps[1:]), 2), atol=1e-5)
