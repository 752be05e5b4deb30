"""Deciding from its mask whether a detection is a person."""
