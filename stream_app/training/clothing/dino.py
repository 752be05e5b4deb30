"""DINOv2-small (Oquab et al. 2023), a vision transformer whose features are used as they are."""

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from stream_app.core.arrays import Image
from stream_app.core.resample import imagenet_planes
from stream_app.inference.hub import fetch
from stream_app.training.descent import has_bf16

DINO = ("facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056")
# From the model's config.json.
PATCH = 14
WIDTH = 384
HEADS = 6
BLOCKS = 12
TRAINED_GRID = 37
NORM_EPSILON = 1e-6
# The earlier block knows more of texture, and the last more of what a thing is.
READ_BLOCKS = (8, 11)
CHANNELS = WIDTH * len(READ_BLOCKS)


class Dino:
    def __init__(self) -> None:
        self._type = torch.bfloat16 if has_bf16("cpu") else torch.float32
        stored = load_file(fetch(*DINO, "model.safetensors"))
        self._weights = {name: weight.to(self._type) for name, weight in stored.items()}

    @torch.no_grad()
    def __call__(self, image: Image) -> Tensor:
        """(CHANNELS, rows, columns) of an image whose sides PATCH divides."""
        planes = torch.from_numpy(imagenet_planes(image)[None]).to(self._type)
        projection = self._layer("embeddings.patch_embeddings.projection")
        patches = functional.conv2d(planes, *projection, stride=PATCH)
        tokens = self._embedded(patches)
        read = []
        for block in range(BLOCKS):
            tokens = self._block(tokens, f"encoder.layer.{block}")
            if block in READ_BLOCKS:
                read.append(self._norm(tokens[1:], "layernorm"))
        return torch.cat(read, dim=1).T.reshape(CHANNELS, *patches.shape[2:])

    def _embedded(self, patches: Tensor) -> Tensor:
        """(1 + patches, WIDTH) with their positions. The class token comes first."""
        positions = self._weights["embeddings.position_embeddings"][0]
        grid = positions[1:].T.reshape(1, WIDTH, TRAINED_GRID, TRAINED_GRID)
        placed = patches + functional.interpolate(grid, patches.shape[2:], mode="bicubic")
        first = self._weights["embeddings.cls_token"][0] + positions[:1]
        return torch.cat([first, placed[0].flatten(1).T])

    def _block(self, tokens: Tensor, name: str) -> Tensor:
        attended = self._attention(self._norm(tokens, f"{name}.norm1"), f"{name}.attention")
        tokens = tokens + attended * self._weights[f"{name}.layer_scale1.lambda1"]
        hidden = self._linear(self._norm(tokens, f"{name}.norm2"), f"{name}.mlp.fc1")
        mixed = self._linear(functional.gelu(hidden), f"{name}.mlp.fc2")
        return tokens + mixed * self._weights[f"{name}.layer_scale2.lambda1"]

    def _attention(self, tokens: Tensor, name: str) -> Tensor:
        query, key, value = (
            self._linear(tokens, f"{name}.attention.{role}")
            .unflatten(1, (HEADS, -1))
            .transpose(0, 1)
            for role in ("query", "key", "value")
        )
        heads = functional.scaled_dot_product_attention(query[None], key[None], value[None])[0]
        return self._linear(heads.transpose(0, 1).flatten(1), f"{name}.output.dense")

    def _linear(self, tokens: Tensor, name: str) -> Tensor:
        return functional.linear(tokens, *self._layer(name))

    def _norm(self, tokens: Tensor, name: str) -> Tensor:
        return functional.layer_norm(tokens, (WIDTH,), *self._layer(name), NORM_EPSILON)

    def _layer(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
