"""Gathers the licence of each package that an installed folder holds a part of."""

import json
import shutil
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

COMPILED_IN = ("cli11", "eigen", "libboost-headers", "nlohmann_json")
# Packages whose licence text comes in another package.
TEXT_IN = {"libfreetype6": "freetype"}
PUBLIC_DOMAIN = "blessing"

INTRODUCTION = """\
# Third-party software

ImmunoSlide is under the GNU General Public License, version 3 (../share/LICENSE). It comes with parts of the packages
below, each under its own licence, whose text is in the folder of the same name. They are conda-forge's builds, except
openslide-bin, which is the OpenSlide project's. In some, the path of the folder they were built in has been replaced.
Each library is a separate file in ../lib, and you may replace it with another build.

| Package | Version and build | Licence | Source |
| --- | --- | --- | --- |
"""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    source: str
    files: frozenset[Path]
    #: By the name that each gets in the package's folder of licences.
    texts: dict[Path, Path]


def conda_package(environment: Path, record_file: Path) -> Package:
    record = json.loads(record_file.read_text())
    info = Path(record["extracted_package_dir"]) / "info"
    if not info.is_dir():
        sys.exit(f"{info} is gone from the package cache, and its licence with it. Remove {environment} and run again.")
    about = json.loads((info / "about.json").read_text())
    texts = {text.relative_to(info / "licenses"): text for text in (info / "licenses").rglob("*") if text.is_file()}
    for file in map(Path, record["files"]):
        if file.is_relative_to("share/licenses"):
            texts[file.relative_to("share/licenses")] = environment / file
    return Package(
        name=record["name"],
        version=f"{record['version']} {record['build']}",
        licence=record.get("license", ""),
        source=about.get("dev_url") or about.get("home", ""),
        files=frozenset(map(Path, record["files"])),
        texts=texts,
    )


def openslide_package() -> Package:
    wheel = metadata.distribution("openslide-bin")
    files = wheel.files or []
    return Package(
        name=wheel.name,
        version=wheel.version,
        licence=wheel.metadata["License-Expression"],
        source="https://github.com/openslide/openslide-bin",
        files=frozenset(Path("lib", file.name) for file in files),
        texts={Path(*file.parts[-2:]): Path(file.locate()) for file in files if "licenses" in file.parts},
    )


def write_licences(environment: Path, files: list[Path], folder: Path) -> list[Path]:
    """`files` are relative to the environment. Returns the files that it wrote, or exits if a licence is unknown."""
    packages = {"openslide": openslide_package()}
    for record in sorted((environment / "conda-meta").glob("*.json")):
        package = conda_package(environment, record)
        packages.setdefault(package.name, package)

    used = set(COMPILED_IN)
    for file in files:
        owners = {name for name, package in packages.items() if file in package.files}
        if not owners:
            sys.exit(f"{file} belongs to no package in {environment}, so its licence is unknown.")
        used |= owners

    written, rows = [], []
    for name in sorted(used):
        package, texts = packages[name], packages[TEXT_IN.get(name, name)].texts
        if not texts and package.licence != PUBLIC_DOMAIN:
            sys.exit(f"The package {name} has no licence text. Name the package that has it in {__file__}.")
        for place, text in texts.items():
            copy = folder / package.name / place
            copy.parent.mkdir(parents=True, exist_ok=True)
            written.append(shutil.copyfile(text, copy))
        rows.append(f"| {package.name} | {package.version} | {package.licence} | {package.source} |\n")
    (folder / "README.md").write_text(INTRODUCTION + "".join(rows))
    return [*written, folder / "README.md"]
