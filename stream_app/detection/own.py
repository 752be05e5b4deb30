"""The shipped person detector's network, on one picture at one scale."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from scipy.special import expit

from stream_app import migration, weights
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import FixedRequest, compile_model, read_model, read_tag

STRIDE = 8
PADDING = 32
LEAST_SCORE = 0.05
MAX_CANDIDATES = 6000
# Boxes that overlap by this IoU show one person, and those by the second vote on their box.
SAME_PERSON = 0.6
VOTING = 0.7
FAMILY = "own"
# Where an exported detector says which of the two it is.
SIZE_TAG = "detector"
# The longer side, in pixels, up to which each finds people well on COCO's tuning photos.
LARGEST_PERSON = {"small": 260, "large": 320}
# The first few sizes that come this often each get a network that is compiled for them: a video's
# base and wide readings. The answers are the same.
MOST_FIXED = 2
REPEATS_TO_FIX = 10


def decode(logits: Array, sides: Array) -> Array:
    """(N, 5) visible boxes and scores, from the network's (H, W) and (4, H, W) maps."""
    scores = expit(logits)
    rows, columns = np.nonzero(scores >= LEAST_SCORE)
    best = np.argsort(-scores[rows, columns], kind="stable")[:MAX_CANDIDATES]
    rows = rows[best]
    columns = columns[best]
    scores = scores[rows, columns]
    centres = (np.column_stack([columns, rows]) + 0.5) * STRIDE
    visible_xyxy = np.tile(centres, 2) + sides[:, rows, columns].T * [-1, -1, 1, 1]
    kept = boxes.suppress(visible_xyxy, scores, SAME_PERSON)
    # Several cells see each person, and their mean is steadier than the best one.
    votes = (boxes.iou(visible_xyxy[kept], visible_xyxy) >= VOTING) * scores**2
    return np.column_stack([votes @ visible_xyxy / votes.sum(axis=1, keepdims=True), scores[kept]])


class Choice(NamedTuple):
    """The detector that reads a picture, and the one that reads it closer."""

    main: Path
    closer: Path


def choose(size: str | None, are_photos: bool, folder: Path | None) -> Choice:
    """Read closer, people are found as well by the small detector as by the large one.

    A shipped detector does not take the place of a user's own, unless `size` asks for it.
    """
    small = weights.locate(weights.DETECTOR["small"], folder)
    large = weights.locate(weights.DETECTOR["large"], folder)
    is_own_small = small.parent != weights.SHIPPED
    is_own_large = large.parent != weights.SHIPPED
    wants_large = size == "large" or (size is None and are_photos)
    if is_own_small and not is_own_large:
        # One that does not say its size is from when the same detector served every preset.
        wants_large = size == "large" and read_tag(read_model(small), SIZE_TAG) is not None
    if not wants_large:
        return Choice(small, small)
    return Choice(large, large if is_own_large and not is_own_small else small)


class OwnDetector:
    """With `mirror`, each picture's maps are averaged with those of its mirror image.

    A `shared` detector leaves half of the processor to other stages.
    """

    def __init__(self, path: Path, device: str, mirror: bool, shared: bool = True) -> None:
        model = read_model(path)
        self.path = path.with_suffix(".bin")
        self.family = migration.OLD_DETECTOR_FAMILY
        self.largest_person = migration.OLD_DETECTOR_LARGEST_PERSON
        if size := read_tag(model, SIZE_TAG):
            self.family = FAMILY
            self.largest_person = LARGEST_PERSON[size]
        self._request = compile_model(model, device, shared).create_infer_request()
        self._model = model
        self._device = device
        self._fixed: dict[tuple[int, ...], FixedRequest] = {}
        self._counts = Counter[tuple[int, ...]]()
        self._shared = shared
        self._mirror = mirror

    def __call__(self, image: Image) -> Array:
        """(N, 5) in the pixels of the picture, which is read at its own size."""
        bottom, right = (-side % PADDING for side in image.shape[:2])
        padded = cv2.copyMakeBorder(image, 0, bottom, 0, right, cv2.BORDER_CONSTANT)
        logits, sides = self._maps(padded)
        if self._mirror:
            mirrored_logits, mirrored_sides = self._maps(cv2.flip(padded, 1))
            logits = (logits + mirrored_logits[:, ::-1]) / 2
            sides = (sides + mirrored_sides[[2, 1, 0, 3], :, ::-1]) / 2
        return decode(logits, sides)

    def _maps(self, image: Image) -> tuple[Array, Array]:
        if (request := self._fixed_request(image.shape)) is None:
            outputs = self._request.infer([image[None]], share_inputs=True)
            return outputs[0][0], outputs[1][0, :4]
        request.input[0] = image
        logits, sides = request.run()[:2]
        return logits[0].copy(), sides[0, :4].copy()

    def _fixed_request(self, shape: tuple[int, ...]) -> FixedRequest | None:
        """Changing the size of its input costs a network as much as reading it."""
        if shape not in self._fixed and len(self._fixed) < MOST_FIXED:
            self._counts[shape] += 1
            if self._counts[shape] > REPEATS_TO_FIX:
                model = self._model.clone()
                model.reshape([1, *shape])
                compiled = compile_model(model, self._device, self._shared)
                self._fixed[shape] = FixedRequest(compiled)
        return self._fixed.get(shape)
