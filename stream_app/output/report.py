"""`report.html`: one page that works offline."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from stream_app.output.drawing import colour_of
from stream_app.output.timeline import Thumbnails, Timeline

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
        data = timeline.data() | {key: record.get(key, []) for key in ("videos", "outages")}
        data["step"] = record["stride"] / record["fps"]
        for person in data["people"]:
            person.append("#{2:02x}{1:02x}{0:02x}".format(*colour_of(person[0])))
    environment = Environment(
        loader=PackageLoader("stream_app.output", "."), autoescape=True, undefined=StrictUndefined
    )
    page = environment.get_template(NAME).render(
        title=title,
        record=record,
        data=data,
        thumbnails=thumbnails.data(),
        photos=[name for name in record["files"] if name.startswith("annotated/")],
    )
    # A file's name need not be valid Unicode.
    path.write_text(page, encoding="utf-8", errors="replace")
