"""Time transformers on PyTorch at the jobs of bench_model.cpp, and print JSON lines.

usage: transformers_peer.py NAME FOLDER; `scripts/bench transformers` sets it up and runs it.
"""

import json
import math
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
os.environ["TRANSFORMERS_VERBOSITY"] = "error"

import torch
import transformers
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoTokenizer

WORDS = "the cat sat on a warm mat while two old friends ate"


class Peer:
    def __init__(self, folder: str, predict: bool) -> None:
        torch.set_num_threads(len(os.sched_getaffinity(0)))
        is_gpt2 = AutoConfig.from_pretrained(folder).model_type == "gpt2"
        self.options = {"logits_to_keep": 1} if predict and is_gpt2 else {}
        loader = AutoModelForCausalLM if self.options else AutoModel
        self.model = loader.from_pretrained(
            folder, attn_implementation="eager", dtype=torch.float32
        )
        self.tokenizer = AutoTokenizer.from_pretrained(folder)

        # After the last layer's attention only the last token matters. Attention Table leaves the
        # others out, so the peer does too; broadcasting restores the shapes.
        if is_gpt2:
            last = self.model.base_model.h[-1]
            shortened = [last.attn.c_proj, last.ln_2]
        else:
            last = self.model.encoder.layer[-1]
            shortened = [last.attention.output.dense, last.intermediate]
        for module in shortened:
            module.register_forward_pre_hook(lambda _, inputs: inputs[0][:, -1:])

    def job(self, tokens: int, keep_weights: bool) -> Callable[[], Any]:
        """From text through every head's weights to, for GPT-2, the scores of the next token."""
        words = WORDS.split()
        markers = len(self.tokenizer(words[0]).input_ids) - 1
        text = " ".join(words[index % len(words)] for index in range(tokens - markers))

        @torch.inference_mode()
        def run() -> Any:
            ids = self.tokenizer(text, return_tensors="pt").input_ids
            return self.model(ids, output_attentions=keep_weights, use_cache=False, **self.options)

        return run


def timed(runs: int, job: Callable[[], object]) -> dict[str, float]:
    """Warms up and ranks the times as timing.h does."""
    times = []
    for _ in range(max(1, runs // 10) + runs):
        start = time.perf_counter()
        job()
        times.append((time.perf_counter() - start) * 1000)
    times = sorted(times[-runs:])
    return {
        "median_ms": round(statistics.median(times), 3),
        "p95_ms": round(times[math.ceil(0.95 * runs) - 1], 3),
    }


def run_alone(folder: str, job: str) -> None:
    """A job that needs a process of its own."""
    if job == "start":
        result = Peer(folder, predict=False).job(16, keep_weights=True)()
        print(result.attentions[-1][0, 0].tolist(), flush=True)
    else:
        Peer(folder, predict=True).job(128, keep_weights=False)()
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10, flush=True)
    os._exit(0)  # The interpreter's slow exit is not what is timed.


def main(name: str, folder: str, alone: str = "") -> None:
    if torch.version.cuda:
        sys.exit(
            "transformers_peer: this PyTorch loads CUDA's libraries, which would count against it; "
            "install micromamba, delete build/venv and try again"
        )
    if alone:
        run_alone(folder, alone)

    def report(job: str, tokens: int, figures: dict[str, float]) -> None:
        line = {"peer": "transformers", "job": job, "model": name, "tokens": tokens, **figures}
        versions = {"torch": torch.__version__, "transformers": transformers.__version__}
        print(json.dumps(line | versions), flush=True)

    command = [sys.executable, __file__, name, folder]
    # The allocator's settings buy speed with memory, so memory is measured without them.
    plain = {key: value for key, value in os.environ.items() if not key.startswith("MALLOC_")}
    peak = int(subprocess.check_output([*command, "memory"], env=plain))
    report("model_memory", 128, {"peak_rss_mib": peak})
    peer = Peer(folder, predict=True)
    for tokens, runs in ((16, 41), (128, 15), (512, 7)):
        report("model_forward", tokens, timed(runs, peer.job(tokens, keep_weights=False)))
        report("model_all_weights", tokens, timed(runs, peer.job(tokens, keep_weights=True)))
    report("model_start", 16, timed(3, lambda: subprocess.check_output([*command, "start"])))


if __name__ == "__main__":
    main(*sys.argv[1:])
