"""Lengths of time as people type them."""

import re

from stream_app.core.errors import InputError

_UNITS = {"": 1, "s": 1, "sec": 1, "m": 60, "min": 60, "h": 3600, "d": 86_400}


def seconds_in(text: str | float) -> float:
    match = re.fullmatch(r"(\d+\.?\d*)\s*([a-z]*)", str(text).strip().lower())
    if not match or match[2] not in _UNITS or float(match[1]) * _UNITS[match[2]] < 0.1:
        raise InputError(f"'{text}' is not an interval. Give one such as 30s, 15m or 1h.")
    return float(match[1]) * _UNITS[match[2]]
