"""Corrections: what each does, what is refused, and who sees them."""

import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, strategies
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from stream_app import InputError, Results
from stream_app.config import load_settings
from stream_app.core.records import Blocking
from stream_app.export import exports
from stream_app.formats import edits, joins, results, tables, thumbnails
from stream_app.formats.edits import Delete, Merge, Restore, Split
from stream_app.jobs.edit import edit
from stream_app.jobs.export import export
from stream_app.jobs.measure import measure
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.report.thumbnails import of_photo
from stream_app.results import claiming
from stream_app.results.corrections import Corrections
from stream_app.results.record import RunRecord
from stream_app.results.stored_runs import StoredRun
from stream_app.video.span import Span
from tests.factories import CLIP, block, cli, person, result, saved_from, texture
from tests.measures.test_study import read_table

# Id: first and last frame, at ten a second. 1 is lost behind 3, and goes on as 2.
LIVES = {1: (1, 25), 2: (23, 50), 3: (1, 50), 4: (10, 13), 5: (30, 45), 6: (27, 50)}
REJECTED = 5
COLOURS = {1: (30, 30, 200), 2: (30, 30, 200), 6: (200, 160, 30)}


def someone(identity, frame):
    left = {1: 4 * frame, 2: 4 * frame, 3: 100, 4: 400, 5: 110, 6: 4 * frame + 60}[identity]
    box = left, 100, left + 40, 200
    if identity == 1 and frame > 20:
        return person(1, box, "hidden")
    found = person(identity, box, verified=identity != REJECTED, mask=block(*box))
    return replace(found, verification=0.45 if identity == REJECTED else 0.9)


def frame_at(number):
    people = [someone(n, number) for n, (first, last) in LIVES.items() if first <= number <= last]
    return result(number, people, [Blocking(2, 3, 0.77)] * (23 <= number <= 33))


def pictures_of(found):
    for one in found.people:
        if one.mask and found.frame % 10 in (0, 3):
            image = texture(0, (480, 640))
            image[one.mask.rect.slices] = COLOURS.get(one.id, 0)
            yield from of_photo(image, replace(found, people=(one,)), one.verification)


@pytest.fixture
def out(tmp_path):
    frames = [frame_at(number) for number in range(1, 51)]
    files = [results.NAME, tables.TRACKS, joins.NAME, thumbnails.NAME]
    settings = load_settings().model_dump(mode="json")
    record = RunRecord(
        source="gone.mp4", completed=True, fps=10, camera_moves=[], settings=settings
    )
    with claiming.create(tmp_path / "out", record, files) as made:
        (made.path / results.NAME).write_text("".join(map(results.to_line, frames)))
        rows = [
            f"{n},{(a - 1) / 10},{(b - 1) / 10},0,{'rejected' if n == REJECTED else 'verified'}\n"
            for n, (a, b) in LIVES.items()
        ]
        (made.path / tables.TRACKS).write_text(tables.TRACKS_HEADER + "".join(rows))
        (made.path / joins.NAME).write_text(joins.HEADER + "1,2,0.4\n1,6,0.1\n")
        pictures = (picture for found in frames for picture in pictures_of(found))
        (made.path / thumbnails.NAME).write_text("".join(map(thumbnails.to_line, pictures)))
    return made.path


def frames_by_id(path):
    found = {}
    for each in Results(path).accepted():
        for one in each.people:
            found.setdefault(one.id, []).append(each.frame)
    return {key: (frames[0], frames[-1], len(frames)) for key, frames in found.items()}


