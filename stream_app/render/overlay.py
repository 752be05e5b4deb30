"""The overlay: masks, ids, hidden people, who blocks whom, and rejected detections."""

from collections.abc import Iterable

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Clothing, FrameResult, Person
from stream_app.render.drawing import RED, WHITE, Colour, Pen, Point, colour_of
from stream_app.results.derived import Marks

TINT = 0.4
PART_COLOURS = {
    "shirt": (255, 170, 40),
    "jacket": (60, 210, 60),
    "tie": (40, 40, 255),
    "other": (230, 80, 220),
    "skin": (60, 215, 255),
}


USUAL_MARKS = Marks()


def draw(
    image: Image, result: FrameResult, legend: bool = True, marks: Marks = USUAL_MARKS
) -> Image:
    pen = Pen(image.copy())
    people = {person.id: person for person in result.people if person.verified}
    for person in result.people:
        if marks.rejected and person.state == "detected" and not person.verified:
            rect = Rect.around(boxes.clip(np.array(person.box_xyxy), result.width, result.height))
            pen.brackets(rect, RED)
            pen.cross(((rect.left + rect.right) // 2, rect.bottom), RED)
    for person in people.values():
        _draw_person(pen, person, marks)
    for entry in result.blocking:
        front = people[entry.front]
        behind = people[entry.behind]
        if marks.arrows and front.mask and behind.mask:
            _draw_blocking(pen, front.mask, behind.mask)
    if marks.ids:
        _draw_ids(pen, people.values(), main_blockers(result))
    if any(person.clothing for person in result.people):
        _draw_part_names(
            pen, {name for p in result.people if p.clothing for name in p.clothing.parts}
        )
    elif legend and marks.arrows and marks.hidden and marks.rejected:
        _draw_legend(pen)
    return pen.image


def _draw_person(pen: Pen, person: Person, marks: Marks) -> None:
    colour = colour_of(person.id)
    if person.clothing:
        _draw_clothing(pen, person, person.clothing)
    elif person.mask:
        if marks.masks:
            _draw_mask(pen, person.mask, colour)
        if marks.boxes:
            pen.box(Rect.around(person.box_xyxy), colour)
    elif marks.hidden:
        pen.dashed_box(np.array(person.box_xyxy), colour)


def _draw_ids(pen: Pen, people: Iterable[Person], blockers: dict[int, int]) -> None:
    # The seen are labelled first, so that their tags stay nearest their heads.
    for person in sorted(people, key=lambda person: person.mask is None):
        text = str(person.id)
        if person.id in blockers:
            text += f" behind {blockers[person.id]}"
        pen.label(text, _head(person), colour_of(person.id))


def _draw_clothing(pen: Pen, person: Person, clothing: Clothing) -> None:
    """Parts have their own colours, and the outline is the person's."""
    for name, part in clothing.parts.items():
        _draw_mask(pen, part, PART_COLOURS[name])
    if person.mask:
        _draw_mask(pen, person.mask, colour_of(person.id), tinted=not clothing.parts)
    pen.brackets(Rect.around(clothing.face_xyxy), colour_of(person.id))


def _draw_part_names(pen: Pen, names: set[str]) -> None:
    for place, name in enumerate(name for name in PART_COLOURS if name in names):
        pen.label(name, (round((28 + 52 * place) * pen.scale), len(pen.image)), PART_COLOURS[name])


def _draw_mask(pen: Pen, mask: Mask, colour: Colour, tinted: bool = True) -> None:
    pixels = mask.pixels.astype(np.uint8)
    area = pen.image[mask.rect.slices]
    tint = np.column_stack([(1 - TINT) * np.eye(3), TINT * np.array(colour)])
    if tinted:
        cv2.copyTo(cv2.transform(area, tint), pixels, area)
    outlines, _ = cv2.findContours(
        pixels, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=mask.rect[:2]
    )
    cv2.drawContours(pen.image, outlines, -1, colour, pen.width, cv2.LINE_AA)


def _draw_blocking(pen: Pen, front: Mask, behind: Mask) -> None:
    """A short arrow across the outline that two masks share. Masks that do not touch get none."""
    reach = round(3 * pen.scale)
    rect = Rect.around(boxes.grow(front.visible_box_xyxy, np.full(2, reach))).intersect(behind.rect)
    if rect.empty:
        return
    rect = Rect.around(boxes.grow(np.array(rect), np.full(2, 4 * reach)))
    near = front.over(rect)
    far = behind.over(rect)
    rim = cv2.dilate(near.astype(np.uint8), np.ones((2 * reach + 1,) * 2, np.uint8)) > 0
    contact = np.argwhere(rim & far)[:, ::-1]
    if len(contact) < reach * 0.08 * behind.rect.shape[0]:
        return
    # Points are in reading order, so this one is about chest high.
    middle = contact[len(contact) // 3]

    left, top = np.maximum(middle - 4 * reach, 0)
    right, bottom = middle + 4 * reach + 1

    def centre_nearby(pixels: Image) -> Image:
        return np.argwhere(pixels[top:bottom, left:right])[:, ::-1].mean(axis=0)

    direction = centre_nearby(far) - centre_nearby(near)
    direction *= 9 * pen.scale / max(np.hypot(*direction), 1e-6)
    start, end = (
        np.round(middle + rect[:2] + sign * direction).astype(int).tolist() for sign in (-1.2, 0.8)
    )
    pen.arrow(start, end, WHITE)


def main_blockers(result: FrameResult) -> dict[int, int]:
    """For people without pixels, the seen person in front who covers most of them."""
    people = {person.id: person for person in result.people}
    covers = []
    for entry in result.blocking:
        front = people[entry.front]
        behind = people[entry.behind]
        # In a group photo, someone without a mask only shows no clothing.
        if front.mask and not (behind.mask or behind.clothing):
            shared = boxes.common(np.array(front.box_xyxy), np.array(behind.box_xyxy))
            covers.append((float(boxes.areas(shared)), behind.id, front.id))
    return {behind: front for _, behind, front in sorted(covers)}


def no_signal(image: Image) -> Image:
    """What stands in a recording for the time without pictures."""
    pen = Pen(np.full_like(image, 40))
    pen.label("No signal", (image.shape[1] // 2, image.shape[0] // 2), RED)
    return pen.image


def _head(person: Person) -> Point:
    if person.clothing:
        left, top, right, _ = person.clothing.face_xyxy
        return round((left + right) / 2), round(top)
    if person.mask is None:
        return round((person.box_xyxy[0] + person.box_xyxy[2]) / 2), round(person.box_xyxy[1])
    rect = person.mask.rect
    columns = np.nonzero(person.mask.pixels[: max(1, rect.shape[0] // 8)])[1]
    return rect.left + round(columns.mean()), rect.top


def _draw_legend(pen: Pen) -> None:
    def scaled(length: float) -> int:
        return round(length * pen.scale)

    height, width = pen.image.shape[:2]
    if width < scaled(330) or height < scaled(120):
        return
    pen.image[-scaled(18) :, : scaled(310)] //= 3
    middle = height - scaled(9)
    baseline = height - scaled(5)
    pen.arrow((scaled(6), middle), (scaled(24), middle), WHITE)
    x = pen.text("front to behind", (scaled(30), baseline), WHITE)
    pen.dashed_line((x + scaled(12), middle), (x + scaled(32), middle), WHITE)
    x = pen.text("hidden", (x + scaled(38), baseline), WHITE)
    pen.cross((x + scaled(16), middle), RED)
    pen.text("rejected", (x + scaled(26), baseline), WHITE)
