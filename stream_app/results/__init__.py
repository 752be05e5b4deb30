"""A results folder: its record, what is stored in it, the corrections, and what is stale."""
