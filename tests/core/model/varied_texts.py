"""Texts that exercise tokenizers, the same on every run."""

import random

WRITTEN = [
    "The cat sat on the mat because it was tired.",
    "When Mary and John went to the store, John gave a drink to",
    "one two three one two three one two",
    "a",
    "I'm sure they've said it's Emma's, but we'd say you'll find they're not. DON'T!",
    "It’s “quoted” — and ‘curly’… isn’t it?",
    "  two leading spaces, three   inside and two trailing  ",
    "tabs\tand\nnew lines\r\n\r\n  \n indented\n",
    "no\u00a0break, thin\u2009space, wide\u3000space, line\u2028end, next\u0085line \u180e x",
    "Café déjà vu: naïve Zoë's crème brûlée, São Paulo, Ångström",
    "Cafe\u0301 de\u0301ja\u0300 vu, stacked a\u0323\u0302 and \u0301alone",
    "İstanbul'da ISPARTA ılık; Straße STRAẞE; ΟΔΥΣΣΕΥΣ οδυσσεύς; ǅ ﬁne",
    "注意力就是你所需要的一切。",
    "東京でラーメンを食べました、がぎぐげご ｶﾀｶﾅ ＡＢＣ１２３",
    "안녕하세요, 오늘 저녁은 무엇을 먹을까요?",
    "rare ideographs 𠀀𠮷 and 豈 mixed中with文Latin",
    "Привет, мир! Ещё чаю? Їжак і ґанок.",
    "مَرْحَبًا بالعالم، שָׁלוֹם עולם",
    "नमस्ते दुनिया, สวัสดีชาวโลก, Tiếng Việt có dấu",
    "Dinner 🍕🍜 was great 😀👍🏽!",
    "family 👨\u200d👩\u200d👧\u200d👦 flag 🇯🇵 heart ❤\ufe0f key 1\ufe0f\u20e3 new 🫠",
    "3.14159, 1,000,000 and 1e-12; 2026-01-02T03:04; ½ ² Ⅷ ٣",
    "$5 + €3 = £8? 50% off #1 @home ^_^ `x` ~y~ a|b <c> &amp;",
    "for (int i = 0; i < n; ++i) { sum += w[i] * v[i]; } // softmax",
    "see https://example.org/a_b?c=d&e=%20f or write to name@example.org",
    "∑ᵢ wᵢvᵢ ≤ √d × ∞ → ℝⁿ",
    "first<|endoftext|>second <|endoftext|> third <|endoftext",
    "The [MASK] sat[SEP]on [CLS] the [mask] [UNK] [PAD",
    "bell\u0007 null\u0000 delete\u007f soft\u00adhyphen zero\u200bwidth \ufffd \ue000",
    "a \ufeffbyte order mark",
    "unaffable antidisestablishmentarianism ##ing pneumonoultramicroscopic",
    "x" * 100 + " " + "y" * 101,
    "!!!???...---___'''\"\"\" '' 's 't",
]


def varied_texts(count: int) -> list[str]:
    """The written texts, then random splices of them."""
    chance = random.Random(1)
    texts = list(WRITTEN)
    while len(texts) < count:
        text = chance.choice(["So", "é", "7", "語"])
        for source in chance.sample(WRITTEN, chance.randint(2, 4)):
            start = chance.randrange(len(source))
            text += chance.choice(["", " ", "  ", "\n", "'"])
            text += source[start : start + chance.randint(1, 24)]
        texts.append(chance.choice([text, text, text.upper(), text.title()]))
    return texts
