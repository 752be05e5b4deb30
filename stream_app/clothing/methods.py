"""Choosing between the two ways to a group photo's clothing."""

from stream_app.clothing.from_faces import FromFaces
from stream_app.clothing.from_people import FromPeople
from stream_app.config import Settings

Method = FromPeople | FromFaces


def method_for(settings: Settings) -> type[Method]:
    """Only the network can find clothing from a head that shows no face."""
    return FromPeople if settings.shapes.network else FromFaces