def test_each_kind_of_edit_shows_in_results_exports_and_measures(out, tmp_path):
    before = (out / results.NAME).read_bytes()
    (tmp_path / "scene.toml").write_text("[lines.a]\npoints = [[110, 0], [110, 400]]")
    measure([out], tmp_path / "scene.toml", 60, None, None)
    done = cli("edit", out, "--merge=1,2", "--delete=4", "--restore=5", "--split=3@0:02.5")
    assert "the later part is 7" in done.stdout
    expected = {1: (1, 50, 50), 3: (1, 25, 25), 7: (26, 50, 25), 5: (30, 45, 16), 6: (27, 50, 24)}
    assert frames_by_id(out) == expected
    assert (out / results.NAME).read_bytes() == before

    read = Results(out)
    assert read.tracks.keys() == expected.keys()
    assert (read.tracks[1].last_time, read.tracks[1].seconds_hidden) == (4.9, 0.2)
    frames = list(read)
    assert frames[23].people[0] == replace(someone(2, 24), id=1)
    assert Blocking(1, 7, 0.77) in frames[29].blocking
    assert {5, 7} in [{entry.front, entry.behind} for entry in frames[29].blocking]

    (path,) = export(out, ["mot"], exports.Images()).files
    assert {int(line.split(",")[1]) for line in path.read_text().split()} == expected.keys()
    assert {int(row["id"]) for row in read_table(out / "measures/people.csv")} == expected.keys()
    assert [row["id"] for row in read.measure(tmp_path / "scene.toml")["crossings"]] == [1]
    assert edit(out, None, []).stale == []
    assert [each.name for each in edit(out, None, [Delete(delete=6)]).stale] == ["exports/mot.txt"]


