"""Write the tiny random models in tests/data/models, with what transformers computes from them.

usage: build/venv/bin/python tests/core/model/make_fixtures.py
(after scripts/compare-models --setup-only)
"""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save
from tokenizers import AddedToken, BertWordPieceTokenizer, ByteLevelBPETokenizer
from tokenizers.processors import BertProcessing, TemplateProcessing
from varied_texts import WRITTEN, varied_texts

MODELS = Path(__file__).resolve().parents[2] / "data/models"
# Sizes that leave remainders in every tile of the product.
WIDTH, HEADS, LAYERS, POSITIONS = 18, 3, 2, 80
SHORT_TEXT, LONG_TEXT = "one two one two", " ".join(WRITTEN[:2]) + " the" * 12


def byte_pair(add_prefix_space: bool) -> Any:
    tokenizer = ByteLevelBPETokenizer(add_prefix_space=add_prefix_space)
    tokenizer.train_from_iterator(WRITTEN, vocab_size=380, special_tokens=["<|endoftext|>"])
    return tokenizer


def word_piece(lowercase: bool) -> Any:
    tokenizer = BertWordPieceTokenizer(lowercase=lowercase)
    tokenizer.train_from_iterator(WRITTEN, vocab_size=380, limit_alphabet=120)
    start, end = [(marker, tokenizer.token_to_id(marker)) for marker in ("[CLS]", "[SEP]")]
    if lowercase:
        tokenizer.post_processor = TemplateProcessing("[CLS] $A [SEP]", None, [start, end])
        tokenizer.add_tokens([AddedToken("Dinner", normalized=True)])
    else:
        tokenizer.post_processor = BertProcessing(end, start)
    return tokenizer


def gpt2(tokenizer: Any, **options: Any) -> Any:
    config = transformers.GPT2Config(
        vocab_size=tokenizer.get_vocab_size(),
        n_positions=POSITIONS,
        n_embd=WIDTH,
        n_layer=LAYERS,
        n_head=HEADS,
        bos_token_id=0,
        eos_token_id=0,
        **options,
    )
    return transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")


def bert(tokenizer: Any, **options: Any) -> Any:
    config = transformers.BertConfig(
        vocab_size=tokenizer.get_vocab_size(),
        max_position_embeddings=POSITIONS,
        hidden_size=WIDTH,
        num_hidden_layers=LAYERS,
        num_attention_heads=HEADS,
        intermediate_size=37,
        **options,
    )
    return transformers.AutoModel.from_config(config, attn_implementation="eager")


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 7) for value in values.flatten().tolist()]


def record(model: Any, tokenizer: Any, text: str, last_rows: int) -> dict[str, Any]:
    result = model(torch.tensor([tokenizer.encode(text).ids]), output_attentions=True)
    weights = [[rounded(head[-last_rows:]) for head in layer[0]] for layer in result.attentions]
    likeliest = result.logits[0, -1].softmax(0).topk(10).values if "logits" in result else None
    return {
        "text": text,
        "weights": weights,
        "next": [] if likeliest is None else rounded(likeliest),
    }


def misaligned(file: bytes) -> bytes:
    """Put the data at an odd offset, where the published GPT-2 has it."""
    length = int.from_bytes(file[:8], "little")
    return (length + 1).to_bytes(8, "little") + file[8 : 8 + length] + b" " + file[8 + length :]


@torch.no_grad()
def write(
    name: str, model: Any, tokenizer: Any, dtype: torch.dtype, old_names: bool = False
) -> None:
    for key, parameter in model.eval().named_parameters():
        is_gain = key.endswith("weight") and parameter.dim() == 1
        parameter.copy_((0.3 * torch.randn_like(parameter) + is_gain).to(dtype))
    tensors = {}
    for key, parameter in model.named_parameters():
        if old_names:
            key = "bert." + key.replace("Norm.weight", "Norm.gamma").replace(
                "Norm.bias", "Norm.beta"
            )
        tensors[key] = parameter.to(dtype)

    folder = MODELS / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.safetensors").write_bytes(misaligned(save(tensors)))
    model.config.to_json_file(folder / "config.json")
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    expected = {
        "texts": [{"text": text, "ids": tokenizer.encode(text).ids} for text in varied_texts(60)],
        "runs": [
            record(model, tokenizer, SHORT_TEXT, POSITIONS),
            record(model, tokenizer, LONG_TEXT, 2),
        ],
    }
    (folder / "expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


def main() -> None:
    torch.manual_seed(1)
    plain, spaced = byte_pair(add_prefix_space=False), byte_pair(add_prefix_space=True)
    uncased, cased = word_piece(lowercase=True), word_piece(lowercase=False)
    unusual = gpt2(
        spaced, n_inner=29, scale_attn_by_inverse_layer_idx=True, tie_word_embeddings=False
    )
    write("tiny-gpt2", gpt2(plain), plain, torch.float32)
    write("tiny-gpt2-half", unusual, spaced, torch.float16)
    write("tiny-bert", bert(uncased), uncased, torch.float32, old_names=True)
    write("tiny-bert-cased", bert(cased, hidden_act="relu"), cased, torch.bfloat16)


if __name__ == "__main__":
    main()
