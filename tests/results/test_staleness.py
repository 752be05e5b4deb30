"""No command leaves a file that was made from other inputs without saying so."""

import csv
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from stream_app import InputError, Results
from stream_app.cli.stale import print_stale
from stream_app.config import load_settings
from stream_app.export.exports import Images
from stream_app.formats.edits import Delete, Restore
from stream_app.jobs import batch_item, run
from stream_app.jobs.edit import edit
from stream_app.jobs.export import export
from stream_app.jobs.measure import measure
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.results import folder
from stream_app.results.derived import Marks
from stream_app.results.record import RunRecord
from stream_app.results.staleness import stale
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import clip_frames, read_lines, texture, write_video
from tests.measures.walks import SCENE, store, walk
from tests.video.test_real_files import encode
from tests.video.test_web import serving

SETTINGS = load_settings("default", ["delay.seconds=0.3"])
ACROSS = (0, 100, 250), (8, 500, 250)


def stale_names(path):
    return sorted(each.name for each in stale(folder.read(path, RunRecord)))


def line_at(path, x):
    path.write_text(f"[lines.gate]\npoints = [[{x}, 20], [{x}, 230]]\n")
    return path


def has_line(video, x):
    blue, green, red = next(open_source(video).frames()).image[100:200, x].mean(axis=0)
    return min(green, red) > blue + 50


def rows(path):
    with path.open() as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    images = [frame.image[100:340, 400:720] for frame in clip_frames()[:14]]
    return write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", images)


@pytest.fixture(scope="module")
def finished(clip):
    scene = line_at(clip.with_name("scene.toml"), 40)
    options = RunOptions(clip.with_name("out"), scene=scene, exports=["mot"])
    return Run(clip, SETTINGS, options).execute().path


@pytest.fixture
def out(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "out")


def stop_early(source, options, monkeypatch, frame=10):
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    job = Run(source, SETTINGS, options)
    assert not job.execute(lambda done: done.number >= frame and job.stop.set()).record.completed


def test_each_derived_file_says_what_it_was_made_from(out):
    derived = json.loads((out / "run.json").read_text())["derived"]
    made = [derived["video"], derived["measures"], derived["report"], derived["exports"]["mot"]]
    assert len({each["made_from"]["frames"] for each in made} - {None}) == 1
    assert stale_names(out) == []


def test_render_keeps_the_scene_and_a_moved_line_makes_the_video_stale(out, tmp_path):
    video = out / "annotated.mp4"
    assert Render(out, RenderOptions()).execute() == []
    assert has_line(video, 40)

    measured = measure([out], line_at(tmp_path / "moved.toml", 280), 900, None, None)
    assert [(each.name, each.changed) for each in measured.stale] == [("annotated.mp4", ["scene"])]
    assert 'id="old-video"' in (out / "report.html").read_text()

    assert Render(out, RenderOptions()).execute() == []
    assert has_line(video, 280) and not has_line(video, 40)
    assert 'id="old-video"' not in (out / "report.html").read_text()

    Render(out, RenderOptions(marks=Marks(counts=False))).execute()
    assert not has_line(video, 280)
    assert measure([out], line_at(tmp_path / "moved.toml", 90), 900, None, None).stale == []


def test_a_scene_that_render_draws_is_measured_too(out, tmp_path):
    (tmp_path / "other.toml").write_text("[lines.door]\npoints = [[9, 9], [9, 99]]\n")
    assert Render(out, RenderOptions(scene=tmp_path / "other.toml")).execute() == []
    assert {row["name"] for row in rows(out / "measures/intervals.csv")} == {"door"}


def test_a_study_made_elsewhere_leaves_the_folders_scene_alone(out, tmp_path):
    measure([out], line_at(tmp_path / "moved.toml", 280), 900, None, tmp_path / "trial")
    assert stale_names(out) == []
    assert 'id="old-video"' in (tmp_path / "trial/report.html").read_text()


def test_a_study_of_a_batch_makes_nothing_stale_that_shows_no_scene(clip, tmp_path):
    Run(clip, SETTINGS, RunOptions(tmp_path / "all/a", span=Span(max_frames=2))).execute()
    assert (
        measure([tmp_path / "all"], line_at(tmp_path / "s.toml", 40), 900, None, None).stale == []
    )


def test_corrections_typed_into_the_file_make_everything_stale_until_it_is_made_again(out, capsys):
    Render(out, RenderOptions(marks=Marks(boxes=True, ids=False))).execute()
    (out / "edits.toml").write_text(f"edits = [{{ delete = {min(Results(out).tracks)} }}]")
    left = export(out, ["trajectories"], Images()).stale
    assert stale_names(out) == ["annotated.mp4", "exports/mot.txt", "measures/", "report.html"]
    print_stale(left)
    assert capsys.readouterr().out.splitlines()[-3:] == [
        f"  stream-app render {out} --boxes --no-ids",
        f"  stream-app edit {out}",
        f"  stream-app export {out} mot",
    ]
    edit(out, None, [])
    export(out, ["mot"], Images())
    assert stale_names(out) == ["annotated.mp4"]


def test_the_reports_header_follows_the_corrections(out):
    def detections():
        return sum(p.state == "detected" for found in Results(out) for p in found.people)

    before = detections()
    edit(out, None, [Delete(delete=min(Results(out).tracks))])
    assert detections() < before
    assert f" of {detections()}." in (out / "report.html").read_text()


