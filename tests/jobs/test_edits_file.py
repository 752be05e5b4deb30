"""`edit` adds to edits.toml, and leaves what the user wrote."""

import pytest
from hypothesis import given, strategies

from stream_app import InputError
from stream_app.formats import edits, edits_writer
from stream_app.formats.edits import Delete, Restore, Split
from stream_app.jobs.edit import edit
from stream_app.results import folder
from stream_app.results.record import RunRecord
from stream_app.results.stored_results import StoredResults
from tests.jobs.test_edit import out  # noqa: F401

LIST = """\
# Monday's pass
RESULTS = "FINGERPRINT"
Edits = [  # by Zoë
\t# Two people in like coats
\t{Split="3", AT="0:02"<NEW>},  # at the door
\t# { delete = 6 },
<ADDED>]
# The end
"""
TABLES = """\
results = "FINGERPRINT"

[[Edits]]  # at the door
Split = 3
at = "0:02"  # or so
<NEW>
# A bin
[[Edits]]
delete = 6
# The end
<ADDED>"""


def filled(text, path, new="", added=""):
    fingerprint = StoredResults(path, folder.read_record(path, RunRecord)).fingerprint
    return text.replace("FINGERPRINT", fingerprint).replace("<NEW>", new).replace("<ADDED>", added)


@pytest.mark.parametrize(("mark", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize("name", ["out/edits.toml", "mine.toml"])
@pytest.mark.parametrize(
    ("text", "new", "added"),
    [
        (LIST, ", new = 7", "\t{ delete = 4 },\n"),
        (TABLES, "new = 7\n", "\n[[Edits]]\ndelete = 4\n"),
    ],
    ids=["list", "tables"],
)
def test_every_byte_of_the_users_stays(out, text, new, added, name, mark, ending):  # noqa: F811
    own = out.parent / name
    own.write_text(mark + filled(text, out), "utf-8", newline=ending)
    edit(out, own, [Delete(delete=4)])
    wanted = mark + filled(text, out, new, added).replace("\n", ending)
    assert (out / edits.NAME).read_bytes().decode() == wanted


def test_new_edits_of_another_file_bring_their_comments_and_spelling(out):  # noqa: F811
    edit(out, None, [Delete(delete=4)])
    other = out.parent / "mine.toml"
    other.write_text(
        "edits = [\n  { delete = 4 },  # known\n  # Like coats\n"
        '  { split = 3, at = "0:02" },  # at the door\n]\n'
    )
    edit(out, other, [Restore(restore=5)])
    assert (out / edits.NAME).read_text() == filled(
        'results = "FINGERPRINT"\nedits = [\n  { delete = 4 },\n  # Like coats\n'
        '  { split = 3, at = "0:02", new = 7 },  # at the door\n  { restore = 5 },\n]\n',
        out,
    )


@strategies.composite
def files(draw, first_id):
    """A file of splits in any layout, and its comments."""
    comments = []

    def gap(*choices):
        comments.append(f'note {first_id}.{len(comments)} {{ [[ # "')
        return draw(strategies.sampled_from(choices)).replace("#", f"# {comments[-1]}")

    ids = range(first_id, first_id + draw(strategies.integers(0, 3)))
    text = gap("", "#\n", "#\r\n\n")
    if draw(strategies.booleans()):
        for n in ids:
            for line in ("[[edits]]", f"split = {n}", " at = '1:30'"):
                text += line + gap("\n", " #\n", "\n\n#\n", "\r\n")
    else:
        text += "edits = ["
        for n in ids:
            text += gap("", "\n  ", " #\n", "\n#\n\t") + f"{{ split = {n}, at = 90 }}"
            text += gap(",", " #\n,") if n != ids[-1] else gap("", ",")
        text += gap("", "\n", " #\n", " #\n #\r\n") + "]" + gap("", " #", "\n#\n")
    splits = [Split(split=n, at=90, new=n + 50) for n in ids]
    return text, splits, [comment for comment in comments if comment in text]


def test_any_layout_keeps_its_edits_and_comments(tmp_path):
    @given(files(1), files(11))
    def check(own, other):
        path = tmp_path / edits.NAME
        path.write_bytes(own[0].encode())
        (tmp_path / "other.toml").write_bytes(other[0].encode())
        wanted = [*own[1], *other[1], Delete(delete=9)]
        edits_writer.update(path, "abc", wanted, tmp_path / "other.toml")
        assert edits.read(path) == ("abc", wanted)
        written = path.read_bytes().decode()
        assert written.count("\r\n") >= own[0].count("\r\n")
        for comment in [*own[2], *other[2]] if other[1] else own[2]:
            assert written.count(comment) == (own[0] + other[0]).count(comment)

    check()


def test_a_file_never_grows_past_what_can_be_read(tmp_path):
    path = tmp_path / edits.NAME
    most = [Delete(delete=n + 1) for n in range(edits.MAX_EDITS)]
    with pytest.raises(InputError, match="would be over the limit"):
        edits_writer.update(path, "abc", [*most, Restore(restore=1)], None)
    assert not path.exists()


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / edits.NAME
    path.write_text("edits = [{ delete = 2 }]")
    with pytest.raises(InputError, match="changed meanwhile"):
        edits_writer.update(path, "abc", [Delete(delete=1), Delete(delete=3)], None)
    assert path.read_text() == "edits = [{ delete = 2 }]"
