"""Finds, tracks and segments pedestrians, and decides who blocks whom."""

__version__ = "0.1.0"
