"""Time per stage and peak memory of one `run`, which takes the same arguments.

python benchmarks/speed.py SOURCE [run's options]
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main(arguments: list[str]) -> None:
    with TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "stream_app", "run", "-o", folder, *arguments], check=True
        )
        record = json.loads(Path(folder, "run.json").read_text(encoding="utf-8"))
    seconds, counts = record["seconds"], record["counts"]
    for stage, value in seconds.items():
        print(f"{stage}: {1000 * value / counts['frames']:.0f} ms a frame")
    rest = 1000 * (seconds["total"] - seconds["detect"]) / max(counts["detections"], 1)
    print(f"All but detection: {rest:.0f} ms a detected person")
    # Linux counts in kilobytes, and macOS in bytes.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"Peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
