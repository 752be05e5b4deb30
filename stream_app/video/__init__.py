"""Frame sources and the video writer."""

import cv2  # noqa: F401  # Before av, in every module here: the other order makes cv2.imshow hang.
