"""The digests of the inputs that a user gives: corrections, a scene and regions to cover."""

import json
from collections.abc import Mapping, Sequence

from stream_app.formats.edits import Edit
from stream_app.measures.scene_file import CoveredRegion, SceneFile
from stream_app.results.derived import digest


def edits_digest(edits: Sequence[Edit]) -> str:
    return digest("".join(edit.as_toml() for edit in edits))


def scene_digest(scene: SceneFile | None) -> str:
    """Of what is measured. Defaults are left out, so that a new key changes no stored digest."""
    if scene is None:
        return ""
    measured = scene.model_dump(mode="json", exclude={"size", "cover"}, exclude_defaults=True)
    return digest(json.dumps(measured, sort_keys=True))


def cover_digest(regions: Mapping[str, CoveredRegion]) -> str:
    """Their names and order change no pixel."""
    shapes = (region.model_dump_json(exclude_defaults=True) for region in regions.values())
    return digest("".join(sorted(shapes)))
