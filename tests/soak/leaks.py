"""Looks through a file, and all that is compressed in it, for what tiny_slides.py plants."""

import re
import struct
import zlib
from pathlib import Path

from tiny_slides import LABEL_COLOR, LABEL_SIZE, MACRO_SIZE, PATIENT_NAME


def inflated(data: bytes) -> list[bytes]:
    """Every zlib stream, as in a PDF, a TIFF or a stored map."""
    streams = []
    for start in re.finditer(rb"\x78[\x01\x5e\x9c\xda]", data):
        try:
            streams.append(zlib.decompressobj().decompress(memoryview(data)[start.start() :]))
        except zlib.error:
            continue
    return streams


def png_pixels(data: bytes) -> bytes:
    """Of an 8-bit RGB or RGBA image."""
    width, _, bits, kind = struct.unpack_from(">IIBB", data, 16)
    assert bits == 8 and kind in (2, 6)
    step, packed, at = (3 if kind == 2 else 4), b"", 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + length] if name == b"IDAT" else b""
        at += 12 + length
    filtered, pixels, above = zlib.decompress(packed), bytearray(), bytearray((width + 1) * step)
    for at in range(0, len(filtered), width * step + 1):
        method, row = filtered[at], bytearray(step) + filtered[at + 1 : at + 1 + width * step]
        for x in range(step, len(row) if method else 0):
            a, b, c = row[x - step], above[x], above[x - step]
            nearest = min((abs(b - c), 0, a), (abs(a - c), 1, b), (abs(a + b - 2 * c), 2, c))[2] if method == 4 else 0
            row[x] = (row[x] + (0, a, b, (a + b) // 2, nearest)[method]) % 256
        pixels += row[step:]
        above = row
    return bytes(pixels)


def leaks_in(data: bytes) -> set[str]:
    found = set()
    word, letter = PATIENT_NAME.split()
    for part in [data, *inflated(data), *([png_pixels(data)] if data.startswith(b"\x89PNG") else [])]:
        if any(word.encode(encoding) in part for encoding in ("utf-8", "utf-16-le", "utf-16-be")):
            found.add("name")
        # A PDF's text is glyph numbers, but it lists the letter of each.
        if b"beginbfrange" in part and b"<%04X>" % ord(letter) in part.upper():
            found.add("name")
        if LABEL_COLOR * 8 in part or (LABEL_COLOR + b"\xff") * 8 in part:
            found.add("image")
        if any(re.search(rb"/Width %d\s+/Height %d\b" % size, part) for size in (LABEL_SIZE, MACRO_SIZE)):
            found.add("image")
    return found


def leaks_under(folder: Path) -> dict[str, set[str]]:
    files = {str(file.relative_to(folder)): leaks_in(file.read_bytes()) for file in folder.rglob("*") if file.is_file()}
    return {name: found for name, found in files.items() if found}
