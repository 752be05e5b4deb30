import pkgutil
from importlib import import_module

from numba.core.dispatcher import Dispatcher

import stream_app
from tests.kernels import test_inference, test_segmentation, test_shapes  # noqa: F401
from tests.kernels.twins import TWINNED


def test_every_kernel_has_a_twin():
    names = (found.name for found in pkgutil.walk_packages(stream_app.__path__, "stream_app."))
    modules = (import_module(n) for n in names if "training" not in n and "__main__" not in n)
    kernels = {k for module in modules for k in vars(module).values() if isinstance(k, Dispatcher)}
    assert len(kernels) > 30
    assert not kernels - TWINNED
