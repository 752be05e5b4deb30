"""What a run of `train` asks of a network, whichever it is."""

from pathlib import Path
from typing import NamedTuple


class NetworkRun(NamedTuple):
    """Attributes:
    start: an exported network to take weights from, or None for a pretrained backbone.
    is_fine_tuning: whether that network already does this job.
    """

    output: Path
    steps: int
    seed: int
    start: Path | None
    is_fine_tuning: bool

    @property
    def checkpoint(self) -> Path:
        """It lets an interrupted run go on, and is deleted once the network is written."""
        return self.output.with_suffix(".checkpoint")
