"""Fitting the linker's models on sequences with known tracks, and on variations of them."""

import logging
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

import numpy as np
from sklearn.linear_model import HuberRegressor, LogisticRegression
from sklearn.preprocessing import StandardScaler

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.datasets.sequences import MotSequence
from stream_app.datasets.variations import VARIATIONS, VariedSource
from stream_app.detection.detector import ModelDetector
from stream_app.solver.models import Models
from stream_app.tracking.loop import FrameLoop
from stream_app.training.linker_examples import Choices, Examples, Recording
from stream_app.video.span import Span
from trackers import evidence, links
from trackers.fitted import Linear, LinkerModels
from trackers.whole_box import IF_CUT, SHORTFALL

log = logging.getLogger(__name__)

# Each is chosen by the log loss on a sequence that was left out.
PERSON_STRENGTH = 0.01
LINK_STRENGTH = 0.05
BOX_DECAY = 100.0
BOXES_EACH = 200
# A feature is held within all but this percentage of its values, at either end.
RARE_PERCENT = 0.2
# The same for a box, whose correction must stay small for someone who sits or lies.
RARE_BOX_PERCENT = 2.0
LEAST_EXAMPLES = 10


def recordings(sequences: Sequence[MotSequence], models: Models, count: int) -> Iterator[Recording]:
    """`count` variations of each sequence, through the frame loop."""
    for sequence in sequences:
        for number, variation in enumerate(islice(cycle(VARIATIONS), count)):
            log.info("Running %s, variation %d of %d", sequence.name, number + 1, count)
            source = VariedSource(sequence, variation, models.settings.seed + number)
            loop = FrameLoop(models, ModelDetector(models.settings), source.name)
            frames = [step.observation.tracklets for step in loop.run(source, Span())]
            yield Recording(frames, source.truths, sequence.least_listed_height())


def fit(examples: Sequence[Examples]) -> LinkerModels:
    persons = [choice for each in examples for choice in each.persons]
    pairs = [pair for each in examples for pair in each.links]
    # Each sequence's boxes are drawn in a style of its own, so none may outweigh the others.
    whole = [
        each.boxes[place]
        for each in examples
        if each.boxes
        for place in np.linspace(0, len(each.boxes) - 1, BOXES_EACH).astype(int)
    ]
    if min(len(persons), len(pairs), len(whole)) < LEAST_EXAMPLES:
        raise InputError("These sequences hold too few people to fit the linker. Give more.")
    person_models = []
    for width in (evidence.WITHOUT_CHECKS, len(evidence.FEATURES)):
        usable = [each for each in persons if each.features.shape[1] >= width]
        person_models.append(
            _classifier(_joined(usable, width), PERSON_STRENGTH, "people and false detections")
        )
    link_models = []
    widest = pairs[0].features.shape[1]
    of_motion = widest - 2 * links.BY_APPEARANCE
    for width in range(of_motion, widest + 1, links.BY_APPEARANCE):
        if len((usable_pairs := _joined(pairs, width)).labels):
            model = _classifier(usable_pairs, LINK_STRENGTH, "broken tracks and different people")
            # A user's own appearances may be surer than ours ever are.
            model.high[of_motion : of_motion + links.BY_APPEARANCE] = np.inf
            link_models.append(model)
    box_model = fit_box(*map(np.array, zip(*whole, strict=True)))
    return LinkerModels(tuple(person_models), tuple(link_models), (box_model,))


def _joined(choices: Sequence[Choices], width: int) -> Choices:
    """Those that have this many leading features."""
    cut = (each._replace(features=each.features[:, :width]) for each in choices)
    joined = Choices(*map(np.concatenate, zip(*cut, strict=True)))
    is_known = ~np.isnan(joined.features).any(axis=1)
    return Choices(*(column[is_known] for column in joined))


def _classifier(choices: Choices, strength: float, kinds: str) -> Linear:
    features, labels = choices
    if labels.all() or not labels.any():
        raise InputError(
            f"The linker learns from {kinds}, and these sequences lack one. Give more."
        )
    low, high = _range(features, RARE_PERCENT)
    scaler = StandardScaler().fit(features.clip(low, high))
    model = LogisticRegression(C=strength).fit(scaler.transform(features.clip(low, high)), labels)
    weights = model.coef_[0] / scaler.scale_
    return Linear(low, high, weights, np.array(model.intercept_[0] - scaler.mean_ @ weights))


def fit_box(features: Array, errors: Array) -> Linear:
    low, high = _range(features, RARE_BOX_PERCENT)
    # Few boxes have a hidden top or bottom, and those few are what these features are for.
    low[IF_CUT], high[IF_CUT] = low[SHORTFALL], high[SHORTFALL]
    fits = [
        HuberRegressor(alpha=BOX_DECAY).fit(features.clip(low, high), each) for each in errors.T
    ]
    weights = np.column_stack([fit.coef_ for fit in fits])
    return Linear(low, high, weights, np.array([fit.intercept_ for fit in fits]))


def _range(features: Array, percent: float) -> tuple[Array, Array]:
    low, high = np.percentile(features, [percent, 100 - percent], axis=0)
    return low, high
