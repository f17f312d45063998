"""Write tests/data/layers: scenes, with what PyTorch's and transformers' layers compute from them.

usage: build/venv/bin/python tests/core/graph/record_layers.py
(after scripts/compare-models --setup-only)
"""

import json
from pathlib import Path
from typing import Any

import torch
import transformers

FOLDER = Path(__file__).resolve().parents[2] / "data/layers"
TOKENS, WIDTH, HIDDEN, LAYERS = 5, 8, 6, 2

Json = dict[str, Any]


def numbers(tensor: torch.Tensor) -> Any:
    return tensor.detach().double().round(decimals=8).tolist()


def short(*shape: int) -> torch.Tensor:
    """Random numbers with two decimals, which keep the files small."""
    return torch.randint(-99, 100, shape, dtype=torch.float64) / 100


def randomised(module: torch.nn.Module) -> Any:
    for parameter in module.double().parameters():
        parameter.data = short(*parameter.shape)
    return module.eval()


def write(name: str, x: torch.Tensor, layers: list[Json], results: list[Json], **keys: Any) -> None:
    layers[0]["block"] |= keys.pop("form")
    scene = {
        "format": "attention-table-scene",
        "version": 2,
        "tokens": [f"t{token}" for token in range(TOKENS)],
        "x": numbers(x),
        **layers[0],
        "later_layers": layers[1:],
        **keys,
    }
    versions = f"torch {torch.__version__}, transformers {transformers.__version__}"
    recording = {"recorded_with": versions, "scene": scene, "layers": results}
    (FOLDER / f"{name}.json").write_text(json.dumps(recording, separators=(",", ":")) + "\n")


def encoder_keys(layer: torch.nn.TransformerEncoderLayer) -> Json:
    attention = layer.self_attn
    weights = attention.in_proj_weight.view(3, attention.num_heads, -1, WIDTH)
    biases = attention.in_proj_bias.view(3, attention.num_heads, -1)
    heads = [
        {f"w_{part}": numbers(weights[index, head].T) for index, part in enumerate("qkv")}
        | {f"b_{part}": numbers(biases[index, head]) for index, part in enumerate("qkv")}
        for head in range(attention.num_heads)
    ]
    block = {
        "w_up": layer.linear1.weight.T,
        "b_up": layer.linear1.bias,
        "w_down": layer.linear2.weight.T,
        "b_down": layer.linear2.bias,
        "gain_1": layer.norm1.weight,
        "bias_1": layer.norm1.bias,
        "gain_2": layer.norm2.weight,
        "bias_2": layer.norm2.bias,
    }
    return {
        "heads": heads,
        "w_o": numbers(attention.out_proj.weight.T),
        "b_o": numbers(attention.out_proj.bias),
        "block": {key: numbers(value) for key, value in block.items()},
    }


def record_encoder(order: str, activation: str, length: int) -> None:
    """The keys from `length` on are padding."""
    x = 2 * short(TOKENS, WIDTH)
    padding = torch.arange(TOKENS) >= length
    stream, layers, results = x, [], []
    for _ in range(LAYERS):
        layer = randomised(
            torch.nn.TransformerEncoderLayer(
                WIDTH, 2, HIDDEN, activation=activation, norm_first=order == "pre"
            )
        )
        read = layer.norm1(stream) if order == "pre" else stream
        _, weights = layer.self_attn(read, read, read, padding, average_attn_weights=False)
        stream = layer(stream, src_key_padding_mask=padding)
        layers.append(encoder_keys(layer))
        results.append({"weights": numbers(weights), "block_output": numbers(stream)})
    form = {"norm": "layer", "order": order, "activation": activation}
    write(f"encoder-{order}", x, layers, results, form=form, mask={"length": length})


def decoder_keys(layer: Any, config: Any) -> Json:
    attention, mlp = layer.self_attn, layer.mlp
    queries, keys, values = (
        linear.weight.view(-1, config.head_dim, WIDTH)
        for linear in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    heads: list[Json] = []
    for head, query in enumerate(queries):
        group, place = divmod(head, len(queries) // len(keys))
        own = {"w_k": numbers(keys[group].T), "w_v": numbers(values[group].T)}
        heads.append({"w_q": numbers(query.T)} | ({"kv_from": head - place + 1} if place else own))
    block = {
        "w_up": mlp.up_proj.weight.T,
        "w_gate": mlp.gate_proj.weight.T,
        "w_down": mlp.down_proj.weight.T,
        "gain_1": layer.input_layernorm.weight,
        "gain_2": layer.post_attention_layernorm.weight,
    }
    return {
        "heads": heads,
        "w_o": numbers(attention.o_proj.weight.T),
        "block": {key: numbers(value) for key, value in block.items()},
    }


def record_decoder(kind: str, first_position: int, mask: Any, **settings: Any) -> None:
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=4,
        hidden_size=WIDTH,
        intermediate_size=HIDDEN,
        num_hidden_layers=LAYERS,
        num_attention_heads=4,
        head_dim=4,
        rope_parameters={"rope_type": "default", "rope_theta": 500.0},
        **settings,
    )
    model = randomised(transformers.AutoModel.from_config(config, attn_implementation="eager"))
    outputs: list[torch.Tensor] = []
    for layer in model.layers:
        layer.register_forward_hook(lambda _layer, _inputs, output: outputs.append(output))
    x = 2 * short(TOKENS, WIDTH)
    positions = first_position + torch.arange(TOKENS)
    run = model(inputs_embeds=x[None], position_ids=positions[None], output_attentions=True)
    write(
        kind,
        x,
        [decoder_keys(layer, config) for layer in model.layers],
        [
            {"weights": numbers(weights[0]), "block_output": numbers(output[0])}
            for weights, output in zip(run.attentions, outputs)
        ],
        form={"norm": "rms", "order": "pre", "activation": "silu", "epsilon": config.rms_norm_eps},
        mask=mask,
        positions="rope",
        rope_base=500,
        first_position=first_position,
    )


def main() -> None:
    torch.manual_seed(1)
    record_encoder("post", "relu", TOKENS)
    record_encoder("pre", "gelu", 3)
    record_decoder("llama", 0, "causal", num_key_value_heads=2)
    window = {"before": 2, "after": 0}
    record_decoder("mistral", 7, window, num_key_value_heads=1, sliding_window=3)


if __name__ == "__main__":
    main()
