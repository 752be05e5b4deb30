"""The time of `clothing --parts` on a 12-megapixel photo of eight people, from start to exit.

    python benchmarks/clothing_speed.py CCP_FOLDER

The photo is two rows of four of CCP's tuning photos, enlarged, with their passers-by.
"""

import sys
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from speed import PROGRAM, seconds_of

from stream_app.formats import ccp
from stream_app.formats.images import write_image

RUNS = 5


def main(folder: Path) -> None:
    photos = islice(ccp.read_garments(folder, "tune"), 8)
    tiles = [cv2.resize(image, (1000, 1500), interpolation=cv2.INTER_CUBIC) for image, _ in photos]
    with TemporaryDirectory() as work:
        photo = Path(work, "group.jpg")
        write_image(photo, np.vstack([np.hstack(tiles[:4]), np.hstack(tiles[4:])]))
        command = [*PROGRAM, "clothing", str(photo), "--parts", "-o"]
        seconds = [seconds_of([*command, f"{work}/{run}"]) for run in range(RUNS)]
    print(f"Median of {RUNS} runs: {median(seconds):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
