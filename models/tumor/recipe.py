"""Prepares a detector's training patches, and measures a detector on the data that only reports.

    recipe.py patches DATA OUT            what the shipped detector learnt from: OUT gets tumor/ and other/
    recipe.py split DATA OUT              the same, thinned, as OUT/train/ and OUT/validation/
    recipe.py validate DATA CLI [MODEL]   AUCs, and AIPCO's filter
    recipe.py artefacts DATA CLI [MODEL]  what is still called tumour under blur and ink

DATA holds pcam/ and lung/, and CLI is immunoslide-cli. Needs NumPy and Pillow.
"""

import csv
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from data import CELL, MPP, TUMOR, WINDOW, Field, filter_rates, lung_fields, pixel_auc, training_patches
from numpy.typing import NDArray
from PIL import Image, ImageFilter

INKS = {"blue": (25, 70, 170), "green": (25, 125, 80), "black": (25, 25, 30), "red": (215, 25, 35)}


def write_patches(data: Path, out: Path, split: bool) -> None:
    def place(part: str, tumor: bool, name: str) -> Path:
        folder = out / (part if split else "") / ("tumor" if tumor else "other")
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name

    patches = training_patches(data)
    for path, tumor, selects in zip(patches.paths, patches.tumor, patches.for_selection, strict=True):
        shutil.copyfile(path, place("validation" if selects else "train", tumor, path.name))
    stride = 48 if split else 24
    for field in (field for field in lung_fields(data) if field.role != "report"):
        for y in range(0, field.mask.shape[0] - WINDOW + 1, stride):
            for x in range(0, field.mask.shape[1] - WINDOW + 1, stride):
                share = (field.mask[y + CELL : y + 2 * CELL, x + CELL : x + 2 * CELL] == TUMOR).mean()
                if share >= 0.6 or share <= 0.05:
                    window = Image.fromarray(field.image[y : y + WINDOW, x : x + WINDOW])
                    window.save(place("train", share >= 0.6, f"lung-{field.path.stem}-{x}-{y}.png"))


def run(cli: str, model: list[str], *arguments: object) -> dict[str, Any]:
    command = [cli, *map(str, arguments), "--mpp", str(MPP), "--json", *(f"--model={folder}" for folder in model)]
    return dict(json.loads(subprocess.run(command, check=True, capture_output=True).stdout))


def cell_maps(cli: str, model: list[str], images: list[Image.Image]) -> list[NDArray[np.float64]]:
    """A cell without a value is NaN."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.png") for index in range(len(images))]
        for image, path in zip(images, paths, strict=True):
            image.save(path, compress_level=1)
        maps = []
        for image, slide in zip(images, run(cli, model, "tumor", *paths, "--out", folder)["slides"], strict=True):
            cells = np.full((-(-image.height // CELL), -(-image.width // CELL)), np.nan)
            for row in csv.DictReader(Path(slide["cells"]).read_text().splitlines()):
                x, y, side = (round(float(row[key]) / CELL) for key in ("minx", "miny", "width"))
                cells[y : y + side, x : x + side] = float(row["prob_Tumor"])
            maps.append(cells)
    return maps


def held_out(data: Path) -> list[Field]:
    return [field for field in lung_fields(data) if field.role == "report"]


def validate(data: Path, cli: str, model: list[str]) -> None:
    patches = run(cli, model, "evaluate", "tumor", "--patches", data / "pcam" / "valid")
    print(f"PatchCamelyon: AUC {patches['auc']:.4f}, accuracy {patches['accuracy']:.2%}")
    fields = held_out(data)
    maps = cell_maps(cli, model, [Image.fromarray(field.image) for field in fields])
    print(f"Lung, per pixel: AUC {pixel_auc(fields, maps):.4f}")
    for fraction in (0.05, 0.1, 0.25, 0.5):
        print(json.dumps(filter_rates(fields, maps, fraction)))


def inked(color: tuple[int, int, int], opacity: float, image: Image.Image) -> Image.Image:
    return Image.blend(image, Image.new("RGB", image.size, color), opacity)


def blurred(microns: float, image: Image.Image) -> Image.Image:
    """With a sensor's noise, which blur does not remove."""
    soft = np.asarray(image.filter(ImageFilter.GaussianBlur(microns / MPP)))
    return Image.fromarray((soft + np.random.default_rng(0).normal(0, 1, soft.shape)).clip(0, 255).astype(np.uint8))


def artefacts(data: Path, cli: str, model: list[str]) -> None:
    changes: dict[str, Callable[[Image.Image], Image.Image]] = {"as scanned": lambda image: image}
    changes |= {f"blur of {microns} µm": partial(blurred, microns) for microns in (1, 2, 3, 6)}
    for opacity in (0.5, 0.8):
        changes |= {f"{name} ink at {opacity:.0%}": partial(inked, color, opacity) for name, color in INKS.items()}
    images = [Image.fromarray(field.image) for field in held_out(data)]
    for name, change in changes.items():
        cells = np.concatenate([cells.ravel() for cells in cell_maps(cli, model, list(map(change, images)))])
        print(f"{name}: {np.sum(~np.isnan(cells))} cells have a value, and {np.sum(cells >= 0.5)} are tumour")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [("patches" | "split") as kind, source, target]:
            write_patches(Path(source), Path(target), split=kind == "split")
        case [("validate" | "artefacts") as kind, source, program, *chosen] if len(chosen) <= 1:
            (validate if kind == "validate" else artefacts)(Path(source), program, chosen)
        case _:
            sys.exit(__doc__)
