"""Which tracks most deserve a look: short ones, doubtful ones, and two that may be one person."""
