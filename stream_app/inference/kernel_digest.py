"""A digest of everything that numba builds into a kernel's machine code.

Numba freezes the globals that a kernel reads, copies in the kernels that it calls, and reads named
tuples by position. Its cache watches only the kernel's own file.
"""

import hashlib
from collections.abc import Iterator, Sequence
from enum import EnumMeta
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba import types
from numba.extending import is_jitted

# 64 bits tell a kernel's few versions apart, and keep paths short for Windows.
_HEX_DIGITS = 16


def kernel_digest(kernel: Any, argument_types: Sequence[Any]) -> str:
    """The same in every process, until something changes that the kernel depends on."""
    description = _Description(_package_of(kernel.py_func))
    # Numba follows the rules of the NumPy that is installed.
    words = [np.__version__, *description.of(kernel), *_named_tuples(argument_types)]
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:_HEX_DIGITS]


class _Description:
    """Values as words. Of a plain function from another package, only the name counts."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._described: set[FunctionType] = set()

    def of(self, value: Any) -> Iterator[str]:
        if is_jitted(value):
            yield from self.of(sorted(value.targetoptions.items()))
            yield from self._function(value.py_func)
        elif isinstance(value, FunctionType) and _package_of(value) == self._package:
            yield from self._function(value)
        elif isinstance(value, CodeType):
            yield value.co_code.hex()
            yield from self.of((value.co_names, value.co_varnames, value.co_consts))
        elif isinstance(value, np.ndarray):
            yield f"{value.dtype} {value.shape} {hashlib.sha256(value.tobytes()).hexdigest()}"
        elif isinstance(value, tuple | list):
            yield f"{_class(type(value))} {len(value)}"
            for item in value:
                yield from self.of(item)
        elif isinstance(value, set | frozenset):
            yield from sorted(map(repr, value))
        elif isinstance(value, type):
            yield _class(value)
        elif callable(value) and hasattr(value, "__name__"):
            yield f"{getattr(value, '__module__', '')}.{value.__name__}"
        else:
            yield repr(value)

    def _function(self, function: Any) -> Iterator[str]:
        # Cached code imports its functions' modules by name.
        yield f"{function.__module__}.{function.__name__}"
        if function in self._described:
            return
        self._described.add(function)
        enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
        yield from self.of((function.__code__, function.__defaults__, enclosed))
        names = sorted(_names_in(function.__code__))
        yield from self._members(function.__globals__, names, ())

    def _members(
        self, namespace: dict[str, Any], names: list[str], parents: tuple[ModuleType, ...]
    ) -> Iterator[str]:
        """Those that the code may read, as `LIMIT` or as `limits.LIMIT`."""
        for name in names:
            if name not in namespace:
                continue
            value = namespace[name]
            if not isinstance(value, ModuleType):
                yield name
                yield from self.of(value)
            elif _is_in(value, self._package) and value not in parents:
                yield from self._members(vars(value), names, (*parents, value))


def _package_of(function: FunctionType) -> str:
    return function.__module__.partition(".")[0]


def _is_in(module: ModuleType, package: str) -> bool:
    return module.__name__.partition(".")[0] == package


def _names_in(code: CodeType) -> set[str]:
    """Of globals and attributes, also in comprehensions and inner functions."""
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _class(kind: type) -> str:
    """With a named tuple's fields, or an enumeration's members."""
    name = f"{kind.__module__}.{kind.__qualname__}"
    if isinstance(kind, EnumMeta):
        return f"{name} {dict(kind.__members__)}"
    return f"{name} {getattr(kind, '_fields', '')} {getattr(kind, '_field_defaults', '')}"


def _named_tuples(argument_types: Sequence[Any]) -> Iterator[str]:
    for kind in argument_types:
        if isinstance(kind, types.NamedTuple | types.NamedUniTuple):
            yield _class(kind.instance_class)
        if isinstance(kind, types.Tuple | types.UniTuple | types.NamedTuple | types.NamedUniTuple):
            yield from _named_tuples(kind.types)
