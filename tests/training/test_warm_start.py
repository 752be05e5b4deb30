from itertools import islice

import cv2
import numpy as np
import pytest

from stream_app import weights
from stream_app.inference.runtime import compile_model, read_model
from stream_app.training import identity_examples, network_examples
from tests.factories import clip_frames

torch = pytest.importorskip("torch")

from stream_app.training.detector_model import LargeDetectorModel, SmallDetectorModel  # noqa: E402
from stream_app.training.identity_model import IdentityModel  # noqa: E402
from stream_app.training.network_model import LargeShapeModel, SmallShapeModel  # noqa: E402
from stream_app.training.warm_start import warm_start  # noqa: E402


def pictures(_):
    return np.stack([cv2.resize(frame.image, (256, 192)) for frame in clip_frames()[:2]])


def crops(material):
    stream = network_examples.examples(material, [], (128, 80), np.random.default_rng(0))
    return np.stack([example.inputs for example in islice(stream, 4)])


def views(material):
    return next(identity_examples.pairs(material, 8, np.random.default_rng(0))).first


@pytest.mark.parametrize(
    ("name", "build", "draw"),
    [
        (weights.DETECTOR["small"], SmallDetectorModel, pictures),
        (weights.DETECTOR["large"], LargeDetectorModel, pictures),
        (weights.SHAPE_NETWORK["small"], SmallShapeModel, crops),
        (weights.SHAPE_NETWORK["large"], LargeShapeModel, crops),
        (weights.IDENTITY, IdentityModel, views),
    ],
)
def test_a_warm_start_reproduces_the_shipped_network(material, name, build, draw):
    inputs = draw(material)
    model = build()
    warm_start(model, weights.SHIPPED / name, inputs)
    with torch.no_grad():
        ours = model.eval()(torch.from_numpy(inputs))[0].numpy()
    network = compile_model(read_model(weights.SHIPPED / name), "CPU:f32")
    shipped = np.concatenate([network([sample[None]])[0] for sample in inputs])
    # What differs is that the shipped networks round their activations to int8.
    assert np.abs(ours - shipped).mean() < 0.15 * shipped.std()
