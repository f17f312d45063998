"""Check that no include points up the order of the folders, and that no folder grows too large."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_UNITS = 22

# Lowest first; docs/architecture.md says what each holds.
ORDER = """
    core/kernels core/base core/scene core/scene/checks
    core/ops core/ops/block core/ops/words core/graph core/teach core/lesson
    core/io/files core/io/scene core/io/arrays core/io/tables core/io/homework
    core/model/tokenizers core/model/families core/model core/model/hub
    ui/render/paint ui/render/draw ui/render/figures
    ui/render/figures/flow ui/render/figures/learning ui/render/figures/layer ui/render/figures/model
    ui/render/export
    ui/state ui/platform ui/controls ui/canvas ui/inputs ui/workspace
    ui/import ui/export ui/models ui/presenter ui/lessons ui/shell ui/browser
    app app/commands
""".split()


def problems_in(source: Path) -> list[str]:
    name = source.relative_to(ROOT)
    if name.parent.as_posix() not in ORDER:
        return [f"{name}: its folder has no place in the order"]
    allowed = ORDER[: ORDER.index(name.parent.as_posix()) + 1]
    includes = re.findall(r'^#include "(.+)/(.+)"', source.read_text(), re.M)
    return [f"{name}: includes {up}/{file}" for up, file in includes if up not in allowed]


def main() -> int:
    problems = []
    for top in ("core", "ui", "app"):
        for source in sorted((ROOT / top).rglob("*")):
            if source.suffix in (".cpp", ".h"):
                problems += problems_in(source)
    for folder in ORDER:
        units = {file.stem for file in (ROOT / folder).iterdir() if file.suffix in (".cpp", ".h")}
        if len(units) > MOST_UNITS:
            problems.append(f"{folder}: {len(units)} units; split it by subject")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
