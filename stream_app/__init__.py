"""Finds, tracks and segments pedestrians, and decides who blocks whom."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stream_app.api import Pipeline, Results, track
    from stream_app.core.errors import InputError
    from stream_app.core.masks import Mask
    from stream_app.core.records import Blocking, Clothing, FrameResult, Person, TrackSummary

__version__ = "0.2.0"
__all__ = [
    "Blocking",
    "Clothing",
    "FrameResult",
    "InputError",
    "Mask",
    "Person",
    "Pipeline",
    "Results",
    "TrackSummary",
    "track",
]

_HOMES = {"InputError": "core.errors", "Mask": "core.masks"}
_HOMES |= dict.fromkeys(
    ("Blocking", "Clothing", "FrameResult", "Person", "TrackSummary"), "core.records"
)


def __getattr__(name: str) -> Any:
    """Names load when first used, so that `--help` need not wait for the libraries."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)
