"""What earlier releases stored still opens whole."""

import json
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest

from stream_app import Results, migration, weights
from stream_app.clothing.from_people import FromPeople
from stream_app.config import load_settings
from stream_app.detection import own
from stream_app.detection.detector import ModelDetector
from stream_app.formats import model_arrays, results, sightings
from stream_app.formats.edits import Delete
from stream_app.inference.runtime import ops, ov, read_model
from stream_app.jobs.edit import edit
from stream_app.jobs.render import Render, RenderOptions
from stream_app.results import folder
from stream_app.results.record import RunRecord
from stream_app.results.staleness import stale
from stream_app.solver.models import Models
from stream_app.solver.stills import analyse_still
from stream_app.training import verification_forest
from tests.factories import CLIP, cli, clip_boxes, clip_frames

OLD_SETTINGS = """
[detector]
background = true
wider = 1
[shapes]
reuse_seconds = 0.21
refit = 0.25
[segmentation]
quick_start = true
settled = 0.06
rounds = 2
"""


def test_settings_that_are_gone_are_passed_over_and_the_rest_count(tmp_path):
    (tmp_path / "old.toml").write_text(OLD_SETTINGS)
    expected = load_settings(overrides=["shapes.refit=0.25", "segmentation.rounds=2"])
    assert load_settings(tmp_path / "old.toml") == expected


@pytest.mark.parametrize("release", ["format-1", "format-1-cc54710"])
def test_the_released_settings_keep_every_value(shared, release):
    path = shared / "released" / release / "settings.toml"
    loaded = load_settings(path).model_dump()
    for section, table in tomllib.loads(path.read_text()).items():
        for name, value in table.items() if isinstance(table, dict) else ():
            if f"{section}.{name}" not in migration.REMOVED_SETTINGS:
                assert loaded[section][name] == value


def test_the_released_results_read_and_export_as_they_were_written(shared, tmp_path):
    released = shared / "released/format-1/results"
    lines = [results.to_line(result) for result in Results(released)]
    assert "".join(lines) == (released / results.NAME).read_text()
    (tmp_path / "exports").mkdir()
    for path in filter(lambda path: path.is_file(), released.iterdir()):
        shutil.copyfile(path, tmp_path / path.name)
    assert cli("export", tmp_path, "mot").returncode == 0
    assert (tmp_path / "exports/mot.txt").read_text() == (released / "exports/mot.txt").read_text()


@pytest.fixture(scope="module")
def old_models(tmp_path_factory):
    """One shape network with full-size logits and no order, a refiner, and fewer weights."""
    folder = tmp_path_factory.mktemp("models")
    model = read_model(weights.SHIPPED / weights.SHAPE_NETWORK["large"])
    logits, features = (result.input_value(0) for result in model.get_results()[:2])
    doubled = ops.interpolate(logits, np.float32([2, 2]), "linear_onnx", "scales", axes=[2, 3])
    old = ov.Model([doubled.output(0), features], model.get_parameters())
    ov.save_model(old, folder / "shape_network.xml")
    (folder / "refiner.xml").write_text("never read")
    steps = [{"appearance": 0.3, "pixel_edge": 0.7, "odds": 1.1}] * 5
    schedule = {"format_version": 1, "small": steps, "large": steps}
    (folder / "round_weights.json").write_text(json.dumps(schedule))
    return folder


@pytest.mark.parametrize("preset", ["default", "accurate"])
def test_an_old_folders_shape_network_serves_every_preset(old_models, preset):
    models = Models(load_settings(preset, [f"models={old_models}"]))
    assert models.load()["shape_network"] == weights.file_hash(old_models / "shape_network.bin")
    assert models.solver.schedule.small[1].pixel_edge == 0.7
    maps = models.proposer.propose_all(clip_frames()[0].image, clip_boxes(1))[0].network
    assert (maps.in_front == 0.5).all()
    assert (
        maps.in_front.shape == maps.own.shape == (models.settings.shapes.height, maps.own.shape[1])
    )


def test_a_run_with_an_old_folder_masks_everyone(old_models, tmp_path):
    done = cli("run", CLIP, "--max-frames", 4, "--set", f"models={old_models}", "-o", tmp_path)
    assert done.returncode == 0, done.stderr
    for result in Results(tmp_path).accepted():
        assert sum(person.mask.area > 500 for person in result.people if person.mask) >= 3


def writable_copy(released, tmp_path):
    out = shutil.copytree(released, tmp_path / "results", copy_function=shutil.copyfile)
    for place in filter(Path.is_dir, [out, *out.iterdir()]):
        place.chmod(0o755)
    return out


def test_a_search_that_an_earlier_release_stored_opens_and_is_made_again(shared, tmp_path):
    released = shared / "released/format-1-cc54710"
    out = writable_copy(released / "results", tmp_path)
    before = list(sightings.read(out / sightings.NAME))
    Render(out, RenderOptions(source=released / "plain.mp4", anonymize=True)).execute()
    after = list(sightings.read(out / sightings.NAME))
    assert len(before) == len(after) == 20
    assert [any(s.is_seen for s in frames[0].sightings) for frames in (before, after)] == [0, 1]
    assert list(Results(out).record["cover"]) == ["van"]


