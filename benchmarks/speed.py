"""The default's speed beside YOLO11n-seg's network, its memory, and how both grow.

    python -m venv yolo && yolo/bin/pip install ultralytics openvino
    yolo/bin/yolo export model=yolo11n-seg.yaml format=openvino imgsz=480,640
    python benchmarks/speed.py TUD_CROSSING yolo11n-seg_openvino_model/yolo11n-seg.xml

Every figure comes from the real `run` command, with drawing and encoding, less its first frame.
Our networks are int8, and the rest of ours is f32. It needs Linux, and the `test` extra.

`--peer` is a command that tracks people in `{source}` and writes to `{output}`. It is timed from
start to exit beside `run --no-video`.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import cv2
import numpy as np
import psutil

from stream_app import Pipeline
from stream_app.core.arrays import Image
from stream_app.evaluation.report import Report, Row
from stream_app.inference.runtime import ov
from stream_app.video.folder import FrameFolder
from stream_app.video.span import Span
from stream_app.video.writer import VideoWriter

CLIP = Path(__file__).parents[1] / "samples" / "crossing.mp4"
PROGRAM = [sys.executable, "-m", "stream_app"]
SIZES = {"480p": (640, 480), "1080p": (1920, 1080), "4K": (3840, 2160)}


class Memory(NamedTuple):
    """Megabytes of several processes. `resident` counts the pages that they share for each."""

    proportional: float
    resident: float


def memory_of(process: psutil.Process) -> Memory:
    try:
        infos = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
    except psutil.Error:  # One has just ended.
        return Memory(0, 0)
    return Memory(sum(info.pss for info in infos) / 1e6, sum(info.rss for info in infos) / 1e6)


def command_for(source: Path, folder: str, *options: Any) -> list[str]:
    return [*PROGRAM, "run", str(source), "-o", folder, *map(str, options)]


def peak_memory(source: Path) -> Row:
    """In a run of its own, since looking slows it."""
    samples = []
    with TemporaryDirectory() as folder:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen(command_for(source, folder), **quiet)
        while process.poll() is None:
            samples.append(memory_of(process))
            time.sleep(0.1)
    return {
        "Peak MB": max(sample.proportional for sample in samples),
        "Peak MB, resident": max(sample.resident for sample in samples),
    }


def run(source: Path, *options: Any, cores: int | None = None) -> Row:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with TemporaryDirectory() as folder:
        pinned = ["taskset", "--cpu-list", ",".join(map(str, allowed))]
        seconds_of(pinned + command_for(source, folder, *options))
        record = json.loads(Path(folder, "run.json").read_text(encoding="utf-8"))
    seconds, frames = record["seconds"], record["counts"]["frames"]
    total, first = seconds.pop("total"), seconds.pop("first_frame")
    return {
        "ms a frame": 1000 * (total - first) / max(frames - 1, 1),
        "Detections a frame": record["counts"]["detections"] / frames,
    } | {stage: 1000 * value / frames for stage, value in seconds.items()}


def yolo_ms(path: Path, options: dict[str, str]) -> tuple[float, str]:
    model = ov.Core().compile_model(path, "CPU", {"PERFORMANCE_HINT": "LATENCY"} | options)
    request, times = model.create_infer_request(), []
    planes = np.random.default_rng(0).random(tuple(model.input().shape), dtype=np.float32)
    for _ in range(50):
        start = time.perf_counter()
        request.infer([planes], share_inputs=True, share_outputs=True)
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times)), model.get_property(
        "INFERENCE_PRECISION_HINT"
    ).get_type_name()


def ratio(tud: Path, yolo: Path) -> dict[str, Row]:
    theirs, _ = yolo_ms(yolo, {"INFERENCE_PRECISION_HINT": "f32"})
    usual, precision = yolo_ms(yolo, {})
    ours = run(tud, "--fps", 25, "--device", "CPU:f32")
    rows = {"YOLO11n-seg's network, f32": {"ms a frame": theirs}}
    rows["Ours, int8 and f32"] = {"Ratio": theirs / ours["ms a frame"]} | ours
    print(f"This machine's default precision is {precision}.")
    if precision != "f32":
        ours = run(tud, "--fps", 25)
        rows[f"YOLO11n-seg's network, {precision}"] = {"ms a frame": usual}
        rows[f"Ours, int8 and {precision}"] = {"Ratio": usual / ours["ms a frame"]} | ours
    return rows


def seconds_of(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def write_to_and_fro(path: Path, images: list[Image], repeats: int, size: tuple[int, int]) -> None:
    """Enlarged to this height, with bars at their sides."""
    width, height = size
    bar = (width - height * 4 // 3) // 2
    writer = VideoWriter(path, 25, 21)
    for index in range(repeats * len(images)):
        turn, place = divmod(index, len(images))
        image = cv2.resize(images[~place if turn % 2 else place], (height * 4 // 3, height))
        writer.write(cv2.copyMakeBorder(image, 0, 0, bar, bar, cv2.BORDER_REPLICATE), index / 25)
    writer.close()


def looped(tud: Path, work: Path, repeats: int) -> Path:
    path = work / f"looped{repeats}.mp4"
    if not path.exists():
        images = [frame.image for frame in FrameFolder(tud, 25).frames()]
        write_to_and_fro(path, images, repeats, SIZES["480p"])
    return path


def end_to_end(tud: Path, peer: str, work: Path) -> dict[str, Row]:
    """Medians of three, in turns. The time per frame is from the difference of the two lengths."""
    frames = len(FrameFolder(tud, 25).files)
    ours = shlex.join(PROGRAM) + " run {source} --no-video --overwrite -o {output}"
    commands = {"Peer": shlex.split(peer), "Ours": shlex.split(ours)}
    times = defaultdict(list)
    for _, repeats, name in product(range(3), (1, 10), commands):
        places = {"source": looped(tud, work, repeats), "output": work / name}
        times[name, repeats].append(seconds_of([part.format(**places) for part in commands[name]]))
    rows = {}
    for name in commands:
        once, ten_times = (float(np.median(times[name, repeats])) for repeats in (1, 10))
        rows[name] = {
            "Seconds": once,
            "Seconds, ten times as long": ten_times,
            "ms a frame": 1000 * (ten_times - once) / (9 * frames),
        }
    return rows


def by_cores(tud: Path, work: Path) -> dict[str, Row]:
    counts = [count for count in (1, 2, 4, 8, 16) if count <= len(os.sched_getaffinity(0))]
    video = looped(tud, work, 5 * max(counts))
    return {str(count): run(video, "--no-video", cores=count) for count in counts}


def sizes(tud: Path, work: Path) -> dict[str, Row]:
    """The same footage enlarged to each height, with bars at its sides."""
    images = [frame.image for frame in FrameFolder(tud, 25).frames(Span(max_frames=60))]
    rows = {}
    cases = [(name, size, 1) for name, size in SIZES.items()]
    for name, size, repeats in [*cases, ("1080p, ten times longer", SIZES["1080p"], 10)]:
        write_to_and_fro(work / "sized.mp4", images, repeats, size)
        rows[name] = peak_memory(work / "sized.mp4") | run(work / "sized.mp4")
    return rows


def crowds(tud: Path, work: Path) -> dict[str, Row]:
    """A row of copies of one walker, each overlapping the next, with their boxes given."""
    image = next(FrameFolder(tud, 25).frames()).image
    people = [person for person in Pipeline().process(image, 0).people if person.mask]
    mask = max((person.mask for person in people if person.mask), key=lambda mask: mask.area)
    (height, width), rows = mask.rect.shape, {}
    step = round(0.7 * width)
    for count in (1, 5, 10, 20, 40):
        writer, lines = VideoWriter(work / "crowd.mp4", 25, 18), []
        for frame in range(25):
            canvas = cv2.resize(image[:100], (41 * step + width, height + 80))
            for n in range(count):
                left, top = 20 + n * step + frame, 30 + 10 * (n % 2)
                area = canvas[top : top + height, left : left + width]
                area[mask.pixels] = np.roll(image[mask.rect.slices], n, axis=2)[mask.pixels]
                lines.append(f"{frame + 1},-1,{left + 1},{top + 1},{width},{height},1\n")
            writer.write(canvas, frame / 25)
        writer.close()
        (work / "crowd.txt").write_text("".join(lines), encoding="utf-8")
        rows[str(count)] = run(work / "crowd.mp4", "--detections", work / "crowd.txt", "--no-video")
    return rows


def start_up(work: Path) -> dict[str, Row]:
    one_frame = command_for(CLIP, str(work / "first"), "--max-frames", 1, "--overwrite")
    uncompiled = ["env", f"NUMBA_CACHE_DIR={work / 'kernels'}"]
    rows = {"The first run of one frame": {"Seconds": seconds_of(uncompiled + one_frame)}}
    for name, command in (("--help", [*PROGRAM, "--help"]), ("One frame", one_frame)):
        rows[name] = {"Seconds": float(np.median([seconds_of(command) for _ in range(5)]))}
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tud", type=Path, help="TUD-Crossing's frames")
    parser.add_argument("yolo", type=Path, help="the exported network's .xml")
    parser.add_argument("--peer", metavar="COMMAND")
    choices = ["start", "ratio", "cores", "sizes", "crowds", "peer"]
    parser.add_argument("--only", nargs="+", choices=choices)
    arguments, report = parser.parse_args(), Report()
    with TemporaryDirectory() as work:
        parts = {
            "start": lambda: start_up(Path(work)),
            "ratio": lambda: ratio(arguments.tud, arguments.yolo),
            "cores": lambda: by_cores(arguments.tud, Path(work)),
            "sizes": lambda: sizes(arguments.tud, Path(work)),
            "crowds": lambda: crowds(arguments.tud, Path(work)),
        }
        if arguments.peer:
            parts["peer"] = lambda: end_to_end(arguments.tud, arguments.peer, Path(work))
        for name in arguments.only or parts:
            report.tables[name.capitalize()] = parts[name]()
    print(report.markdown())


if __name__ == "__main__":
    main()
