import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.records import Blocking
from stream_app.solver.models import Models
from stream_app.solver.occlusion import graph
from stream_app.solver.occlusion.blocking import CUE_COLUMNS, Figure, pair_features
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.occlusion.layout import Layout, Penalties, mean_shape, pair_terms
from stream_app.solver.occlusion.order import blocking_of
from stream_app.solver.occlusion.ownership import settle, visible_share
from tests.factories import block, clip_frames, person, shape_of


def test_an_edge_needs_a_tenth_of_the_smaller_box():
    boxes = np.array([[0, 0, 100, 100], [99, 0, 109, 10], [99.1, 50, 109.1, 60]])
    assert graph.overlapping_pairs(boxes) == [(0, 1)]


def test_people_who_share_no_edge_are_separate_problems():
    assert graph.groups(range(5), [Edge(3, 0, 1), Edge(4, 3, 1)]) == [[0, 3, 4], [1], [2]]


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_swapping_a_pair_turns_p_into_one_minus_p(preset):
    models, image, rng = (
        Models(load_settings(preset)),
        clip_frames()[30].image,
        np.random.default_rng(0),
    )
    for _ in range(5):
        boxes = np.array([500.0, 200, 545, 300]) + rng.uniform(-14, 14, (2, 4))
        a, b = map(Figure, models.proposer.propose_all(image, boxes))
        for cues in CUE_COLUMNS:
            both = [
                models.solver.blocking.first_in_front(pair_features(*p, 576), cues)
                for p in ((a, b), (b, a))
            ]
            assert sum(both) == pytest.approx(1)


def test_layout_terms_are_the_shares_they_are_named_for():
    terms = pair_terms(np.array([[1.0, 1, 1, 0, 0]]), np.array([[0.0, 0, 1, 1, 0]]))
    assert terms.ravel() == pytest.approx([1 / 5, 1 / 5, 2 / 5], abs=1e-5)


@pytest.mark.parametrize("samples", [0, 50])
@pytest.mark.parametrize("front", [0, 1])
def test_the_blocker_gains_by_being_larger(front, samples):
    """Each can fill their box or keep out of the overlap, and the cut favours neither."""
    shapes = []
    for left, own_side in ((0, slice(0, 20)), (20, slice(20, 40))):
        candidates = np.zeros((2, 64, 40), dtype=np.float32)
        candidates[0], candidates[1, :, own_side] = 1, 1
        shapes.append(shape_of(np.array([left, 0.0, left + 40, 100]), candidates))
    layout = Layout(shapes, [Edge(front, 1 - front, 1.0)], samples, 0)
    shares = layout.shares(np.ones((2, 2)), 1, Penalties(4, 4, 4))
    priors = [mean_shape(s.forest_shapes, own) for s, own in zip(shapes, shares, strict=True)]
    assert priors[front].mean() > 0.9
    assert priors[1 - front].mean() < 0.6


def test_hidden_people_join_the_graph_and_rejected_ones_block_nobody():
    people = [
        person(1, (0, 0, 40, 100)),
        person(2, (5, 0, 45, 102), state="hidden"),
        person(3, (0, 0, 50, 120), verified=False),
    ]
    edges = blocking_of(people, [Blocking(3, 1, 0.9)])
    assert [(edge.front, edge.behind) for edge in edges] == [(1, 2)]


@pytest.mark.parametrize(
    ("ranks", "edges", "winner"),
    [([1, 1], [Edge(0, 1, 0.6)], 0), ([1, 1], [], 1), ([0, 1], [Edge(0, 1, 0.9)], 1)],
)
def test_shared_pixels_go_by_rank_then_by_order_then_by_feet(ranks, edges, winner):
    masks = [block(0, 0, 40, 100), block(30, 10, 70, 110)]
    settled = settle(masks, ranks, edges, np.array([mask.rect for mask in masks]))
    assert (settled[winner].area, settled[1 - winner].area) == (4000, 3100)


def test_visibility_falls_with_the_share_that_is_covered(models):
    whole, mean_shape = np.array([100.0, 100, 140, 200]), models.proposer.forest.mean_shape
    assert visible_share(block(104, 100, 136, 200), whole, [], mean_shape) > 0.97
    half = visible_share(block(108, 100, 120, 200), whole, [block(120, 90, 170, 210)], mean_shape)
    assert half == pytest.approx(0.5, abs=0.1)
    assert visible_share(None, whole, [], mean_shape) == 0
