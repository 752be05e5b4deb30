"""The deformable prior against the fixed one, on people for whom a fixed one should fail.

    python benchmarks/clothing_prior.py COCO_FILE CCP_FOLDER YUNET_FILE

COCO's people lean, turn or sit, but have no true garments; see clothing_people.py. CCP's have
them, and lean here because their photos are tilted. `paper` finds its faces with YuNet.
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import cv2
from clothing_people import by_annotation, in_view, row

from stream_app.clothing.methods import Method, method_for
from stream_app.clothing.search import branch_and_bound
from stream_app.config import load_settings
from stream_app.core.records import Frame
from stream_app.evaluation.garments import Labelled, tally_parts
from stream_app.evaluation.report import Report, Row
from stream_app.formats import ccp, coco
from stream_app.formats.images import read_image

TILT_DEGREES = 20
PRIORS = {"fixed": None, "deformed": branch_and_bound}


def tilted(folder: Path) -> Iterator[Labelled]:
    """Left and right in turn, about the waist."""
    for number, (image, labels) in enumerate(ccp.read_garments(folder, "evaluate")):
        height, width = labels.shape
        turn = cv2.getRotationMatrix2D((width / 2, 0.4 * height), TILT_DEGREES * (-1) ** number, 1)
        yield (
            cv2.warpAffine(image, turn, (width, height), borderMode=cv2.BORDER_REPLICATE),
            cv2.warpAffine(labels, turn, (width, height), flags=cv2.INTER_NEAREST),
        )


def posed_row(dataset: Path, method: Method) -> Row:
    posed = in_view({"other"})
    entries = [e for e in coco.read_dataset(dataset) if posed & {a["id"] for a in e.annotations}]
    found = (method(Frame(1, 0.0, read_image(e.path)), e.path.name, False) for e in entries)
    scored = by_annotation(dataset, found)
    return row([scored[person] for person in posed])


def main(dataset: Path, folder: Path, yunet: Path) -> None:
    leaning = {}
    posed = {}
    for preset, prior in product(("default", "paper"), PRIORS):
        settings = load_settings(preset)
        method = method_for(settings)(settings, yunet if preset == "paper" else None, PRIORS[prior])
        leaning[f"{preset}, {prior}"] = tally_parts(tilted(folder), method).row()
        # Under `paper` the prior only divides the clothing, which COCO cannot judge.
        if preset == "default":
            posed[f"{preset}, {prior}"] = posed_row(dataset, method)
    print(Report({"CCP, tilted": leaning, "COCO: lean, turn or sit": posed}).markdown())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
