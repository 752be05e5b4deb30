"""Anonymising: search -> steady -> net -> outline -> flicker -> paint."""
