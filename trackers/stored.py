"""Arrays in dataclasses that pydantic turns into plain data, and back."""

from typing import Annotated

import numpy as np
from pydantic import PlainSerializer, PlainValidator

from trackers.geometry import Array

Stored = Annotated[
    Array,
    PlainValidator(lambda values: np.array(values, dtype=float)),
    PlainSerializer(lambda array: array.round(6).tolist()),
]
