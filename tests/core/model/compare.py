"""Compare token ids, every layer's weights and the next tokens with those of transformers.

usage: compare.py PROBE [REPOSITORY...]; scripts/compare-models sets it up and runs it.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoTokenizer
from varied_texts import WRITTEN, varied_texts

REPOSITORIES = [
    "distilbert/distilgpt2",
    "openai-community/gpt2",
    "sentence-transformers/all-MiniLM-L6-v2",
    "google-bert/bert-base-uncased",
]
TEXTS_FOR_IDS, TEXTS_FOR_WEIGHTS = 2000, 200
TOLERANCE = 1e-4


def ask(probe: subprocess.Popen[bytes], text: str, weights: bool) -> dict[str, Any]:
    assert probe.stdin and probe.stdout
    probe.stdin.write(json.dumps({"text": text, "weights": weights}).encode() + b"\n")
    probe.stdin.flush()
    return json.loads(probe.stdout.readline())


def largest_error(probe: subprocess.Popen[bytes], layers: list[torch.Tensor]) -> float:
    assert probe.stdout
    errors = []
    for expected in layers:
        raw = bytearray(probe.stdout.read(4 * expected.numel()))
        errors.append((torch.frombuffer(raw, dtype=torch.float32) - expected.flatten()).abs().max())
    return float(torch.stack(errors).nan_to_num(1).max())


@torch.inference_mode()
def compare(program: str, repository: str) -> bool:
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        folder = Path(hf_hub_download(repository, name)).parent
    config = AutoConfig.from_pretrained(repository)
    predicts = config.model_type == "gpt2"
    loader = AutoModelForCausalLM if predicts else AutoModel
    model = loader.from_pretrained(repository, attn_implementation="eager")
    tokenizer = AutoTokenizer.from_pretrained(repository)

    longest = " ".join(WRITTEN[:5]) * 30
    while len(tokenizer(longest).input_ids) > config.max_position_embeddings:
        longest = longest.rsplit(" ", 1)[0]
    texts = [longest, *varied_texts(TEXTS_FOR_IDS)]
    wrong_ids, weight_error, next_error = 0, 0.0, 0.0
    with subprocess.Popen(
        [program, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as probe:
        for index, text in enumerate(texts):
            ids = tokenizer(text).input_ids
            if ask(probe, text, weights=False)["ids"] != ids:
                wrong_ids += 1
                print(f"{repository}: the ids differ for {text!a}")
            elif index <= TEXTS_FOR_WEIGHTS:
                options = {"logits_to_keep": 1} if predicts else {}
                expected = model(torch.tensor([ids]), output_attentions=True, **options)
                likeliest = torch.tensor(ask(probe, text, weights=True)["next"])
                weight_error = max(weight_error, largest_error(probe, expected.attentions))
                if predicts:
                    shares = expected.logits[0, -1].softmax(0).topk(10).values
                    error = (shares - likeliest).abs().nan_to_num(1).max()
                    next_error = max(next_error, float(error))
    print(
        f"{repository}: ids differ on {wrong_ids} of {len(texts)} texts; "
        f"weights within {weight_error:.1e} on {TEXTS_FOR_WEIGHTS + 1}"
        + (f"; next tokens within {next_error:.1e}" if predicts else ""),
        flush=True,
    )
    return wrong_ids == 0 and max(weight_error, next_error) <= TOLERANCE


if __name__ == "__main__":
    agreed = [compare(sys.argv[1], repository) for repository in sys.argv[2:] or REPOSITORIES]
    sys.exit(0 if all(agreed) else 1)
