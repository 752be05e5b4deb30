"""Small inputs for tests."""

import json
import re
import shlex
import subprocess
import sys
from copy import copy
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from stream_app.config import load_settings
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult, Person
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.tracking.look_ahead import LookAhead
from stream_app.tracking.loop import FrameLoop
from stream_app.video.sources import open_source
from stream_app.video.writer import VideoWriter
from tests.rtsp import wait_until
from trackers import Linker

ROOT = Path(__file__).parents[1]
CLIP = ROOT / "samples" / "crossing.mp4"
CLIP_DETECTIONS = ROOT / "tests" / "crossing_detections.txt"
"""DETR's boxes for the bundled clip, as MOT text."""


@cache
def clip_frames():
    return list(open_source(CLIP).frames())


def clip_boxes(frame):
    rows = np.loadtxt(CLIP_DETECTIONS, delimiter=",")
    rows = rows[rows[:, 0] == frame]
    return np.hstack([rows[:, 2:4], rows[:, 2:4] + rows[:, 4:6]]) - 1


def block(left, top, right, bottom):
    rect = Rect(left, top, right, bottom)
    return Mask(np.ones(rect.shape, dtype=bool), rect)


def person(identity, box, state="detected", verified=True, mask=None):
    score = 0.9 if state == "detected" else None
    return Person(identity, tuple(map(float, box)), score, state, 1.0, verified, 0.8, mask)


def result(frame, people, blocking=(), size=(640, 480), fps=10):
    return FrameResult(frame, (frame - 1) / fps, "clip.mp4", *size, tuple(people), tuple(blocking))


def shape_of(box, candidates):
    """Shape evidence of (M, 64, 40) candidates from 0 to 1, and nothing else."""
    return ShapeEvidence(box, False, None, None, np.uint8(255 * candidates + 0.5), None)


class Believing:
    """A verifier that passes people by their index."""

    def __init__(self, passes, sureness=0.9):
        self._passes = passes
        self._sureness = sureness

    def probabilities(self, shapes, *_):
        return np.array([self._sureness if self._passes(n) else 0.1 for n in range(len(shapes))])


def loop_with(solver, detector, name="clip"):
    """A frame loop around a solver that a test has changed."""
    models = copy(_models())
    models.solver = solver
    models.proposer = solver.proposer
    models.settings = solver.settings
    return FrameLoop(models, detector, name)


def look_ahead(observations, seconds):
    return LookAhead(Linker(), seconds).revised(observations)


@cache
def _models():
    models = Models(load_settings())
    _ = models.identities, models.linker
    return models


def texture(seed, shape=(240, 320)):
    noise = np.random.default_rng(seed).integers(
        0, 256, (shape[0] // 6, shape[1] // 6, 3), np.uint8
    )
    return cv2.resize(noise, shape[::-1], interpolation=cv2.INTER_CUBIC)


def write_video(path, images, fps=10.0, times=None):
    writer = VideoWriter(path, fps, 18)
    for index, image in enumerate(images):
        writer.write(image, times[index] if times else index / fps)
    writer.close()
    return path


def command(*arguments):
    return [sys.executable, "-m", "stream_app", *map(str, arguments)]


def cli(*arguments, **options):
    """Run the program as a user does."""
    return subprocess.run(
        command(*arguments), capture_output=True, text=True, check=False, **options
    )


def read_lines(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]


def walk_through(page, work):
    """Write the TOML blocks of a page of the docs to the files they name, and run its commands."""
    text = (ROOT / "docs" / page).read_text()
    (work / "samples").symlink_to(ROOT / "samples")
    for name, content in re.findall(r"```toml\n *# (\S+)\n(.*?)```", text, re.DOTALL):
        (work / name).write_text(content)
    for arguments in re.findall(r"^ *stream-app (.*)", text, re.MULTILINE):
        done = cli(*shlex.split(arguments, comments=True), cwd=work)
        assert done.returncode == 0, done.stderr
    return work


def saved_from(browser, folder):
    """The file that a page's Save button gives."""
    browser.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)}
    )
    browser.find_element("id", "save").click()
    return wait_until(lambda: next(folder.glob("*.toml"), None), 10)
