import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier

from stream_app.core.errors import InputError
from stream_app.formats import model_arrays
from stream_app.inference.forest import Forest


@pytest.mark.parametrize("kind", [RandomForestClassifier, ExtraTreesClassifier])
def test_a_stored_forest_answers_as_scikit_learn_does(kind, tmp_path):
    rng = np.random.default_rng(0)
    samples = rng.normal(size=(600, 6)).astype(np.float32)
    truth = samples[:, 0] * samples[:, 1] + rng.normal(0, 0.3, 600) > 0
    estimator = kind(10, min_samples_leaf=2, random_state=0).fit(samples[:400], truth[:400])
    model_arrays.write(tmp_path / "forest.npz", Forest.from_sklearn(estimator).to_arrays())
    forest = Forest.from_arrays(model_arrays.read(tmp_path / "forest.npz"))
    assert forest.probability(samples) == pytest.approx(
        estimator.predict_proba(samples)[:, 1], abs=1e-6
    )


def test_a_model_with_a_pickle_in_it_is_refused(tmp_path):
    np.savez(tmp_path / "forest.npz", format_version=1, roots=np.array([{}], dtype=object))
    with pytest.raises(InputError, match="not a model"):
        model_arrays.read(tmp_path / "forest.npz")
