"""Record what transformers makes of the tiny models when their settings are changed.

usage: build/venv/bin/python tests/core/model/make_variants.py (after make_fixtures.py)

fixtures.h builds each variant from its record in the same way as `build` does here.
"""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch
from make_fixtures import HEADS, MODELS, rounded
from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer

GPT2_TEXT, BERT_TEXT = "the cat<|endoftext|>sat <x>", "The Café 日本 [MASK] <x> ☃"
LAST_ROWS = 3


def gpt2(base: str = "tiny-gpt2", **changes: Any) -> dict[str, Any]:
    return {"base": base, "text": GPT2_TEXT, **changes}


def bert(base: str = "tiny-bert", **settings: Any) -> dict[str, Any]:
    return {"base": base, "text": BERT_TEXT, "tokenizer_config": settings}


GENERIC = {"tokenizer_class": "PreTrainedTokenizerFast"}
VARIANTS = {
    "unchanged": gpt2("tiny-gpt2-half", tokenizer_config={"add_prefix_space": True}),
    "add_prefix_space": gpt2(tokenizer_config={"add_prefix_space": True}),
    "add_prefix_space by default": gpt2("tiny-gpt2-half"),
    "add_bos_token": gpt2(tokenizer_config={"add_bos_token": True}),
    "split_special_tokens": gpt2(tokenizer_config={"split_special_tokens": True}),
    "additional_special_tokens": gpt2(tokenizer_config={"additional_special_tokens": ["t"]}),
    "added_tokens_decoder": gpt2(
        tokenizer_config={"added_tokens_decoder": {"84": {"content": "t", "special": False}}}
    ),
    "is_causal": gpt2(config={"is_causal": False}),
    "sizes under other names": gpt2(config={"num_attention_heads": HEADS, "n_head": 2}),
    "lm_head that differs": gpt2("tiny-gpt2-half", config={"tie_word_embeddings": True}),
    "only lm_head": gpt2(only_lm_head=True),
    "do_lower_case off": bert(do_lower_case=False),
    "do_lower_case on": bert("tiny-bert-cased", do_lower_case=True),
    "do_lower_case by default": bert("tiny-bert-cased"),
    "strip_accents": bert(strip_accents=False),
    "tokenize_chinese_chars": bert(tokenize_chinese_chars=False),
    "other markers": bert(cls_token="[MASK]", sep_token="[PAD]", unk_token="[SEP]"),
    "generic class": bert("tiny-bert-cased", do_lower_case=True, **GENERIC),
    "DistilBERT's class": bert(tokenizer_class="DistilBertTokenizer", do_lower_case=False),
}


def build(variant: dict[str, Any], folder: Path) -> None:
    shutil.copytree(MODELS / variant["base"], folder, dirs_exist_ok=True)
    config, weights = folder / "config.json", folder / "model.safetensors"
    config.write_text(json.dumps(json.loads(config.read_text()) | variant.get("config", {})))
    (folder / "tokenizer_config.json").write_text(json.dumps(variant.get("tokenizer_config", {})))
    if variant.get("only_lm_head"):
        name = b'"transformer.wte.weight"'
        weights.write_bytes(
            weights.read_bytes().replace(name, b'"lm_head.weight"'.ljust(len(name)))
        )


@torch.no_grad()
def record(variant: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The ids; the last rows of the last layer's weights and outputs; the next tokens' shares."""
    predicts = "gpt2" in variant["base"]
    loader = AutoModelForCausalLM if predicts else AutoModel
    model = loader.from_pretrained(folder, attn_implementation="eager", dtype=torch.float32)
    ids = AutoTokenizer.from_pretrained(folder)(variant["text"]).input_ids
    outputs: list[torch.Tensor] = []
    if predicts:  # W_O's input is the heads' outputs side by side.
        model.transformer.h[-1].attn.c_proj.register_forward_pre_hook(
            lambda _, inputs: outputs.extend(inputs[0][0].chunk(HEADS, dim=1))
        )
    result = model(torch.tensor([ids]), output_attentions=True)
    return variant | {
        "ids": ids,
        "weights": [rounded(head[-LAST_ROWS:]) for head in result.attentions[-1][0]],
        "outputs": [rounded(head[-LAST_ROWS:]) for head in outputs],
        "next": rounded(result.logits[0, -1].softmax(0).topk(10).values) if predicts else [],
    }


def main() -> None:
    lines = []
    for name, variant in VARIANTS.items():
        with tempfile.TemporaryDirectory() as scratch:
            build(variant, Path(scratch))
            entry = json.dumps(record(variant, Path(scratch)), separators=(",", ":"))
            lines.append(f"{json.dumps(name)}:{entry}")
    (MODELS / "variants.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
