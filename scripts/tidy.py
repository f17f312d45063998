"""Run clang-tidy on many sources at once: tidy.py BUILD_FOLDER FILES.

Nearly all of clang-tidy's time goes to Qt's and the standard library's headers, so sources that
share a precompiled header are checked together as one translation unit. Sources whose private
names clash go to different units. A header is checked through the sources that include it.
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JOBS = 2
MOST_SOURCES = 40
ENTRY_POINTS = ("main", "LLVMFuzzerTestOneInput")
ANONYMOUS_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\} // namespace$", re.M | re.S)
DECLARED_NAME = re.compile(r"^(?=[\w\[])[^\n(={]*?(\w+)(?:\[\w*\])?(?:\(| ?\{| =| : |;)", re.M)
FURTHER_CONSTANT = re.compile(r", (\w+) = ")
COMPILE_ERROR = re.compile(r"^(.+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.M)


@dataclass
class Source:
    path: Path
    flags: list[str]
    precompiled: str
    private_names: set[str]


def read_source(path: Path, command: str) -> Source:
    """Keeps the flags that clang needs; g++'s precompiled header would stop it."""
    words = shlex.split(command)
    flags, precompiled = [], ""
    for word, following in zip(words, words[1:]):
        if word == "-include":
            precompiled = following
        elif word == "-isystem":
            flags.append(word + following)
        elif word.startswith(("-D", "-I", "-std=", "-fPIC")):
            flags.append(word)
    private = "".join(ANONYMOUS_NAMESPACE.findall(path.read_text(encoding="utf-8")))
    constants = "".join(re.findall(r"^constexpr .*", private, re.M))
    names = DECLARED_NAME.findall(private) + FURTHER_CONSTANT.findall(constants)
    return Source(path, flags, precompiled, set(names))


def group(sources: list[Source]) -> list[list[Source]]:
    units: list[list[Source]] = []
    for source in sources:
        for unit in units:
            if (
                len(unit) < MOST_SOURCES
                and unit[0].precompiled == source.precompiled
                and not any(source.private_names & other.private_names for other in unit)
            ):
                unit.append(source)
                break
        else:
            units.append([source])
    return sorted(units, key=len, reverse=True)


def unit_text(unit: list[Source]) -> str:
    lines = []
    if unit[0].precompiled:
        shared = Path(unit[0].precompiled).read_text(encoding="utf-8").splitlines()
        lines += [line for line in shared if line.startswith("#include")]
    for number, source in enumerate(unit):
        lines += [f"#define {name} {name}{number}" for name in ENTRY_POINTS]
        lines.append(f'#include "{source.path}" // NOLINT(bugprone-suspicious-include)')
        lines += [f"#undef {name}" for name in ENTRY_POINTS]
    return "\n".join(lines) + "\n"


def check(unit: list[Source]) -> list[str]:
    """What clang-tidy has against the unit; nothing if it passes."""
    flags = dict.fromkeys(flag for source in unit for flag in source.flags)
    ours = f"^{re.escape(str(ROOT))}/(app|core|ui|tests)/"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "unit.cpp")
        path.write_text(unit_text(unit), encoding="utf-8")
        options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}"]
        command = ["clang-tidy-16", *options, str(path), "--", "-w", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return []
    broken = set(COMPILE_ERROR.findall(result.stdout))
    if not broken or len(unit) == 1:
        return [result.stdout or result.stderr]
    # A clash that the names did not foretell. Part the sources it hit from the rest.
    apart = [source for source in unit if str(source.path) in broken]
    if len(apart) in (0, len(unit)):
        apart = unit[::2]
    return check(apart) + check([source for source in unit if source not in apart])


def generate_moc_files(build: Path, sources: list[Source]) -> None:
    targets = {
        target
        for source in sources
        if '.moc"' in source.path.read_text(encoding="utf-8")
        for target in re.findall(r"/([\w-]+_autogen)/include", " ".join(source.flags))
    }
    if targets:
        subprocess.run(["cmake", "--build", str(build), "--target", *sorted(targets)], check=True)


def main() -> int:
    build = Path(sys.argv[1])
    subprocess.run(["ninja", "--quiet", "-C", str(build), "build.ninja"], check=True)
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    paths = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    # These need Windows' headers, which only the cross-compiler has.
    paths = [path for path in paths if "windows" not in path.relative_to(ROOT).parts]
    findings = [f"{path}: no target builds it" for path in paths if path not in commands]
    sources = [read_source(path, commands[path]) for path in paths if path in commands]
    generate_moc_files(build, sources)
    units = group(sources)
    print(f"clang-tidy: {len(sources)} sources in {len(units)} units", flush=True)
    for finding in findings:
        print(finding)
    with ThreadPoolExecutor(JOBS) as pool:
        for found in pool.map(check, units):
            findings += found
            print(*found, sep="", end="", flush=True)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
