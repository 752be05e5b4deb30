"""Each command's time on a small input and on one ten times as large, from start to exit.

    python benchmarks/commands.py

The video is the sample clip, played to and fro at 25 frames a second. Exports without images,
`measure` and `edit` read stored results, which are repeated to six minutes and to an hour.
"""

import json
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from speed import CLIP, PROGRAM, seconds_of, write_to_and_fro

from stream_app.evaluation.report import Report, Row
from stream_app.formats.images import write_image
from stream_app.video.sources import open_source

FRAMES_AN_HOUR = 90_000
TRACK = "import stream_app, sys; sum(1 for _ in stream_app.track(sys.argv[1]))"


def lengthen(results: Path, frames: int) -> None:
    path = results / "results.jsonl"
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    with path.open("w", encoding="utf-8") as file:
        for index, line in enumerate(islice(cycle(lines), frames)):
            file.write(json.dumps(line | {"frame": index + 1, "time": index / 25}) + "\n")


def timings(work: Path, size: int) -> Row:
    images = [frame.image for frame in open_source(CLIP).frames()]
    for name in ("photos", "videos"):
        (work / name).mkdir()
    video = work / "video.mp4"
    write_to_and_fro(video, images, size, (768, 576))
    for index, image in enumerate(islice(cycle(images), 10 * size)):
        write_image(work / "photos" / f"{index}.jpg", image)
    for index in range(size):
        write_to_and_fro(work / "videos" / f"{index}.mp4", images, 1, (768, 576))

    def timed(*arguments: object) -> float:
        return seconds_of([*PROGRAM, *map(str, arguments)])

    row = {
        "run": timed("run", video, "-o", work / "run"),
        "track": seconds_of([sys.executable, "-c", TRACK, str(video)]),
        "segment": timed("segment", work / "photos", "-o", work / "segment"),
        "batch": timed("batch", work / "videos", "-o", work / "batch"),
    }
    results = work / "run"
    row["run --anonymize"] = timed("run", video, "--anonymize", "-o", work / "anonymized")
    row["render --anonymize"] = timed("render", work / "anonymized", "--anonymize")
    row["render"] = timed("render", results)
    row["export yolo, with images"] = timed("export", work / "anonymized", "yolo")
    lengthen(results, FRAMES_AN_HOUR * size // 10)
    for kind in ("coco", "yolo", "cvat", "mots"):
        row[f"export {kind}"] = timed("export", results, kind, "--no-images")
    row["measure"] = timed("measure", results, "--scene", CLIP.with_suffix(".toml"))
    return row | {"edit": timed("edit", results, "--split", "1@60", "--delete", "2")}


def main() -> None:
    rows = {}
    for name, size in (("Small", 1), ("Ten times", 10)):
        with TemporaryDirectory() as work:
            rows[name] = timings(Path(work), size)
    print(Report({"Seconds": rows}).markdown())


if __name__ == "__main__":
    main()
