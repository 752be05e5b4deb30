"""Anonymising: search -> steady -> outline -> flicker -> paint."""
