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
from functools import partial
from typing import Any

os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
os.environ["TRANSFORMERS_VERBOSITY"] = "error"

import torch
import transformers

WORDS = "the dog was on the warm road while two old friends left"
WRITTEN_TOKENS = 32


def text_of(count: int) -> str:
    words = WORDS.split()
    return " ".join(words[index % len(words)] for index in range(count))


class Peer:
    """PyTorch's fused attention, which is its fastest, unless the weights are wanted."""

    def __init__(self, folder: str, weights: bool = False) -> None:
        torch.set_num_threads(len(os.sched_getaffinity(0)))
        self.weights = weights
        self.config = transformers.AutoConfig.from_pretrained(folder)
        self.sees = self.config.model_type in ("vit", "dinov2")
        self.translates = self.config.is_encoder_decoder
        self.writes = self.translates or self.config.model_type in ("gpt2", "llama")
        loader: Any = transformers.AutoModel
        if self.translates:
            loader = transformers.AutoModelForSeq2SeqLM
        elif self.writes:
            loader = transformers.AutoModelForCausalLM
        options = {"attn_implementation": "eager"} if weights else {}
        self.model = loader.from_pretrained(folder, dtype=torch.float32, **options)
        if not self.sees:
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        if self.writes:  # Only the last token predicts.
            self.model.lm_head.register_forward_pre_hook(lambda _, inputs: inputs[0][:, -1:])
        elif not weights:  # Attention Table needs only Q, K and V of the last layer.
            lists = (part for part in self.model.modules() if isinstance(part, torch.nn.ModuleList))
            del next(lists)[-1]

    def inputs(self, tokens: int) -> dict[str, Any]:
        if self.sees:
            return {"pixel_values": torch.rand(1, 3, 224, 224)}
        markers = len(self.tokenizer(text_of(1)).input_ids) - 1
        ids = self.tokenizer(text_of(max(1, tokens - markers)), return_tensors="pt").input_ids
        return {"input_ids": ids} | ({"decoder_input_ids": ids} if self.translates else {})

    @torch.inference_mode()
    def read(self, tokens: int) -> Any:
        return self.model(**self.inputs(tokens), output_attentions=self.weights)

    @torch.inference_mode()
    def write(self) -> None:
        """A plain greedy loop over the KV cache, which is quicker than `generate`."""
        ids = self.inputs(16 if self.translates else 1)["input_ids"]
        key, fixed, cache = "input_ids", {}, None
        if self.translates:
            key, fixed = "decoder_input_ids", {"encoder_outputs": self.model.encoder(ids)}
            ids = torch.tensor([[self.config.decoder_start_token_id]])
        for _ in range(WRITTEN_TOKENS):
            result = self.model(**{key: ids}, **fixed, past_key_values=cache, use_cache=True)
            ids, cache = result.logits.argmax(-1), result.past_key_values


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
        peer = Peer(folder, weights=True)
        result = peer.read(16)
        layers = result.cross_attentions if peer.translates else result.attentions
        print(layers[-1][0, 0].tolist(), flush=True)
    else:
        Peer(folder).read(128)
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
    peer = Peer(folder)
    patches = 1 + (224 // peer.config.patch_size) ** 2 if peer.sees else 0
    report("model_memory", patches or 128, {"peak_rss_mib": peak})
    if peer.writes:
        report("model_generate", WRITTEN_TOKENS, timed(5, peer.write))
    for tokens, runs in ((patches, 21),) if peer.sees else ((16, 21), (128, 9), (512, 5)):
        report("model_forward", tokens, timed(runs, partial(peer.read, tokens)))
    start = timed(1, lambda: subprocess.check_output([*command, "start"]))
    report("model_start", patches or 16, start)


if __name__ == "__main__":
    main(*sys.argv[1:])
