"""Drawing results: the overlay, the window and the annotated video."""
