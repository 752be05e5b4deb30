"""The pages that work offline, with their review lists and thumbnails."""
