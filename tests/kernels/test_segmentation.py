"""The twins work on dense (labels, height, width) arrays, where the product has its sparse band."""

from types import SimpleNamespace

import cv2
import maxflow
import numpy as np
import pytest
from scipy import ndimage
from scipy.special import expit

from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.segmentation import (
    band,
    canvas,
    colour,
    energy,
    fine_cut,
    flip,
    parts,
    prior,
)
from stream_app.solver.segmentation import superpixels as sp
from stream_app.solver.segmentation.weights import CutWeights
from tests.factories import texture
from tests.kernels.twins import twin_of

BOXES = np.array([[20.0, 10, 50, 80], [38, 15, 66, 84]])
CERTAIN = 2.0


def make_case(seed, count):
    rng = np.random.default_rng(seed)
    picture = canvas.Canvas(texture(seed, (96, 90)), BOXES[:count], 500)
    superpixels = sp.find_superpixels(picture)
    dense = np.full((count, *picture.rect.shape), -np.inf, np.float32)
    for own, region in zip(dense, picture.regions, strict=True):
        own[region.rect.slices] = region.place(rng.normal(0, 4, (9, 5)).astype(np.float32))
    odds = [own[r.rect.slices].copy() for own, r in zip(dense, picture.regions, strict=True)]
    table = band.Band(picture, superpixels, odds, CERTAIN)
    entry_odds = table.at_entries(list(map(np.take, odds, table.places)))
    return SimpleNamespace(
        rng=rng, canvas=picture, superpixels=superpixels, band=table, dense=dense, odds=entry_odds
    )


@pytest.fixture(params=range(3))
def case(request):
    return make_case(request.param, 2)


def at_entries(case, by_pixel, by_superpixel):
    table = case.band
    pixels = by_pixel.reshape(len(by_pixel), -1)[:, table.pixels]
    return np.hstack([pixels, by_superpixel])[table.labels, table.nodes]


def sums(case, maps):
    index = case.superpixels.index.ravel()
    return np.array([np.bincount(index, values.ravel()) for values in maps])


def dense_probabilities(case, weights, confidence=0.8):
    own = np.where(case.dense >= -CERTAIN, expit(case.dense.astype(float)), 0)
    shares = own.copy()
    if len(own) == 2:
        shares[1] *= (1 - own[0]) ** (weights.exclusion + weights.depth * confidence)
        shares[0] *= (1 - own[1]) ** (weights.exclusion + weights.depth * (1 - confidence))
    nobody = np.prod(1 - own, axis=0)
    free = np.array([nobody, *((1 - nobody) * shares / (shares.sum(axis=0) + 1e-300))])
    fixed = case.band.fixed
    return np.where(fixed == band.OPEN, free, fixed == np.arange(len(free))[:, None, None])


@twin_of(sp._slic, sp._point, sp._nearest)
def test_slic(case):
    lab, step = case.canvas.lab, 5.0
    counts = [max(2, round(side / step)) for side in lab.shape[:2]]
    ys, xs = np.indices(lab.shape[:2])
    points = np.dstack([lab * [sp.LIGHTNESS_SCALE, 1, 1], np.dstack([ys, xs]) * 12 / step])
    axes = list(zip(lab.shape, counts, (ys, xs), strict=False))
    starts = [((np.arange(count) + 0.5) * side / count).astype(int) for side, count, _ in axes]
    top, left = (((v + 0.5) * n / side - 0.5).astype(int).clip(0, n - 2) for side, n, v in axes)
    seeds = points[np.ix_(*starts)].reshape(-1, 5)
    near = (top * counts[1] + left)[..., None] + [0, 1, counts[1], counts[1] + 1]

    def nearest():
        best = np.square(points[:, :, None] - seeds[near]).sum(axis=3).argmin(axis=2)
        return near[ys, xs, best]

    some = nearest()[::2, ::2]
    for seed in np.unique(some):
        seeds[seed] = points[::2, ::2][some == seed].mean(axis=0)
    expected = np.unique(nearest(), return_inverse=True)[1]
    assert np.mean(sp._slic(lab, step)[0] == expected) > 0.995


