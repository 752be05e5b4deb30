"""Whole jobs, from a source to a folder of results. The CLI only parses and prints."""
