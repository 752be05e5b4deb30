"""Typed settings, and reading them from presets, TOML files and `key=value` pairs."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stream_app import migration
from stream_app.core.errors import InputError
from stream_app.formats.text import in_lower_case, read_toml
from trackers.settings import TrackerSettings

# A wheel carries configs/ inside the package.
_PACKAGE = Path(__file__).parent
PRESETS = _PACKAGE / "presets" if (_PACKAGE / "presets").is_dir() else _PACKAGE.parent / "configs"
_PATH_SETTINGS = ("models", "detector.name", "detector.cache")


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class DetectorSettings(_Section):
    name: str = "fast"
    size: Literal["small", "large"] | None = None
    family: Literal["auto", "yolox", "yolo", "yolo-end-to-end", "rt-detr", "rf-detr", "detr"] = (
        "auto"
    )
    person_class: int | None = Field(default=None, ge=0)
    threshold: float | None = None
    weak_threshold: float | None = None
    short_side: int | None = Field(default=None, ge=128, le=1600)
    closer: float = Field(default=2.5, ge=1, le=8)
    mirror: bool = False
    cache: Path | None = None

    @property
    def is_fast(self) -> bool:
        return self.name.lower() == "fast"


class ShapeSettings(_Section):
    forest: bool = True
    network: bool = True
    size: Literal["small", "large"] = "small"
    height: int = Field(default=128, ge=64, le=320, multiple_of=16)
    mirror: bool = True
    take_turns: bool = True
    previous_frame: float = Field(default=0.5, ge=0, le=0.9)
    refit: float = Field(default=0.6, ge=0, le=1)


class SegmentationSettings(_Section):
    rounds: int = Field(default=3, ge=0, le=3)
    layout_samples: int = Field(default=16, ge=0, le=1000)
    appearance: bool = True
    localized_colour: bool = True
    superpixels: bool = True
    flip: bool = True
    working_size: float = Field(default=64, ge=32, le=1000)
    fine_size: int = Field(default=128, ge=0, le=2000)
    certain: float = Field(default=0.1, ge=0, le=0.4)


class VerificationSettings(_Section):
    threshold: float = Field(default=0.5, ge=0, le=1)
    history: bool = True


class DelaySettings(_Section):
    seconds: float = Field(default=4.0, ge=0, le=30)


class OutputSettings(_Section):
    quality: int = Field(default=21, ge=1, le=51)
    reserve_mb: float = Field(default=200, ge=0)


class LiveSettings(_Section):
    stall_seconds: float = Field(default=5.0, ge=0.5, le=600)
    roll_seconds: float = Field(default=1800.0, ge=1, le=14_400)
    verify_tls: bool = True
    size: str | None = Field(default=None, pattern=r"^\d{2,5}[xX]\d{2,5}$")
    pixel_format: str | None = Field(default=None, pattern=r"^\w+$")


class AnonymizeSettings(_Section):
    style: Literal["fill", "blur", "pixelate"] = "fill"
    cover: Literal["body", "head"] = "body"
    detr: bool = False
    margin: float = Field(default=0.0, ge=0, le=1)


class Settings(_Section):
    """`configs/default.toml` explains every setting."""

    seed: int = Field(default=0, ge=0)
    device: str = "CPU"
    models: Path | None = None
    detector: DetectorSettings = DetectorSettings()
    shapes: ShapeSettings = ShapeSettings()
    segmentation: SegmentationSettings = SegmentationSettings()
    verification: VerificationSettings = VerificationSettings()
    tracking: TrackerSettings = TrackerSettings()
    delay: DelaySettings = DelaySettings()
    output: OutputSettings = OutputSettings()
    live: LiveSettings = LiveSettings()
    anonymize: AnonymizeSettings = AnonymizeSettings()

    def changed(self, *pairs: str) -> "Settings":
        """A copy with `key=value` pairs applied."""
        return _validate(_flatten(self.model_dump()) | dict(map(_parse_pair, pairs)))

    def anchored(self) -> "Settings":
        """A copy whose paths mean the same from any current folder."""
        values = _flatten(self.model_dump())
        return _validate(values | _resolved(values, Path.cwd()))


def _resolved(values: dict[str, Any], folder: Path) -> dict[str, str]:
    paths = {key: values[key] for key in _PATH_SETTINGS if isinstance(values.get(key), str | Path)}
    if str(paths.get("detector.name")).lower() in ("fast", "detr"):
        del paths["detector.name"]
    return {key: str(folder / Path(path).expanduser()) for key, path in paths.items()}


def load_settings(config: str | Path = "default", overrides: Iterable[str] = ()) -> Settings:
    """A preset's name or a TOML file, then `key=value` pairs. What is not set keeps its default."""
    presets = {path.stem: path for path in sorted(PRESETS.glob("*.toml"))}
    path = presets.get(str(config).lower(), Path(config))
    if not path.is_file():
        raise InputError(f"'{config}' is neither a TOML file nor a preset ({', '.join(presets)}).")
    try:
        values = _flatten(read_toml(path))
    except RecursionError as error:
        raise InputError(f"{path} is nested far too deeply to hold settings.") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}. Keep one.") from error
    values |= _resolved(values, path.parent)
    return _validate(values | dict(map(_parse_pair, overrides)))


def stored_settings(values: dict[str, Any], overrides: Iterable[str] = ()) -> Settings:
    """Those of a `run.json`, then `key=value` pairs."""
    return _validate(_flatten(values) | dict(map(_parse_pair, overrides)))


def _parse_pair(pair: str) -> tuple[str, str]:
    """Pydantic reads numbers and booleans from text, so values need no quoting."""
    key, equals, value = pair.partition("=")
    if not equals:
        raise InputError(f"Cannot read the setting '{pair}'; write it as key=value.")
    return key.strip().lower(), value.strip().strip("\"'")


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in in_lower_case(table).items():
        name = prefix + key
        flat |= _flatten(value, f"{name}.") if isinstance(value, dict) else {name: value}
    return flat


def _validate(values: dict[str, Any]) -> Settings:
    known = _flatten(Settings().model_dump())
    nested: dict[str, Any] = {}
    for key, value in migration.settings(values).items():
        if key not in known:
            close = [name for name in known if name.endswith(f".{key}")]
            close = close or difflib.get_close_matches(key, known, 1)
            hint = f"Did you mean '{close[0]}'?" if close else f"See {PRESETS / 'default.toml'}."
            raise InputError(f"Unknown setting '{key}'. {hint}")
        section, _, name = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[name] = value
    try:
        return Settings.model_validate(nested)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise InputError(
            f"Setting '{key}' cannot be {problem['input']!r}. {problem['msg']}."
        ) from error
