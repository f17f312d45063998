"""Time transformers on PyTorch at the jobs of bench_model.cpp, and print JSON lines.

usage: transformers_peer.py [REPOSITORY]

The model (default openai-community/gpt2) must be in the Hugging Face cache already.
"""

import json
import math
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable

os.environ["HF_HUB_OFFLINE"] = "1"  # The network is not what is timed.
os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
os.environ["TRANSFORMERS_VERBOSITY"] = "error"

import torch
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoTokenizer

WORDS = "the cat sat on a warm mat while two old friends ate"


class Peer:
    def __init__(self, repository: str, predict: bool) -> None:
        self.predicts = predict and AutoConfig.from_pretrained(repository).model_type == "gpt2"
        loader = AutoModelForCausalLM if self.predicts else AutoModel
        self.model = loader.from_pretrained(repository, attn_implementation="eager")
        self.tokenizer = AutoTokenizer.from_pretrained(repository)

    def job(self, tokens: int) -> Callable[[], torch.Tensor]:
        """From text to every head's weights and, for GPT-2, the scores of the next token."""
        words = WORDS.split()
        markers = len(self.tokenizer(words[0]).input_ids) - 1
        text = " ".join(words[index % len(words)] for index in range(tokens - markers))
        options = {"logits_to_keep": 1, "use_cache": False} if self.predicts else {}

        @torch.inference_mode()
        def run() -> torch.Tensor:
            ids = self.tokenizer(text, return_tensors="pt").input_ids
            return self.model(ids, output_attentions=True, **options).attentions[-1]

        return run


def timed(runs: int, job: Callable[[], object]) -> dict[str, float]:
    job()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(round((time.perf_counter() - start) * 1000, 2))
    times.sort()
    return {
        "min_ms": times[0],
        "median_ms": times[runs // 2],
        "p95_ms": times[math.ceil(0.95 * runs) - 1],
    }


def main(repository: str = "openai-community/gpt2", once: str = "") -> None:
    if once:
        print(Peer(repository, predict=False).job(16)()[0, 0].tolist(), flush=True)
        os._exit(0)  # The interpreter's slow exit is not what is timed.

    def report(job: str, tokens: int, figures: dict[str, float]) -> None:
        line = {"peer": "transformers", "job": job, "model": repository.split("/")[-1]}
        print(json.dumps({**line, "tokens": tokens, **figures}), flush=True)

    peer = Peer(repository, predict=True)
    peer.job(128)()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    report("model_memory", 128, {"peak_rss_mib": peak})
    for tokens, runs in ((16, 41), (128, 15), (512, 7)):
        report("model_forward", tokens, timed(runs, peer.job(tokens)))
    command = [sys.executable, __file__, repository, "once"]
    report("model_start", 16, timed(3, lambda: subprocess.check_output(command)))


if __name__ == "__main__":
    main(*sys.argv[1:])
