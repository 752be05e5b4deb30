"""The method through time: the frame loop, association, the look-ahead and final verdicts."""
