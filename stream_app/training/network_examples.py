"""Training examples for the shape networks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import label_image
from stream_app.core.resample import to_grid
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import degrade, jitter, random_box, relight
from stream_app.datasets.composites import composite, crowd_portrait
from stream_app.datasets.material import Material
from stream_app.datasets.photos import Photo
from stream_app.formats.images import read_image
from stream_app.solver.shapes.network_input import input_planes, network_input

UNKNOWN = -1.0
# How often each kind of scene is drawn. A composite gives two examples.
KINDS = {"portrait": 0.58, "composite": 0.16, "crowd portrait": 0.19, "nobody": 0.07}
LEAN_DEGREES = 4.0
FALLEN_SHARE = 0.03
# Values of a truth image. Other people's say where they stand, if that is known.
_OWN = 1
_OTHER = 2
_IN_FRONT = 3
_BEHIND = 4
_IGNORED = 5


@dataclass(frozen=True, eq=False)
class Example:
    """Attributes:
    inputs: (6, height, width).
    shares: (4, height, width) of background, this person, other people, and pixels of which it
        is known only that they are not this person's.
    silhouette: (height, width) this person without occlusion, or UNKNOWN.
    order: (height / 2, width / 2) positive on people in front and negative on people behind.
        Its size is the pixel's weight.
    parts: (parts, height, width) weighted shares of garment parts, for the clothing network.
    """

    inputs: Array
    shares: Array
    silhouette: Array
    order: Array
    parts: Array | None = None


def examples(
    material: Material, photos: Sequence[Photo], shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[Example]:
    with_decoys = [photo for photo in photos if len(photo.decoys_xyxy)]
    chances = np.cumsum(material.interests)
    while True:
        kind = rng.choice(list(KINDS), p=list(KINDS.values()))
        if kind == "nobody":
            yield _nobody(material, with_decoys, shape, rng)
        elif kind == "portrait":
            portrait = material.portraits[np.searchsorted(chances, rng.random() * chances[-1])]
            yield _example(portrait, 0, material, shape, rng)
        else:
            scene = (composite if kind == "composite" else crowd_portrait)(material, rng)
            for index in rng.permutation(len(scene.masks))[:2]:
                yield _example(scene, index, material, shape, rng)


def _nobody(
    material: Material, photos: Sequence[Photo], shape: tuple[int, int], rng: np.random.Generator
) -> Example:
    """A box around no one. Only the silhouette learns from it, and so comes to tell the verifier
    whether anyone is there, while the masks of faint people stay as bold as ever."""
    if photos and rng.random() < 0.7:
        photo = photos[int(rng.integers(len(photos)))]
        box = jitter(rng.choice(photo.decoys_xyxy), rng)
        image = read_image(photo.path)
        rect = Rect.around(boxes.windows(boxes.windows(box))).intersect(Rect.of(image))
        image = image[rect.slices]
        box = box - rect[:2] * 2
    else:
        image = material.backdrops[rng.integers(len(material.backdrops))]
        box = random_box(image, rng)
    image = degrade(relight(image, rng), boxes.sizes(box)[1], rng)
    inputs = network_input(image, box, rng.random() < 0.2, np.empty((0, 4)), shape)
    nothing = np.zeros((4, *shape), dtype=np.float32)
    return Example(inputs[..., :: rng.choice([-1, 1])], nothing, nothing[0], nothing[0, ::2, ::2])


def _example(
    scene: Scene, index: int, material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> Example:
    own = scene.masks[index]
    silhouette = (scene.silhouettes[index] if scene.silhouettes else own).over(Rect.of(scene.image))
    image = scene.image
    truth = _truth(scene, index)
    if rng.random() < 0.1:
        image, truth = _with_obstacle(image, truth, own.rect, material, rng)

    turn = _random_turn(own.visible_box_xyxy, rng)
    is_whole = rng.random() < (0.3 if scene.silhouettes else 0.06)
    boxed = silhouette if is_whole or not (truth == _OWN).any() else truth == _OWN
    box = _turned_box(boxed, (0, 0), turn)
    if is_whole or rng.random() < 0.45:
        box = jitter(box, rng, 0.08 if is_whole else 0.045)
    window = boxes.windows(box)
    all_xyxy = to_grid(np.vstack([box, _neighbours(scene, index, box, turn, rng)]), window, shape)

    warp = onto_grid(turn, window, shape)
    pixels = cv2.warpAffine(relight(image, rng), warp, shape[::-1])
    inputs = input_planes(degrade(pixels, 0.88 * shape[0], rng), all_xyxy, is_whole)
    planes = truth == _OWN, (truth >= _OTHER) & (truth <= _BEHIND), truth == _IGNORED, silhouette
    stacked = cv2.merge([plane.view(np.uint8) for plane in planes]) * np.uint8(255)
    shares = cv2.warpAffine(stacked, warp, shape[::-1]).transpose(2, 0, 1) / np.float32(255)
    background = (1 - shares[:3].sum(axis=0)).clip(0, 1)
    whole = shares[3] if scene.silhouettes else np.where(shares[0] > 0.99, shares[0], UNKNOWN)
    order = _order(cv2.warpAffine(truth, warp, shape[::-1], flags=cv2.INTER_NEAREST), shares[3])
    return Example(inputs, np.stack([background, *shares[:3]]), whole, order)


def _truth(scene: Scene, index: int) -> Array:
    """A composite lists its people from back to front."""
    people = np.full(len(scene.masks), _OTHER)
    if scene.silhouettes:
        people[:index] = _BEHIND
        people[index:] = _IN_FRONT
    values = np.array([0, _IGNORED, *people, _OWN], dtype=np.uint8)
    layers = [scene.ignore, *scene.masks, scene.masks[index]]
    return values.take(label_image(layers, Rect.of(scene.image)))


def _order(truth: Array, silhouette: Array) -> Array:
    """The order shows where two bodies meet, so pixels count for more near this person."""
    signs = (truth[::2, ::2] == _IN_FRONT).astype(np.float32) - (truth[::2, ::2] == _BEHIND)
    return signs * np.minimum(1, 0.1 + 3 * cv2.blur(silhouette[::2, ::2], (7, 7)))


def _random_turn(box_xyxy: Array, rng: np.random.Generator) -> Array:
    """(2, 3): a lean or a fall about the box's centre, and half the time a mirror image."""
    degrees = rng.uniform(-100, 100) if rng.random() < FALLEN_SHARE else rng.normal(0, LEAN_DEGREES)
    turn = cv2.getRotationMatrix2D(boxes.centres(box_xyxy).tolist(), degrees, 1)
    return turn * [[rng.choice([-1, 1])], [1]]


