"""The verdict on a person in one picture."""

from collections.abc import Callable
from typing import NamedTuple

from trackers.samples import Check


class Verdict(NamedTuple):
    """`probability` is that this is a person."""

    probability: float = 1.0
    verified: bool = True


Judge = Callable[[Check | None], Verdict]
"""Weighs the verifier's word on a detection, if there is one, with what its track has shown."""
