"""Training of the shipped models. The only place that imports torch."""
