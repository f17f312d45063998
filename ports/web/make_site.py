"""Write the browser version: make_site.py BUILD_FOLDER UNPACKER SITE_FOLDER.

The whole program is in index.html, which is also the player that Share fills in. The folder
fonts/ is asked only for letters that the program's own fonts lack.
"""

import base64
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from fontTools.ttLib import TTFont
from page_languages import TRANSLATIONS, Language, noscript

HERE = Path(__file__).resolve().parent
FONTS = Path("/usr/share/fonts")
SCRIPTS = ("page.js", "input.js", "touch.js", "outline.js", "loader.js")
PART_BYTES = 256 * 1024
MOST_BYTES = 8_000_000

# Printable, so that nothing on the way alters them, and without "<", which could end the element.
LETTERS = [chr(code) for code in range(35, 127) if chr(code) != "<"]
PAIRS = [high + low for high in LETTERS for low in LETTERS]


def base91(data: bytes) -> str:
    """Two letters for every 13 bits."""
    pairs = []
    for start in range(0, len(data), 13):
        bits = int.from_bytes(data[start : start + 13].ljust(13, b"\0"), "big")
        pairs += [PAIRS[bits >> shift & 8191] for shift in range(91, -1, -13)]
    return "".join(pairs)


def element(data: bytes, taker: str) -> str:
    """Hands the bytes to that function of loader.js."""
    return (
        f'<script type="text/plain">{base91(data)}</script>'
        f"<script>if (window.supported) {taker}(bytesAbove({len(data)}));</script>"
    )


def zstd(data: bytes) -> bytes:
    command = ["zstd", "--ultra", "-22", f"--stream-size={len(data)}"]
    return subprocess.run(command, input=data, check=True, capture_output=True).stdout


def language_element(language: Language) -> str:
    """Share takes out those that a page does not need."""
    files = [element(zstd(data), f'fileTaker("{name}")') for name, data in language.files()]
    return f'<div class="language" lang="{language.code}">{"".join(files)}</div>'


def page(build: Path, unpacker: Path) -> bytes:
    icon = (HERE.parent.parent / "resources/icons/attention-table.svg").read_bytes()
    runtime = (build / "bin/attention-table.js").read_bytes()
    program = runtime + (build / "bin/attention-table.wasm").read_bytes()
    packed = zstd(program)
    parts = [
        element(packed[start : start + PART_BYTES], "takePart")
        for start in range(0, len(packed), PART_BYTES)
    ]
    languages = [Language(path) for path in sorted(TRANSLATIONS.glob("*.ts"))]
    words = {language.code: language.page_words() for language in languages}
    fillings = {
        "codes": " ".join(["en", *words]),
        "words": json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
        "noscript": noscript(languages),
        "languages": "\n".join(map(language_element, languages)),
        "icon": "data:image/svg+xml;base64," + base64.b64encode(icon).decode(),
        "parts": str(len(parts)),
        "support": (HERE / "support.js").read_text(encoding="utf-8"),
        "scripts": "\n".join((HERE / name).read_text(encoding="utf-8") for name in SCRIPTS),
        "program": "\n".join([element(unpacker.read_bytes(), "takeUnpacker"), *parts]),
        "runtime": str(len(runtime)),
    }
    if re.search("</script|<!--", fillings["scripts"], re.I):
        sys.exit("A script holds text that would end its element.")
    template = (HERE / "index.html").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda found: fillings[found[1]], template).encode()


def ranges_of(font: TTFont) -> list[list[int]]:
    ranges: list[list[int]] = []
    for character in sorted(font.getBestCmap()):
        if ranges and ranges[-1][1] == character - 1:
            ranges[-1][1] = character
        else:
            ranges.append([character, character])
    return ranges


def write_fonts(folder: Path) -> None:
    """The page takes the first font that has a letter, so the small ones come first."""
    folder.mkdir(parents=True, exist_ok=True)
    sans = sorted(FONTS.glob("truetype/noto/NotoSans*-Regular.ttf"), key=lambda p: p.stat().st_size)
    symbols = [path for path in sans if re.search("Symbols|Math", path.name)]
    paths = [path for path in sans if path not in symbols]
    paths += [FONTS / "truetype/noto/NotoSerifTibetan-Regular.ttf"]
    paths += [FONTS / "truetype/noto/NotoColorEmoji.ttf", *symbols]
    paths += [FONTS / "opentype/noto/NotoSansCJK-Regular.ttc"]
    index = []
    for path in paths:
        font = TTFont(path, fontNumber=0, lazy=True, recalcTimestamp=False)
        name = path.name.replace(".ttc", ".otf")
        font.save(folder / name)
        index.append({"file": name, "ranges": ranges_of(font)})
    (folder / "index.json").write_text(json.dumps(index, separators=(",", ":")))


def main() -> None:
    build, unpacker, site = map(Path, sys.argv[1:])
    if not (site / "fonts/index.json").exists():
        write_fonts(site / "fonts")
    shutil.copy(build / "LICENCES.txt", site)
    index = site / "index.html"
    sources = [
        *HERE.iterdir(),
        *TRANSLATIONS.iterdir(),
        unpacker,
        build / "bin/attention-table.wasm",
    ]
    if not index.exists() or any(path.stat().st_mtime > index.stat().st_mtime for path in sources):
        content = page(build, unpacker)
        if len(content) > MOST_BYTES:
            sys.exit(f"The page would have {len(content)} bytes, and the limit is {MOST_BYTES}.")
        index.write_bytes(content)
    print(f"{index}: {index.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
