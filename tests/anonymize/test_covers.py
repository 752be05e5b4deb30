"""From sightings to painted pixels."""

from dataclasses import replace
from itertools import groupby

import cv2
import numpy as np
import pytest
from hypothesis import given, strategies

from stream_app.anonymize.flicker import Deflicker
from stream_app.anonymize.heads import chin_of
from stream_app.anonymize.sinks import Covering
from stream_app.config import AnonymizeSettings
from stream_app.core import boxes
from stream_app.core.records import Frame
from stream_app.core.resample import crop
from stream_app.formats import sightings
from stream_app.formats.sightings import SearchedFrame, Sighting
from stream_app.measures.scene_file import CoveredRegion
from tests.factories import block

BOX = (100, 100, 140, 200)
WHITE = np.full((300, 400, 3), 255, np.uint8)


def seen(box=BOX, score=1.0, is_result=True, chin=None):
    return Sighting(tuple(map(float, box)), score, block(*box), is_result, chin)


def painted(steps, fps=20, regions=(), image=WHITE, **settings):
    frames = []
    covering = Covering(AnonymizeSettings(**settings), regions, fps, frames.append)
    for index, found in enumerate(steps):
        searched = SearchedFrame(index + 1, index / fps, 400, 300, found)
        covering.add(Frame(index + 1, index / fps, image), searched)
    covering.finish()
    assert [frame.number for frame in frames] == list(range(1, len(steps) + 1))
    return [frame.image for frame in frames]


def covered(steps, **options):
    return [image[..., 0] != 255 for image in painted(steps, **options)]


def test_a_mask_is_grown_and_more_so_around_the_head():
    (cover,) = covered([[seen()]])
    assert cover[100:202, 98:142].all() and cover[95:110, 98:142].all() and cover[105, 94:146].all()
    assert not cover[130:, :96].any()
    assert covered([[seen()]], margin=0.1)[0][130:200, 88:152].all()


def test_a_walker_is_covered_before_and_after_they_are_found_and_through_a_gap():
    def box(frame):
        return 50 + 4 * frame, 100, 90 + 4 * frame, 200

    steps = [[seen(box(n))] * (10 <= n <= 18 or 25 <= n <= 33) for n in range(45)]
    covers = covered(steps)
    for frame in range(5, 39):
        left, top, right, bottom = box(frame)
        assert covers[frame][top:bottom, left:right].all()
        assert covers[frame].sum() < 1.9 * 40 * 100
    assert not covers[4].any() and not covers[42].any()


def test_faint_sightings_count_when_they_last_and_then_keep_a_cover_going():
    def frames_covered(scores):
        steps = [[seen(score=score, is_result=False)] * bool(score) for score in scores]
        return sum(cover.any() for cover in covered(steps))

    assert frames_covered([0] * 10 + [0.6] + [0] * 10) == 0
    assert frames_covered([0.2] * 40) == 0
    assert frames_covered([0.9] * 5 + [0.1] * 35) == 40
    assert covered([[seen(score=0.1, is_result=False)]], fps=2)[0].any()


def test_a_second_box_that_adds_a_head_is_not_taken_for_a_repeat():
    with_head = seen((100, 85, 140, 200), is_result=False)
    assert covered([[seen(), with_head]] * 4)[0][85:100, 100:140].all()


def test_a_face_that_enters_above_the_first_boxes_is_covered():
    steps = [[seen((0, 130, 20 + 2 * n, 250))] for n in range(4)]
    steps += [[seen((0, 100, 28 + 2 * n, 250))] for n in range(6)]
    assert all(cover[100:130, :20].all() for cover in covered(steps))


def test_heads_alone_are_covered_unless_their_place_is_mostly_unsure():
    sure, unsure = [seen(chin=125)], [seen()]
    for cover in covered([sure] * 5 + [unsure] + [sure] * 5, cover="head"):
        assert cover[100:125, 100:140].all() and not cover[135:].any()
    for cover in covered([unsure] * 5 + [sure] + [unsure] * 5, cover="head"):
        assert cover[100:200, 100:140].all()


@pytest.mark.parametrize(
    ("parts", "is_sure"),
    [
        ([(12, 0, 28, 14), (0, 14, 40, 100)], True),
        ([(0, 0, 4, 30), (12, 16, 28, 30), (0, 30, 40, 100)], False),  # A raised hand
        ([(0, 0, 6, 30), (34, 0, 40, 30), (12, 16, 28, 30), (0, 30, 40, 100)], False),
        ([(0, 0, 70, 10), (25, 10, 50, 100)], False),  # An umbrella
        ([(15, 0, 50, 55), (0, 55, 66, 100)], False),  # A close-up
        ([(0, 0, 14, 12), (8, 12, 24, 30), (20, 28, 56, 100)], False),  # An arm up and out
        ([(0, 0, 20, 30), (0, 5, 120, 30)], False),  # Lying
    ],
)
def test_the_heads_place_is_sure_only_on_top_of_an_upright_body(parts, is_sure):
    shape = np.zeros((100, 120), np.float32)
    for left, top, right, bottom in parts:
        shape[top:bottom, left:right] = 1
    box = boxes.hull(np.array(parts, dtype=float))
    chin = chin_of(crop(shape, boxes.windows(box), (128, 80)), box)
    assert 14 < chin < 40 if is_sure else chin is None


@given(strategies.lists(strategies.booleans(), min_size=1), strategies.sampled_from([4, 10, 30]))
def test_no_pixel_is_briefly_covered_or_briefly_bare_and_none_loses_its_cover(wanted, fps):
    deflicker = Deflicker(fps)
    covers = [c for on in wanted for c in deflicker.add(None, np.full((1, 1), 7 * on, np.uint8))]
    shown = [bool(cover.any()) for _, cover in [*covers, *deflicker.finish()]]
    assert all(after >= before for before, after in zip(wanted, shown, strict=True))
    inner_runs = [len(list(run)) for _, run in groupby(shown)][1:-1]
    assert all(length > round(0.1 * fps) for length in inner_runs)
    if all(len(list(run)) > 3 for _, run in groupby(wanted)):
        assert shown == wanted


@pytest.mark.parametrize("style", ["blur", "pixelate"])
def test_coarse_styles_keep_colour_and_no_detail(style):
    stripes = WHITE.copy()
    stripes[:, ::2] = 0, 0, 255
    (image,) = painted([[seen()]], image=stripes, style=style)
    assert np.abs(image[100:200, 100:140] - np.array([127.5, 127.5, 255])).max() < 12
    assert np.array_equal(image[220:], stripes[220:])


def test_a_region_is_covered_whole_between_its_times():
    points = [(10.4, 10.4), (60.4, 10.4), (60.4, 60.4)]
    covers = covered([[]] * 5, fps=10, regions=[CoveredRegion(points=points, times=(0.1, 0.25))])
    assert [cover.any() for cover in covers] == [False, True, True, False, False]
    inside = cv2.fillPoly(np.zeros((300, 400), np.uint8), [np.int32(points)], 1) > 0
    assert covers[1][inside].all()


def test_a_frame_without_a_search_is_black_and_sightings_are_read_as_written(tmp_path):
    assert [image.max() for image in painted([[], None, []])] == [255, 0, 255]
    frame = SearchedFrame(1, 0.0, 400, 300, (seen(chin=120.5), seen(score=0.3, is_result=False)))
    frames = [frame, replace(frame, sightings=None), replace(frame, sightings=())]
    (tmp_path / "s").write_text("".join(map(sightings.to_line, frames)))
    assert list(sightings.read(tmp_path / "s")) == frames
