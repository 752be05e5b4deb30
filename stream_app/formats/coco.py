"""COCO JSON: datasets and result lists, with people's visible boxes and masks."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask, label_image
from stream_app.core.records import FrameResult
from stream_app.core.scenes import Scene
from stream_app.core.workers import Workers
from stream_app.formats import polygons, rle
from stream_app.formats.images import read_image
from stream_app.formats.listed_box import ListedBox, corners
from stream_app.formats.text import read_text

log = logging.getLogger(__name__)

PERSON = 1


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested far too deeply to be COCO JSON.") from error


def person_categories(document: dict[str, Any], path: Path) -> set[int]:
    """Ids of the categories that mean a person. Labelling tools number them as they like."""
    categories = document.get("categories")
    if not categories:
        return {_unnamed_person(document["annotations"], path)}
    names = {"person", "people", "pedestrian", "pedestrians", "human"}
    found = {int(entry["id"]) for entry in categories if entry["name"].strip().lower() in names}
    if not found:
        raise InputError(f"{path} has no category named 'person'; rename the one that is.")
    return found


def _unnamed_person(annotations: list[dict[str, Any]], path: Path) -> int:
    """People come first, and COCO's own numbers have no 0. So a file with a 0 counts from there."""
    used = {int(entry.get("category_id", PERSON)) for entry in annotations}
    person = 0 if 0 in used else PERSON
    if others := sorted(used - {person}):
        shown = ", ".join(map(str, others[:10])) + " and more" * (len(others) > 10)
        log.warning("Taking category %d of %s for people, and leaving out %s.", person, path, shown)
    return person


def is_crowd(annotation: dict[str, Any]) -> bool:
    """Tools write the flag as a number, a boolean or text."""
    return str(annotation.get("iscrowd") or "").strip().lower() not in ("", "0", "0.0", "false")


@dataclass(frozen=True, eq=False)
class CocoImage:
    """One image's entry. Pixels are read on demand, so a dataset of any size fits in memory.

    `weight` is how often training should draw it: the dataset's `info.weight`, or else 1.
    `things` are the annotations of the categories that are not people.
    """

    path: Path
    annotations: list[dict[str, Any]]
    weight: float = 1.0
    things: Sequence[dict[str, Any]] = ()

    def visible_boxes_xyxy(self, *, crowds: bool = False) -> Array:
        return _boxes_of([a for a in self.annotations if is_crowd(a) == crowds])

    def things_xyxy(self) -> Array:
        return _boxes_of([a for a in self.things if "bbox" in a and not is_crowd(a)])

    def scene(self) -> Scene:
        """People without a mask become ignored boxes, like crowds."""
        image = read_image(self.path)
        people: list[Mask] = []
        ignored: list[Mask | None] = []
        for annotation in self.annotations:
            mask = rle.decode(annotation.get("segmentation") or [], *image.shape[:2])
            if mask is None:
                rect = Rect.around(boxes.from_xywh(np.array(annotation["bbox"], dtype=float)))
                ignored.append(Mask(np.ones(rect.shape, dtype=bool), rect))
            else:
                (ignored if is_crowd(annotation) else people).append(mask)
        ignore = Mask.from_array(label_image(ignored, Rect.of(image)) > 0) if ignored else None
        return Scene(image, people, ignore, name=self.path.name)


def _boxes_of(annotations: Sequence[dict[str, Any]]) -> Array:
    return boxes.from_xywh(np.array([a["bbox"] for a in annotations], dtype=float).reshape(-1, 4))


def read_dataset(path: Path) -> list[CocoImage]:
    """The images of an annotation file, in the order listed."""
    document = read_json(path)
    try:
        wanted = person_categories(document, path)
        people: dict[str, list[dict[str, Any]]] = defaultdict(list)
        things: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for annotation in document["annotations"]:
            by_image = people if int(annotation["category_id"]) in wanted else things
            by_image[str(annotation["image_id"])].append(annotation)
        names = [(entry["file_name"], str(entry["id"])) for entry in document["images"]]
        weight = float((document.get("info") or {}).get("weight", 1))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            f"{path} is not a COCO dataset: it needs 'images' and 'annotations' ({error})."
        ) from error
    if not names:
        raise InputError(f"{path} lists no images.")
    folder = _image_folder(path, names[0][0])
    return [CocoImage(folder / name, people[key], weight, things[key]) for name, key in names]


