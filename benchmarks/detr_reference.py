"""Compare our DETR graph with the reference implementation in `transformers`.

pip install torch transformers
python benchmarks/detr_reference.py PHOTO
"""

import re
import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

from stream_app.core.resample import imagenet_planes
from stream_app.detection import detr
from stream_app.formats.images import read_image

# The published weights name their backbone as timm does. Renaming them spares us timm.
RENAMES = {
    r"model\.conv1": "model.embedder.embedder.convolution",
    r"model\.bn1": "model.embedder.embedder.normalization",
    r"layer(\d)\.": lambda match: f"encoder.stages.{int(match[1]) - 1}.layers.",
    r"\.conv(\d)": lambda match: f".layer.{int(match[1]) - 1}.convolution",
    r"\.bn(\d)": lambda match: f".layer.{int(match[1]) - 1}.normalization",
    r"downsample\.0": "shortcut.convolution",
    r"downsample\.1": "shortcut.normalization",
}


def renamed(name: str) -> str:
    for pattern, replacement in RENAMES.items():
        name = re.sub(pattern, replacement, name)  # type: ignore[call-overload]
    return name


def main(photo: Path) -> None:
    image, ours = read_image(photo), detr.Detr(None, 480, "CPU")
    weights = {renamed(name): value for name, value in load_file(ours.path).items()}
    config = DetrConfig(backbone_config=ResNetConfig(out_features=["stage4"]), num_labels=91)
    reference = DetrForObjectDetection.from_pretrained(None, config=config, state_dict=weights)
    with torch.no_grad():
        outputs = reference.eval()(torch.from_numpy(imagenet_planes(detr.fit(image, 480))[None]))
    logits, found = outputs.logits[0].numpy(), outputs.pred_boxes[0].numpy()
    errors = np.abs(detr.decode(logits, found, detr.PERSON, image) - ours(image))
    print(
        f"Largest difference: {errors[:, :4].max():.4f} pixels, {errors[:, 4].max():.6f} in score"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
