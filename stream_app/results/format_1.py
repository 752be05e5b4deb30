"""A `run.json` of format version 1, as version 2 has it. No other file changed between them."""

import hashlib
from typing import Any

from stream_app.formats import sightings
from stream_app.measures.scene_file import CoveredRegion, SceneFile
from stream_app.results import names
from stream_app.results.derived import UNKNOWN
from stream_app.results.inputs import cover_digest, scene_digest

# What version 1 gave a source that is not on disk: the fingerprint of no files.
_NO_FINGERPRINT = hashlib.sha256().hexdigest()
_PEOPLE_TABLE = names.MEASURES + "people.csv"


def to_format_2(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 did not say which frames a file was made from, so none counts as stale by them."""
    new: dict[str, Any] = old | {"format_version": 2}
    if new.get("source_fingerprint") == _NO_FINGERPRINT:
        del new["source_fingerprint"]
    edits_of = new.pop("corrected", {})
    study = new.pop("study", None)
    anonymized = new.pop("anonymized", None)
    files = set(old["files"])

    def made(name: str, options: Any, **inputs: str) -> dict[str, Any]:
        return {"made_from": {"edits": edits_of.get(name, "")} | inputs, "options": options}

    exports = {kind: made(name, {}) for kind, name in names.EXPORTS.items() if name in files}
    derived: dict[str, Any] = {"exports": exports}
    new["derived"] = derived
    if old.get("command") != "run":
        return new

    drawn = {}
    cover = {}
    if study:
        cover = study["scene"].get("cover", {})
        new["scene"] = study["scene"] | {"cover": {}}
        drawn = {"scene": scene_digest(SceneFile.model_validate(new["scene"]))}
        derived["measures"] = made(_PEOPLE_TABLE, study | {"scene": new["scene"]}, **drawn)
    if names.VIDEO in files:
        derived["video"] = made(names.VIDEO, {}, **drawn)
    if anonymized:
        new["anonymized"] = {"margin": anonymized["margin"], "detr": bool(anonymized["detr"])}
        cover = anonymized["regions"] | cover
        derived |= _anonymizing(anonymized, files, new.get("source_fingerprint", UNKNOWN))
    may_have_had_regions = {names.ANONYMIZED_VIDEO, _PEOPLE_TABLE} <= files
    new["cover"] = None if may_have_had_regions and not (anonymized or study) else cover
    return new


def _anonymizing(anonymized: dict[str, Any], files: set[str], source: str) -> dict[str, Any]:
    derived = {}
    if sightings.NAME in files:
        options = {"version": anonymized.get("search", 1), "detr": bool(anonymized["detr"])}
        derived["search"] = {"made_from": {"source": source}, "options": options}
    if names.ANONYMIZED_VIDEO in files:
        regions = {
            name: CoveredRegion.model_validate(region)
            for name, region in anonymized["regions"].items()
        }
        derived["publish"] = {"made_from": {"cover": cover_digest(regions)}, "options": {}}
    return derived