@twin_of(sp._summarise, sp._touching, sp._likeness, sp._members, sp.label_counts)
def test_what_is_known_of_superpixels(case):
    found, index = case.superpixels, case.superpixels.index
    codes = (case.canvas.image.astype(int) * 6 >> 8) @ [36, 6, 1]
    sizes, rows = sums(case, [np.ones(index.shape), np.indices(index.shape)[0] + 0.5])
    histograms = (sums(case, [codes == code for code in dict.fromkeys(codes.flat)]) / sizes).T
    assert np.allclose([found.sizes, found.rows], [sizes, rows / sizes])
    assert np.allclose(found.histograms, histograms)

    sides = (index[1:], index[:-1]), (index[:, 1:], index[:, :-1])
    pairs = {tuple(sorted(p)) for a, b in sides for p in zip(a[a != b], b[a != b], strict=True)}
    assert sorted(map(tuple, found.edges)) == sorted(pairs)
    a, b = histograms[found.edges.T]
    distances = ((a - b) ** 2 / (a + b + 1e-6)).sum(axis=1)
    assert np.allclose(found.likeness, np.exp(-distances / distances.mean()), atol=1e-4)

    inside, members = index[case.canvas.regions[1].rect.slices], found.members[1]
    plain = np.unique(inside, return_inverse=True, return_counts=True)
    assert all(map(np.array_equal, members, plain))
    labels = case.rng.integers(3, size=inside.shape, dtype=np.int32)
    counts = [np.bincount(members.positions.ravel(), labels.ravel() == label) for label in (2, 0)]
    assert np.array_equal(sp.label_counts(members, labels, 2), counts)


@twin_of(band._fix, band._background, band._person, band._chosen, band._likeliest)
@twin_of(prior._share_out, flip._support)
def test_the_band_and_its_probabilities(case):
    table, possible, sure = case.band, case.dense >= -CERTAIN, case.dense > CERTAIN
    is_open = (possible.sum(axis=0) > 1) | (possible & ~sure).any(axis=0)
    assert np.array_equal(table.fixed, np.where(is_open, -1, sure[0] + 2 * sure[1]))
    assert np.array_equal(table.node_map[is_open], np.arange(is_open.sum()))

    weights = CutWeights(exclusion=0.3, depth=0.9)
    dense = dense_probabilities(case, weights)
    shape_prior = prior.ShapePrior(table, case.superpixels, [Edge(0, 1, 0.8)])
    found = shape_prior.probabilities(case.odds, weights)
    means = sums(case, dense) / case.superpixels.sizes
    assert np.allclose(found, at_entries(case, dense, means), atol=2e-3)
    assert np.mean(table.filled(table.likeliest(found)) == dense.argmax(axis=0)) > 0.999

    taken = case.rng.integers(3, size=len(table.pixels), dtype=np.int32)
    one_hot = table.filled(taken) == np.arange(3)[:, None, None]
    assert np.array_equal(table.chosen(taken), at_entries(case, one_hot, 0 * means))
    support = flip._support(taken, found, table.nodes, table.labels)
    assert np.allclose(support, (dense * one_hot).sum(axis=0)[is_open], atol=2e-3)


@twin_of(energy._pixel_edges, energy._mean_distance, energy._links)
@pytest.mark.parametrize("seed", range(3))
def test_the_cut_is_the_minimum_of_the_full_dual_level_energy(seed):
    case = make_case(seed, 1)
    weights = CutWeights(pixel_edge=1.5, link_edge=0.3, superpixel_edge=2)
    superpixels, image, fixed = case.superpixels, case.canvas.image.astype(float), case.band.fixed
    dense = dense_probabilities(case, weights)
    means = sums(case, dense) / superpixels.sizes
    costs = -np.log(np.hstack([dense.reshape(2, -1), means]) + 1e-6)
    costs[:, : fixed.size] += 1e6 * (fixed.ravel() == [[1], [0]])
    grid = np.arange(fixed.size).reshape(fixed.shape)
    first = np.concatenate([grid[1:].ravel(), grid[:, 1:].ravel()])
    second = np.concatenate([grid[:-1].ravel(), grid[:, :-1].ravel()])
    gaps = np.square(image.reshape(-1, 3)[first] - image.reshape(-1, 3)[second]).sum(axis=1)
    relative = (superpixels.sizes / superpixels.sizes.mean())[superpixels.index.ravel()]
    flow = maxflow.GraphFloat()
    flow.add_grid_tedges(flow.add_nodes(costs.shape[1]), costs[1], costs[0])
    for one, other, strengths in (
        (first, second, 1.5 * np.exp(-gaps / gaps.mean())),
        (grid.ravel(), fixed.size + superpixels.index.ravel(), 0.3 * relative),
        (*(fixed.size + superpixels.edges.T), 2 * superpixels.likeness),
    ):
        flow.add_edges(one, other, strengths, strengths)
    flow.maxflow()

    crf = energy.Crf(case.canvas.image, case.band, superpixels)
    found = crf.cut(at_entries(case, dense, means).astype(np.float32), None, weights)
    assert np.mean(found != dense.argmax(axis=0).take(case.band.pixels)) > 0.03
    assert np.array_equal(case.band.filled(found), flow.get_grid_segments(grid))


