"""Model-labelled garments, for people of whom only a mask is known.

CCP shows standing adults in street fashion. A small head on DINOv2's features learns its labels,
and carries them over to people who sit, turn or wear everyday clothes. It also learns from true
masks what is no part of a person, and takes blankets, chairs and tables out of a network's masks.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from stream_app.clothing.geometry import body_box
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.garments import ACCESSORY, NOBODY, SHIRT, UNLABELLED
from stream_app.core.resample import crop
from stream_app.datasets.augment import degrade, relight
from stream_app.training.clothing.busts import FACE_XYXY, GAINS, Bust
from stream_app.training.clothing.dino import CHANNELS, PATCH, Dino

LABELS = range(NOBODY, ACCESSORY + 1)
# It labels the clothing window and this margin, in a bust's pixels.
MARGIN = np.array([9.0, 10.0])
WINDOW = Rect.around(boxes.grow(boxes.windows(body_box(FACE_XYXY)), MARGIN))
GRID = (19, 16)
UPSCALE = 2
HIDDEN = 96
DROPOUT = 0.3
STEPS = 1500
BATCH = 16
RATE = 2e-3
# A network's mask loses the pixels that are nobody's with this probability.
SURELY_NOBODY = 0.6


class Teacher:
    """Learns from people with true garments, and from those with only a true mask."""

    def __init__(
        self, labelled: Sequence[Bust], masked: Sequence[Bust], rng: np.random.Generator
    ) -> None:
        torch.manual_seed(int(rng.integers(2**31)))
        self._dino = Dino()
        self._head = nn.Sequential(
            nn.Dropout2d(DROPOUT),
            nn.Conv2d(CHANNELS, HIDDEN, 1),
            nn.GELU(),
            nn.Conv2d(HIDDEN, len(LABELS) * UPSCALE**2, 3, padding=1),
            nn.PixelShuffle(UPSCALE),
        )
        self._fit([*labelled, *(_worsened(bust, rng) for bust in labelled), *masked])

    @torch.no_grad()
    def label(self, bust: Bust) -> Bust:
        """The bust, with labels for the person's pixels in WINDOW."""
        logits = self._head(self._features(bust)[None].float())
        logits = nn.functional.interpolate(logits, WINDOW.shape, mode="bilinear")[0]
        chances = logits.softmax(dim=0).numpy()
        for part, gain in GAINS.items():
            chances[part] *= gain
        labels = SHIRT + chances[SHIRT:].argmax(axis=0)
        if not bust.has_true_mask:
            labels[chances[NOBODY] > SURELY_NOBODY] = NOBODY
        parts = bust.parts.copy()
        window = parts[WINDOW.slices]
        window[window == UNLABELLED] = labels[window == UNLABELLED]
        return replace(bust, parts=parts)

    def _features(self, bust: Bust) -> Tensor:
        return self._dino(crop(bust.image, WINDOW, (PATCH * GRID[0], PATCH * GRID[1])))

    def _fit(self, busts: Sequence[Bust]) -> None:
        features = torch.stack([self._features(bust) for bust in busts])
        shares = torch.from_numpy(np.array([_shares(bust) for bust in busts]))
        optimiser = torch.optim.AdamW(self._head.parameters(), weight_decay=0.1)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=STEPS)
        for drawn in torch.randint(len(busts), (STEPS, BATCH)):
            loss = _loss(self._head(features[drawn].float()), shares[drawn])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        self._head.eval()


def _loss(logits: Tensor, shares: Tensor) -> Tensor:
    """Cross-entropy. Of a person's unlabelled pixel, it is known only that it is somebody's."""
    log_probability = logits.log_softmax(dim=1)
    somebody = log_probability[:, NOBODY + 1 :].logsumexp(dim=1, keepdim=True)
    return -(shares * torch.cat([log_probability, somebody], dim=1)).sum(dim=1).mean()


def _shares(bust: Bust) -> Array:
    """(labels + 1, height, width), with the unlabelled last. Neighbours teach nothing."""
    shape = UPSCALE * GRID[0], UPSCALE * GRID[1]
    planes = [(bust.parts == label) * np.uint8(255) for label in (*LABELS, UNLABELLED)]
    return np.array([crop(plane, WINDOW, shape) for plane in planes]) / np.float32(255)


def _worsened(bust: Bust, rng: np.random.Generator) -> Bust:
    """Mirrored, in a poorer picture, which half the time ends above the hips."""
    image = degrade(relight(bust.image[:, ::-1], rng, 0.7), 0.6 * len(bust.image), rng)
    parts = bust.parts[:, ::-1].copy()
    if rng.random() < 0.5:
        end = int(rng.uniform(0.45, 0.75) * len(image))
        image[end:] = 0
        parts[end:] = 0
    return Bust(image, parts, bust.neighbours_xyxy)
