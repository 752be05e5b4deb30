"""From boxes to masks: the dual-level CRF and the rounds around it."""
