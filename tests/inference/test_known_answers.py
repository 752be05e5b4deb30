"""A network is checked on known pictures when it is compiled."""

import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

from stream_app import weights
from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.inference import known_answers, runtime
from stream_app.inference.runtime import compile_model, ops, ov, read_model, read_tag
from stream_app.solver.models import Models
from stream_app.solver.shapes.network_input import crop_shape
from stream_app.training.answer_key import add_known_answers
from tests.factories import CLIP, cli

NETWORKS = sorted(path.name for path in weights.SHIPPED.glob("*.xml"))


def stored(path):
    return known_answers.parse(read_tag(read_model(path), known_answers.TAG))


def error_of(path, device):
    """As it is compiled for its first stored shape."""
    shape, known = next(iter(stored(path).items()))
    model = read_model(path)
    model.reshape(list(shape))
    model.set_rt_info("", [runtime.TAGS, known_answers.TAG])
    return known_answers.error(known_answers.answer_of(compile_model(model, device), shape), known)


def shuffled(name, folder):
    """A copy in which each convolution's weights have changed places."""
    path = shutil.copy(weights.SHIPPED / name, folder / name)
    content = np.fromfile((weights.SHIPPED / name).with_suffix(".bin"), np.uint8)
    rng = np.random.default_rng(0)
    for data in ElementTree.parse(path).iterfind(".//layer[@type='Const']/data"):
        kind = {"i8": np.int8, "f16": np.float16}.get(data.get("element_type"))
        sides = data.get("shape").split(",")
        if kind and len(sides) >= 4 and sides[0] != "1":
            start = int(data.get("offset"))
            rng.shuffle(content[start : start + int(data.get("size"))].view(kind))
    content.tofile(path.with_suffix(".bin"))
    return path


def save_small(path, after=ops.relu):
    given = ops.parameter([1, 3, 32, 32], np.float32)
    ov.save_model(ov.Model([after(given)], [given]), path, compress_to_fp16=False)
    return path


@pytest.mark.parametrize("name", NETWORKS)
def test_sound_and_shuffled_networks_lie_far_to_either_side_of_the_tolerance(name, tmp_path):
    # A processor that has bf16 takes it by default.
    assert error_of(weights.SHIPPED / name, "CPU") < known_answers.TOLERANCE / 3
    assert error_of(shuffled(name, tmp_path), "CPU") > 2 * known_answers.TOLERANCE


def test_every_network_passes_with_avx2_alone():
    code = (
        "import sys, pathlib; from stream_app.inference.runtime import compile_model, read_model\n"
        "for path in sys.argv[1:]: compile_model(read_model(pathlib.Path(path)), 'CPU:f32')"
    )
    paths = [weights.SHIPPED / name for name in NETWORKS]
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-c", code, *paths], env=environment, check=True)


@pytest.mark.parametrize("size", ["small", "large"])
def test_a_shape_network_has_an_answer_for_every_crop_that_the_settings_allow(size):
    field = type(load_settings().shapes).model_json_schema()["properties"]["height"]
    heights = range(field["minimum"], field["maximum"] + 1, field["multipleOf"])
    shapes = stored(weights.SHIPPED / weights.SHAPE_NETWORK[size])
    assert [shape[2:] for shape in shapes] == list(map(crop_shape, heights))


def test_a_reshaped_network_is_checked(tmp_path):
    shuffled(weights.SHAPE_NETWORK["small"], tmp_path)
    models = Models(load_settings(overrides=[f"models={tmp_path}", "shapes.height=208"]))
    with pytest.raises(InputError, match=r"shape_network_small\.xml gives wrong answers"):
        _ = models.proposer


def test_a_run_stops_with_one_line_and_writes_nothing(tmp_path):
    shuffled(weights.DETECTOR["small"], tmp_path)
    done = cli("run", CLIP, "--set", f"models={tmp_path}", "-o", tmp_path / "out")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "detector.xml gives wrong answers" in line and "OpenVINO 20" in line
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", NETWORKS)
def test_an_answer_that_ignores_the_picture_or_is_no_number_fails(name):
    for known in stored(weights.SHIPPED / name).values():
        constant = [np.broadcast_to(output.mean(axis=0), output.shape) for output in known]
        assert known_answers.error(constant, known) > 1.5 * known_answers.TOLERANCE
        lost = [*known[:-1], known[-1] * np.nan]
        assert known_answers.error(lost, known) > known_answers.TOLERANCE


def test_a_network_without_answers_opens(tmp_path):
    model = read_model(shuffled(weights.IDENTITY, tmp_path))
    assert compile_model(ov.Model(model.get_results(), model.get_parameters()))


def test_damaged_answers_are_refused():
    model = read_model(weights.SHIPPED / weights.IDENTITY)
    model.set_rt_info("[1]", [runtime.TAGS, known_answers.TAG])
    with pytest.raises(InputError, match=r"identity\.xml is damaged"):
        compile_model(model)


def test_new_answers_replace_the_old_and_leave_the_weights_alone(tmp_path):
    path = tmp_path / "detector.xml"
    shutil.copy(weights.SHIPPED / "detector.xml", tmp_path)
    shutil.copy(weights.SHIPPED / "detector.bin", tmp_path)
    path.write_text(path.read_text().replace("[[[1,96,96,3],[[[", "[[[1,96,96,3],[[[0],["))
    with pytest.raises(InputError):
        compile_model(read_model(path))
    add_known_answers(path)
    assert compile_model(read_model(path)) and stored(path)
    assert read_tag(read_model(path), "detector") == "small"
    assert weights.hashes([path]) == weights.hashes([weights.SHIPPED / path.name])


def test_a_network_that_rounding_upsets_gets_no_answers(tmp_path, caplog):
    path = save_small(tmp_path / "a.xml", lambda x: ops.sin(ops.multiply(x, np.float32(1000))))
    add_known_answers(path)
    assert not read_tag(read_model(path), known_answers.TAG)
    assert "rounding moves its answers" in caplog.text


def test_a_machine_that_fails_the_check_stores_no_answers(tmp_path, monkeypatch, caplog):
    shuffled(weights.DETECTOR["small"], tmp_path)
    monkeypatch.setattr(weights, "SHIPPED", tmp_path)
    path = save_small(tmp_path / "a.xml")
    add_known_answers(path)
    assert not read_tag(read_model(path), known_answers.TAG)
    assert "a.xml will not be checked" in caplog.text
