import re

import pytest

from stream_app.config import PRESETS, Settings, load_settings
from stream_app.core.errors import InputError
from tests.factories import ROOT


def test_the_default_preset_states_the_real_defaults():
    assert load_settings() == Settings()


def test_every_setting_is_documented():
    text = (PRESETS / "default.toml").read_text() + (ROOT / "docs/trackers.md").read_text()
    for key, value in Settings().model_dump().items():
        for name in value if isinstance(value, dict) else [key]:
            assert re.search(rf"\b{name}( =|`)", text), name


def test_pairs_override_a_file_which_overrides_the_defaults(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(
        b'\xef\xbb\xbfmodels = "trained"\r\n[Segmentation]\r\nrounds = 1\r\nflip = false\r\n'
    )
    settings = load_settings(path, ["segmentation.rounds = 2", "shapes.network=False"])
    assert (settings.segmentation.rounds, settings.segmentation.flip) == (2, False)
    assert (settings.shapes.network, settings.shapes.forest) == (False, True)
    assert settings.models == tmp_path / "trained"


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        (
            "segmentation.round=2",
            "Unknown setting 'segmentation.round'. Did you mean 'segmentation.rounds'",
        ),
        ("rounds=2", "Did you mean 'segmentation.rounds'"),
        ("segmentation.rounds=9", "'segmentation.rounds' cannot be '9'"),
        ("tracking.hidden_seconds=-1", "'tracking.hidden_seconds' cannot be"),
        ("verification.threshold=nan", "'verification.threshold' cannot be"),
        ("seed", "key=value"),
    ],
)
def test_a_bad_setting_is_refused_by_name(pair, message):
    with pytest.raises(InputError, match=message):
        load_settings(overrides=[pair])


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(InputError, match="accurate, default, paper"):
        load_settings("fast")