def _turned_box(pixels: Array, corner: tuple[int, int], turn: Array) -> Array:
    outlines, _ = cv2.findContours(
        np.ascontiguousarray(pixels).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    points = (np.vstack(outlines)[:, 0] + corner + 0.5) @ turn[:, :2].T + turn[:, 2]
    return np.concatenate([points.min(axis=0) - 0.5, points.max(axis=0) + 0.5])


def _neighbours(
    scene: Scene, index: int, box_xyxy: Array, turn: Array, rng: np.random.Generator
) -> Array:
    """Detectors miss neighbours, and report some people twice."""
    others = [m for n, m in enumerate(scene.masks) if n != index and rng.random() > 0.1]
    turned = np.reshape([_turned_box(mask.pixels, mask.rect[:2], turn) for mask in others], (-1, 4))
    neighbours_xyxy = jitter(turned, rng, 0.02)
    if rng.random() < 0.04:
        return np.vstack([neighbours_xyxy, jitter(box_xyxy, rng, 0.2)])
    return neighbours_xyxy


def onto_grid(turn: Array, window_xyxy: Array, shape: tuple[int, int]) -> Array:
    """`turn`, then the stretch of the window to `shape`, with pixel centres at whole numbers."""
    scale = shape[::-1] / boxes.sizes(window_xyxy)
    warp = turn * scale[:, None]
    warp[:, 2] += warp[:, :2].sum(axis=1) / 2 - window_xyxy[:2] * scale - 0.5
    return warp


def _with_obstacle(
    image: Image, truth: Array, person: Rect, material: Material, rng: np.random.Generator
) -> tuple[Image, Array]:
    """A pole before the person, or something that hides their legs."""
    height, width = person.shape
    covered = np.zeros(image.shape[:2], dtype=bool)
    if rng.random() < 0.5:
        left = person.left + int(rng.uniform(0, 0.9) * width)
        covered[:, left : left + max(2, int(rng.uniform(0.06, 0.25) * width))] = True
    else:
        top = person.top + int(rng.uniform(0.5, 0.85) * height)
        covered[top:, max(0, person.left + int(rng.uniform(-1, 0.5) * width)) :] = True
    backdrop = material.backdrops[rng.integers(len(material.backdrops))]
    texture = cv2.resize(backdrop[96:160, 96:160], image.shape[1::-1])
    return np.where(covered[..., None], texture, image), truth * ~covered
