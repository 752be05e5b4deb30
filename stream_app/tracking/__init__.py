"""What joins the box tracker to masks: appearance, memory of shapes, verdicts, look-ahead."""
