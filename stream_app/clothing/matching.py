"""Telling who wears the same clothes. A gallery compares one person with everyone at once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from stream_app.clothing.appearance import GARMENT_PARTS, HALVES, IDENTITY, NETWORK, WHOLE
from stream_app.core.arrays import Array

CLOTHING_WEIGHTS = {
    "garments": 0.2,
    "upper_body": 0.1,
    "legs": 0.2,
    "top_half": 0.1,
    "bottom_half": 0.1,
    NETWORK: 0.3,
}
"""Chosen on the tuning sequences."""
WEIGHTS = CLOTHING_WEIGHTS | {IDENTITY: 2 / 3}
"""The identity is two fifths of the sum, which is best on the tuning sequences."""
# The mean of a few people is mostly their own colours, so it is shrunk as by this many zeros.
MEAN_SHRINKAGE = 10

Vectors = Mapping[str, Sequence[float] | Array]


class Gallery(Protocol):
    basis: str

    def distances(self, person: int) -> Array:
        """(N,) from 0, for the same look, up to 1."""
        ...


class Neighbour(NamedTuple):
    person: int
    distance: float


def nearest(gallery: Gallery, photos: Array, count: int) -> list[list[Neighbour]]:
    """Each person's nearest in the other photos, nearest first. `photos` numbers their photos."""
    everyone = []
    for person, photo in enumerate(photos):
        distances = gallery.distances(person)
        others = np.flatnonzero(photos != photo)
        ranked = others[np.argsort(distances[others], kind="stable")[:count]]
        everyone.append([Neighbour(other, float(distances[other])) for other in ranked.tolist()])
    return everyone


def _table(people: Sequence[Vectors], name: str) -> Array:
    """(N, length). Whoever lacks the vector has zeros."""
    length = max((len(person.get(name, ())) for person in people), default=0)
    table = np.zeros((len(people), length), dtype=np.float32)
    for row, person in zip(table, people, strict=True):
        row[:] = person.get(name, 0)
    return table


class AppearanceGallery:
    """The weighted mean of (1 - cosine) / 2, over the vectors that two people both have.

    Colours and identities are taken relative to the gallery's mean, so that a shared rare colour
    says more than a shared dark coat, or the light of the place.
    """

    def __init__(self, people: Sequence[Vectors], weights: Mapping[str, float] = WEIGHTS) -> None:
        self.basis = "colours and the clothing network's features"
        if IDENTITY in weights:
            self.basis = "colours, the clothing network's features and the identity network"
        tables = {name: _table(people, name) for name in weights}
        self._has = np.array([table.any(axis=1) for table in tables.values()])
        self._tables = [t if name == NETWORK else _centred(t) for name, t in tables.items()]
        self._weights = np.array(list(weights.values()))[:, None]

    def distances(self, person: int) -> Array:
        cosines = np.array([table @ table[person] for table in self._tables])
        weights = self._weights * (self._has & self._has[:, [person]])
        likeness = (weights * (1 + cosines) / 2).sum(axis=0) / (weights.sum(axis=0) + 1e-9)
        return np.clip(1 - likeness, 0, 1)


def _centred(table: Array) -> Array:
    """Rows less their mean, at length 1 again."""
    count = int(table.any(axis=1).sum())
    centred = table - table.sum(axis=0) / (count + MEAN_SHRINKAGE)
    return centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-9)


class PartGallery:
    """The paper's way: chi-square distances between RGB histograms of the same garment.

    Garments that both wear count by the area they share. The two halves stand in for the rest.
    """

    basis = "colours alone"

    def __init__(self, people: Sequence[Vectors]) -> None:
        self._shares = {}
        self._histograms = {}
        for name in (WHOLE, *HALVES, *GARMENT_PARTS):
            table = _table(people, name)
            self._shares[name] = table.sum(axis=1)
            self._histograms[name] = table / (self._shares[name][:, None] + 1e-9)

    def chi_square(self, name: str, person: int) -> Array:
        table = self._histograms[name]
        return (np.square(table - table[person]) / (table + table[person] + 1e-9)).sum(axis=1) / 2

    def distances(self, person: int) -> Array:
        total, covered = np.zeros((2, len(self._shares[WHOLE])))
        for name in GARMENT_PARTS:
            if self._shares[name][person]:
                shared = np.minimum(self._shares[name], self._shares[name][person])
                total = total + shared * self.chi_square(name, person)
                covered = covered + shared
        halves = np.mean([self.chi_square(name, person) for name in HALVES], axis=0)
        return total + np.maximum(1 - covered, 0) * halves
