"""Times, and lengths of time, as people type them."""

import math
import re

from stream_app.core.errors import InputError

_UNITS = {"": 1, "s": 1, "sec": 1, "m": 60, "min": 60, "h": 3600, "d": 86_400}


def seconds_in(text: str | float) -> float:
    match = re.fullmatch(r"(\d+\.?\d*)\s*([a-z]*)", str(text).strip().lower())
    if not match or match[2] not in _UNITS or float(match[1]) * _UNITS[match[2]] < 0.1:
        raise InputError(f"'{text}' is not an interval. Give one such as 30s, 15m or 1h.")
    return float(match[1]) * _UNITS[match[2]]


def time_in(text: str) -> float:
    """Seconds, or [hours:]minutes:seconds. Raises ValueError."""
    parts = [float(part) for part in text.split(":")]
    if len(parts) > 3 or not all(0 <= part < math.inf for part in parts):
        raise ValueError(text)
    return sum(part * 60**power for power, part in enumerate(reversed(parts)))
