"""What carrying masks by the refiner costs: their IoU with `accurate`'s, from the same boxes.

python benchmarks/carrying.py SOURCE
"""

import sys

import numpy as np

from stream_app import Pipeline
from stream_app.config import load_settings
from stream_app.detection.detector import ModelDetector
from stream_app.video.sources import open_source
from stream_app.video.span import Span


def main(source: str) -> None:
    detector, reference = ModelDetector(load_settings()), Pipeline("accurate")
    pipelines = {
        "Carried": Pipeline(),
        "Cut in every frame": Pipeline(settings={"shapes.reuse_seconds": 0}),
    }
    overlaps: dict[str, list[float]] = {name: [] for name in pipelines}
    for frame in open_source(source).frames(Span(max_frames=60)):
        found = detector.detect(frame)
        arguments = frame.image, frame.time, found.boxes_xyxy[found.strong]
        wanted = [p.mask for p in reference.process(*arguments).people if p.verified and p.mask]
        for name, pipeline in pipelines.items():
            ours = [person.mask for person in pipeline.process(*arguments).people]
            overlaps[name] += [max(map(mask.iou, ours), default=0) for mask in wanted]
    for name, values in overlaps.items():
        print(f"{name}: IoU {np.mean(values):.3f} over {len(values)} masks")


if __name__ == "__main__":
    main(sys.argv[1])
