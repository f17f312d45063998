"""Messages as plain lines, for translating many at a time."""

import difflib
import re
from collections.abc import Iterator

from catalogues.checks import CONDITION
from catalogues.files import Key, Messages


def long_conditions(source: str) -> dict[str, str]:
    """A short stand-in for each, which is easier to copy."""
    found = dict.fromkeys(each for each in CONDITION.findall(source) if len(each) > 24)
    return {condition: f"{{if ~{number} |" for number, condition in enumerate(found, 1)}


def as_line(key: Key, text: str) -> str:
    for condition, stand_in in long_conditions(key.source).items():
        text = text.replace(condition, stand_in)
    return text.replace("\n", "⏎")


def from_line(key: Key, line: str) -> str:
    text = line.replace("⏎", "\n").replace("⍽", "\u00a0")
    for condition, stand_in in long_conditions(key.source).items():
        text = text.replace(stand_in, condition)
    return text.replace("␠", " ")


def listing(chosen: Messages, gone: Messages, translated: bool) -> Iterator[str]:
    """A line for each message, with its notes after it, and its place before."""
    place = ""
    earlier = {key.source: message.forms for key, message in gone.items()}
    for key, message in chosen.items():
        if place != (place := message.place.partition(":")[0]):
            yield f"## {place}"
        notes = [key.sense, message.note.replace("\n", " ")]
        notes += ["plural"] * message.counted + ["label"] * (key.context == "labels")
        for near in [] if translated else difflib.get_close_matches(key.source, earlier, 1, 0.8):
            notes.append(f"an earlier text had: {as_line(key, earlier[near][-1])}")
        source = re.sub("^ | $", "␠", as_line(key, key.source))
        line = "  ## ".join([source, *filter(None, notes)])
        yield f"# {line}" if translated else f"{key.tag()} {line}"
        for form in message.forms if translated else []:
            yield f"{key.tag()} {re.sub('^ | $', '␠', as_line(key, form))}"


def read(text: str) -> dict[str, list[str]]:
    """Each tag's lines: one, or one for each plural form."""
    lines: dict[str, list[str]] = {}
    for line in text.split("\n"):
        if line.strip() and not line.startswith("#"):
            tag, _, rest = line.strip(" \t\r").partition(" ")
            lines.setdefault(tag, []).append(rest.partition("  ## ")[0].strip(" "))
    return lines
