"""Prepares the shipped detector's training patches, and measures it on the lung fields that were held out.

    recipe.py patches DATA OUT      DATA holds pcam/ and lung/; OUT gets tumor/ and other/
    recipe.py validate DATA CLI     CLI is immunoslide-cli

Needs NumPy and Pillow.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

WINDOW = 96
CELL = 32
MPP = 0.972
TUMOR, BACKGROUND = 0, 3
# The side of a 512 px AIPCO patch at 0.46 µm/px, rounded down to whole cells.
PATCH_CELLS = 7


def fields(data: Path, held_out: bool) -> list[tuple[Path, NDArray[np.uint8]]]:
    """Every fourth field is held out, and two more without tumour, which are scarce."""
    images = sorted((data / "lung" / "img").glob("*.png"))
    return [
        (image, np.asarray(Image.open(data / "lung" / "mask" / image.name)))
        for index, image in enumerate(images)
        if (index % 4 == 3 or image.stem in ("05", "30")) == held_out
    ]


def write_patches(data: Path, out: Path) -> None:
    for label in ("tumor", "other"):
        shutil.copytree(data / "pcam" / "train" / label, out / label, copy_function=shutil.copyfile)
        (out / label).chmod(0o755)
    for path, mask in fields(data, held_out=False):
        image = Image.open(path).convert("RGB")
        for y in range(0, image.height - WINDOW + 1, 24):
            for x in range(0, image.width - WINDOW + 1, 24):
                share = (mask[y + CELL : y + 2 * CELL, x + CELL : x + 2 * CELL] == TUMOR).mean()
                if share >= 0.6 or share <= 0.05:
                    name = f"{'tumor' if share >= 0.6 else 'other'}/lung-{path.stem}-{x}-{y}.png"
                    image.crop((x, y, x + WINDOW, y + WINDOW)).save(out / name)


def cell_map(cli: str, image: Path, shape: tuple[int, ...]) -> NDArray[np.float64]:
    with tempfile.TemporaryDirectory() as out:
        command = [cli, "tumor", str(image), "--mpp", str(MPP), "--out", out, "--json"]
        slide = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["slides"][0]
        cells = np.full((-(-shape[0] // CELL), -(-shape[1] // CELL)), np.nan)
        for x, y, _, _, probability in np.loadtxt(slide["cells"], delimiter=",", skiprows=1, ndmin=2):
            cells[int(y) // CELL, int(x) // CELL] = probability
    return cells


def auc(positive: NDArray[np.float64], negative: NDArray[np.float64]) -> float:
    ordered = np.sort(negative)
    below = np.searchsorted(ordered, positive, "left") + np.searchsorted(ordered, positive, "right")
    return float(below.mean() / 2 / len(negative))


def validate(data: Path, cli: str) -> None:
    positive, negative, free, tumorous = [], [], [], []
    for path, mask in fields(data, held_out=True):
        cells = cell_map(cli, path, mask.shape)
        pixels = np.kron(np.nan_to_num(cells), np.ones((CELL, CELL)))[: mask.shape[0], : mask.shape[1]]
        positive.append(pixels[mask == TUMOR])
        negative.append(pixels[(mask != TUMOR) & (mask != BACKGROUND)])
        for row in range(mask.shape[0] // CELL - PATCH_CELLS + 1):
            for column in range(mask.shape[1] // CELL - PATCH_CELLS + 1):
                patch = cells[row : row + PATCH_CELLS, column : column + PATCH_CELLS]
                truth = mask[row * CELL : (row + PATCH_CELLS) * CELL, column * CELL : (column + PATCH_CELLS) * CELL]
                called = float((patch[~np.isnan(patch)] >= 0.5).mean())
                if not (truth == TUMOR).any():
                    free.append(called)
                elif (truth == TUMOR).mean() >= 0.25:
                    tumorous.append(called)
    print(f"Per-pixel AUC: {auc(np.concatenate(positive), np.concatenate(negative)):.4f}")
    print(f"Patches without tumour: {len(free)}; with a quarter or more: {len(tumorous)}")
    for fraction in np.arange(0.05, 0.55, 0.05):
        passing = [np.mean(np.array(group) >= fraction) for group in (free, tumorous)]
        print(f"tumor_fraction {fraction:.2f}: {passing[0]:.1%} and {passing[1]:.1%} of them pass")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["patches", folder, target]:
            write_patches(Path(folder), Path(target))
        case ["validate", folder, program]:
            validate(Path(folder), program)
        case _:
            sys.exit(__doc__)
