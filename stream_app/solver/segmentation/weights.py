"""The learned weights of every cut."""

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat

FIRST = 0
FINAL = 4
"""Steps by their place in a schedule. The rounds are 1 to 3."""
LARGE_PERSON = 100.0
"""People count as large from this root of their box's area, in pixels: about 160 tall."""


class CutWeights(BaseModel):
    """Attributes:
    appearance: of the colour term, against shape's 1.
    pixel_edge, link_edge, superpixel_edge: the Potts weights l1, l2 and l3.
    conflict, blank, blocked: the layout penalties b1, b2 and b3.
    sharpness: the power of the layout's Jaccard term.
    layout: the power of the layout prior's odds, against the network's 1.
    odds: a factor on the prior's odds, which offsets a cut's liking for short outlines.
    flip: the factor on the odds of a flipped superpixel's new label, as its logarithm.
    exclusion, depth: how far a contested pixel goes to the surer person, and to the one in front.
    neighbour, blocker: the log-odds that a person gains where a neighbour's network sees another
        person, and what they gain on top of that if they block this neighbour.
    outline: of the colour term, in placing an enlarged outline within one working pixel.
    fine_prior, fine_labels, fine_appearance, fine_odds, fine_edge: see `fine_cut`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    appearance: PositiveFloat = 0.25
    pixel_edge: PositiveFloat = 1.0
    link_edge: PositiveFloat = 0.125
    superpixel_edge: PositiveFloat = 0.5
    conflict: PositiveFloat = 4.0
    blank: PositiveFloat = 1.0
    blocked: PositiveFloat = 1.0
    sharpness: PositiveFloat = 8.0
    layout: PositiveFloat = 0.125
    odds: PositiveFloat = 1.0
    flip: PositiveFloat = 0.5
    exclusion: NonNegativeFloat = 0.5
    depth: NonNegativeFloat = 0.15
    neighbour: NonNegativeFloat = 0.5
    blocker: NonNegativeFloat = 1.0
    outline: NonNegativeFloat = 0.75
    fine_prior: PositiveFloat = 0.5
    fine_labels: PositiveFloat = 0.25
    fine_appearance: PositiveFloat = 0.25
    fine_odds: PositiveFloat = 1.15
    fine_edge: PositiveFloat = 2.0


class Schedule(BaseModel):
    """Weights of the first cut, the three rounds and the final cut, by the size of the people."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: int = Field(default=1, ge=1, le=1)
    small: tuple[CutWeights, ...] = Field(default=(CutWeights(),) * 5, min_length=5, max_length=5)
    large: tuple[CutWeights, ...] = Field(default=(CutWeights(),) * 5, min_length=5, max_length=5)

    def for_size(self, person_size: float) -> tuple[CutWeights, ...]:
        return self.large if person_size >= LARGE_PERSON else self.small
