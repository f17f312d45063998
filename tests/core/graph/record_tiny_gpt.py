"""Write tests/data/tiny-gpt.json: PyTorch's gradients of the example, and its first ten losses.

usage: build/venv/bin/python tests/core/graph/record_tiny_gpt.py
(after scripts/compare-models --setup-only)
"""

import json
from pathlib import Path

import torch
from tiny_gpt import TinyGpt, read_example

RECORDING = Path(__file__).resolve().parents[2] / "data/tiny-gpt.json"
STEPS, SGD_RATE = 10, 0.5


def gradients(model: TinyGpt) -> dict[str, torch.Tensor]:
    """By the matrix's name, layer and head."""

    def of(matrix: torch.Tensor) -> torch.Tensor:
        assert matrix.grad is not None
        return matrix.grad

    torch.autograd.backward(model.loss())
    found = {"w_e 1 1": of(model.w_e), "w_u 1 1": of(model.w_u)}
    for number, layer in enumerate(model.layers, 1):
        for place, part in enumerate(of(layer["w_qkv"]).chunk(3 * model.heads, 1)):
            letter, head = divmod(place, model.heads)
            found[f"w_{'qkv'[letter]} {number} {head + 1}"] = part
        found |= {f"{name} {number} 1": of(layer[name]) for name in ("w_o", "w_up", "w_down")}
    return found


def main() -> None:
    scene = read_example()
    recorded = {
        name: [round(entry * 1e9) for entry in gradient.flatten().tolist()]
        for name, gradient in gradients(TinyGpt(scene)).items()
    }
    by_adam, by_sgd = TinyGpt(scene), TinyGpt(scene)
    adam = torch.optim.Adam(by_adam.parameters(), scene["training"]["rate"])
    sgd = torch.optim.SGD(by_sgd.parameters(), SGD_RATE)
    recording = {
        "adam_losses": [by_adam.step(adam) for _ in range(STEPS)],
        "sgd_rate": SGD_RATE,
        "sgd_losses": [by_sgd.step(sgd) for _ in range(STEPS)],
        "gradients_in_billionths": recorded,
    }
    RECORDING.write_text(json.dumps(recording, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
