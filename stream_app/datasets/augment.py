"""Random changes that make still photos resemble street footage and a detector's boxes."""

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.scenes import Scene


def relight(image: Image, rng: np.random.Generator, strength: float = 1.0) -> Image:
    """Change exposure, gamma, white balance and saturation."""
    levels = (np.arange(256) / 255)[:, None] ** np.exp(rng.normal(0.05, 0.3) * strength)
    gains = np.exp((rng.normal(0, 0.25) + rng.normal(0, 0.05, 3)) * strength)
    table = np.clip((levels * gains + rng.normal(0, 0.03) * strength) * 255, 0, 255)
    image = cv2.LUT(image, table.astype(np.uint8)[None])
    grey = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    saturation = 1 + rng.uniform(-0.7, 0.3) * strength
    return cv2.addWeighted(image, saturation, grey, 1 - saturation, 0)


def degrade(image: Image, person_height: float, rng: np.random.Generator) -> Image:
    """The same picture as a poorer or more distant camera would give it."""
    size = image.shape[1::-1]
    scale = min(1.0, np.exp(rng.uniform(np.log(45), np.log(320))) / person_height)
    small_size = [max(8, round(side * scale)) for side in size]
    small: Array = cv2.resize(image, small_size, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.2:
        small = cv2.GaussianBlur(small, (5, 3), rng.uniform(0.4, 1.2))
    if rng.random() < 0.25:
        noise = rng.standard_normal(small.shape, dtype=np.float32) * rng.uniform(1, 7)
        small = np.clip(small + noise, 0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 92))]
        packed = cv2.imencode(".jpg", small, quality)[1]
        small = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return cv2.resize(small, size)


def spoil(image: Image, rng: np.random.Generator) -> Image:
    """At random: rain, night, no colour, defocus, motion blur, noise, and compression."""
    if rng.random() < 0.05:
        image = _rain(image, rng)
    if rng.random() < 0.07:
        image = _night(image, rng)
    if rng.random() < 0.05:
        image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    if rng.random() < 0.25:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.2))
    elif rng.random() < 0.1:
        image = cv2.blur(image, (int(rng.choice([3, 5])), 1))
    if rng.random() < 0.12:
        noise = rng.standard_normal((*image.shape[:2], 1), dtype=np.float32) * rng.uniform(1, 5)
        image = (image * np.float32(rng.uniform(0.25, 1)) + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.25:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 85))]
        image = np.asarray(cv2.imdecode(cv2.imencode(".jpg", image, quality)[1], cv2.IMREAD_COLOR))
    return image


def _rain(image: Image, rng: np.random.Generator) -> Image:
    """Haze, and bright streaks that all slant alike."""
    count = int(rng.uniform(0.001, 0.008) * image[..., 0].size)
    starts = rng.random((count, 2)) * image.shape[1::-1]
    ends = starts + rng.uniform(3, 25, (count, 1)) * [rng.normal(0, 0.25), 1]
    streaks = np.zeros_like(image)
    cv2.polylines(streaks, list(np.stack([starts, ends], 1).astype(np.int32)), False, [255] * 3)
    haze = rng.uniform(0, 0.5)
    return cv2.addWeighted(image, 1 - haze, cv2.blur(streaks, (2, 2)), rng.random() / 2, 170 * haze)


def _night(image: Image, rng: np.random.Generator) -> Image:
    """Dark but for patches of lamplight, which is often yellow."""
    lamps = np.exp(rng.normal(-1.0, 0.7, (3, 3, 1)))
    tint = 1 - rng.random() * np.array([0.6, 0.25, 0])
    light = cv2.resize((lamps * tint).astype(np.float32), image.shape[1::-1])
    levels = (np.arange(256, dtype=np.float32) / 255) ** np.float32(rng.uniform(1, 1.7)) * 255
    noise = rng.standard_normal((*image.shape[:2], 1), dtype=np.float32) * rng.uniform(0, 4)
    return (cv2.LUT(image, levels) * light + noise).clip(0, 255).astype(np.uint8)


def jitter(boxes_xyxy: Array, rng: np.random.Generator, spread: float = 0.04) -> Array:
    """Move each side by about `spread` of the box's width, or half that of its height."""
    scale = np.tile(boxes.sizes(boxes_xyxy) * [1, 0.5], 2)
    return boxes_xyxy + np.clip(rng.normal(0, spread, boxes_xyxy.shape), -0.3, 0.3) * scale


def mirrored(scene: Scene) -> Scene:
    width = scene.image.shape[1]

    def mirror(mask: Mask) -> Mask:
        left, top, right, bottom = mask.rect
        return Mask(mask.pixels[:, ::-1], Rect(width - right, top, width - left, bottom))

    return Scene(
        cv2.flip(scene.image, 1),
        [mirror(mask) for mask in scene.masks],
        scene.ignore and mirror(scene.ignore),
        scene.silhouettes and [mirror(mask) for mask in scene.silhouettes],
    )


def random_box(image: Image, rng: np.random.Generator) -> Array:
    """A box shaped like a person's, anywhere in the picture."""
    frame = np.array(image.shape[1::-1])
    size = np.minimum(
        rng.uniform(0.15, 0.8) * frame[1] * np.array([rng.uniform(0.28, 0.7), 1]), frame
    )
    corner = rng.random(2) * (frame - size)
    return np.concatenate([corner, corner + size])
