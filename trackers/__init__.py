"""Tracking people through occlusion: boxes and a timestamp in, tracks out."""

from trackers.camera import CameraEstimator, CameraMotion
from trackers.settings import TrackerSettings
from trackers.tracker import Track, Tracker

__all__ = ["CameraEstimator", "CameraMotion", "Track", "Tracker", "TrackerSettings"]
