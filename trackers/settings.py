"""Tracker settings. Times are in seconds and lengths in heights of the person."""

from pydantic import BaseModel, ConfigDict, Field


class TrackerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    strong_score: float = Field(default=0.6, ge=0, le=1)
    """The score from which a detection is strong, unless `strong` is given."""

    person_threshold: float = Field(default=0.5, ge=0, le=1)
    """The probability from which a track is a person."""

    coast_seconds: float = Field(default=0.05, ge=0, le=10)
    """How long an undetected person in the open is still reported: at least one frame."""

    hidden_seconds: float = Field(default=3.0, ge=0, le=60)
    """How long someone is reported behind a blocker. Longer finds more, less exactly."""

    memory_seconds: float = Field(default=4.0, ge=0, le=60)
    """How long someone unseen is still expected along their path."""

    return_seconds: float = Field(default=30.0, ge=0, le=600)
    """How long someone who left or was lost can get their id back by their appearance alone."""

    steady_seconds: float = Field(default=0.5, ge=0, le=600)
    """How long weak detections must keep coming before they start a track."""

    hidden_cover: float = Field(default=0.6, gt=0, le=1)
    """The share of a box that blockers must cover to explain a missing detection."""

    acceleration: float = Field(default=0.3, gt=0, le=100)
    """How much speed drifts in a second. Higher follows turns; lower coasts straighter."""

    shake: float = Field(default=0.04, ge=0, le=10)
    """How much position drifts in a second, beyond what speed and the camera explain."""

    size_drift: float = Field(default=0.06, gt=0, le=10)
    """How much a box's size drifts in a second."""

    box_noise: float = Field(default=0.025, gt=0, le=1)
    """The detector's error in a box's centre."""

    match_bias: float = Field(default=8.0, ge=-100, le=100)
    """Log-odds of a perfectly placed detection continuing a tracklet. Lower ends more of them."""

    match_margin: float = Field(default=4.0, ge=0, le=100)
    """The log-odds by which that must beat any other choice. Higher ends more tracklets."""

    weak_penalty: float = Field(default=2.0, ge=0, le=100)
    """Log-odds taken from a match with a weak detection."""

    appearance_weight: float = Field(default=32.0, ge=0, le=1000)
    """Log-odds per unit of appearance similarity."""

    appearance_neutral: float = Field(default=0.65, ge=-1, le=1)
    """The similarity that speaks neither for nor against a match."""

    appearance_seconds: float = Field(default=3.0, gt=0, le=600)
    """How long an appearance model takes to follow a change."""
