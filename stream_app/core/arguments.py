"""Checking the types of a public function's arguments against its annotations."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from pydantic import TypeAdapter, ValidationError

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A wrong type is an InputError that names the argument, and never shows its value."""
    signature = inspect.signature(function)
    types = {name: kind for name, kind in function.__annotations__.items() if name != "return"}
    adapters = {name: TypeAdapter(kind) for name, kind in types.items()}

    @wraps(function)
    def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        given = signature.bind(*arguments, **named)
        for name in given.arguments.keys() & adapters.keys():
            value = given.arguments[name]
            try:
                given.arguments[name] = adapters[name].validate_python(value)
            except ValidationError:
                wanted = inspect.formatannotation(types[name])
                raise InputError(f"{name} must be {wanted}, not this {_kind(value)}.") from None
        return function(*given.args, **given.kwargs)

    return call


def numbers(name: str, values: ArrayLike) -> Array:
    try:
        return np.asarray(values, dtype=float)
    except (TypeError, ValueError):
        raise InputError(f"{name} must be numbers, not this {_kind(values)}.") from None


def _kind(value: object) -> str:
    return type(value).__name__
