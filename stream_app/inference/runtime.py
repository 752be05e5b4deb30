"""OpenVINO, imported without its analytics. Every other module gets it from here."""

import platform
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.workers import threads_for_a_stage
from stream_app.inference import known_answers

# Importing openvino sends an event and writes a client id unless this import fails.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["FixedRequest", "compile_model", "ops", "ov", "read_model", "read_tag"]

# The section of a network's runtime information that holds our tags.
TAGS = "stream_app"


@cache
def _core() -> Any:
    return ov.Core()


def read_model(path: Path) -> Any:
    if not path.is_file():
        raise InputError(f"There is no model file {path}. Check the path.")
    try:
        model = _core().read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path} is not a model that OpenVINO reads; export it again.") from error
    model.set_friendly_name(str(path))
    return model


def read_tag(model: Any, name: str) -> str | None:
    return model.get_rt_info([TAGS, name]).astype(str) if model.has_rt_info([TAGS, name]) else None


def compile_model(model: Any, device: str = "CPU", shared: bool = False) -> Any:
    """A `shared` model runs beside other stages, and leaves them half of the processor.

    `device` may end in a precision, as in CPU:f32. A network that carries known answers must give
    them, as it is compiled.
    """
    compiled = _compiled(model, device, shared)
    if tag := read_tag(model, known_answers.TAG):
        _check(compiled, tag, model.get_friendly_name(), device)
    return compiled


class FixedRequest:
    """Of a network with one input of a fixed shape. Write into `input`, and then `run`.

    That spares the checks and copies that OpenVINO's Python makes for every call.
    """

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self.input: Array = self._request.get_input_tensor().data

    def run(self) -> tuple[Array, ...]:
        """The outputs, which the next run writes over."""
        return self._request.infer({}, share_outputs=True).to_tuple()


def _check(compiled: Any, tag: str, name: str, device: str) -> None:
    try:
        known = known_answers.parse(tag)
    except ValueError as error:
        raise InputError(f"{name} is damaged. Install it, or train it, again.") from error
    accepted = compiled.input().partial_shape
    shape = next((shape for shape in known if accepted.compatible(ov.PartialShape(shape))), None)
    if shape is None:
        return
    given = known_answers.answer_of(compiled, shape)
    if known_answers.error(given, known[shape]) > known_answers.TOLERANCE:
        release = ov.get_version().partition("-")[0]
        raise InputError(
            f"{name} gives wrong answers to its test input with OpenVINO {release} on '{device}', "
            "so its results would be wrong too. Install another release of openvino, or try "
            "--device CPU:f32. If neither helps, its .bin file is damaged or another network's."
        )


def _compiled(model: Any, device: str, shared: bool) -> Any:
    options: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY"}
    if match := re.fullmatch(r"(.+):(f32|f16|bf16)", device, re.IGNORECASE):
        device = match[1]
        options["INFERENCE_PRECISION_HINT"] = match[2].lower()
    device = device.upper()
    if device == "CPU":
        # Pinned threads cannot move off a core that another stage is using.
        options["ENABLE_CPU_PINNING"] = False
        # There OpenVINO would choose f16, whose range no model of ours has been checked in.
        if platform.machine().lower() in ("arm64", "aarch64"):
            options.setdefault("INFERENCE_PRECISION_HINT", "f32")
        if shared:
            options["INFERENCE_NUM_THREADS"] = threads_for_a_stage()
    try:
        return _core().compile_model(model, device, options)
    except RuntimeError as error:
        found = ", ".join(_core().available_devices)
        raise InputError(
            f"OpenVINO cannot run the model on '{device}'. Devices on this machine: {found}."
        ) from error
