"""Compare token ids, every layer's weights, the next tokens and greedy text with transformers'.

usage: compare.py PROBE RUNS [REPOSITORY_OR_FOLDER...]; scripts/compare-models runs it.
"""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from make_fixtures import MODELS
from reference import Reference, Request, draw_photo
from varied_texts import WRITTEN, varied_texts

SOURCES = [
    "distilbert/distilgpt2",
    "openai-community/gpt2",
    "sentence-transformers/all-MiniLM-L6-v2",
    "google-bert/bert-base-uncased",
    "distilbert/distilbert-base-uncased",
    "FacebookAI/roberta-base",
    "HuggingFaceTB/SmolLM2-135M",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "google-t5/t5-small",
    "google/flan-t5-small",
    "facebook/dinov2-small",
    "google/vit-base-patch16-224",
    *(str(MODELS / f"tiny-{name}") for name in ("mistral", "qwen2", "qwen3")),
]
TEXTS_FOR_IDS, MOST_TOKENS, GREEDY_TOKENS = 2000, 1024, 16
# Of the runs, one in this many is also checked in the layers' scenes, and written on from.
THOROUGH_EVERY = 10
TOLERANCE = 1e-4


@dataclass
class Tally:
    texts: int = 0
    wrong_ids: int = 0
    runs: int = 0
    weight_error: float = 0
    next_error: float = 0
    written: int = 0
    wrong_written: int = 0


def ask(probe: subprocess.Popen[bytes], request: Request) -> dict[str, Any]:
    assert probe.stdin and probe.stdout
    probe.stdin.write(json.dumps(request).encode() + b"\n")
    probe.stdin.flush()
    return json.loads(probe.stdout.readline())


def read_blocks(probe: subprocess.Popen[bytes], sizes: list[int]) -> list[torch.Tensor]:
    assert probe.stdout
    raw = (bytearray(probe.stdout.read(4 * size)) for size in sizes)
    return [torch.frombuffer(block, dtype=torch.float32) for block in raw]


def largest_error(ours: list[torch.Tensor], theirs: list[torch.Tensor]) -> float:
    errors = [(a - b.flatten()).abs().max() for a, b in zip(ours, theirs, strict=True)]
    return float(torch.stack(errors).nan_to_num(1).max())


def room_in(reference: Reference) -> int:
    """RoBERTa's first two positions are not for text, and T5 was trained on 512."""
    positions = getattr(reference.config, "max_position_embeddings", 512)
    return min(positions - 2 * (reference.config.model_type == "roberta"), MOST_TOKENS)


def requests_for(reference: Reference, scratch: Path) -> list[Request]:
    if reference.sees:
        size = reference.reader.size
        draw_photo(scratch / "photo.png", size.get("shortest_edge") or size["height"])
        photo: Request = {"image": str(scratch / "photo.png")}
        return [photo, photo | {"off": [1, 1]}]
    longest = " ".join(WRITTEN[:5]) * 30
    while len(reference.ids({"text": longest})) > room_in(reference):
        longest = longest.rsplit(" ", 1)[0]
    start = "translate English to French: " if reference.translates else ""
    requests: list[Request] = [{"text": start + WRITTEN[0]}, {"text": longest}]
    requests += [{"text": WRITTEN[1], "off": [1, 1]}]
    if reference.is_encoder:
        pad = reference.reader.pad_token
        requests += [{"text": WRITTEN[0], "pair": WRITTEN[1]}, {"text": f"a {pad} cat{pad}"}]
    requests += [{"text": text} for text in varied_texts(TEXTS_FOR_IDS)[1:]]
    target = {"target": "La maison rouge est petite."} if reference.translates else {}
    return [request | target for request in requests]


def compare_run(
    probe: subprocess.Popen[bytes], reference: Reference, request: Request, tally: Tally
) -> None:
    thorough = tally.runs % THOROUGH_EVERY == 0
    expected = reference.run(request)
    answer = ask(probe, request | {"run": True, "scenes": thorough, "next": [*expected.likeliest]})
    for _ in range(1 + thorough):
        ours = read_blocks(probe, [block.numel() for block in expected.blocks])
        error = largest_error(ours, expected.blocks)
        if error > TOLERANCE:  # T5's scores are so large that PyTorch's own rounding can pass it.
            exact = Reference(reference.folder, torch.float64).run(request).blocks
            single, error = error, largest_error(ours, exact)
            print(f"weights differ by {single:.1e} from single precision, {error:.1e} from double")
        tally.weight_error = max(tally.weight_error, error)
    for share, actual in zip(expected.likeliest.values(), answer["next"], strict=True):
        tally.next_error = max(tally.next_error, abs(share - actual))
    tally.runs += 1
    room = reference.writes and len(reference.ids(request)) + GREEDY_TOKENS <= room_in(reference)
    if thorough and room:
        written = ask(probe, {"text": request["text"], "write": GREEDY_TOKENS})["written"]
        tally.written += 1
        if written != reference.greedy(request, GREEDY_TOKENS):
            tally.wrong_written += 1
            print(f"the greedy text differs after {request['text']!a}")


def compare(program: str, runs: int, source: str) -> bool:
    folder = Path(source)
    if not folder.is_dir():
        wanted = ["*config.json", "*token*.json", "model*.safetensors", "model*.index.json"]
        folder = Path(snapshot_download(source, allow_patterns=wanted, ignore_patterns="*/*"))
    reference, tally = Reference(folder), Tally()
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen([program, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as probe,
    ):
        for request in requests_for(reference, Path(scratch)):
            ids = reference.ids(request)
            tally.texts += not reference.sees
            if ask(probe, request)["ids"] != ids:
                tally.wrong_ids += 1
                print(f"the ids differ for {request['text']!a}")
            elif tally.runs < runs and (reference.sees or len(ids) <= room_in(reference)):
                compare_run(probe, reference, request, tally)
    print(
        f"{Path(source).name}: ids differ on {tally.wrong_ids} of {tally.texts} texts; "
        f"weights within {tally.weight_error:.1e} and predictions within {tally.next_error:.1e} "
        f"on {tally.runs} runs; greedy text differs on {tally.wrong_written} of {tally.written}",
        flush=True,
    )
    error = max(tally.weight_error, tally.next_error)
    return tally.wrong_ids == tally.wrong_written == 0 and error <= TOLERANCE


if __name__ == "__main__":
    agreed = [compare(sys.argv[1], int(sys.argv[2]), source) for source in sys.argv[3:] or SOURCES]
    sys.exit(0 if all(agreed) else 1)
