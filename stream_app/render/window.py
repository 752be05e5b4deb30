"""The window of `--show`."""

import subprocess
import sys
from threading import Event

import cv2

from stream_app.core.errors import InputError
from stream_app.core.records import Frame

TITLE = "stream_app"
_LARGEST = (1600, 900)
_ESCAPE = 27


def check_display() -> None:
    # Without a display, Qt aborts the whole process, so another one tries first.
    trial = [sys.executable, "-I", "-c", "import cv2; cv2.namedWindow('trial')"]
    if subprocess.run(trial, capture_output=True, check=False).returncode:
        raise InputError("--show needs a display, and none can be opened. Drop it, or set DISPLAY.")


class Window:
    """q, Escape or closing it sets `stop`. Space pauses, if `may_pause`. Main thread only."""

    def __init__(self, stop: Event, may_pause: bool) -> None:
        self._stop = stop
        self._may_pause = may_pause
        self._open = False

    def show(self, frame: Frame) -> None:
        if self._stop.is_set():
            return
        image = frame.image
        if not self._open:
            scale = min(1, _LARGEST[0] / image.shape[1], _LARGEST[1] / image.shape[0])
            cv2.namedWindow(TITLE, cv2.WINDOW_NORMAL | cv2.WINDOW_GUI_NORMAL)
            cv2.resizeWindow(TITLE, round(image.shape[1] * scale), round(image.shape[0] * scale))
            self._open = True
        cv2.imshow(TITLE, image)
        self.poll()

    def poll(self) -> None:
        paused = False
        while self._open and not self._stop.is_set():
            key = cv2.waitKey(50 if paused else 1) & 0xFF
            if key in (ord("q"), ord("Q"), _ESCAPE) or self._was_closed():
                self._stop.set()
            paused ^= self._may_pause and key == ord(" ")
            if not paused:
                return

    def _was_closed(self) -> bool:
        # There the window has no close button, and counts as invisible while it is minimised.
        if sys.platform == "darwin":
            return False
        try:
            return cv2.getWindowProperty(TITLE, cv2.WND_PROP_VISIBLE) == 0
        except cv2.error:
            return True

    def close(self) -> None:
        if self._open:
            cv2.destroyAllWindows()
