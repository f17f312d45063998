"""Collects the English text of the program and of its web page."""

import re
from pathlib import Path

from catalogues import files
from catalogues.files import ROOT, Key, Message, Messages

LITERAL = r'(?:\s*"(?:[^"\\\n]|\\.)*")+'
CALL = re.compile(rf"(?:\b\w+::)*\b(tr|trn|QT_TR_NOOP|QT_TR_N_NOOP)\(({LITERAL})")
IN_ONE_CONTEXT = {
    "tr": 'QCoreApplication::translate("attention", {}',
    # lupdate 6.4 never returns from some expressions for a count, so it is not shown the count.
    "trn": 'QT_TRANSLATE_N_NOOP("attention", {}), counted(0',
    "QT_TR_NOOP": 'QT_TRANSLATE_NOOP("attention", {}',
    "QT_TR_N_NOOP": 'QT_TRANSLATE_N_NOOP("attention", {}',
}
FORMS = re.compile(r"\{([^{|}]*)\|([^{|}]*)\}")


def copy_in_one_context(source: Path, copy: Path) -> list[str]:
    """Spells out each call's context, which lupdate would guess from the class around it."""
    code = source.read_text(encoding="utf-8")
    problems = []
    for call in CALL.finditer(code):
        counted = call[1] in ("trn", "QT_TR_N_NOOP")
        text = re.sub(r'"\s+"', "", call[2])
        line = code.count("\n", 0, call.start()) + 1
        place = f"{source.relative_to(ROOT)}:{line}"
        if counted and (not FORMS.search(text) or re.search("[{}]", FORMS.sub("", text))):
            problems.append(f"{place}: give the English forms, as in %n {{row|rows}}")
        elif not counted and "%n" in text:
            problems.append(f"{place}: text with %n needs trn() and English forms")
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(CALL.sub(lambda c: IN_ONE_CONTEXT[c[1]].format(c[2]), code), encoding="utf-8")
    return problems


def of_program(scratch: Path) -> tuple[Messages, list[str]]:
    """Its messages in the order of the sources, and what is wrong with those."""
    copies, problems = scratch / "sources", []
    for folder in ("app", "core", "ui"):
        for source in sorted((ROOT / folder).rglob("*")):
            if source.suffix in (".cpp", ".h"):
                problems += copy_in_one_context(source, copies / source.relative_to(ROOT))
    found = copies / "found.ts"
    warnings = files.run("lupdate", "-silent", "-locations", "absolute", copies, "-ts", found)
    # It need not understand classes, since every context is spelled out.
    problems += [
        each.replace(f"{copies}/", "") for each in warnings if "qualified class" not in each
    ]
    messages = files.read(found)[1]
    for context in {key.context for key in messages} - {"attention"}:
        problems.append(f"the context {context} is never looked up; use tr()")
    return dict(sorted(messages.items(), key=lambda item: item[1].place)), problems


def of_page() -> Messages:
    """What the web page says before the program has started, or if it cannot."""
    messages = {}
    for source in sorted((ROOT / "ports/web").glob("*.[jp][sy]")):
        code = re.sub(r'"\s*\+?\s*\n\s*"', "", source.read_text(encoding="utf-8"))
        for text in re.findall(r'\btr\(\s*"([^"]+)"', code):
            messages[Key("page", text)] = Message(place="ports/web")
    return messages
