"""`publish/` holds only what the last anonymising wrote."""

from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.results.folder import listed_names, refuse_strangers
from stream_app.results.names import PUBLISH, RECORD

# What Finder and Explorer leave in a folder that is looked at. They remember what it once held.
_CACHES = ".DS_Store", "Thumbs.db"


def check_outside(path: Path) -> None:
    """Refuse a file or folder to write that lies in any results' `publish/`."""
    for spelling in (path.absolute(), path.resolve()):
        for place in (spelling, *spelling.parents):
            if place.name.casefold() + "/" == PUBLISH and (place.parent / RECORD).exists():
                raise InputError(f"{place} holds only what is anonymised. Write somewhere else.")


def check_clean(folder: Path) -> None:
    """Before anonymising: refuse whatever else lies in the folder's `publish/`, hidden or not."""
    for name in _CACHES:
        (folder / PUBLISH / name).unlink(missing_ok=True)
    present = {PUBLISH + path.name for path in (folder / PUBLISH).glob("*")}
    refuse_strangers(folder, sorted(present - listed_names(folder)))
