"""The names in a results folder, other than those that a format's own module gives."""

RECORD = "run.json"
REPORT = "report.html"
VIDEO = "annotated.mp4"
ANNOTATED_PHOTOS = "annotated/"
PUBLISH = "publish/"
"""Holds nothing but what is fit to publish."""
ANONYMIZED_VIDEO = PUBLISH + "anonymized.mp4"
MEASURES = "measures/"
UNFINISHED = "unfinished"
"""Holds a run that overwrites another, until it is complete."""
EXPORTS_FOLDER = "exports/"
EXPORTS = {
    "trajectories": "exports/trajectories.csv",
    "mot": "exports/mot.txt",
    "mots": "exports/mots.txt",
    "coco": "exports/coco.json",
    "cvat": "exports/cvat.xml",
    "yolo": "exports/data.yaml",
}
"""The main file of each kind of export."""
