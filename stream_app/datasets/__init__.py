"""Labelled pictures, composites, and scores against them, for training and evaluation."""