@pytest.mark.parametrize("where", ["batch", "first run", "elsewhere"])
def test_an_edit_brings_a_study_of_several_runs_up_to_date(tmp_path, where):
    settings = SETTINGS.model_dump(mode="json")
    runs = [store(tmp_path / "a/all" / n, {1: walk(*ACROSS)}, settings=settings) for n in "ab"]
    (tmp_path / "scene.toml").write_text(SCENE)
    places = [tmp_path / "a/all"] if where == "batch" else runs
    output = tmp_path / "a/study" if where == "elsewhere" else None
    page = measure(places, tmp_path / "scene.toml", 900, None, output).page
    moved = (tmp_path / "a").rename(tmp_path / "moved")
    people = moved / page.relative_to(tmp_path / "a").with_name("people.csv")
    for name, change, count in (("b", Delete(delete=1), 1), ("a", Delete(delete=1), 0)):
        assert edit(moved / "all" / name, None, [change]).stale == []
        assert len(rows(people)) == count
    shutil.rmtree(moved / "all/b")
    if where != "batch":
        assert edit(moved / "all/a", None, [Restore(restore=1)]).stale[0].name == "measures/"


def test_resuming_keeps_nothing_that_was_made_from_the_stopped_run(clip, tmp_path, monkeypatch):
    out = tmp_path / "out"
    options = RunOptions(out, resume=True)
    stop_early(clip, options, monkeypatch)
    export(out, ["mot", "coco"], Images())
    measure([out], line_at(tmp_path / "scene.toml", 40), 900, None, None)
    Render(out, RenderOptions(marks=Marks(masks=False))).execute()

    job = Run(clip, SETTINGS, options)
    record = job.execute().record
    assert not [name for name in record.files if name.startswith(("exports", "measures"))]
    present = {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()}
    assert present == {*record.files, "run.json"}
    assert job.stale == [] and record.derived.video.options == Marks()
    assert len(list(open_source(out / "annotated.mp4").frames())) == 14


@pytest.mark.parametrize("given", ["out", "out/unfinished"])
def test_a_stopped_overwrite_goes_on_and_takes_the_old_ones_place(clip, out, monkeypatch, given):
    options = RunOptions(out, overwrite=True, video=False)
    stop_early(clip, options, monkeypatch)
    assert (out / "annotated.mp4").exists()
    processed = []
    resumed = replace(options, output=out.parent / given, overwrite=False, resume=True)
    made = Run(clip, SETTINGS, resumed).execute(lambda frame: processed.append(frame.number))
    assert processed[0] > 5 and made.path == out and len(read_lines(out)) == 14
    assert not (out / "unfinished").exists() and not (out / "annotated.mp4").exists()


def test_a_video_on_a_server_is_known_by_its_content(tmp_path, monkeypatch):
    for seed, name in enumerate("ab"):
        encode(tmp_path / f"{name}.mkv", [texture(seed, (60, 90))] * 14)
    options = RunOptions(tmp_path / "out", resume=True, video=False)
    with serving(tmp_path) as server:
        stop_early(f"{server.address}/a.mkv", options, monkeypatch)
        with pytest.raises(InputError, match="source has changed"):
            Run(f"{server.address}/b.mkv", SETTINGS, options)
        assert Run(f"{server.address}/a.mkv", SETTINGS, options).execute().record.completed
    with pytest.raises(InputError, match="source has changed"):
        Render(tmp_path / "out", RenderOptions(source=tmp_path / "b.mkv"))
    Render(tmp_path / "out", RenderOptions(source=tmp_path / "a.mkv")).execute()


def test_no_frame_is_measured_twice_and_no_clip_is_taken_for_another(tmp_path):
    def run_of(seed, name, output, span):
        video = write_video(tmp_path / name, [texture(seed, (240, 320))] * 6)
        return (
            Run(video, SETTINGS, RunOptions(tmp_path / output, span=span, video=False))
            .execute()
            .path
        )

    scene = line_at(tmp_path / "scene.toml", 40)
    start = run_of(0, "a.mp4", "start", Span(end=0.2))
    middle = run_of(0, "copy.mp4", "middle", Span(0.1, 0.4))
    end = run_of(0, "copy.mp4", "end", Span(0.4))
    other = run_of(1, "a.mp4", "other", Span(end=0.2))
    with pytest.raises(InputError, match="same footage, in frames 2 to 2"):
        measure([middle, start], scene, 900, None, tmp_path / "study")
    study = measure([end, start, other], scene, 900, None, tmp_path / "study").answers.study
    assert np.sort(study.observed, axis=0) == pytest.approx(
        np.array([[0, 0.2], [0.4, 0.6], [0.6, 0.8]])
    )


def test_batch_again_keeps_the_corrections(clip, tmp_path):
    cut = tmp_path / "cut.mkv"
    whole = encode(
        tmp_path / "whole.mkv", [frame.image for frame in open_source(clip).frames()] * 2
    )
    cut.write_bytes(whole.read_bytes()[: whole.stat().st_size * 2 // 3])
    options = RunOptions(tmp_path / "out", exports=["mot"])
    for source, statuses in ((cut, ["failed"] * 3), (clip, ["done", "skipped", "done"])):
        first = batch_item.process(source, SETTINGS, options, {})
        deleted = min(Results(first.folder).tracks)
        edit(first.folder, None, [Delete(delete=deleted)])
        for name in ("thumbnails.jsonl", "report.html"):
            (first.folder / name).unlink()
        (tmp_path / "moved").mkdir(exist_ok=True)
        moved = shutil.copy(source, tmp_path / "moved" / source.name)
        second = batch_item.process(moved, SETTINGS, options, {})
        (first.folder / "exports/mot.txt").unlink()
        third = batch_item.process(source, SETTINGS, options, {})
        assert [each.status for each in (first, second, third)] == statuses
        assert first.folder == second.folder and first.cause == second.cause
        assert deleted not in Results(first.folder).tracks
        assert not (first.folder / "thumbnails.jsonl").exists()
        exported = (first.folder / "exports/mot.txt").read_text().split()
        assert exported and deleted not in {int(line.split(",")[1]) for line in exported}
