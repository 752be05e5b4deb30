import json

import cv2
import numpy as np
import pytest

from stream_app.datasets.material import gather, read_scenes
from stream_app.evaluation.masks import segment_boxes
from stream_app.formats import rle
from tests.factories import clip_boxes, clip_frames


@pytest.fixture(scope="package")
def dataset(models, tmp_path_factory):
    """A small COCO dataset: enlarged frames of the clip, with model-labelled masks."""
    folder, images, annotations = tmp_path_factory.mktemp("coco"), [], []
    for number in (1, 5, 25):
        image = cv2.resize(clip_frames()[number - 1].image, None, fx=1.5, fy=1.5)
        cv2.imwrite(str(folder / f"{number}.png"), image)
        images.append({"id": number, "file_name": f"{number}.png"})
        for mask in filter(None, segment_boxes(models.segmenter, image, clip_boxes(number) * 1.5)):
            box, coded = (
                [*mask.rect[:2], *mask.rect.shape[::-1]],
                rle.encode(mask, *image.shape[:2]),
            )
            annotations.append(
                {"image_id": number, "category_id": 1, "bbox": box, "segmentation": coded}
            )
    (folder / "people.json").write_text(json.dumps({"images": images, "annotations": annotations}))
    return folder / "people.json"


@pytest.fixture(scope="package")
def material(dataset):
    return gather(read_scenes([dataset]), np.random.default_rng(0))
