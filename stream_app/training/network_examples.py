"""Random training examples for the shape network."""

from collections.abc import Iterator

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import crop
from stream_app.core.scenes import Scene
from stream_app.shapes.network_input import network_input
from stream_app.training.augment import degrade, jitter, random_box, relight
from stream_app.training.composites import composite, crowd_portrait
from stream_app.training.material import Material

UNKNOWN = -1.0


def examples(
    material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """Endless inputs (6, height, width) with their targets (4, height, width).

    The targets are the shares of background, this person and other people, which are all zero
    on ignored pixels, and this person's silhouette without occlusion, or UNKNOWN.
    """
    # Upright people and people who touch are what the product meets most.
    weights = np.array([_interest(portrait) for portrait in material.portraits])
    while True:
        kind = rng.random()
        if kind > 0.95:
            yield _nobody(material, shape, rng)
            continue
        if kind < 0.59:
            scene, index = (
                material.portraits[rng.choice(len(weights), p=weights / weights.sum())],
                0,
            )
        else:
            scene = composite(material, rng) if kind < 0.7 else crowd_portrait(material, rng)
            if not scene.masks:
                continue
            index = int(rng.integers(len(scene.masks)))
        yield _example(scene, index, material, shape, rng)


def _nobody(
    material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> tuple[Array, Array]:
    """A box around no one. Only the silhouette learns from it, and so comes to tell the verifier
    whether anyone is there, while the masks of faint people stay as bold as ever."""
    image = material.backdrops[rng.integers(len(material.backdrops))]
    box = random_box(image, rng)
    image = degrade(relight(image, rng), boxes.sizes(box)[1], rng)
    inputs = network_input(image, box, rng.random() < 0.3, np.empty((0, 4)), shape)
    return inputs, np.zeros((4, *shape), dtype=np.float32)


def _interest(portrait: Scene) -> float:
    height, width = portrait.masks[0].rect.shape
    all_xyxy = portrait.visible_boxes_xyxy
    touched = (boxes.iou(all_xyxy[:1], all_xyxy[1:]) > 0.08).any()
    return (1.8 if height > 1.7 * width else 1.0) * (1.6 if touched else 1.0)


def _example(
    scene: Scene, index: int, material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> tuple[Array, Array]:
    frame, own = Rect.of(scene.image), scene.masks[index]
    others = [mask for mask in scene.masks if mask is not own]
    # Planes: this person, other people, ignored, silhouette.
    truth = np.zeros((*frame.shape, 4), dtype=np.uint8)
    truth[..., 0] = own.over(frame)
    truth[..., 1] = (label_image([*others], frame) > 0) & (truth[..., 0] == 0)
    truth[..., 2] = (label_image([scene.ignore], frame) > 0) & ~truth[..., :2].any(axis=2)
    silhouette = scene.silhouettes[index] if scene.silhouettes else own
    truth[..., 3] = silhouette.over(frame)
    image = scene.image
    if rng.random() < 0.1:
        image, truth = _add_obstacle(image, truth, own.rect, material, rng)
    image, truth, neighbours = _lean(image, truth * 255, others, own, rng)

    is_whole = rng.random() < (0.35 if scene.silhouettes else 0.06)
    boxed = Mask.from_array(truth[..., 3 if is_whole else 0] > 127) or own
    box = boxed.visible_box_xyxy
    if is_whole or rng.random() < 0.4:
        box = jitter(box, rng, 0.08 if is_whole else 0.045)
    # Detectors miss neighbours, and report some people twice.
    neighbours = jitter(neighbours[rng.random(len(neighbours)) > 0.12], rng, 0.02)
    if rng.random() < 0.04:
        neighbours = np.vstack([neighbours, jitter(box, rng, 0.2)])

    image = degrade(relight(image, rng), own.rect.shape[0], rng)
    inputs = network_input(image, box, is_whole, neighbours, shape)
    shares = crop(truth, boxes.windows(box), shape).transpose(2, 0, 1) / np.float32(255)
    whole = shares[3] if scene.silhouettes else np.where(shares[0] > 0.99, shares[0], UNKNOWN)
    targets = np.stack([(1 - shares[:3].sum(axis=0)).clip(0, 1), shares[0], shares[1], whole])
    if rng.random() < 0.5:
        return inputs[..., ::-1], targets[..., ::-1]
    return inputs, targets


def _add_obstacle(
    image: Array, truth: Array, person: Rect, material: Material, rng: np.random.Generator
) -> tuple[Array, Array]:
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
    truth = truth.copy()
    truth[covered, :3] = 0
    return np.where(covered[..., None], texture, image), truth


def _lean(
    image: Array, truth: Array, others: list[Mask], own: Mask, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    """Turn the picture by a few degrees. Also returns the others' new visible boxes."""
    centre = boxes.centres(own.visible_box_xyxy)
    turn = cv2.getRotationMatrix2D(centre.tolist(), rng.normal(0, 4), 1)
    size = image.shape[1::-1]
    neighbours = []
    for mask in others:
        points = (np.argwhere(mask.pixels)[:, ::-1] + mask.rect[:2]) @ turn[:, :2].T + turn[:, 2]
        neighbours.append([*points.min(axis=0), *points.max(axis=0) + 1])
    turned = cv2.warpAffine(image, turn, size), cv2.warpAffine(truth, turn, size)
    return *turned, np.array(neighbours).reshape(-1, 4)
