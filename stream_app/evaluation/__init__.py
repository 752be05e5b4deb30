"""Datasets, metrics and ablations."""
