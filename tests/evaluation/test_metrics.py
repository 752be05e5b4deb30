from dataclasses import replace

import cv2
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.boxes import Rect
from stream_app.core.masks import label_image
from stream_app.datasets.mask_scores import score_mask
from stream_app.datasets.matching import match, match_by_score
from stream_app.datasets.sequences import MotSequence
from stream_app.evaluation.label_images import pixel_accuracies
from stream_app.evaluation.track_metrics import score_tracks
from stream_app.evaluation.tud import may_be_unlisted
from stream_app.evaluation.verification import VerificationTally
from stream_app.formats import mots
from stream_app.jobs.evaluate import Evaluation
from tests.factories import block, person, result, texture, write_video

PERFECT = ("HOTA", "IDF1", "MOTA")


def true_boxes(sequence):
    truth = sequence.truth()
    rows = truth[(truth[:, 6] > 0) & (truth[:, 7] == 1)]
    rows[:, 2:6] = np.hstack([rows[:, 2:4], rows[:, 2:4] + rows[:, 4:6]]) - 1
    frames = range(1, int(truth[:, 0].max()) + 1)
    return [
        result(n, [person(int(row[1]), row[2:6]) for row in rows[rows[:, 0] == n]]) for n in frames
    ]


def true_masks(sequence, size):
    return [
        result(
            n,
            [person(k, m.rect, mask=m) for k, m in masks.items() if k != mots.IGNORE_ID],
            size=size,
        )
        for n, masks in sorted(mots.read(sequence.folder / "gt/mots.txt").items())
    ]


@pytest.fixture
def small(tmp_path):
    (tmp_path / "gt").mkdir()
    people = [(frame, n, 20 * n + frame) for frame in range(1, 11) for n in (1, 2)]
    (tmp_path / "gt/gt.txt").write_text(
        "".join(f"{f},{n},{x},5,4,9,1,3.5,7.2,0\n" for f, n, x in people)
    )
    (tmp_path / "gt/mots.txt").write_text(
        "".join(mots.line(f, 2000 + n, block(x, 5, x + 4, 14), 20, 60) for f, n, x in people)
    )
    return MotSequence(tmp_path)


def test_truth_through_our_writers_scores_100_at_any_stride(small):
    for stride in (1, 3):
        row = score_tracks({small: true_boxes(small)[::stride]})[small.name]
        assert [row[name] for name in PERFECT] == pytest.approx([100] * 3)
        row = score_tracks({small: true_masks(small, (60, 20))[::stride]}, masks=True)[small.name]
        assert [row[name] for name in (*PERFECT, "sMOTSA")] == pytest.approx([100] * 4)


def test_a_new_id_halfway_is_one_switch(small):
    results = true_boxes(small)
    results[5:] = [
        replace(r, people=(replace(r.people[0], id=9), r.people[1])) for r in results[5:]
    ]
    row = score_tracks({small: results})[small.name]
    assert (row["Switches"], row["IDF1"], row["MOTA"]) == pytest.approx((1, 75, 95))


@pytest.mark.parametrize(("height", "is_excused"), [(7, True), (7.3, False)])
def test_boxes_under_the_listed_heights_are_excused_in_mot15_alone(small, height, is_excused):
    """Everyone listed is 9 pixels tall."""
    extra = person(7, (0, 0, 3, height))
    results = [replace(r, people=(*r.people, extra)) for r in true_boxes(small)]
    row = score_tracks({small: results})[small.name]
    assert row["Precision"] == pytest.approx(100 if is_excused else 200 / 3)
    assert row["IDF1, nothing excused"] == pytest.approx(80)
    truth = small.folder / "gt/gt.txt"
    truth.write_text(truth.read_text().replace("3.5,7.2,0", "1,1"))
    assert score_tracks({small: results})[small.name]["IDF1"] == pytest.approx(80)


def test_a_small_box_that_matches_someone_still_counts(small):
    def shrunk(someone):
        return replace(someone, box_xyxy=tuple(np.subtract(someone.box_xyxy, [0, 0, 0, 3])))

    results = [replace(r, people=tuple(map(shrunk, r.people))) for r in true_boxes(small)]
    assert score_tracks({small: results})[small.name]["Recall"] == 100


@pytest.mark.parametrize("name", ["TUD-Campus", "MOT16-09"])
def test_published_boxes_score_100(shared, name):
    sequence = MotSequence(shared / "data/mot" / name)
    row = score_tracks({sequence: true_boxes(sequence)})[name]
    assert [row[measure] for measure in PERFECT] == pytest.approx([100] * 3)


