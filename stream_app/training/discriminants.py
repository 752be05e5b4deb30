"""The combinations of a network's features that tell people apart, whatever the light or crop."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from torch import Tensor

from stream_app.training.network_examples import Example

# Both are chosen on the tuning sequences.
KEPT = 96
SHRINKAGE = 0.02


@torch.no_grad()
def discriminants(model: Any, people: Iterable[list[Example]]) -> Tensor:
    """(features, KEPT) by Fisher's linear discriminant, with each person's views as one class."""
    features = []
    classes = []
    for person, views in enumerate(people):
        inputs = np.stack([view.inputs for view in views])
        features.append(model(torch.from_numpy(inputs)).features.numpy())
        classes += [person] * len(views)
    analysis = LinearDiscriminantAnalysis(solver="eigen", shrinkage=SHRINKAGE)
    analysis.fit(np.concatenate(features), classes)
    return torch.from_numpy(analysis.scalings_[:, :KEPT].astype(np.float32))
