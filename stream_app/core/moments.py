"""Times of day: as they are stored, and the zones in which they are shown."""

from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from pydantic import PlainSerializer

from stream_app.core.errors import InputError

Moment = Annotated[datetime, PlainSerializer(datetime.isoformat, when_used="json")]
"""Stored with an offset such as +00:00, which every reader of ISO 8601 knows."""


def zone_named(name: str) -> ZoneInfo:
    """In any letter case."""
    spellings = {known.lower(): known for known in available_timezones()}
    try:
        return ZoneInfo(spellings[name.strip().lower()])
    except (KeyError, ZoneInfoNotFoundError) as error:
        raise InputError(f"'{name}' is not a time zone. Give one such as Europe/Berlin.") from error


def in_zone(moment: datetime, name: str | None) -> datetime:
    """A moment without an offset is read as a time of that zone. Any other is converted."""
    if name is None:
        return moment
    zone = zone_named(name)
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