def _image_folder(path: Path, first_name: str) -> Path:
    # COCO itself has annotations/instances_val2017.json and val2017/; CVAT has images/default/.
    split = path.stem.rpartition("_")[2]
    root = path.absolute().parent.parent
    beside = (path.parent / "images", path.parent)
    for folder in (*beside, root / split, root / "images" / split, root / "images"):
        if (folder / first_name).is_file():
            return folder
    raise InputError(f"Cannot find {first_name}; put the images in {beside[0]}.")


def read_scenes(path: Path) -> Iterator[Scene]:
    return (entry.scene() for entry in read_dataset(path))


def read_boxes(path: Path) -> list[ListedBox]:
    """People's boxes from a dataset or a bare list of results. An image's id is its frame."""
    document = read_json(path)
    listed = []
    place = str(path)
    document = {"annotations": document} if isinstance(document, list) else document
    try:
        wanted = person_categories(document, path)
        names = {int(entry["id"]): entry.get("file_name") for entry in document.get("images", [])}
        for number, entry in enumerate(document["annotations"], start=1):
            place = f"{path}, annotation {number}"
            if int(entry.get("category_id", min(wanted))) in wanted and not is_crowd(entry):
                left, top, width, height = map(float, entry["bbox"])
                box = corners(place, left, top, left + width, top + height)
                image = entry["image_id"]
                score = 1.0 if entry.get("score") is None else float(entry["score"])
                listed.append(ListedBox(place, int(image), names.get(int(image)), box, score))
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(
            f"{place}: expected COCO annotations with 'image_id' and 'bbox'."
        ) from error
    if document["annotations"] and not listed:
        raise InputError(
            f"{path} has no usable box: none is of category {min(wanted)}, and not a crowd."
        )
    return listed


def write(
    path: Path,
    results: Iterable[FrameResult],
    names: dict[int, str],
    workers: Workers,
    as_polygons: bool = False,
) -> None:
    """A dataset of visible boxes and masks. `names` gives each frame's file name."""
    images = []
    count = 0
    listed = partial(_listed, as_polygons=as_polygons)
    with path.open("w", encoding="utf-8") as file:
        # Annotations are streamed, since hours of masks do not fit in memory.
        file.write('{"annotations": [')
        # Run lengths are copied as they are, which is quicker than sending them to a worker.
        for image, annotations in (workers.map if as_polygons else map)(listed, results):
            images.append({"id": image["id"], "file_name": names[image["id"]]} | image)
            for annotation in annotations:
                count += 1
                file.write((",\n" if count > 1 else "\n") + f'{{"id": {count}, {annotation[1:]}')
        rest = {"info": {}, "images": images, "categories": [{"id": PERSON, "name": "person"}]}
        file.write("\n], " + json.dumps(rest)[1:] + "\n")


def _listed(result: FrameResult, as_polygons: bool) -> tuple[dict[str, int], list[str]]:
    """Its image without a name, and its annotations as JSON, without ids."""
    annotations = [
        {
            "image_id": result.frame,
            "category_id": PERSON,
            "iscrowd": 0,
            "bbox": [*person.mask.rect[:2], *person.mask.rect.shape[::-1]],
            "area": person.mask.area,
            "segmentation": _segmentation(person.mask, result, as_polygons),
            "score": round(person.verification, 4),
            "track_id": person.id,
            # This is where CVAT looks.
            "attributes": {"track_id": person.id, "keyframe": True},
        }
        for person in result.people
        if person.mask
    ]
    image = {"id": result.frame, "width": result.width, "height": result.height}
    return image, list(map(json.dumps, annotations))


def _segmentation(mask: Mask, result: FrameResult, as_polygons: bool) -> Any:
    if as_polygons:
        return [polygons.around_pixels(mask).ravel().tolist()]
    return rle.encode(mask, result.height, result.width)