def test_kitti_masks_score_100_as_mots_and_as_label_images(shared, tmp_path):
    sequence = MotSequence(shared / "data/mot/KITTI-17")
    results = true_masks(sequence, (1224, 370))
    assert score_tracks({sequence: results}, masks=True)["KITTI-17"]["sMOTSA"] == pytest.approx(100)
    masks = [someone.mask for someone in results[0].people]
    cv2.imwrite(str(tmp_path / "1.png"), label_image(masks, Rect(0, 0, 1224, 370)).astype(np.uint8))
    assert pixel_accuracies(results[0], tmp_path / "1.png") == [1] * len(masks)
    nobody = pixel_accuracies(replace(results[0], people=()), tmp_path / "1.png")
    assert nobody == pytest.approx([1 - mask.pixels.mean() for mask in masks])


def test_mask_scores_of_a_shifted_block():
    truth, found = block(0, 0, 30, 40), block(0, 10, 30, 50)
    # The band is one pixel wide: 136 pixels each, of which 30 on each side are shared.
    assert score_mask(found, truth) == pytest.approx((0.6, 60 / 212, 0.75))
    assert score_mask(found, truth, ignore=block(0, 40, 30, 50)).iou == 0.75
    assert score_mask(truth, truth) == (1, 1, 1)


def test_a_true_box_is_matched_once():
    found, true = (
        np.array([[0, 0, 10, 10], [1, 0, 11, 10], [50, 0, 60, 10.0]]),
        np.array([[0, 0, 10, 10.0]]),
    )
    assert match(found, true).tolist() == [0, -1, -1]
    assert match_by_score(found, np.array([0.5, 0.9, 1]), true).tolist() == [-1, 0, -1]


def test_only_half_hidden_boxes_are_excused_and_never_copies():
    found = np.array([[115, 100, 165, 240], [102, 100, 152, 250], [300, 100, 350, 250.0]])
    assert may_be_unlisted(found, np.array([[100, 100, 150, 250.0]]), (640, 480)).tolist() == [
        True,
        False,
        False,
    ]


def test_false_detections_are_compared_at_equal_recall():
    found = np.array([[x, 0, x + 10, 10.0] for x in range(0, 100, 20)])
    tally, scores, chances = (
        VerificationTally(),
        np.array([9, 5, 8, 7, 1.0]),
        np.array([0.9, 0.6, 0.7, 0.2, 0.1]),
    )
    tally.add(found, scores, chances, found[:2], np.zeros(5, bool))
    assert list(tally.rows(0.5)["At the threshold"].values()) == [100, 2, 1, 50]


def test_another_trackers_file_is_scored_beside_ours(tmp_path):
    (tmp_path / "gt").mkdir()
    write_video(tmp_path / "video.mp4", [texture(0)] * 4)
    rows = [f"{frame},5,11,21,30,80,1,-1,-1,-1\n" for frame in range(1, 5)]
    (tmp_path / "gt/gt.txt").write_text("".join(rows))
    (tmp_path / "theirs.txt").write_text("".join(rows[:3]))
    evaluation = Evaluation("mot", [tmp_path], False, results=tmp_path / "theirs.txt")
    tables = evaluation.run(load_settings()).tables
    assert tables["Box tracking, theirs.txt"][tmp_path.name]["Recall"] == 75
    assert tables["Box tracking, with look-ahead"][tmp_path.name]["Recall"] == 0


def test_another_trackers_masks_are_scored_with_the_ignored_regions(tmp_path):
    (tmp_path / "gt").mkdir()
    image = texture(0)
    write_video(tmp_path / "video.mp4", [image] * 4)

    def lines(identity, box, frames=(1, 2, 3, 4)):
        return "".join(mots.line(n, identity, block(*box), *image.shape[:2]) for n in frames)

    someone, crowd = (10, 20, 40, 100), (60, 20, 100, 100)
    (tmp_path / "gt/mots.txt").write_text(lines(2001, someone) + lines(mots.IGNORE_ID, crowd))
    (tmp_path / "theirs.txt").write_text(lines(2005, someone, (1, 2, 3)) + lines(2006, crowd))
    evaluation = Evaluation("mots", [tmp_path], False, results=tmp_path / "theirs.txt")
    row = evaluation.run(load_settings()).tables["Mask tracking, theirs.txt"][tmp_path.name]
    assert (row["sMOTSA"], row["Precision"]) == (75, 100)
