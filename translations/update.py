"""Brings patterns.txt and the catalogues up to date with the source. With --check, only says what is wrong."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from english_text import Found, is_prose, texts_in

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
SOURCES = ("app/gui", "core", "ui")
LUPDATE = Path(sys.prefix) / "lib/qt6/bin/lupdate"
PLACEHOLDER = re.compile(r"%([LTNPS]?)([1-9])")
ORIGIN = "Model-translated. No pathologist has checked it."
USES = ("text", "name", "place", "stock", "skip")


class Entry(NamedTuple):
    """A line of patterns.txt. A use that ends in + was written by hand, for text that the code puts together."""

    use: str
    pattern: str

    def untyped(self) -> str:
        return PLACEHOLDER.sub(r"%\2", self.pattern)


def source_files(root: Path) -> list[Path]:
    return sorted(file for folder in SOURCES for file in (root / folder).rglob("*") if file.suffix in (".cpp", ".h"))


def guessed_kind(code: str) -> str:
    if re.search(r"\bplace|\borigin\b|listed\(", code):
        return "P"
    if re.search(r"what\(\)|reason|counted\(|format|\"", code):
        return "T"
    return "L" if re.search(r"size\(\)$|\.value$|^(max|most|least)|[-+*/]\d", code) else ""


def guessed(found: Found) -> Entry:
    kinds = [guessed_kind(code) for code in found.arguments] + [""] * 9
    return Entry("text", PLACEHOLDER.sub(lambda each: f"%{kinds[int(each[2]) - 1]}{each[2]}", found.pattern))


def read_entries(file: Path) -> set[Entry]:
    entries = {Entry(*line.split(" ", 1)) for line in file.read_text(encoding="utf-8").splitlines()}
    for entry in entries:
        if entry.use.removesuffix("+") not in USES:
            sys.exit(f"{file}: a line starts with one of {', '.join(USES)}, not with {entry.use}")
    return entries


def current_entries(listed: set[Entry], files: list[Path]) -> set[Entry]:
    found = {text.pattern: text for file in files for text in texts_in(file)}
    kept = {entry for entry in listed if entry.use.endswith("+") or entry.untyped() in found}
    known = {entry.untyped() for entry in kept}
    return kept | {guessed(text) for text in found.values() if is_prose(text.pattern) and text.pattern not in known}


def run_lupdate(entries: set[Entry], root: Path, catalogues: list[Path], scratch: Path) -> list[str]:
    """Returns its warnings, each of which is a text that would not be translated."""
    literals = sorted(re.sub(r'["\\]', r"\\\g<0>", entry.pattern) for entry in entries if entry.use != "skip")
    marked = scratch / "patterns.cpp"
    marked.write_text("".join(f'QT_TRANSLATE_NOOP("Patterns", "{text}");\n' for text in literals), encoding="utf-8")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-sort-messages", "-I", str(root)]
    command: list[str | Path] = [LUPDATE, *options, *source_files(root), marked, "-ts", *catalogues]
    ran = subprocess.run(command, check=True, capture_output=True, text=True)
    return [line for line in ran.stderr.splitlines() if "lacks Q_OBJECT" in line or "context" in line]


def messages_of(catalogue: Path) -> dict[tuple[str, str], str]:
    """By context and source. An unfinished translation is empty."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): (
            "" if message.find("translation[@type]") is not None else message.findtext("translation", "")
        )
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def faults_of(catalogue: Path, updated: Path) -> list[str]:
    has, needs = messages_of(catalogue), messages_of(updated)
    faults = [f"obsolete: {source}" for _, source in has.keys() - needs.keys()]
    for key in needs:
        if not has.get(key):
            faults.append(f"{'unfinished' if key in has else 'missing'}: {key[1]}")
        elif set(PLACEHOLDER.findall(key[1])) != set(PLACEHOLDER.findall(has[key])):
            faults.append(f"other placeholders: {key[1]}")
    return [f"{catalogue.name}: {fault}" for fault in sorted(faults)]


def check(root: Path, scratch: Path) -> list[str]:
    folder = root / FOLDER.name
    listed = read_entries(folder / "patterns.txt")
    current = current_entries(listed, source_files(root))
    faults = [f"patterns.txt: missing: {entry.pattern}" for entry in sorted(current - listed)]
    faults += [f"patterns.txt: obsolete: {entry.pattern}" for entry in sorted(listed - current)]
    catalogues = sorted(folder.glob("*.ts"))
    copies = [Path(shutil.copy(catalogue, scratch)) for catalogue in catalogues]
    faults += run_lupdate(listed, root, copies, scratch)
    return faults + [fault for pair in zip(catalogues, copies, strict=True) for fault in faults_of(*pair)]


def update(root: Path, scratch: Path) -> None:
    folder = root / FOLDER.name
    entries = current_entries(read_entries(folder / "patterns.txt"), source_files(root))
    lines = (f"{use} {pattern}\n" for use, pattern in sorted(entries))
    (folder / "patterns.txt").write_text("".join(lines), encoding="utf-8")
    catalogues = sorted(folder.glob("*.ts"))
    run_lupdate(entries, root, catalogues, scratch)
    for catalogue in catalogues:
        # lupdate drops comments.
        text = catalogue.read_text(encoding="utf-8")
        catalogue.write_text(text.replace("<TS ", f"<!-- {ORIGIN} -->\n<TS ", 1), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--root", type=Path, default=ROOT, help="another checkout")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not arguments.check:
            update(arguments.root, Path(scratch))
        faults = check(arguments.root, Path(scratch))
    if faults:
        sys.exit("\n".join([*faults, "Run `./run translate`, and translate what it adds: see docs/languages.md."]))


if __name__ == "__main__":
    main()
