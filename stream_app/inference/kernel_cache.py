"""Keeping compiled kernels on disk, so that an outdated one is never loaded.

Numba names a kernel's cache files FILE.QUALNAME-LINE.PYTHON, with .nbi for the index and .N.nbc for
the code. Here the name also holds the kernel's digest, so other versions are not even opened.
"""

import logging
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

from numba.core.compiler_lock import global_compiler_lock
from numba.core.errors import NumbaError
from numba.core.sigutils import normalize_signature

from stream_app.inference.kernel_digest import kernel_digest

# Of each kernel: enough for two Pythons on two branches. One of every kernel takes about 3 MB.
KEPT_VERSIONS = 4

log = logging.getLogger(__name__)
_compiled = Event()


def has_compiled() -> bool:
    """Whether this process has met a kernel that was not on disk, as in the first run."""
    return _compiled.is_set()


def _note_compiled() -> None:
    if not _compiled.is_set():
        _compiled.set()
        log.info("Compiling for this processor. That takes about ten seconds, and is done once.")


def keep_on_disk(kernel: Any) -> None:
    """The digest waits for the first call, since a kernel may use what is defined below it."""
    compile_plainly = kernel.compile

    @global_compiler_lock
    def compile_with_cache(signature: Any) -> Any:
        argument_types, _ = normalize_signature(signature)
        digest = kernel_digest(kernel, argument_types)
        if not _enable_caching(kernel, digest):
            return compile_plainly(signature)
        misses = kernel.stats.cache_misses.total()
        try:
            compiled = compile_plainly(signature)
        except NumbaError:
            raise
        except Exception:  # A damaged pickle can raise anything, and a full disk an OSError.
            for index in _indexes(kernel, digest):
                _remove(index)
            compiled = compile_plainly(signature)
        if kernel.stats.cache_misses.total() > misses:
            _remove_old_versions(kernel)
            _note_compiled()
        return compiled

    kernel.compile = compile_with_cache


def _enable_caching(kernel: Any, digest: str) -> bool:
    """False where no folder can be written."""
    function = kernel.py_func
    name = function.__qualname__
    function.__qualname__ = f"{name}-{digest}"
    try:
        kernel.enable_caching()
    except RuntimeError:
        return False
    finally:
        function.__qualname__ = name
    return True


def _indexes(kernel: Any, digest: str = "") -> list[Path]:
    """Without a digest, those of every version."""
    function = kernel.py_func
    module = Path(function.__code__.co_filename).stem
    return list(Path(kernel.stats.cache_path).glob(f"{module}.{function.__name__}-{digest}*.nbi"))


def _remove_old_versions(kernel: Any) -> None:
    # Another process may be removing them too.
    with suppress(OSError):
        newest_first = sorted(_indexes(kernel), key=lambda path: -path.stat().st_mtime_ns)
        for index in newest_first[KEPT_VERSIONS:]:
            _remove(index)


def _remove(index: Path) -> None:
    for path in [*index.parent.glob(f"{index.stem}.*.nbc"), index]:
        with suppress(OSError):
            path.unlink()
