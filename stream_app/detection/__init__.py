"""Detectors: each turns a frame into visible boxes and scores."""