def test_a_record_of_format_1_keeps_all_that_it_said_and_knows_what_is_stale(shared, tmp_path):
    released = shared / "released/format-1-cc54710"
    out = writable_copy(released / "results", tmp_path)
    old = json.loads((out / "run.json").read_text())
    new = Results(out).record
    moved = {"format_version", "corrected", "study", "anonymized", "counts"}
    assert {key: new[key] for key in old.keys() - moved} == {k: old[k] for k in old.keys() - moved}
    assert new["counts"].items() >= old["counts"].items()
    assert new["scene"] | {"cover": new["cover"]} == old["study"]["scene"]
    assert stale(folder.read(out, RunRecord)) == []
    assert json.loads((out / "run.json").read_text()) == old

    assert [each.name for each in edit(out, None, [Delete(delete=3)]).stale] == ["exports/mot.txt"]
    assert json.loads((out / "run.json").read_text())["format_version"] == 2
    assert "3,path" not in (out / "measures/visits.csv").read_text()
    assert "7,gate,west" in (out / "measures/crossings.csv").read_text()
    assert Results(out).record["cover"] == old["anonymized"]["regions"]


def copy_detector(size, folder, says_its_size=True):
    model = read_model(weights.SHIPPED / weights.DETECTOR[size])
    if not says_its_size:
        model = ov.Model(model.get_results(), model.get_parameters())
    ov.save_model(model, folder / weights.DETECTOR[size])


@pytest.mark.parametrize(("preset", "are_photos"), [("default", False), ("accurate", True)])
def test_an_old_detector_serves_every_preset_with_its_own_thresholds(tmp_path, preset, are_photos):
    copy_detector("small", tmp_path, says_its_size=False)
    detector = ModelDetector(load_settings(preset, [f"models={tmp_path}"]), are_photos)
    found = detector.detect(clip_frames()[0])
    assert detector.hashes == {"detector": weights.file_hash(tmp_path / "detector.bin")}
    assert found.family == migration.OLD_DETECTOR_FAMILY
    assert len(found) >= 3 and found.scores.min() >= 0.5


@pytest.mark.parametrize(
    ("trained", "size", "are_photos", "expected"),
    [
        ([], None, False, ("small", "small")),
        ([], None, True, ("large", "small")),
        (["small"], None, True, ("own small", "own small")),
        (["small"], "large", False, ("large", "own small")),
        (["large"], None, True, ("own large", "own large")),
        (["large"], None, False, ("small", "small")),
        (["small", "large"], None, True, ("own large", "own small")),
    ],
)
def test_a_users_detector_is_not_passed_over_unasked(tmp_path, trained, size, are_photos, expected):
    for each in trained:
        for suffix in (".xml", ".bin"):
            path = (weights.SHIPPED / weights.DETECTOR[each]).with_suffix(suffix)
            (tmp_path / path.name).symlink_to(path)
    names = {weights.SHIPPED / name: key for key, name in weights.DETECTOR.items()}
    names |= {tmp_path / name: f"own {key}" for key, name in weights.DETECTOR.items()}
    chosen = own.choose(size, are_photos, tmp_path if trained else None)
    assert tuple(names[path] for path in chosen) == expected


def test_a_verifier_from_before_the_lookalike_network_still_judges(tmp_path):
    arrays = model_arrays.read(weights.SHIPPED / weights.FAST_VERIFIER)
    count = arrays["heads"].shape[1] - 3 + len(arrays["rectangles"])
    features = np.random.default_rng(0).random((200, count)).astype(np.float32)
    old = verification_forest.fit(features, features[:, 5] > 0.5, arrays["rectangles"], "fast", 0)
    stored = {key: value for key, value in old.to_arrays().items() if key != "reads_look"}
    model_arrays.write(tmp_path / weights.FAST_VERIFIER, stored)
    settings = load_settings(overrides=[f"models={tmp_path}"])
    solver = Models(settings).solver
    frame = clip_frames()[0]
    people = analyse_still(solver, frame, ModelDetector(settings).detect(frame), "").people
    assert not solver.verifier.reads_look
    assert len(people) >= 3 and all(0 <= person.verification <= 1 for person in people)


def test_an_old_clothing_network_is_read_at_the_size_that_it_was_trained_at(tmp_path):
    model = read_model(weights.SHIPPED / weights.CLOTHING_NETWORK)
    assert migration.clothing_crop_shape(model) == (128, 112)
    model.reshape([1, 6, -1, -1])
    assert migration.clothing_crop_shape(model) == (96, 80)
    ov.save_model(model, tmp_path / weights.CLOTHING_NETWORK)
    method = FromPeople(load_settings(overrides=[f"models={tmp_path}"]), None)
    assert method.hashes["clothing_network"] == weights.file_hash(tmp_path / "clothing_network.bin")
    assert sum(bool(person.mask) for person in method(clip_frames()[0], "", True).people) >= 3


@pytest.mark.parametrize("name", ["clothing_blocking_forest.npz", "clothing_round_weights.json"])
def test_a_folder_of_models_for_a_stage_that_is_gone_still_opens(tmp_path, name):
    (tmp_path / name).write_text("never read")
    assert weights.locate(weights.CLOTHING_PRIOR, tmp_path).parent == weights.SHIPPED
