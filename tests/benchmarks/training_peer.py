"""Time a training step of the example tiny-gpt in PyTorch, as bench_training does here.

All sentences are one batch, Q, K and V are one product, and attention and Adam are PyTorch's fused
ones. Each precision and number of threads is tried, and the fastest is reported. Run it with
scripts/bench pytorch.
"""

import itertools
import json
import statistics
import sys
import time
from pathlib import Path

import torch

sys.path.append(str(Path(__file__).resolve().parents[1] / "core/graph"))
from tiny_gpt import PADDING, TinyGpt, read_example  # noqa: E402

WARM_UPS, RUNS = 50, 500


def main() -> None:
    scene = read_example()
    lines = []
    for dtype, threads in itertools.product((torch.float32, torch.float64), (1, 2)):
        torch.set_num_threads(threads)
        model = TinyGpt(scene, dtype)
        adam = torch.optim.Adam(model.parameters(), scene["training"]["rate"], fused=True)
        times = []
        for _ in range(WARM_UPS + RUNS):
            start = time.perf_counter()
            model.step(adam)
            times.append(1000 * (time.perf_counter() - start))
        times = sorted(times[WARM_UPS:])
        line = {
            "peer": "pytorch",
            "job": "training_step",
            "tokens": int((model.next != PADDING).sum()),
            "median_ms": round(statistics.median(times), 3),
            "p95_ms": round(times[RUNS * 95 // 100], 3),
            "precision": str(dtype).removeprefix("torch."),
            "threads": threads,
            "torch": torch.__version__,
        }
        lines.append((statistics.median(times), json.dumps(line)))
    print(min(lines)[1])


if __name__ == "__main__":
    main()
