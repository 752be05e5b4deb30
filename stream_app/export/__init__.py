"""Results in the formats of other tools, and datasets with their splits."""
