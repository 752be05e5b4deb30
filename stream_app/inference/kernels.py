"""Compiling the loops that a profile calls for. The tests hold a plain NumPy twin of each."""

from numba import njit

# Sums may be reordered, so that they use vector instructions, but infinities and NaN keep their
# meaning.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}

# Compiled code is cached on disk, and lets other threads run.
kernel = njit(cache=True, nogil=True, fastmath=_FAST_MATH, error_model="numpy")
# For a step of a kernel's innermost loop.
inline_kernel = njit(inline="always")
# For loops whose indices come from a model's file.
checked_kernel = njit(cache=True, nogil=True, boundscheck=True)
