"""DETR-R50 (Carion et al. 2020) as an OpenVINO graph, built from its safetensors weights."""

from typing import Any

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.runtime import ops, ov

WIDTH = 256
HEADS = 8
LAYERS = 6
STRIDE = 32
BLOCKS_PER_STAGE = (3, 4, 6, 3)
EPSILON = 1e-5


def position_embedding(height: int, width: int) -> Array:
    """(1, cells, 256) sine positions of the backbone's cells, for an image of this size."""
    rows = -(-height // STRIDE)
    columns = -(-width // STRIDE)
    periods = 10000 ** (np.arange(WIDTH // 4) / (WIDTH // 4))

    def axis(count: int) -> Array:
        angles = (np.arange(1, count + 1) / (count + 1e-6) * 2 * np.pi)[:, None] / periods
        return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(count, -1)

    planes = np.broadcast_arrays(axis(rows)[:, None], axis(columns)[None])
    return np.concatenate(planes, axis=-1).reshape(1, -1, WIDTH).astype(np.float32)


def build(weights: dict[str, Array]) -> Any:
    """A model from (image, position embedding) to (100 x 92 logits, 100 x 4 centres and sizes)."""
    graph = _Graph(weights)
    image = ops.parameter([1, 3, -1, -1], np.float32)
    position = ops.parameter([1, -1, WIDTH], np.float32)
    decoded = graph.decode(graph.encode(graph.backbone(image), position), position)
    box = decoded
    for layer in range(2):
        box = ops.relu(graph.linear(box, f"bbox_predictor.layers.{layer}"))
    box = ops.sigmoid(graph.linear(box, "bbox_predictor.layers.2"))
    return ov.Model([graph.linear(decoded, "class_labels_classifier"), box], [image, position])


class _Graph:
    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights = weights

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def linear(self, node: Any, name: str) -> Any:
        weight, bias = self._pair(name)
        return ops.add(ops.matmul(node, weight.reshape(len(bias), -1), False, True), bias)

    def _norm(self, node: Any, name: str) -> Any:
        gain, bias = self._pair(name)
        standard = ops.mvn(node, np.array([-1]), True, EPSILON, "inside_sqrt")
        return ops.add(ops.multiply(standard, gain), bias)

    def _convolve(self, node: Any, name: str, norm: str, stride: int = 1) -> Any:
        """A convolution with its frozen batch norm folded in."""
        gain, bias = self._pair(norm)
        gain = gain / np.sqrt(self.weights[f"{norm}.running_var"] + EPSILON)
        bias = bias - self.weights[f"{norm}.running_mean"] * gain
        kernel = self.weights[f"{name}.weight"] * gain[:, None, None, None]
        padding = [kernel.shape[-1] // 2] * 2
        convolved = ops.convolution(node, kernel, [stride] * 2, padding, padding, [1, 1])
        return ops.add(convolved, bias[None, :, None, None])

    def backbone(self, image: Any) -> Any:
        root = "model.backbone.conv_encoder.model"
        node = ops.relu(self._convolve(image, f"{root}.conv1", f"{root}.bn1", 2))
        node = ops.max_pool(node, [2, 2], [1, 1], [1, 1], [1, 1], [3, 3]).output(0)
        for stage, blocks in enumerate(BLOCKS_PER_STAGE, start=1):
            for block in range(blocks):
                at = f"{root}.layer{stage}.{block}"
                stride = 2 if block == 0 and stage > 1 else 1
                inner = ops.relu(self._convolve(node, f"{at}.conv1", f"{at}.bn1"))
                inner = ops.relu(self._convolve(inner, f"{at}.conv2", f"{at}.bn2", stride))
                inner = self._convolve(inner, f"{at}.conv3", f"{at}.bn3")
                if block == 0:
                    node = self._convolve(node, f"{at}.downsample.0", f"{at}.downsample.1", stride)
                node = ops.relu(ops.add(inner, node))
        cells = ops.transpose(ops.reshape(node, np.array([0, 0, -1]), True), np.array([0, 2, 1]))
        return self.linear(cells, "model.input_projection")

    def _attend(self, node: Any, name: str, query: Any, key: Any, value: Any) -> Any:
        swap = np.array([0, 2, 1, 3])
        split = np.array([0, 0, HEADS, WIDTH // HEADS])
        heads = [
            ops.transpose(
                ops.reshape(self.linear(source, f"{name}.{part}_proj"), split, True), swap
            )
            for part, source in zip("qkv", (query, key, value), strict=True)
        ]
        mixed = ops.transpose(ops.scaled_dot_product_attention(*heads), swap)
        joined = ops.reshape(mixed, np.array([0, 0, WIDTH]), True)
        return self._norm(
            ops.add(node, self.linear(joined, f"{name}.out_proj")), f"{name}_layer_norm"
        )

    def _feed_forward(self, node: Any, at: str) -> Any:
        inner = self.linear(ops.relu(self.linear(node, f"{at}.fc1")), f"{at}.fc2")
        return self._norm(ops.add(node, inner), f"{at}.final_layer_norm")

    def encode(self, node: Any, position: Any) -> Any:
        for layer in range(LAYERS):
            at = f"model.encoder.layers.{layer}"
            placed = ops.add(node, position)
            node = self._feed_forward(
                self._attend(node, f"{at}.self_attn", placed, placed, node), at
            )
        return node

    def decode(self, memory: Any, position: Any) -> Any:
        queries = self.weights["model.query_position_embeddings.weight"][None]
        node = ops.constant(np.zeros_like(queries))
        keys = ops.add(memory, position)
        for layer in range(LAYERS):
            at = f"model.decoder.layers.{layer}"
            placed = ops.add(node, queries)
            node = self._attend(node, f"{at}.self_attn", placed, placed, node)
            node = self._attend(node, f"{at}.encoder_attn", ops.add(node, queries), keys, memory)
            node = self._feed_forward(node, at)
        return self._norm(node, "model.decoder.layernorm")