@pytest.mark.parametrize(
    ("given_edits", "reason"),
    [
        ([Merge(merge=(1, 3))], "seen at once, from 0 to 1.9 s"),
        ([Merge(merge=(1, 1))], "two different"),
        ([Merge(merge=(4, 5))], "5 was rejected"),
        ([Merge(merge=(1, 2)), Delete(delete=2)], "2 has been merged into 1"),
        ([Delete(delete=4), Split(split=4, at=1)], "4 has been deleted"),
        ([Delete(delete=99)], "no track has the id 99"),
        ([Restore(restore=3)], "a person already"),
        ([Split(split=1, at=0)], "seen from 0 to 1.9 s"),
        ([Split(split=1, at=2.2)], "seen from 0 to 1.9 s"),
        ([Split(split=1, at=1, new=5)], "5 is taken"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_reason_and_nothing_changes(
    out, given_edits, reason
):
    before = {path: path.read_bytes() for path in out.iterdir()}
    with pytest.raises(InputError, match=reason):
        edit(out, None, [Delete(delete=6), *given_edits])
    assert {path: path.read_bytes() for path in out.iterdir()} == before


@pytest.mark.parametrize("option", ["--merge=1", "--split=3", "--split=3@x", "--delete=-1"])
def test_a_mistyped_edit_gives_one_line(out, option):
    done = cli("edit", out, option)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Write it like" in done.stderr


IDS = strategies.integers(1, 9)
EDITS = strategies.one_of(
    strategies.builds(Delete, delete=IDS),
    strategies.builds(Restore, restore=IDS),
    strategies.builds(Merge, merge=strategies.tuples(IDS, IDS)),
    strategies.builds(Split, split=IDS, at=strategies.floats(0, 5), new=strategies.none()),
)


def test_any_edits_keep_ids_single_and_lose_no_mask_unless_deleted(out):
    stored = StoredRun.of(out).results
    frames = list(stored.frames())

    @given(strategies.lists(EDITS, max_size=12))
    def check(listed):
        corrections = Corrections(results.read_rows(out / results.NAME), stored.tracks())
        for each in listed:
            with suppress(InputError):
                corrections.apply(each)
        corrected = list(map(corrections.corrected, frames))
        times = {}
        for before, after in zip(frames, corrected, strict=True):
            ids = [one.id for one in after.people]
            assert len(ids) == len(set(ids))
            assert {key for e in after.blocking for key in (e.front, e.behind)} <= set(ids)
            if not any(isinstance(each, Delete) for each in corrections.edits):
                assert {p.mask for p in before.people} - {None} == {
                    p.mask for p in after.people
                } - {None}
            for key in ids:
                times.setdefault(key, []).append(after.time)
        assert times == {key: rows["time"].tolist() for key, rows in corrections.rows().items()}
        spans = {key: (t.first_time, t.last_time) for key, t in corrections.summaries().items()}
        assert spans == {key: (own[0], own[-1]) for key, own in times.items()}

    check()


def test_a_file_is_applied_once_however_it_is_typed(out, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('\ufeff[[Edits]]\r\nSplit = "3"\r\nAT = "0:02"\r\n\r\n[[Edits]]\r\ndelete = 7')
    assert edit(out, path, []).applied == [Split(split=3, at=2, new=7), Delete(delete=7)]
    again = edit(out, path, [])
    assert (again.applied, again.passed_over, frames_by_id(out)[3]) == ([], 2, (1, 20, 20))
    (out / edits.NAME).unlink()
    assert frames_by_id(out)[3] == (1, 50, 50)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('results = "0123456789ab"\nedits = [{ delete = 4 }]', "made for other results"),
        ("delete = 4", "must list its corrections"),
        ("edits = [4]", "edit 1"),
        ("edits = [{ delete = true }]", "edit 1"),
        ("edits = [{ delete = 4 }, { delete = 3, restore = 5 }]", "edit 2"),
        ("edits = [", "not valid TOML"),
    ],
)
def test_a_bad_file_is_refused_by_edit_and_by_every_reader(out, tmp_path, text, reason):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=reason):
        edit(out, tmp_path / "bad.toml", [])
    shutil.copy(tmp_path / "bad.toml", out / edits.NAME)
    with pytest.raises(InputError, match=reason):
        Results(out)


def test_a_killed_runs_tracks_can_be_corrected(out):
    (out / tables.TRACKS).write_text(tables.TRACKS_HEADER)
    assert edit(out, None, [Merge(merge=(1, 2))]).applied
    assert frames_by_id(out)[1] == (1, 50, 50)


def test_a_new_run_keeps_the_old_corrections_but_does_not_apply_them(tmp_path):
    options = RunOptions(tmp_path, overwrite=True, span=Span(max_frames=5), video=False)
    Run(CLIP, load_settings(), options).execute()
    edit(tmp_path, None, [Delete(delete=1)])
    text = (tmp_path / edits.NAME).read_text()
    Run(CLIP, load_settings(), options).execute()
    assert 1 in Results(tmp_path).tracks
    assert (tmp_path / "edits-old-1.toml").read_text() == text


def test_released_results_can_be_corrected_and_drawn(shared, tmp_path):
    out = tmp_path / "out"
    shutil.copytree(shared / "released/format-1/results", out, copy_function=shutil.copyfile)
    for path in (out, out / "exports"):
        path.chmod(0o755)
    assert [each.name for each in edit(out, None, [Delete(delete=1)]).stale] == ["exports/mot.txt"]
    assert 1 not in frames_by_id(out)
    assert "give --source" in cli("render", out).stderr
    assert cli("render", out, "--source", CLIP).returncode == 0
    assert "<video" in (out / "report.html").read_text()


def test_corrections_are_marked_in_the_report_saved_and_applied(out, browser, tmp_path):
    def cases():
        return {
            group: [
                b.text for b in browser.find_elements(By.CSS_SELECTOR, f"#{group} .case > button")
            ]
            for group in ("joins", "short", "verdicts")
        }

    edit(out, None, [Split(split=6, at=4)])
    browser.get((out / "report.html").as_uri())
    assert cases() == {"joins": ["Merge 1 and 2"], "short": ["Delete 4"], "verdicts": ["Restore 5"]}
    for card in browser.find_elements(By.CLASS_NAME, "case"):
        widths = {i.get_property("naturalWidth") for i in card.find_elements(By.TAG_NAME, "img")}
        assert widths == {80}
        card.find_element(By.XPATH, "button").click()
    browser.find_elements(By.CSS_SELECTOR, "#marked button")[1].click()
    Select(browser.find_element(By.ID, "kind")).select_by_visible_text("split")
    browser.find_element(By.ID, "first").send_keys("2")
    browser.execute_script("seek(4)")
    browser.find_element(By.CSS_SELECTOR, "#correct button").click()
    assert len(browser.find_elements(By.CSS_SELECTOR, "#marked li")) == 3

    (tmp_path / "downloads").mkdir()
    saved = saved_from(browser, tmp_path / "downloads")
    assert cli("edit", out, "--from", saved).returncode == 0
    assert frames_by_id(out) == {
        1: (1, 40, 40),
        8: (41, 50, 10),
        3: (1, 50, 50),
        4: (10, 13, 4),
        5: (30, 45, 16),
        6: (27, 40, 14),
        7: (41, 50, 10),
    }
    browser.refresh()
    assert cases() == {"joins": [], "short": ["Delete 4"], "verdicts": []}
    assert not browser.find_elements(By.CSS_SELECTOR, "#marked li")
    assert "People: 7." in browser.find_element(By.TAG_NAME, "p").text
    assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
