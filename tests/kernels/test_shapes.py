import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from stream_app.core import boxes
from stream_app.core.resample import box_map, crop, imagenet_planes, to_grid
from stream_app.solver.occlusion import layout
from stream_app.solver.shapes import forest, network_input, self_similarity
from stream_app.tracking import appearance
from tests.factories import texture
from tests.kernels.twins import twin_of

pytestmark = pytest.mark.parametrize("seed", range(3))


@twin_of(network_input.input_planes)
def test_input_planes(seed):
    rng, image, shape = np.random.default_rng(seed), texture(seed), (64, 48)
    all_xyxy = boxes.from_xywh(rng.uniform((-30, -30, 9, 9), (120, 90, 150, 150), (7, 4)))
    window = boxes.windows(all_xyxy[0])
    planes = network_input.network_input(image, all_xyxy[0], bool(seed % 2), all_xyxy[1:], shape)
    maps = [box_map(to_grid(box, window, shape), shape) for box in all_xyxy]
    assert np.allclose(planes[:3], imagenet_planes(crop(image, window, shape)), atol=1e-5)
    assert np.allclose(planes[3 + seed % 2], maps[0], atol=1e-5)
    assert not planes[4 - seed % 2].any()
    assert np.allclose(planes[5], np.minimum(sum(maps[1:]), 2), atol=1e-5)


def soft_bins(positions, count):
    return np.maximum(1 - np.abs(positions[..., None] - np.arange(count)), 0)


@twin_of(self_similarity.patch_histograms, self_similarity.similarity)
def test_patch_histograms_and_their_similarity(seed):
    colours = texture(seed, (64, 40))
    votes = soft_bins(self_similarity.BIN_POSITIONS[range(3), colours], 8).reshape(64, 40, 24)
    expected = sliding_window_view(votes, (4, 4), (0, 1))[::2, ::2].sum(axis=(3, 4)) / 48
    patches = self_similarity.patch_histograms(colours)
    assert np.allclose(patches, expected, atol=1e-5)
    pairs = np.random.default_rng(seed).integers(31 * 19, size=(50, 2))
    a, b = expected.reshape(-1, 24)[pairs.T]
    chi_square = ((a - b) ** 2 / (a + b + 1e-6)).sum(axis=1)
    alike = self_similarity.similarity(patches, pairs)
    assert np.allclose(alike, 1 / (1 + 5 * chi_square), atol=1e-4)


@twin_of(forest._leaf_means, forest._rescale)
def test_leaf_means(seed):
    rng = np.random.default_rng(seed)
    masks, members = rng.random((30, 2560)) < 0.4, rng.integers(30, size=60)
    offsets, leaves = np.array([0, 1, 8, 8, 60]), np.array([3, 0, 1])
    expected = [masks[members[offsets[n] : offsets[n + 1]]].mean(axis=0) for n in leaves]
    found = forest._leaf_means(leaves, offsets, members, np.packbits(masks, axis=1))
    assert np.abs(found - 255 * np.array(expected)).max() <= 0.501


@twin_of(layout.agreement, layout.mean_shape)
def test_agreement_and_mean_shape(seed):
    rng = np.random.default_rng(seed)
    candidates = rng.integers(256, size=(5, 64, 40), dtype=np.uint8)
    labels = rng.integers(3, size=(90, 50), dtype=np.int32)
    left, top, right, bottom = window = np.array([-7.3, 11.2, 44.1, 97.7])
    ys = np.floor(top + (np.arange(64) + 0.5) * (bottom - top) / 64).astype(int)
    xs = np.floor(left + (np.arange(40) + 0.5) * (right - left) / 40).astype(int)
    own, binary = np.pad(labels, 20)[np.ix_(ys + 20, xs + 20)] == 2, candidates >= 128
    jaccard = ((binary & own).sum(axis=(1, 2)) + 1) / ((binary | own).sum(axis=(1, 2)) + 1)
    assert np.allclose(layout.agreement(candidates, labels, 2, window), jaccard)
    shares = rng.dirichlet(np.ones(5))
    expected = np.tensordot(shares, candidates / 255, 1)
    assert np.allclose(layout.mean_shape(candidates, shares), expected, atol=1e-5)


@twin_of(appearance._histograms)
def test_appearance_histograms(seed):
    pixels = texture(seed, (48, 24))
    own = np.random.default_rng(seed).random((48, 24), dtype=np.float32)
    votes = [soft_bins(appearance._PLACES[n][pixels[..., n]], (8, 6, 6)[n]) for n in range(3)]
    lower = np.clip(((np.arange(48) + 0.5) / 48 * 0.9 - 0.45) / 0.1, 0, 1)
    weights = np.maximum(2 * own - 1, 0)
    expected = np.einsum("py,yx,yxa,yxb,yxc->pabc", [1 - lower, lower], weights, *votes)
    found = appearance._histograms(pixels, own, 0.9, appearance._PLACES)
    assert np.allclose(found, expected.reshape(2, -1), atol=1e-4)
