"""Compiling the loops that a profile calls for. The tests hold a plain NumPy twin of each."""

from collections.abc import Callable
from typing import Any

from numba import njit

from stream_app.inference.kernel_cache import keep_on_disk

# Sums may be reordered, so that they use vector instructions, but infinities and NaN keep their
# meaning.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}


def _cached(**options: Any) -> Callable[[Any], Any]:
    """Compiled code lets other threads run, and is kept on disk if some folder can be written."""

    def compile_(function: Any) -> Any:
        compiled = njit(nogil=True, **options)(function)
        keep_on_disk(compiled)
        return compiled

    return compile_


kernel = _cached(fastmath=_FAST_MATH, error_model="numpy")
# For a step of a kernel's innermost loop.
inline_kernel = njit(inline="always")
# For loops whose indices come from a model's file.
checked_kernel = _cached(boundscheck=True)
