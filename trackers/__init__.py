"""Tracking people through occlusion: boxes and a timestamp in, tracks out."""

from trackers.camera import CameraEstimator, CameraMotion
from trackers.linker import Linker
from trackers.settings import TrackerSettings
from trackers.tracker import Track, Tracker

__all__ = ["CameraEstimator", "CameraMotion", "Linker", "Track", "Tracker", "TrackerSettings"]
