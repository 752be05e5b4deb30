"""Array aliases. Shapes are given in docstrings."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Image: TypeAlias = NDArray[Any]
"""(height, width, 3) uint8, in OpenCV's BGR order."""
