"""Filling the templates of the pages, which all work offline."""

import os
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined


def link(name: str) -> str:
    """A file's name need not be valid Unicode, and its link must keep its bytes."""
    return quote(os.fsencode(name))


def clock(seconds: float) -> str:
    """[h:]m:ss.s"""
    minutes, tenths = divmod(round(10 * seconds), 600)
    hours, minutes = divmod(minutes, 60)
    return (f"{hours}:{minutes:02d}" if hours else f"{minutes}") + f":{tenths / 10:04.1f}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("stream_app.report"), autoescape=True, undefined=StrictUndefined
    )
    environment.filters |= {"link": link, "clock": clock}
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


def save(path: Path, page: str) -> None:
    """A file's name in the text need not be valid Unicode."""
    path.write_text(page, encoding="utf-8", errors="replace")
