"""`report.html`: one page that works offline."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from stream_app.output.drawing import colour_of
from stream_app.output.thumbnails import Thumbnails
from stream_app.output.timeline import Timeline

NAME = "report.html"


def write(
    path: Path,
    title: str,
    record: dict[str, Any],
    thumbnails: Thumbnails,
    timeline: Timeline | None,
) -> None:
    """`record` is the content of `run.json`. Photos have no timeline."""
    data = None
    if timeline:
        data = timeline.data(step=record["stride"] / record["fps"])
        data |= {key: record.get(key, []) for key in ("videos", "outages")}
        for person in data["people"]:
            person["colour"] = "#{2:02x}{1:02x}{0:02x}".format(*colour_of(person["id"]))
    environment = Environment(
        loader=PackageLoader("stream_app.output", "."), autoescape=True, undefined=StrictUndefined
    )
    # A file's name need not be valid Unicode, and its link must keep its bytes.
    environment.filters["link"] = lambda name: quote(os.fsencode(name))
    page = environment.get_template(NAME).render(
        title=title,
        record=record,
        data=data,
        thumbnails=thumbnails.tiles(timeline.rejected_tracks if timeline else set()),
        photos=[name for name in record["files"] if name.startswith("annotated/")],
    )
    path.write_text(page, encoding="utf-8", errors="replace")
