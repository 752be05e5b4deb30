"""Training the identity network: two views of each person against everyone else's."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from stream_app.datasets.material import Material
from stream_app.training.descent import Batch, Rates, fit
from stream_app.training.export import export_float
from stream_app.training.identity_examples import pairs
from stream_app.training.identity_model import IdentityModel
from stream_app.training.network_run import NetworkRun

# People in a batch. The more there are, the more alike are those that must be told apart.
PEOPLE = 128
RATES = Rates(backbone=1e-3, rest=1.5e-3)
# As the shipped network was trained with.
TEMPERATURE = 0.1


def train(material: Material, run: NetworkRun) -> None:
    def batches_from(step: int) -> Iterator[Batch]:
        for views in pairs(material, PEOPLE, np.random.default_rng([run.seed, step])):
            yield Batch(np.concatenate([views.first, views.second]), contrastive_loss)

    trained = fit(IdentityModel, batches_from, RATES, run)
    # In int8 its vectors keep a cosine of only 0.92 with these, and it is hardly quicker.
    export_float(trained, next(batches_from(0)).inputs[:1], run.output)
    run.checkpoint.unlink()


def contrastive_loss(embeddings: Tensor) -> Tensor:
    """Each view must pick its person's other view from the other half (Chen et al. 2020).

    `embeddings` are (2N, size) unit vectors: everyone's first view, then their second.
    """
    first, second = embeddings.chunk(2)
    logits = first @ second.T / TEMPERATURE
    people = torch.arange(len(logits))
    forward = functional.cross_entropy(logits, people)
    backward = functional.cross_entropy(logits.T, people)
    return (forward + backward) / 2
