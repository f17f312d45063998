"""The example tiny-gpt in PyTorch, for its recording and for the benchmark's peer."""

import json
import re
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

EXAMPLE = Path(__file__).resolve().parents[3] / "resources/examples/tiny-gpt.json"
PADDING = -100


def read_example() -> dict[str, Any]:
    scene: dict[str, Any] = json.loads(EXAMPLE.read_text(encoding="utf-8"))
    return scene


class TinyGpt:
    """Pre-norm blocks with RMSNorm, RoPE and ReLU. All sentences are one padded batch."""

    def __init__(self, scene: dict[str, Any], dtype: torch.dtype = torch.float64) -> None:
        def leaf(*parts: list[list[float]]) -> Tensor:
            return torch.cat([torch.tensor(p, dtype=dtype) for p in parts], 1).requires_grad_()

        self.heads = len(scene["heads"])
        self.w_e, self.w_u = leaf(scene["w_e"]), leaf(scene["w_u"])
        self.layers = [
            {
                "w_qkv": leaf(*(h[name] for name in ("w_q", "w_k", "w_v") for h in layer["heads"])),
                "w_o": leaf(layer["w_o"]),
                "w_up": leaf(layer["block"]["w_up"]),
                "w_down": leaf(layer["block"]["w_down"]),
            }
            for layer in [scene, *scene["later_layers"]]
        ]
        sentences = [
            torch.tensor([scene["vocabulary"].index(w) for w in re.findall(r"\w+|\S", sentence)])
            for sentence in scene["sentences"]
        ]
        pad = torch.nn.utils.rnn.pad_sequence
        self.ids = pad([each[:-1] for each in sentences], batch_first=True)
        self.next = pad([each[1:] for each in sentences], batch_first=True, padding_value=PADDING)
        width = len(scene["heads"][0]["w_q"][0])
        turns = 10000 ** (-torch.arange(0, width, 2, dtype=dtype) / width)
        angles = torch.arange(self.ids.shape[1], dtype=dtype)[:, None] * turns
        self.cos = torch.cat([angles.cos(), angles.cos()], 1)
        self.sin = torch.cat([-angles.sin(), angles.sin()], 1)

    def parameters(self) -> list[Tensor]:
        return [self.w_e, self.w_u, *(each for layer in self.layers for each in layer.values())]

    def loss(self) -> Tensor:
        x = functional.embedding(self.ids, self.w_e)
        for layer in self.layers:
            qkv = functional.rms_norm(x, x.shape[-1:], eps=1e-5) @ layer["w_qkv"]
            qk, v = qkv.unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4).split([2, 1])
            q, k = qk * self.cos + qk.roll(qk.shape[-1] // 2, -1) * self.sin
            heard = functional.scaled_dot_product_attention(q, k, v[0], is_causal=True)
            x = x + heard.transpose(1, 2).flatten(2) @ layer["w_o"]
            hidden = functional.rms_norm(x, x.shape[-1:], eps=1e-5) @ layer["w_up"]
            x = x + hidden.relu() @ layer["w_down"]
        return functional.cross_entropy(x.flatten(0, 1) @ self.w_u, self.next.flatten())

    def step(self, optimizer: torch.optim.Optimizer) -> float:
        """Returns the loss before the step."""
        optimizer.zero_grad()
        loss = self.loss()
        torch.autograd.backward(loss)
        optimizer.step()
        return float(loss.item())
