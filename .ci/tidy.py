"""Runs clang-tidy on a build's source files, or on those whose path holds one of the further arguments.

Clang cannot read GCC's precompiled headers, and parsing is most of its time, so it first makes its own.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# What only GCC knows, and levels that single files ask for and their precompiled header lacks.
DROPPED = {"-fpch-preprocess", "-Winvalid-pch", "-mno-direct-extern-access", "-Wno-subobject-linkage", "-O1", "-O3"}


def flags_and_header(command: str) -> tuple[list[str], str | None]:
    words = shlex.split(command)
    flags = [word for word in words[1 : words.index("-o")] if word not in DROPPED]
    flags += ["-isystem", f"{sys.prefix}/include"]
    if "-include" not in flags:
        return flags, None
    at = flags.index("-include")
    return flags[:at] + flags[at + 2 :], flags[at + 1]


def precompile(command: str) -> None:
    flags, header = flags_and_header(command)
    flags += ["-fpch-instantiate-templates", "-Wno-pragma-system-header-outside-header"]
    subprocess.run(["clang++-22", *flags, str(header), "-o", f"{header}.clang"], check=True)


def passes(entry: dict[str, str]) -> bool:
    flags, header = flags_and_header(entry["command"])
    flags += ["-include-pch", f"{header}.clang"] if header else []
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", entry["file"], "--", *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def sources_of(entry: dict[str, str], build: Path) -> list[str]:
    """Ours among the files that an entry compiles. A unity build's entry includes all of a target's."""
    file = Path(entry["file"])
    files = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [str(file)]
    return [source for source in files if build not in Path(source).parents]


def main() -> int:
    build, wanted = Path(sys.argv[1]).resolve(), re.compile("|".join(map(re.escape, sys.argv[2:])))
    entries = json.loads((build / "compile_commands.json").read_text())
    ours = [entry for entry in entries if any(map(wanted.search, sources_of(entry, build)))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(precompile, [entry["command"] for entry in entries if "c++-header" in entry["command"]]))
        return 0 if all(list(pool.map(passes, ours))) else 1


if __name__ == "__main__":
    sys.exit(main())
