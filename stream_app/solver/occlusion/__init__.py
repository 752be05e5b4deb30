"""Who overlaps whom, who is in front, and which shapes fit together."""
