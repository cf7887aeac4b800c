"""Makes an installed folder independent of the environment it came from, and adds the licences and the list of files.

Usage: finish_bundle.py ENVIRONMENT FOLDER LIST, where LIST names each file that was installed in FOLDER.
"""

import os
import sys
from pathlib import Path

from licences import write_licences


def pointing_at_system(binary: bytes, environment: bytes) -> bytes:
    """Conda writes its own folder into libraries, as the place of font settings, keyboard maps and TLS settings.

    On the target, that folder is missing or belongs to someone else, so they get the system's places instead. Extra
    slashes keep each string's length, and with it every offset.
    """
    for top in (b"/etc", b"/var"):
        binary = binary.replace(environment + top, b"/" * len(environment) + top)
    return binary.replace(environment, b"/usr".ljust(len(environment), b"/"))


def main() -> None:
    environment, folder, listing = map(Path, sys.argv[1:])
    files = sorted({Path(line) for line in listing.read_text().splitlines()})
    for file in files:
        if file.relative_to(folder).parts[0] in ("bin", "lib") and not file.is_symlink():
            binary = file.read_bytes()
            if os.fsencode(environment) in binary:
                file.write_bytes(pointing_at_system(binary, os.fsencode(environment)))

    borrowed = [file.relative_to(folder) for file in files if file.is_relative_to(folder / "lib")]
    borrowed += [file.relative_to(folder / "share") for file in files if file.is_relative_to(folder / "share/fonts")]
    files += write_licences(environment, borrowed, folder / "licences")
    (folder / "installed-files.txt").write_text("".join(f"{file.relative_to(folder)}\n" for file in files))


if __name__ == "__main__":
    main()
