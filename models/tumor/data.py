"""The shipped detector's data, and the role of each part: training, selection or report."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

WINDOW = 96
CELL = 32
MPP = 0.972
TUMOR, BACKGROUND = 0, 3

Role = Literal["training", "selection", "report"]


@dataclass
class Field:
    path: Path
    image: NDArray[np.uint8]
    mask: NDArray[np.uint8]
    role: Role


@dataclass
class Patches:
    paths: list[Path]
    images: NDArray[np.uint8]
    tumor: NDArray[np.bool_]
    for_selection: NDArray[np.bool_]


def pixels(path: Path) -> NDArray[np.uint8]:
    return np.asarray(Image.open(path).convert("RGB"))


def lung_fields(data: Path) -> list[Field]:
    """Every fourth field only reports, as do two more without tumour, which are scarce. Every eighth selects."""
    fields = []
    for index, path in enumerate(sorted((data / "lung" / "img").glob("*.png"))):
        reports = index % 4 == 3 or path.stem in ("05", "30")
        role: Role = "report" if reports else "selection" if index % 8 == 2 and index < 64 else "training"
        fields.append(Field(path, pixels(path), np.asarray(Image.open(data / "lung" / "mask" / path.name)), role))
    return fields


def training_patches(data: Path) -> Patches:
    """The patches name no slide, so those for selection are two whole bands of hue: mostly other slides' stains."""
    paths = sorted((data / "pcam" / "train").glob("*/*.jpg"))
    images = np.stack([pixels(path) for path in paths])
    density = -np.log((images[:, ::4, ::4] + 1.0) / 256).mean((1, 2)) + 1e-3
    rank = np.argsort(np.argsort(density[:, 2] / density[:, 1], kind="stable"))
    band = rank * 16 // len(paths)
    return Patches(paths, images, np.array([path.parent.name == "tumor" for path in paths]), np.isin(band, (3, 11)))


def auc(positive: NDArray[np.float64], negative: NDArray[np.float64]) -> float:
    ordered = np.sort(negative)
    below = np.searchsorted(ordered, positive, "left") + np.searchsorted(ordered, positive, "right")
    return float(below.mean() / 2 / len(negative))


def pixel_auc(fields: list[Field], maps: list[NDArray[np.float64]]) -> float:
    """Of maps of cells against the fields' masks, with background left out. A cell without a value counts as 0."""
    positive, negative = [], []
    for field, cells in zip(fields, maps, strict=True):
        height, width = field.mask.shape
        values = np.kron(np.nan_to_num(cells), np.ones((CELL, CELL)))[:height, :width]
        positive.append(values[field.mask == TUMOR])
        negative.append(values[(field.mask != TUMOR) & (field.mask != BACKGROUND)])
    return auc(np.concatenate(positive), np.concatenate(negative))


def filter_rates(fields: list[Field], maps: list[NDArray[np.float64]], fraction: float) -> dict[str, float]:
    """How AIPCO's filter treats patches of 7 cells a side, which is 512 px at 0.46 µm/px rounded down."""
    side = 7
    free, tumorous = [], []
    for field, cells in zip(fields, maps, strict=True):
        for row in range(field.mask.shape[0] // CELL - side + 1):
            for column in range(field.mask.shape[1] // CELL - side + 1):
                patch = cells[row : row + side, column : column + side]
                truth = field.mask[row * CELL : (row + side) * CELL, column * CELL : (column + side) * CELL] == TUMOR
                passes = (patch >= 0.5).sum() >= max(1, fraction * (~np.isnan(patch)).sum())
                if not truth.any():
                    free.append(passes)
                elif truth.mean() >= 0.25:
                    tumorous.append(passes)
    return {
        "tumor_fraction": fraction,
        "free_patches": len(free),
        "free_passing": float(np.mean(free)),
        "tumor_patches": len(tumorous),
        "sensitivity": float(np.mean(tumorous)),
    }
