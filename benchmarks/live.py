"""How old a live stream's results are, and whether time and memory stay flat. Needs MediaMTX.

    python -m benchmarks.live TUD_CROSSING [--config accurate] [--seconds 1800] [--fps 25]

The frames loop for ever, so people keep coming and going. Each carries its number as a bar code.
The camera's encoder runs in this process too.
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import psutil

from stream_app.config import load_settings
from stream_app.core.arrays import Image
from stream_app.core.records import Frame
from stream_app.evaluation.report import Report, Row
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.video.folder import FrameFolder
from stream_app.video.span import Span
from tests.rtsp import Server

BITS, CELL = 20, 8
WARM_UP_SECONDS = 5


def row(samples: np.ndarray) -> Row:
    clock, ages, memory, processor = samples.T
    return {
        "Median age, ms": 1000 * float(np.median(ages)),
        "95th percentile": 1000 * float(np.percentile(ages, 95)),
        "Results a second": (len(clock) - 1) / float(np.ptp(clock)),
        "CPU ms a result": 1000 * float(np.ptp(processor)) / (len(clock) - 1),
        "Memory, MB": float(np.median(memory)) / 1e6,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tud", type=Path)
    parser.add_argument("--config", default="default")
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--fps", type=int, default=25)
    arguments, samples, process = parser.parse_args(), [], psutil.Process()
    frames = FrameFolder(arguments.tud, 25).frames()
    images = [cv2.resize(frame.image, (640, 480)) for frame in frames]

    def picture(number: int) -> Image:
        image = images[number * 25 // arguments.fps % len(images)].copy()
        code = 255 * (number >> np.arange(BITS) & 1)
        image[:CELL, : BITS * CELL] = np.repeat(code, CELL)[:, None]
        return image

    def written(frame: Frame) -> None:
        bits = frame.image[CELL // 2, CELL // 2 : BITS * CELL : CELL, 0] > 127
        sent, now = server.sent[int(bits @ (1 << np.arange(BITS)))], time.monotonic()
        if frame.time > WARM_UP_SECONDS:
            samples.append((now, now - sent, process.memory_info().rss, time.process_time()))

    with TemporaryDirectory() as work:
        server = Server(Path(work))
        try:
            server.start(picture, arguments.fps)
            options = RunOptions(
                Path(work, "out"), span=Span(end=WARM_UP_SECONDS + arguments.seconds)
            )
            Run(server.address, load_settings(arguments.config), options).execute(written)
        finally:
            server.stop()
    thirds = np.array_split(np.array(samples), 3)
    rows = {
        f"{name} third": row(part)
        for name, part in zip(("First", "Middle", "Last"), thirds, strict=True)
    }
    print(Report({"Live": rows | {"All": row(np.array(samples))}}).markdown())


if __name__ == "__main__":
    main()
