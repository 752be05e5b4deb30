"""What each file that is derived from results was made from, and with which options."""

import hashlib
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from stream_app.config import AnonymizeSettings
from stream_app.core.moments import Moment
from stream_app.measures.scene_file import SceneFile

UNKNOWN = "unknown"
"""Stands for an input that was not recorded. It equals no digest."""


def digest(text: str) -> str:
    """Short enough to read in `run.json`. That of no text is empty."""
    return text and hashlib.sha256(text.encode()).hexdigest()[:12]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Inputs(_Frozen):
    """A digest of each input. None stands for one on which a file does not depend.

    Attributes:
        source: the footage's content.
        frames: `results.jsonl`. It is None for a file that grows with it, frame by frame.
        edits: the corrections.
        scene: the scene's lines, zones, ignored regions and ground.
        cover: the regions to cover.
    """

    source: str | None = None
    frames: str | None = None
    edits: str | None = None
    scene: str | None = None
    cover: str | None = None

    def only(self, *names: str) -> "Inputs":
        return Inputs(**{name: getattr(self, name) for name in names})


INPUT_NAMES = {
    "source": "this source",
    "frames": "the latest results",
    "edits": "the corrections",
    "scene": "the latest scene",
    "cover": "the latest regions to cover",
}
"""As a user is told of them."""


class Marks(_Frozen):
    """What the annotated video shows. `counts` stands for the scene's lines and zones too."""

    masks: bool = True
    boxes: bool = False
    ids: bool = True
    arrows: bool = True
    rejected: bool = True
    trails: bool = False
    counts: bool = True

    @property
    def hidden(self) -> bool:
        """Someone hidden gets a dashed box if masks or boxes are drawn."""
        return self.masks or self.boxes


class SearchOptions(_Frozen):
    """A search of a lower `version` left people bare whom a later one finds."""

    version: int
    detr: bool


class ExportOptions(_Frozen):
    """Of the exports that have images: every `stride`th processed frame, or else all."""

    stride: int | None = None
    images: bool = True


class StudyOptions(_Frozen):
    """Attributes:
    interval: of the counts, in seconds.
    clock: the time of the first run's first frame, after which the others follow.
    time_zone: in which times of day are given, such as Europe/Berlin.
    places: the folders of runs or batches, from the folder that holds the study.
    """

    scene: SceneFile
    interval: float
    clock: Moment | None = None
    time_zone: str | None = None
    places: list[str] = ["."]

    @property
    def is_of_own_run(self) -> bool:
        return self.places == ["."]


Options = TypeVar("Options")


class Derived(_Frozen, Generic[Options]):
    made_from: Inputs
    options: Options


class DerivedFiles(BaseModel):
    """All that a folder holds beside what its run wrote frame by frame. `exports` are by kind."""

    video: Derived[Marks] | None = None
    publish: Derived[AnonymizeSettings] | None = None
    search: Derived[SearchOptions] | None = None
    measures: Derived[StudyOptions] | None = None
    report: Derived[None] | None = None
    exports: dict[str, Derived[ExportOptions]] = {}

    def seal(self, frames: str) -> None:
        """Once the results end, what grew with them is made from those `frames`."""
        for name in ("video", "publish", "search"):
            if made := getattr(self, name):
                made_from = made.made_from.model_copy(update={"frames": frames})
                setattr(self, name, made.model_copy(update={"made_from": made_from}))
