"""Training the verifier."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.detection.detector import ModelDetector
from stream_app.inference.forest import Forest
from stream_app.solver.models import Models
from stream_app.solver.verification.features import random_rectangles
from stream_app.solver.verification.verifier import Verifier, summary
from stream_app.training.verification_examples import Picture, examples

TREES = 100
RECTANGLES = 120
# Rejecting a person counts as this many false detections passed. With 1, fewer of the people in
# COCO's tuning photos get a mask than with YOLO11n-seg.
MISS_COST = 2


def _logistic(inputs: Array, truth: Array) -> Array:
    """Coefficients and bias for the inputs as they are."""
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(C=0.3, max_iter=500, class_weight={True: MISS_COST, False: 1})
    model.fit(scaler.transform(inputs), truth)
    coefficients = model.coef_[0] / scaler.scale_
    return np.append(coefficients, model.intercept_[0] - coefficients @ scaler.mean_)


def fit(features: Array, truth: Array, rectangles: Array, family: str, seed: int) -> Verifier:
    if truth.all() or not truth.any():
        raise InputError(
            "The detector must make both right and wrong detections; give more pictures."
        )
    estimator = RandomForestClassifier(
        TREES,
        criterion="entropy",
        min_samples_leaf=4,
        max_features=0.15,
        oob_score=True,
        random_state=seed,
    ).fit(features[:, 1:], truth)
    # The logistic model must see votes on detections that the voting trees have not met.
    inputs = summary(features, estimator.oob_decision_function_[:, 1], len(rectangles)).astype(
        float
    )
    unscored = np.append(0, _logistic(inputs[:, 1:], truth))
    scored = np.isfinite(inputs[:, 0])
    heads = np.array([unscored, unscored])
    if len(np.unique(truth[scored])) == 2:
        heads[1] = _logistic(inputs[scored], truth[scored])
    return Verifier(Forest.from_sklearn(estimator), rectangles, heads, family)


def train(
    pictures: Iterable[Picture],
    detectors: Sequence[ModelDetector],
    models: Models,
    count: int,
    seed: int,
) -> Verifier:
    rng = np.random.default_rng(seed)
    rectangles = random_rectangles(RECTANGLES, rng)
    drawn = list(islice(examples(pictures, detectors, models, rectangles, rng), count))
    if not drawn:
        raise InputError("The detector found nobody in the data; give pictures with people.")
    features, truth = map(np.concatenate, zip(*drawn, strict=True))
    verifier = fit(features, truth, rectangles, detectors[0].family, seed)
    return replace(verifier, reads_look=models.lookalikes is not None)
