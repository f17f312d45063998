"""Small tokenizers, built as the published ones of each family are."""

import json
import math
import struct
import unicodedata
from collections import Counter
from itertools import count
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, processors, trainers
from tokenizers import pre_tokenizers as pre
from varied_texts import WRITTEN

LLAMA_3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def byte_level(special: list[Any], *splitters: Any, **options: Any) -> Any:
    tokenizer = Tokenizer(models.BPE(**options))
    tokenizer.pre_tokenizer = pre.ByteLevel(add_prefix_space=False)
    trainer = trainers.BpeTrainer(
        vocab_size=330, special_tokens=special, initial_alphabet=pre.ByteLevel.alphabet()
    )
    # Merges that cross the splitters' borders show whether those are kept.
    tokenizer.train_from_iterator([*WRITTEN, *["2026 000 14159   1"] * 9], trainer)
    if splitters:
        tokenizer.pre_tokenizer = pre.Sequence(list(splitters))
    return tokenizer


def llama_3() -> Any:
    words = pre.Split(Regex(LLAMA_3_WORDS), "isolated")
    letters = pre.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer = byte_level(["<s>", "<|endoftext|>"], words, letters, ignore_merges=True)
    start = processors.TemplateProcessing("<s> $A", None, [("<s>", 0)])
    tokenizer.post_processor = processors.Sequence([processors.ByteLevel(), start])
    file = json.loads(tokenizer.to_str())
    file["model"]["vocab"]["Ġbecause"] = len(file["model"]["vocab"])  # No merge leads to it.
    return Tokenizer.from_str(json.dumps(file))


def smol() -> Any:
    special = ["<|endoftext|>", AddedToken("[MASK]", rstrip=True)]
    return byte_level(special, pre.Digits(True), pre.ByteLevel(add_prefix_space=False))


def roberta() -> Any:
    return byte_level(["<s>", "<pad>", "</s>", "<unk>", AddedToken("<mask>", lstrip=True)])


def llama_2() -> Any:
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", fuse_unk=True, byte_fallback=True))
    tokenizer.pre_tokenizer = pre.Metaspace()
    special = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    trainer = trainers.BpeTrainer(vocab_size=370, special_tokens=special, limit_alphabet=50)
    tokenizer.train_from_iterator(WRITTEN[:8], trainer)
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")]
    )
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", None, [("<s>", 1)])
    file = json.loads(tokenizer.to_str()) | {"pre_tokenizer": None}
    del file["added_tokens"][3:]
    return Tokenizer.from_str(json.dumps(file))


def word_piece() -> Any:
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre.BertPreTokenizer()
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    trainer = trainers.WordPieceTrainer(vocab_size=120, special_tokens=special)
    tokenizer.train_from_iterator(WRITTEN[:6], trainer)
    return tokenizer


def character_map(replacements: dict[str, str]) -> bytes:
    """SentencePiece's form: a double-array trie, then the texts that its leaves point to."""
    texts, starts = b"", {}
    for key, text in replacements.items():
        starts[key.encode()] = len(texts)
        texts += text.encode() + b"\0"
    units, bases = {0: 0}, set()

    def place(node: int, prefix: bytes) -> None:
        labels = {(key + b"\0")[len(prefix)] for key in starts if key.startswith(prefix)}
        free = (base for base in count(1) if base not in bases)
        base = next(base for base in free if all(base ^ label not in units for label in labels))
        bases.add(base)
        units[node] |= (node ^ base) << 10 | (0 in labels) << 8
        units.update({base ^ label: label or 1 << 31 | starts[prefix] for label in labels})
        for label in sorted(labels - {0}):
            place(base ^ label, prefix + bytes([label]))

    place(0, b"")
    size = (max(units) | 255) + 1
    return struct.pack(f"<{size + 1}I", 4 * size, *(units.get(i, 0) for i in range(size))) + texts


def unigram() -> Any:
    words = ["▁" + word for word in " ".join([*WRITTEN[:8], WRITTEN[9], WRITTEN[21]]).split()]
    counts = Counter(
        word[start : start + length]
        for word in words
        for length in range(1, 5)
        for start in range(len(word) - length + 1)
    )
    pieces = [(name, 0.0) for name in ("<pad>", "</s>", "<unk>")]
    pieces += [(piece, round(math.log(n / 999), 3)) for piece, n in counts.most_common(150)]
    pieces += [("é", -7.0), ("<extra_id_1>", 0.0), ("<extra_id_0>", 0.0)]
    tokenizer = Tokenizer(models.Unigram(pieces, unk_id=2))
    tokenizer.add_special_tokens(["<pad>", "</s>", "<unk>"])
    replacements = {key: unicodedata.normalize("NFKC", key) for key in [*"ﬁ²…\uff21", "e\u0301"]}
    replacements |= dict.fromkeys("\t\n\r\u00a0\u200d", " ") | {"\a": ""}
    tokenizer.normalizer = normalizers.Sequence(
        [
            normalizers.Precompiled(character_map(replacements)),
            normalizers.Replace(Regex(" {2,}"), " "),
        ]
    )
    tokenizer.pre_tokenizer = pre.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    return tokenizer
