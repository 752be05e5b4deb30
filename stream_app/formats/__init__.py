"""File formats, one per module, reader beside writer."""
