"""A made-up language for tests, in which any plain word on show was never translated."""

import re
import string
from pathlib import Path

from catalogues import files
from catalogues.files import Message, Messages
from catalogues.sources import FORMS

# Placeholders, markup, and the patterns of file dialogs.
KEPT = re.compile(r"(%n|%L?\d+|</?\w[^>]*>|&\w+;|\(\*[^)]*\))")
LIVE = re.compile(r"(\$[^$]*\$|\{if [^|]*\||\{[^{}|]*\})")
ACCENTS = str.maketrans(
    string.ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


def accented(text: str, kept: re.Pattern[str]) -> str:
    parts = kept.split(text)
    return "".join(part if i % 2 else part.translate(ACCENTS) for i, part in enumerate(parts))


def write(messages: Messages, folder: Path) -> list[str]:
    """Writes pseudo.qm, and returns lrelease's warnings."""
    made = {}
    for key, message in messages.items():
        texts = [FORMS.sub(form, key.source) for form in (r"\1", r"\2")]
        kept = LIVE if key.context == "stories" else KEPT
        forms = [accented(text, kept) for text in (texts if message.counted else [key.source])]
        made[key] = Message(message.counted, forms=forms)
    folder.mkdir(parents=True, exist_ok=True)
    files.write(folder / "pseudo.ts", "en", made, {})
    return files.run("lrelease", "-silent", folder / "pseudo.ts", "-qm", folder / "pseudo.qm")
