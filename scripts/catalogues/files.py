"""Qt Linguist files, and Qt's tools for them."""

import hashlib
import os
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "translations"


class Key(NamedTuple):
    context: str
    source: str
    sense: str = ""

    def tag(self) -> str:
        """Names a message in a batch, however the others change."""
        return hashlib.sha256("\0".join(self).encode()).hexdigest()[:7]


@dataclass
class Message:
    counted: bool = False
    note: str = ""
    place: str = ""  # Never stored, since it changes with every edit.
    forms: list[str] = field(default_factory=list)  # One, or one for each plural form.


Messages = dict[Key, Message]


def run(tool: str, *arguments: str | Path) -> list[str]:
    """Runs one of Qt's tools, and returns its warnings."""
    program = shutil.which(tool, path=os.pathsep.join(["/usr/lib/qt6/bin", *os.get_exec_path()]))
    if not program:
        sys.exit(f"{tool} is missing; install qt6-l10n-tools")
    done = subprocess.run([program, *arguments], capture_output=True, text=True)
    return done.stderr.splitlines() or ([f"{tool} failed"] if done.returncode else [])


def read(path: Path) -> tuple[str, Messages]:
    """The file's locale and its messages."""
    try:
        root = ET.parse(path).getroot()
    except (OSError, ET.ParseError) as error:
        sys.exit(f"{path}: {error}")
    messages = {}
    for context in root.iter("context"):
        for entry in context.iter("message"):
            counted = entry.get("numerus") == "yes"
            parts = entry.findall("translation/numerusform" if counted else "translation")
            forms = [part.text or "" for part in parts]
            key = Key(
                context.findtext("name", ""),
                entry.findtext("source", ""),
                entry.findtext("comment", ""),
            )
            places = [(at.get("filename", ""), at.get("line")) for at in entry.iter("location")]
            messages[key] = Message(
                counted,
                entry.findtext("extracomment", ""),
                f"{places[0][0]}:{places[0][1]:0>5}" if places else "",
                forms if any(forms) else [],
            )
    return root.get("language", ""), messages


def write(path: Path, locale: str, messages: Messages, gone: Messages) -> None:
    """Sorted and without places, so that a change shows only itself."""
    root = ET.Element("TS", version="2.1", language=locale, sourcelanguage="en")
    contexts: dict[str, ET.Element] = {}
    for key, message in sorted((messages | gone).items(), key=lambda item: item[0]):
        if key.context not in contexts:
            contexts[key.context] = ET.SubElement(root, "context")
            ET.SubElement(contexts[key.context], "name").text = key.context
        entry = ET.SubElement(contexts[key.context], "message")
        for name, text in ("source", key.source), ("comment", key.sense):
            if text:
                ET.SubElement(entry, name).text = text
        if message.note:
            ET.SubElement(entry, "extracomment").text = message.note
        translation = ET.SubElement(entry, "translation")
        if key in gone or not message.forms:
            translation.set("type", "vanished" if key in gone else "unfinished")
        if message.counted:
            entry.set("numerus", "yes")
            for form in message.forms or [""]:
                ET.SubElement(translation, "numerusform").text = form
        else:
            translation.text = "".join(message.forms)
    ET.indent(root, " ")
    body = ET.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8")


def plural_forms(locale: str, scratch: Path) -> int:
    """How many Qt expects, which lupdate shows by leaving room for each."""
    source, catalogue = scratch / "plural.cpp", scratch / f"plural-{locale}.ts"
    source.write_text('auto text = QT_TRANSLATE_N_NOOP("c", "%n");\n')
    run("lupdate", "-silent", source, "-target-language", locale, "-ts", catalogue)
    return len(ET.parse(catalogue).findall(".//numerusform"))
