"""MOTChallenge sequences: a folder with `gt/`, and `img1/` or `video.mp4`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.formats import mot, mots
from stream_app.video.sources import Source, open_source
from stream_app.video.span import Span

PEDESTRIAN = 1
# MOT16 does not score people on vehicles, people who stay put, likenesses and reflections.
UNSURE_CLASSES = 2, 7, 8, 12
# MOT15's truth leaves out the far background. It is taken to list nobody under this share of the
# first percentile of its heights.
LISTED_SHARE = 0.8


@dataclass(frozen=True)
class MotSequence:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.absolute().name

    def source(self) -> Source:
        video = self.folder / "video.mp4"
        return open_source(video if video.is_file() else self.folder)

    def truth(self) -> Array:
        """(N, 9) rows in the MOT16 layout. Older truth gets class 1 and a visibility of NaN."""
        rows = [row for _, row in mot.read_rows(self.folder / "gt" / "gt.txt")]
        if not mot.is_truth_layout(rows):
            rows = [[*[*row, 1][:7], PEDESTRIAN, np.nan] for row in rows]
        return np.array(rows).reshape(-1, 9)

    def pedestrians(self) -> Array:
        """The rows of `truth` that count."""
        truth = self.truth()
        return truth[(truth[:, 6] > 0) & (truth[:, 7] == PEDESTRIAN)]

    def unsure(self) -> Array:
        """The rows of `truth` on which a box is neither right nor wrong."""
        truth = self.truth()
        is_passed_over = (truth[:, 7] == PEDESTRIAN) & (truth[:, 6] <= 0)
        return truth[np.isin(truth[:, 7], UNSURE_CLASSES) | is_passed_over]

    def least_listed_height(self) -> float:
        """Under it, a box on nobody may be on someone unlisted. Truth since MOT16 lists all."""
        truth = self.pedestrians()
        if not len(truth) or not np.isnan(truth[:, 8]).all():
            return 0.0
        return LISTED_SHARE * float(np.percentile(truth[:, 5], 1))

    def scenes(self, stride: int = 1) -> Iterator[Scene]:
        """Frames with their true masks, from `gt/mots.txt`."""
        truth = mots.read(self.folder / "gt" / "mots.txt")
        for frame in self.source().frames(Span(stride=stride)):
            masks = dict(truth.get(frame.number, {}))
            ignore = masks.pop(mots.IGNORE_ID, None)
            yield Scene(frame.image, list(masks.values()), ignore, time=frame.time, ids=list(masks))


def whole_boxes(rows: Array) -> Array:
    """(N, 4) of rows of `MotSequence.truth`, whose pixels count from 1."""
    return boxes.from_xywh(rows[:, 2:6]) - 1


def find_sequences(paths: Sequence[Path], truth_name: str) -> list[MotSequence]:
    """Each path is a sequence, or a folder of sequences."""
    sequences = []
    for path in paths:
        truths = [*path.glob(f"gt/{truth_name}")] or sorted(path.glob(f"*/gt/{truth_name}"))
        if not truths:
            raise InputError(
                f"{path} has no gt/{truth_name}. Give a sequence, or a folder of them."
            )
        sequences += [MotSequence(truth.parent.parent) for truth in truths]
    if len({sequence.name for sequence in sequences}) < len(sequences):
        raise InputError("Two sequences have the same name. Give each one once.")
    return sequences