def plain_fits(histograms, counts, lower):
    parts = np.array([(counts[n // 2] * (lower[n // 2] == n % 2)) @ histograms for n in range(4)])
    parts /= parts.sum(axis=1, keepdims=True) + 1e-6
    return np.minimum(parts[:, None], histograms).sum(axis=2)


@twin_of(parts.part_fits, parts._part_costs, parts._edges_among, parts._parts_of)
def test_parts(case):
    superpixels, members, waists = case.superpixels, case.superpixels.members[1], parts.USUAL_WAISTS
    depths = parts.depths_in(case.canvas.regions[1], members, superpixels)
    counts = (case.rng.dirichlet([1, 1], len(depths)).T * members.sizes).astype(np.float32)
    lower = parts.split_at(waists, depths).lower
    fits = parts.part_fits(superpixels.histograms, members.superpixels, counts, lower)
    expected = plain_fits(superpixels.histograms[members.superpixels], counts, lower)
    assert np.allclose(fits, expected, atol=1e-5)

    is_lower = expit(10 * (depths - waists[:, None]))
    heights = np.stack([1 - is_lower, is_lower], axis=1).reshape(4, -1)
    likelihood = (fits + 0.01) * np.repeat(counts / members.sizes + 0.02, 2, axis=0) * heights
    costs = parts._part_costs(fits, counts, members.sizes, depths, waists)
    assert np.allclose(costs, -np.log(likelihood), atol=1e-3)

    kept = np.isin(superpixels.edges, members.superpixels).all(axis=1)
    edges, weights = parts._edges_among(
        members.superpixels, superpixels.edges, superpixels.likeness
    )
    assert np.array_equal(members.superpixels[edges], superpixels.edges[kept])
    assert np.array_equal(weights, superpixels.likeness[kept])

    chosen = case.rng.integers(4, size=len(depths), dtype=np.int32)
    found = parts._parts_of(chosen, depths, depths.argsort(), waists)
    for side in range(2):
        own = chosen // 2 == side
        waist = np.sort(depths[own])[np.count_nonzero(chosen == 2 * side)]
        assert found.waists[side] == waist
        assert np.array_equal(found.lower[side], np.where(own, chosen % 2, depths > waist))


@twin_of(colour._histograms, colour._likelihoods, colour._with_background)
def test_colour_costs(case):
    superpixels, index = case.superpixels, case.superpixels.index
    labels = dense_probabilities(case, CutWeights()).argmax(axis=0).astype(np.int32)
    model = colour.ColourModel(case.canvas, superpixels, case.band, [None, None])
    fit = model.fit(labels, model.first_parts(localized=True), refit=False)

    levels = tuple(np.moveaxis(case.canvas.image // 16, 2, 0))
    by_pixel = np.full((2, 2, *labels.shape), np.nan)
    by_superpixel = np.full((2, 2, len(superpixels)), np.nan)
    for person, members in enumerate(superpixels.members):
        inside = np.zeros(labels.shape, bool)
        inside[case.canvas.regions[person].rect.slices] = True
        sides = np.array([labels == person + 1, labels == 0]) & inside
        lower = np.zeros((2, len(superpixels)), int)
        lower[:, members.superpixels] = fit.parts[person].lower
        fits = plain_fits(superpixels.histograms, sums(case, sides), lower)
        for side, part in np.ndindex(2, 2):
            cube = np.zeros((16, 16, 16))
            np.add.at(cube, levels, sides[side] * np.where(lower[side][index] == part, 1, 0.1))
            cube /= cube.sum() * 1.5**3
            for axis in range(3):
                cube = ndimage.convolve1d(cube, [0.25, 1, 0.25], axis, mode="constant")
            priced = (lower[side][index] == part) & (case.dense[person] >= -CERTAIN)
            by_pixel[side, person][priced] = cube[levels][priced]
            chosen = members.superpixels[lower[side, members.superpixels] == part]
            by_superpixel[side, person, chosen] = fits[2 * side + part, chosen]

    def costs(values, floor):
        background = np.nansum(values[1], axis=0) / np.isfinite(values[1]).sum(axis=0).clip(1)
        return -np.log(np.array([background, *values[0]]) + floor)

    expected = at_entries(case, costs(by_pixel, 5e-4), costs(by_superpixel, 0.01))
    assert np.allclose(fit.costs, expected, atol=1e-3)


@twin_of(flip.vote, flip._nearest_labels)
def test_the_flips_vote(case):
    lab, index = case.canvas.lab, case.superpixels.index
    known = case.rng.integers(-1, 3, index.shape, dtype=np.int32)
    doubtful = case.rng.random(len(case.superpixels)) < 0.2
    points = np.dstack(
        [lab * [sp.LIGHTNESS_SCALE, 1, 1], 1.37 * np.dstack(np.indices(index.shape))]
    )
    votes = np.zeros((len(doubtful), 3), int)
    for voter in np.argwhere(doubtful[index]):
        asked = voter + flip.OFFSETS
        asked = tuple(asked[((asked >= 0) & (asked < index.shape)).all(axis=1)].T)
        distances = np.square(points[asked] - points[*voter]).sum(axis=1)
        distances[(known[asked] < 0) | (index[asked] == index[*voter])] = np.inf
        np.add.at(votes[index[*voter]], known[asked][distances.argsort()[:5]], 1)
    expected = np.where(doubtful, votes.argmax(axis=1), -1)
    assert np.array_equal(flip.vote(lab, known, index, doubtful, 1.37, 3), expected)


@twin_of(canvas._sample, canvas._outline_levels)
def test_sampling_and_outline_levels(case):
    region, places = case.canvas.regions[1], case.band.places[1]
    values = cv2.blur(case.rng.random((64, 40), dtype=np.float32), (3, 3))
    assert np.allclose(region.sample(values, places), region.place(values).take(places), atol=0.02)

    odds = case.dense[1][region.rect.slices].copy()
    owners = case.rng.integers(3, size=odds.shape, dtype=np.int32)
    limited = odds.clip(-canvas.PRIOR_LIMIT, np.where(owners == 1, -1, canvas.PRIOR_LIMIT))
    soft = limited + np.where(owners == 2, 1, -1) * canvas.LABEL_ODDS
    expected = 128 + 127 * soft / (canvas.LABEL_ODDS + canvas.PRIOR_LIMIT)
    assert np.abs(canvas._outline_levels(owners, 2, odds) - expected).max() <= 1.001


@twin_of(fine_cut._prior, fine_cut._band, fine_cut._problem, colour.colour_bin, colour._colour_bins)
@pytest.mark.parametrize("seed", range(3))
def test_the_fine_cut_is_the_minimum_of_its_energy(seed):
    rng, image = np.random.default_rng(seed), texture(seed, (48, 36))
    owners = np.zeros((48, 36), np.int32)
    owners[2:-2, 2:-2] = 1
    owners[:20, 20:] = 2
    odds = rng.normal(0, 3, owners.shape).astype(np.float32)
    histograms = rng.dirichlet(np.full(colour.BINS, 0.01), 4).astype(np.float32)
    weights = CutWeights(fine_edge=0.7)
    coarse = fine_cut.Coarse(
        np.array([0.0, 0, 36, 48]), owners, 1, odds, histograms, np.array([20.0, 30])
    )

    levels = cv2.blur(np.uint8(255) * (owners == 1), (3, 3))
    is_open = (levels >= fine_cut.BAND_LEVEL) & (levels <= 255 - fine_cut.BAND_LEVEL)
    bins = (image // 16 + 1).astype(int) @ [18**2, 18, 1]
    assert np.array_equal(colour._colour_bins(image, 3, 4, 20, 30), bins[4:30, 3:20])
    rows = np.arange(48)[:, None]
    own, background = histograms[1 * (rows > 20), bins], histograms[2 + (rows > 30), bins]
    margins = (
        weights.fine_prior * np.where(owners == 2, -4, odds.clip(-4, 4))
        + weights.fine_labels * (levels / 127.5 - 1)
        + weights.fine_appearance * np.log((own + 5e-4) / (background + 5e-4))
        + np.log(weights.fine_odds)
    )
    margins = np.where(is_open, margins, np.where(levels > 127, 1e6, -1e6))
    grid = np.arange(owners.size).reshape(owners.shape)
    first = np.concatenate([grid[1:].ravel(), grid[:, 1:].ravel()])
    second = np.concatenate([grid[:-1].ravel(), grid[:, :-1].ravel()])
    pixels = image.reshape(-1, 3).astype(float)
    gaps = np.square(pixels[first] - pixels[second]).sum(axis=1)
    mean_gap = gaps[is_open.take(first) | is_open.take(second)].mean()
    strengths = weights.fine_edge * np.exp(-2 * gaps / mean_gap)
    flow = maxflow.GraphFloat()
    flow.add_grid_tedges(flow.add_grid_nodes(owners.shape), (-margins).clip(0), margins.clip(0))
    flow.add_edges(first, second, strengths, strengths)
    flow.maxflow()

    found = fine_cut.fine_mask(image, coarse, 1.0, weights).to_array(48, 36)
    assert np.count_nonzero(found != (owners == 1)) > 50
    assert np.array_equal(found, flow.get_grid_segments(grid))
