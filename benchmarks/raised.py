"""People found from raised cameras, against a point on each head.

    python -m stream_app segment PHOTOS -o out
    python benchmarks/raised.py heads.json out

`heads.json` maps each photo's name to its points. A head and a box are paired, one to one, if the
head lies in the top third of the box, which is grown by a tenth of its size. Someone whose
head is outside the picture has no point, so boxes clear of its top and sides are counted apart too.
"""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from stream_app import Results
from stream_app.core.arrays import Array
from stream_app.core.records import person_boxes

EDGE_PIXELS = 4


def paired(heads: Array, boxes_xyxy: Array) -> int:
    corners = boxes_xyxy[:, :2]
    x, y = ((heads[:, None] - corners) / (boxes_xyxy[:, 2:] - corners)).T
    at_top = (x > -0.1) & (x < 1.1) & (y > -0.1) & (y < 1 / 3)
    return int(at_top[linear_sum_assignment(at_top, maximize=True)].sum())


def clear_of_edges(boxes_xyxy: Array, width: int) -> Array:
    left, top, right, _ = boxes_xyxy.T
    return boxes_xyxy[np.min([left, top, width - right], axis=0) >= EDGE_PIXELS]


def main(heads_file: Path, folder: Path) -> None:
    heads = json.loads(heads_file.read_text(encoding="utf-8"))
    results = list(Results(folder).accepted())
    pairs = sum(paired(np.array(heads[r.source]), person_boxes(r.people)) for r in results)
    print(f"Heads with a box: {pairs / sum(len(heads[r.source]) for r in results):.1%}")
    print(f"Boxes with a head: {pairs / sum(len(r.people) for r in results):.1%}")
    clear = {r.source: clear_of_edges(person_boxes(r.people), r.width) for r in results}
    clear_pairs = sum(paired(np.array(heads[name]), found) for name, found in clear.items())
    print(f"Of those clear of the edges: {clear_pairs / sum(map(len, clear.values())):.1%}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
