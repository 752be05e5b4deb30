"""The cache on disk serves a kernel until anything that it is made from changes."""

import errno
import os
import subprocess
import sys
from importlib import import_module, invalidate_caches

import numba
import pytest

from stream_app.inference.kernel_cache import KEPT_VERSIONS
from tests.factories import CLIP

PARTS = """
from typing import NamedTuple
import numpy as np
from stream_app.inference.kernels import inline_kernel, kernel

GAIN = 2
OFFSET = 10
DEEP = 100
TABLE = np.array([1000, 0])
UNUSED = 1

class Pair(NamedTuple):
    first: int
    second: int

@inline_kernel
def inlined(value):
    return value + 10_000

@kernel
def called(value, step=100_000):
    return value + DEEP + step
"""
MAIN = """
from stream_app.inference.kernels import kernel
from . import parts
from .parts import GAIN, TABLE, called, inlined

@kernel
def total(pair):
    return below(inlined(called(GAIN * pair.first + parts.OFFSET + TABLE[0])))

@kernel
def below(value):
    return value + LAST

LAST = 0
"""
TOTAL = 111_112


class Package:
    """Each `run` imports it anew, as a new process would."""

    def __init__(self, path):
        self.path = path
        path.mkdir()
        (path / "__init__.py").touch()
        (path / "parts.py").write_text(PARTS)
        (path / "main.py").write_text(MAIN)

    def change(self, old, new):
        (self.path / "parts.py").write_text(PARTS.replace(old, new))

    def load(self):
        self.forget()
        invalidate_caches()
        return import_module(f"{self.path.name}.main")

    def forget(self):
        for name in [name for name in sys.modules if name.partition(".")[0] == self.path.name]:
            del sys.modules[name]

    def run(self):
        main = self.load()
        answer = main.total(main.parts.Pair(1, 5))
        self.was_cached = not main.total.stats.cache_misses
        return answer

    def files(self, pattern):
        return list((self.path / "__pycache__").glob(pattern))


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    made = Package(tmp_path / "walkers")
    yield made
    made.forget()


@pytest.mark.parametrize(
    ("old", "new", "gain"),
    [
        ("GAIN = 2", "GAIN = 3", 1),
        ("OFFSET = 10", "OFFSET = 20", 10),
        ("DEEP = 100", "DEEP = 200", 100),
        ("[1000, 0]", "[2000, 0]", 1000),
        ("value + 10_000", "value + 20_000", 10_000),
        ("step=100_000", "step=200_000", 100_000),
        ("first: int\n    second: int", "second: int\n    first: int", 8),
    ],
)
def test_a_change_in_another_file_reaches_the_kernel(package, old, new, gain):
    assert package.run() == TOTAL
    package.change(old, new)
    assert package.run() == TOTAL + gain


def test_other_options_of_a_called_kernel_count_as_a_change(package):
    package.run()
    package.change("inline_kernel, kernel", "inline_kernel, checked_kernel as kernel")
    assert (package.run(), package.was_cached) == (TOTAL, False)


def test_a_change_that_no_kernel_reads_costs_no_compiling_in_the_next_process(package):
    package.run()
    package.change("UNUSED = 1", "UNUSED = 2  # A remark.\n")
    code = "from walkers.main import *; print(total(parts.Pair(1, 5)), len(total.stats.cache_hits))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "NUMBA_CACHE_DIR": ""}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.split() == [str(TOTAL), "1"]


def test_a_package_may_be_renamed_with_its_cache(package):
    package.run()
    package.forget()
    package.path = package.path.rename(package.path.with_name("strollers"))
    assert package.run() == TOTAL
    assert (package.run(), package.was_cached) == (TOTAL, True)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_made_again(package, pattern):
    package.run()
    for path in package.files(pattern):
        path.write_bytes(path.read_bytes()[:40])
    assert (package.run(), package.was_cached) == (TOTAL, False)
    assert (package.run(), package.was_cached) == (TOTAL, True)


def test_a_full_disk_costs_only_the_cache(package, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", refuse)
    assert package.run() == TOTAL
    assert not package.files("*.nb*")


def test_only_the_newest_versions_are_kept(package):
    for gain in range(KEPT_VERSIONS + 2):
        package.change("GAIN = 2", f"GAIN = {gain}")
        package.run()
    assert len(package.files("main.total*.nbi")) == KEPT_VERSIONS
    assert len(package.files("main.total*.nbc")) == KEPT_VERSIONS
    assert len(package.files("main.below*.nbi")) == 1
    package.run()
    assert package.was_cached


def test_the_warm_up_compiles_only_what_a_run_uses():
    script = f"""
import gc, stream_app
from numba.core.dispatcher import Dispatcher
from stream_app.solver.warm_up import compile_late_kernels
smaller = {{"segmentation.working_size": 32}}
list(stream_app.track({str(CLIP)!r}, max_frames=30, workers=1, settings=smaller))
kernels = [each for each in gc.get_objects() if isinstance(each, Dispatcher)]
before = [list(each.signatures) for each in kernels]
compile_late_kernels()
print([each for each, known in zip(kernels, before) if each.signatures != known])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"
