"""Which test holds the plain NumPy twin of which compiled kernel."""

TWINNED = set()


def twin_of(*kernels):
    TWINNED.update(kernels)
    return lambda test: test
