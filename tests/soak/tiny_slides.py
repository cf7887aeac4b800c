"""Tiny synthetic Aperio slides. Each has a label, a macro image and a vendor property that name its patient."""

import json
import math
import random
import struct
import zlib
from pathlib import Path

TILE = 256
# Its last letter is in no text of ours, so it can be found even among a PDF's glyphs.
PATIENT_NAME = "Zyxwv Ж"
LABEL_COLOR = bytes([0, 255, 0])
LABEL_SIZE, MACRO_SIZE = (97, 53), (211, 67)

Tags = dict[int, list[int] | bytes]


def paint(side: int, seed: int, brown_share: float, nuclei_per_tile: int) -> bytearray:
    """Tissue with a margin of glass. It is H&E, or IHC with brown membranes in its left `brown_share`."""
    dice = random.Random(seed)
    margin = side // 12
    pixels = bytearray(bytes([244, 243, 245]) * side * side)

    def fill(y: int, left: int, right: int, color: bytes) -> None:
        pixels[3 * (y * side + left) : 3 * (y * side + right)] = color * (right - left)

    def disc(x: int, y: int, radius: int, color: bytes) -> None:
        for down in range(-radius, radius + 1):
            half = math.isqrt(radius * radius - down * down)
            fill(y + down, x - half, x + half + 1, color)

    for y in range(margin, side - margin):
        fill(y, margin, side - margin, bytes([196, 198, 216] if brown_share else [222, 176, 206]))
    for _ in range(nuclei_per_tile * (side // TILE) ** 2):
        # Of all its methods, Python promises the same numbers in later versions only for random().
        x, y = (margin + 16 + int(dice.random() * (side - 2 * margin - 32)) for _ in range(2))
        if x < brown_share * side:
            disc(x, y, 15, bytes([140, 90, 50]))
            disc(x, y, 12, bytes([205, 200, 206]))
        disc(x, y, 6 + int(dice.random() * 3), bytes([80, 60, 140 + int(dice.random() * 20)]))
    return pixels


def append_image(file: bytearray, link: int, size: tuple[int, int], pieces: list[bytes], tags: Tags) -> int:
    """Adds a directory, which the four bytes at `link` then lead to. Returns the place of its own link."""
    offsets, counts = [], []
    for piece in pieces:
        packed = zlib.compress(piece, 1)
        offsets.append(len(file))
        counts.append(len(packed))
        file += packed
    layout: Tags = {324: offsets, 325: counts} if 322 in tags else {273: offsets, 278: [size[1]], 279: counts}
    tags = tags | layout | {256: [size[0]], 257: [size[1]], 258: [8, 8, 8], 259: [8], 262: [2], 277: [3], 284: [1]}
    entries = b""
    for tag, value in sorted(tags.items()):
        data = value if isinstance(value, bytes) else struct.pack(f"<{len(value)}I", *value)
        if len(data) > 4:
            file += bytes(len(file) % 2) + data
            data = struct.pack("<I", len(file) - len(data))
        entries += struct.pack("<HHI4s", tag, 2 if isinstance(value, bytes) else 4, len(value), data)
    file += bytes(len(file) % 2)
    struct.pack_into("<I", file, link, len(file))
    file += struct.pack("<H", len(tags)) + entries + bytes(4)
    return len(file) - 4


def write_slide(path: Path, seed: int, side: int = 512, brown_share: float = 0, nuclei_per_tile: int = 40) -> Path:
    pixels = paint(side, seed, brown_share, nuclei_per_tile)
    tiles = [
        b"".join(pixels[3 * (y * side + left) : 3 * (y * side + left + TILE)] for y in range(top, top + TILE))
        for top in range(0, side, TILE)
        for left in range(0, side, TILE)
    ]
    about = f"Aperio Image Library\nImmunoSlide synthetic slide|MPP = 0.5|Patient = {PATIENT_NAME}\0".encode()
    file = bytearray(b"II*\0\0\0\0\0")
    link = append_image(file, 4, (side, side), tiles, {270: about, 315: about, 322: [TILE], 323: [TILE]})
    for name, kind, size in ("thumbnail", 0, (8, 8)), ("label", 1, LABEL_SIZE), ("macro", 9, MACRO_SIZE):
        about = f"Aperio Image Library\n{name} {size[0]}x{size[1]} {PATIENT_NAME}\0".encode()
        link = append_image(file, link, size, [LABEL_COLOR * size[0] * size[1]], {254: [kind], 270: about})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(file)
    return path


def write_boxes(path: Path, boxes: list[tuple[str, float, float, float, float]]) -> Path:
    """GeoJSON with a rectangle for each class, left, top, right and bottom."""
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Polygon", "coordinates": [[[x, y], [x2, y], [x2, y2], [x, y2], [x, y]]]},
            "properties": {"classification": {"name": name}},
        }
        for name, x, y, x2, y2 in boxes
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def write_tps_table(folder: Path) -> Path:
    """Two outlined slides, and the table that `train tps` reads."""
    write_boxes(folder / "regions.geojson", [("TC+", 50, 50, 250, 460), ("TC-", 262, 50, 460, 460)])
    for number in 0, 1:
        write_slide(folder / f"ihc{number}.svs", number, brown_share=0.5)
    (folder / "tps.csv").write_text(
        "patient,slide,annotations\nA,ihc0.svs,regions.geojson\nB,ihc1.svs,regions.geojson\n"
    )
    return folder / "tps.csv"


def write_aipco_table(folder: Path) -> Path:
    """A cohort whose responders have more nuclei."""
    rows = ["patient,slide,role,response,os_months,os_event"]
    for number, role in enumerate(["train"] * 12 + ["cutoff"] * 4 + ["test"] * 4):
        responds = number % 2
        write_slide(folder / f"he{number}.svs", number, nuclei_per_tile=30 + number + 150 * responds)
        rows.append(f"P{number},he{number}.svs,{role},{'PR' if responds else 'PD'},{3 + number + 30 * responds},1")
    (folder / "aipco.csv").write_text("\n".join(rows) + "\n")
    return folder / "aipco.csv"
