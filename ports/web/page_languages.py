"""What a web page carries for each language: a catalogue, and a font if Inter lacks its letters."""

import html
import io
import subprocess
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TRANSLATIONS = Path(__file__).resolve().parents[2] / "translations"
LCONVERT = "/usr/lib/qt6/bin/lconvert"
QT_CATALOGUES = Path("/usr/share/qt6/translations")
# Buttons, the menus of text fields, and the names of keys. A page shows no other text of Qt's.
QT_CONTEXTS = {"QPlatformTheme", "QMessageBox", "QLineEdit", "QWidgetTextControl", "QShortcut"}
CJK_FONTS = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
CJK_FACES = {"ja": 0, "ko": 1, "zh": 2}


class Language:
    def __init__(self, path: Path) -> None:
        self.code = path.stem
        self.catalogue = ET.parse(path).getroot()

    def page_words(self) -> dict[str, str]:
        messages = self.catalogue.findall("context[name='page']/message")
        return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}

    def tr(self, text: str) -> str:
        return self.page_words().get(text) or text

    def files(self) -> Iterator[tuple[str, bytes]]:
        whole = ET.Element("TS", self.catalogue.attrib)
        whole.extend([*self.catalogue, *self.contexts_of_qt()])
        with tempfile.TemporaryDirectory() as folder:
            source, compiled = Path(folder, "whole.ts"), Path(folder, "whole.qm")
            ET.ElementTree(whole).write(source, encoding="utf-8")
            command = [
                LCONVERT,
                "-no-obsolete",
                "-no-untranslated",
                "-o",
                str(compiled),
                str(source),
            ]
            subprocess.run(command, check=True)
            yield f"{self.code}.qm", compiled.read_bytes()
        if self.code in CJK_FACES:
            text = "".join("".join(each.itertext()) for each in whole.iter("translation"))
            yield f"{self.code}.otf", font_for(text, CJK_FACES[self.code])

    def contexts_of_qt(self) -> list[ET.Element]:
        for name in self.code, self.catalogue.get("language"):
            if (path := QT_CATALOGUES / f"qtbase_{name}.qm").exists():
                text = subprocess.check_output([LCONVERT, "-of", "ts", str(path)])
                found = ET.fromstring(text).iter("context")
                return [context for context in found if context.findtext("name") in QT_CONTEXTS]
        return []


def font_for(text: str, face: int) -> bytes:
    """Under a name of its own, so that the whole font can be added beside it."""
    font = TTFont(CJK_FONTS, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(
        layout_features=[], hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 13]
    )
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[ord(letter) for letter in text if ord(letter) >= 0x2E80])
    cutter.subset(font)
    for name in font["name"].names:
        if name.nameID == 1:
            name.string = "Page Letters"
    saved = io.BytesIO()
    font.save(saved)
    return saved.getvalue()


def tr(text: str) -> str:
    """Marks a text for scripts/translations."""
    return text


def noscript(languages: list[Language]) -> str:
    """Without a script, no language can be chosen."""
    text = tr(
        "This page needs JavaScript. Turn it on, or download the file and open it in a browser."
    )
    texts = {text: "en"} | {each.tr(text): each.code for each in languages if each.tr(text) != text}
    return "".join(f'<p lang="{code}">{html.escape(words)}</p>' for words, code in texts.items())
