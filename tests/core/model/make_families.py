"""Write a tiny random model of each family in tests/data/models, with what transformers computes.

usage: build/venv/bin/python tests/core/model/make_families.py
(after scripts/compare-models --setup-only)
"""

import json
import shutil
from pathlib import Path
from typing import Any

import tiny_tokenizers as tiny
import torch
import transformers
from make_fixtures import MODELS
from reference import LOADERS, Reference, Request, draw_photo
from safetensors.torch import load_file, save_file
from varied_texts import WRITTEN

TEXTS = [*WRITTEN, "a  1 <mask> b</s>c <s> d<extra_id_0>", " x\n👨\u200d \n🍕"]
GREEDY_TOKENS = 8
SIZES = {"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 2}
BERT = SIZES | {"intermediate_size": 19, "max_position_embeddings": 130}
LLAMA = BERT | {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6}
T5 = {"d_model": 12, "d_kv": 5, "d_ff": 19, "num_heads": 2, "decoder_start_token_id": 0}
GENERIC = {"tokenizer_class": "PreTrainedTokenizerFast"}


def dump(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n")


@torch.no_grad()
def save_model(name: str, kind: str, settings: dict[str, Any]) -> Path:
    folder = MODELS / name
    shutil.rmtree(folder, ignore_errors=True)
    config = transformers.AutoConfig.for_model(kind, **settings)
    model = LOADERS.get(kind, transformers.AutoModelForCausalLM).from_config(config)
    for key, parameter in model.named_parameters():
        is_gain = parameter.dim() == 1 and not key.endswith("bias")
        parameter.copy_(0.3 * torch.randn_like(parameter) + is_gain)
    shard = "9KB" if name == "tiny-llama" else "1MB"
    model.to(torch.bfloat16).save_pretrained(folder, max_shard_size=shard)
    return folder


def save_text_model(
    name: str, kind: str, tokenizer: Any, options: dict[str, Any], **sizes: Any
) -> Path:
    folder = save_model(name, kind, sizes | {"vocab_size": tokenizer.get_vocab_size()})
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    dump(folder / "tokenizer_config.json", options)
    return folder


def save_vision_model(kind: str, processor: dict[str, Any], side: int, **sizes: Any) -> Path:
    folder = save_model(f"tiny-{kind}", kind, SIZES | sizes | {"patch_size": 4})
    dump(folder / "preprocessor_config.json", processor)
    draw_photo(folder / "photo.png", side)
    return folder


def untie(folder: Path) -> None:
    """Give a T5 an output matrix of its own, as the files of version 1.1 and Flan have."""
    tensors = load_file(folder / "model.safetensors")
    tensors["lm_head.weight"] = 0.3 * torch.randn_like(tensors["shared.weight"])
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    config = json.loads((folder / "config.json").read_text()) | {"tie_word_embeddings": False}
    config.pop("scale_decoder_outputs", None)
    dump(folder / "config.json", config)


def text_of(reference: Reference, tokens: int) -> str:
    words = " ".join(WRITTEN[:5] * 3).split()
    texts = (" ".join(words[:count]) for count in range(1, len(words)))
    return next(text for text in texts if len(reference.ids({"text": text})) >= tokens)


def requests_for(reference: Reference) -> list[Request]:
    if reference.sees:
        return [{"image": "photo.png"}, {"image": "photo.png", "off": [0, 1]}]
    short = {"text": "the cat", "target": "on it"} if reference.translates else {"text": "the cat"}
    requests: list[Request] = [short | {"off": [0, 1]}]
    if reference.translates:
        far = reference.config.relative_attention_max_distance + 8
        requests += [{"text": text_of(reference, max(far, 70)), "target": text_of(reference, 70)}]
        requests += [short | {"off": [block, 0]} for block in (2, 3)]
    else:
        requests += [{"text": text_of(reference, 70)}]
    if reference.is_encoder:
        pad = reference.reader.pad_token
        requests += [{"text": "the cat", "pair": "it sat"}, {"text": f"a{pad} cat{pad}{pad}"}]
    return requests


def record(folder: Path) -> None:
    """Of each head, the second row of its weights and the last."""
    reference, runs = Reference(folder), []
    for request in requests_for(reference):
        outcome = reference.run(request)
        rows = [block[:, [1, -1]].flatten(1).tolist() for block in outcome.blocks]
        runs.append(
            request
            | {
                "ids": reference.ids(request),
                "weights": [[[round(w, 6) for w in head] for head in block] for block in rows],
                "next": [[token, round(p, 7)] for token, p in outcome.likeliest.items()],
            }
        )
        if reference.writes and "off" not in request:
            runs[-1]["greedy"] = reference.greedy(request, GREEDY_TOKENS)
    ids = [] if reference.sees else [reference.ids({"text": text}) for text in TEXTS]
    dump(folder / "expected.json", {"ids": ids, "runs": runs})


def llamas() -> list[Path]:
    ends = {"bos_token_id": 0, "eos_token_id": 1}
    rope = {"rope_parameters": {"rope_type": "default", "rope_theta": 500.0}}
    tied = LLAMA | ends | rope | {"tie_word_embeddings": True}
    biased = LLAMA | {"attention_bias": True, "num_key_value_heads": 4}
    windowed = tied | {"use_sliding_window": True, "sliding_window": 9, "max_window_layers": 1}
    sentence_piece, llama_class = tiny.llama_2(), {"tokenizer_class": "LlamaTokenizer"}
    return [
        save_text_model("tiny-llama", "llama", tiny.llama_3(), GENERIC, **tied),
        save_text_model("tiny-llama-biased", "llama", sentence_piece, llama_class, **biased),
        save_text_model(
            "tiny-mistral", "mistral", sentence_piece, llama_class, **LLAMA, sliding_window=21
        ),
        save_text_model("tiny-qwen2", "qwen2", tiny.smol(), {}, **windowed),
        save_text_model("tiny-qwen3", "qwen3", tiny.smol(), GENERIC, **tied),
    ]


def others() -> list[Path]:
    gated = T5 | {
        "feed_forward_proj": "gated-gelu",
        "num_layers": 2,
        "num_decoder_layers": 1,
        "relative_attention_num_buckets": 16,
        "relative_attention_max_distance": 40,
    }
    flan = save_text_model("tiny-t5-gated", "t5", tiny.unigram(), GENERIC, **gated)
    untie(flan)
    distilled = {"dim": 12, "n_layers": 2, "n_heads": 2, "hidden_dim": 19}
    classes = dict(enumerate(["noodles", "wine", "pizza", "salad", "soup", "cake"]))
    cropping = {
        "image_processor_type": "BitImageProcessor",
        "size": {"shortest_edge": 41},
        "crop_size": {"height": 32, "width": 36},
    }
    pieces = tiny.word_piece()
    return [
        flan,
        save_text_model("tiny-t5", "t5", tiny.unigram(), {"extra_ids": 2}, **T5, num_layers=2),
        save_text_model("tiny-bert-pairs", "bert", pieces, {}, **BERT),
        save_text_model(
            "tiny-distilbert", "distilbert", pieces, {}, **distilled, max_position_embeddings=130
        ),
        save_text_model("tiny-roberta", "roberta", tiny.roberta(), {}, **BERT, type_vocab_size=1),
        save_vision_model(
            "vit", {"size": 36}, 36, image_size=36, intermediate_size=19, id2label=classes
        ),
        save_vision_model("dinov2", cropping, 41, image_size=44, mlp_ratio=2),
    ]


def main() -> None:
    torch.manual_seed(1)
    dump(MODELS / "texts.json", {"texts": TEXTS})
    for folder in llamas() + others():
        record(folder)


if __name__ == "__main__":
    main()
