"""Compiling the loops that a profile calls for."""

from numba import njit

# Compiled code is cached on disk, and lets other threads run. Sums may be reordered, so that
# they use vector instructions, but infinities and NaN keep their meaning.
kernel = njit(
    cache=True, nogil=True, fastmath={"reassoc", "contract", "arcp", "nsz"}, error_model="numpy"
)
