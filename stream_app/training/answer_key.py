"""Storing a saved network's known answers in its .xml file. The .bin file is not touched."""

import logging
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from stream_app import weights
from stream_app.core import files
from stream_app.core.errors import InputError
from stream_app.inference import known_answers
from stream_app.inference.known_answers import Answer, Shape
from stream_app.inference.runtime import TAGS, compile_model, read_model
from stream_app.solver.shapes.network_input import CROP_HEIGHTS, INPUT_CHANNELS, crop_shape

log = logging.getLogger(__name__)

REFERENCE_DEVICE = "CPU:f32"
# Three cells of a detector's coarsest map each way, and a few milliseconds.
DETECTOR_SHAPE = (1, 96, 96, 3)
# Up to one grey level darker, which upsets int8's rounding as another processor may.
GAIN = 254 / 255
# If that takes more of the tolerance, a sound processor might fail the check.
MOST_ROUNDING_ERROR = known_answers.TOLERANCE / 2


def add_known_answers(path: Path) -> None:
    """None are stored that could raise a false alarm. Any that the file has are replaced."""
    _write_tag(path, "")
    try:
        # A processor that gets int8 wrong must not set the standard.
        compile_model(read_model(weights.SHIPPED / weights.DETECTOR["small"]), REFERENCE_DEVICE)
    except InputError as error:
        log.warning("%s will not be checked when it loads. %s", path, error)
        return
    model = read_model(path)
    compiled = compile_model(model, REFERENCE_DEVICE)
    answers: dict[Shape, Answer] = {}
    for shape in _input_shapes(model):
        answer = known_answers.answer_of(compiled, shape)
        disturbed = known_answers.answer_of(compiled, shape, GAIN)
        if known_answers.error(disturbed, answer) <= MOST_ROUNDING_ERROR:
            answers[shape] = answer
    if answers:
        _write_tag(path, known_answers.to_text(answers))
    else:
        log.warning("%s will not be checked when it loads: rounding moves its answers.", path)


def _input_shapes(model: Any) -> list[Shape]:
    """A shape network is compiled for one crop size, so it needs an answer for each."""
    shape = model.input().partial_shape
    if shape.is_static:
        return [tuple(shape.to_shape())]
    if shape[1].is_static:
        return [(1, INPUT_CHANNELS, *crop_shape(height)) for height in CROP_HEIGHTS]
    return [DETECTOR_SHAPE]


def _write_tag(path: Path, text: str) -> None:
    """OpenVINO itself would write the weights again, over the file that it reads them from."""
    tree = ElementTree.parse(path)
    element = tree.getroot()
    for name in ("rt_info", TAGS, known_answers.TAG):
        child = element.find(name)
        element = ElementTree.SubElement(element, name) if child is None else child
    element.set("value", text)
    ElementTree.indent(tree, "\t")
    graph = ElementTree.tostring(tree.getroot(), "unicode")
    with files.replacing(path) as unfinished:
        unfinished.write_text(f'<?xml version="1.0"?>\n{graph}\n', encoding="utf-8")
