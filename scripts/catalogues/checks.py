"""What a translation must keep of its source."""

import re
from collections import Counter

from catalogues.files import Key, Message, Messages
from catalogues.sources import FORMS

ARGUMENT = re.compile(r"%n|%L?\d+")
# Markup, a file dialog's patterns, a window title's mark for changes, and command-line options.
VERBATIM = re.compile(r"</?[a-z][^<>]*>|&\w+;|\*\.\w+|\[\*\]|(?<![a-z-])--[a-z][a-z-]*[a-z]")
MNEMONIC = re.compile(r"&(?![\s&]|\w+;)")
FORMULA = re.compile(r"(?<!\\)\$(?=\S)[^$]*(?<=\S)\$")
WORDS_IN_FORMULA = re.compile(r"\\text\{[^{}]*\}")
CONDITION = re.compile(r"\{if [^|{}]*\|")
PLACEHOLDER = re.compile(r"\{[^{}|]*\}")


def live_parts(text: str) -> set[str]:
    """A story's formulas, conditions and placeholders. A name may be used more often, or less."""
    parts = {WORDS_IN_FORMULA.sub(r"\\text{…}", formula) for formula in FORMULA.findall(text)}
    text = FORMULA.sub("", text)
    parts |= {" ".join(found[:-1].split()) for found in CONDITION.findall(text)}
    return parts | set(PLACEHOLDER.findall(text))


def structure(text: str) -> tuple[int, int, int]:
    return text.count("|"), text.count("{") - text.count("}"), text.count("$") % 2


def differences(wanted: set[str], found: set[str], optional: set[str]) -> list[str]:
    return [f"lacks {part}" for part in sorted(wanted - found - optional)] + [
        f"has {part}, which the English lacks" for part in sorted(found - wanted)
    ]


def form_problems(key: Key, source: str, text: str, optional: set[str]) -> list[str]:
    if not text.strip():
        return ["is empty"]
    if key.context == "labels":
        fits = text == text.strip() and not re.search(r'[][,{}"|#*@:$=<>!]| and ', text)
        return [] if fits or text == source else ['a label may have none of [],{}"|#*@:$=<>!']
    if key.context == "stories":
        problems = differences(live_parts(source), live_parts(text), set())
        if structure(source) != structure(text):
            problems.append("its braces, bars or dollars differ from the English")
        return problems
    problems = differences(set(ARGUMENT.findall(source)), set(ARGUMENT.findall(text)), optional)
    if Counter(VERBATIM.findall(source)) != Counter(VERBATIM.findall(text)):
        problems.append(f"must have exactly: {' '.join(VERBATIM.findall(source)) or 'no markup'}")
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(text)):
        problems.append("needs one & before its Alt key if the English has one, and else none")
    if source.count("{") != text.count("{"):
        problems.append("its braces differ from the English")
    return problems


def problems_of(key: Key, message: Message, plurals: int) -> list[str]:
    wanted = plurals if message.counted else 1
    if len(message.forms) != wanted:
        return [f"has {len(message.forms)} forms, but needs {wanted}"]
    source = FORMS.sub(r"\2", key.source) if message.counted else key.source
    problems = []
    for number, text in enumerate(message.forms, 1):
        optional = {"%n"} if number < wanted else set()  # "One row" needs no digit.
        problems += form_problems(key, source, text, optional)
    return problems


def label_problems(messages: Messages) -> list[str]:
    """An address must find one label, whether it is written in English or not."""
    owners = {key.source.casefold(): key.source for key in messages if key.context == "labels"}
    problems = []
    for key, message in messages.items():
        if key.context == "labels" and message.forms:
            other = owners.setdefault(message.forms[0].casefold(), key.source)
            if other.casefold() != key.source.casefold():
                problems.append(f"{key.tag()} label {key.source}: reads like the label {other}")
    return problems
