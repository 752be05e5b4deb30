"""Finding and keeping people, through the whole frame loop."""

from dataclasses import replace

import numpy as np
import pytest

from stream_app import Results
from stream_app.core.records import Frame
from stream_app.tracking.track_log import final_results
from tests.factories import cli, clip_frames, look_ahead, loop_with, write_video
from tests.footage import cut_outs, lawn, paste
from tests.tracking.test_stages import Given


def walk(solver, centres, detected=lambda number: True, fps=10):
    """Noisy footage of one person at each centre in turn, or of nobody at None."""
    rng, boxes = np.random.default_rng(0), {}
    loop, observations = loop_with(solver, Given(boxes.__getitem__), "lawn"), []
    for number, centre in enumerate(centres, start=1):
        image, boxes[number] = lawn(), np.empty((0, 4))
        if centre is not None:
            rows, columns = np.nonzero(paste(image, cut_outs()[0], centre, 240))
            if detected(number):
                boxes[number] = [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]
        noisy = np.clip(image + rng.normal(0, 6, image.shape), 0, 255).astype(np.uint8)
        observations.append(loop.process(Frame(number, number / fps, noisy)))
    return observations


class Doubting:
    def probabilities(self, shapes, *_):
        return np.full(len(shapes), 0.7)


def test_someone_in_plain_view_keeps_a_mask_for_as_long_as_the_detector_misses_them(models):
    centres = range(80, 200, 5)
    observations = walk(models.solver, centres, lambda number: number <= 8)
    for observation, centre in list(zip(observations, centres, strict=True))[8:]:
        (person,) = observation.result.people
        assert (person.id, person.state) == (1, "tracked")
        assert np.mean(person.mask.rect[::2]) == pytest.approx(centre, abs=6)


def test_nobody_is_found_where_they_have_vanished(models):
    observations = walk(models.solver, [*range(80, 120, 5), None, None, None])
    assert not any(observation.result.people for observation in observations[8:])


def test_a_box_always_holds_its_mask(models):
    for observation in walk(models.solver, [100] * 5 + [125, 150, 120, 90], fps=25):
        for person in filter(lambda person: person.mask, observation.result.people):
            assert (np.subtract(person.mask.rect, person.box_xyxy) * [1, 1, -1, -1] >= 0).all()


@pytest.mark.parametrize(("sways", "is_convincing"), [(False, False), (True, False), (False, True)])
def test_what_never_moves_must_be_convincingly_a_person(models, sways, is_convincing):
    solver = models.solver if is_convincing else replace(models.solver, verifier=Doubting())
    observations = walk(solver, [150 + 3 * (sways and n == 4) for n in range(22)])
    results = final_results(look_ahead(observations, 4))
    assert [len(result.people) for result in results] == [sways or is_convincing] * 22


def test_someone_who_leaves_and_returns_keeps_their_id_and_is_not_placed_meanwhile(models):
    centres = [*range(220, 345, 20), *[None] * 8, 40, 60, 80]
    results = final_results(look_ahead(walk(models.solver, centres), 4))
    assert [[p.id for p in result.people] for result in results[9:]] == [[]] * 6 + [[1]] * 3


def behind_a_board(solver, centres):
    """A board covers all but the head and shins. The detector finds nobody who is behind it."""
    boxes = {}
    loop = loop_with(solver, Given(boxes.__getitem__), "lawn")
    for number, centre in enumerate(centres, start=1):
        image = lawn()
        boxes[number] = np.empty((0, 4))
        if centre is not None:
            rows, columns = np.nonzero(paste(image, cut_outs()[0], centre, 240))
            if centre < 170:
                boxes[number] = [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]
        image[92:195, 190:290] = 210, 200, 60
        # Something must move, or the picture would count as frozen.
        image[:8, :8] = 255 * (number % 2)
        yield loop.process(Frame(number, number / 5, image))


def test_someone_who_waits_behind_a_fixed_thing_stays_located_until_they_are_gone(models):
    centres = [None] * 6 + [*range(60, 240, 15)] + [240] * 100 + [None] * 30
    results = final_results(look_ahead(behind_a_board(models.solver, centres), 4))
    for result in results[20:118]:
        (person,) = result.people
        assert person.id == 1
        assert np.mean(person.box_xyxy[::2]) == pytest.approx(240, abs=25)
    assert not any(result.people for result in results[121:])


def test_people_who_stay_in_place_keep_their_id_in_a_time_lapse(models):
    results = final_results(walk(models.solver, [100, 104, 101, 108, 103], fps=0.2))
    assert [[person.id for person in result.people] for result in results] == [[1]] * 5


def test_a_sideways_camera_is_noticed_and_can_be_turned(tmp_path):
    images = [np.rot90(frame.image, -1).copy() for frame in clip_frames()[:4]]
    video = write_video(tmp_path / "sideways.mp4", images)
    assert "--rotate 270" in cli("run", video, "-o", tmp_path / "as-is").stderr
    done = cli("run", video, "--rotate", 270, "-o", tmp_path / "turned")
    assert "--rotate" not in done.stderr
    for result in Results(tmp_path / "turned").accepted():
        assert (result.width, len(result.people) >= 3) == (768, True)
    assert "90, 180 or 270" in cli("run", video, "--rotate", 45).stderr
