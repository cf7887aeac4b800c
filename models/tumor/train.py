"""Trains the shipped detector. Needs PyTorch, NumPy and Pillow, and in practice a GPU.

Unlike `train tumor`, it learns the share of tumour in every cell of the lung masks, and can learn from a teacher.
It never reads the data that only reports.
"""

import argparse
import json
import math
import time
from pathlib import Path

import augment
import numpy as np
import torch
from data import BACKGROUND, CELL, TUMOR, WINDOW, Field, auc, filter_rates, lung_fields, pixel_auc, training_patches
from network import Weights, from_encoder, log_odds, write_model
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def planes(images: NDArray[np.uint8]) -> Tensor:
    return torch.tensor(images, device=DEVICE).movedim(-1, -3) / 255


def mosaics(pieces: Tensor, side: int) -> Tensor:
    return pieces.unflatten(0, (-1, side, side)).permute(0, 3, 1, 4, 2, 5).flatten(4).flatten(2, 3)


class Examples:
    """Draws images with two planes of cells: the share that is tumour, and how much the cell counts."""

    def __init__(self, patches: Tensor, tumor: Tensor, fields: list[Field]) -> None:
        self.patches, self.tumor = patches, tumor.float()
        # One strip holds all the fields, with white between them as beyond a slide's edge.
        gap = 2 * WINDOW
        self.strip = torch.zeros(1, 5, sum(len(f.mask) + gap for f in fields), max(f.mask.shape[1] for f in fields))
        boxes, top = [], 0
        for field in fields:
            height, width = field.mask.shape
            layers = np.dstack([1 - field.image / 255, field.mask == TUMOR, field.mask != BACKGROUND])
            self.strip[0, :, top : top + height, :width] = torch.tensor(layers).movedim(2, 0)
            boxes.append((0.0, top, width, height))
            top += height + gap
        self.strip = self.strip.to(DEVICE)
        self.size = torch.tensor(self.strip.shape[:1:-1], device=DEVICE)
        self.boxes = torch.tensor(boxes, device=DEVICE)
        # Large fields are drawn more often, but less than in proportion.
        shares = self.boxes[:, 2:].prod(1) ** 0.7
        self.ends = shares.cumsum(0)[:-1] / shares.sum()

    def windows(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(len(self.patches), (count,), device=DEVICE)
        grid = augment.sampling_offsets(chosen, WINDOW, 0.2) * 2 / WINDOW
        images = functional.grid_sample(self.patches[chosen], grid, "bicubic", "reflection", False).clamp(0, 1)
        return images, self.tumor[chosen].view(-1, 1, 1, 1)

    def crops(self, count: int, side: int) -> tuple[Tensor, Tensor]:
        box = self.boxes[torch.searchsorted(self.ends, torch.rand(count, device=DEVICE))]
        centres = (box[:, :2] + box[:, 2:] * augment.uniform(box, 0.04, 0.96, 2)).round()
        # The fields' pixel size is only roughly known, so they are zoomed further.
        grid = (centres[:, None, None] + augment.sampling_offsets(box, side, 0.3)) * 2 / self.size - 1
        read = functional.grid_sample(self.strip, grid.flatten(0, 1)[None], "bicubic", "zeros", False)
        read = read[0].unflatten(1, (count, side)).movedim(0, 1).clamp(0, 1)
        tumor, tissue = functional.avg_pool2d(read[:, 3:, CELL:-CELL, CELL:-CELL], CELL).unbind(1)
        return 1 - read[:, :3], torch.stack([tumor / (tissue + 0.02), 0.1 + 0.9 * tissue], 1)

    def batch(self, count: int, side: int, stain: float) -> tuple[Tensor, Tensor, Tensor]:
        """Plain images, the same varied, and their cells. Patches come in mosaics of `side` by `side`, so that the
        network does not lean on its padding, and behaves alike on one window and in a dense pass."""
        plain, tumor = self.windows(count)
        varied = augment.restained(plain, stain)
        spoilt = max(1, count // 24)
        varied[:spoilt] = plain[:spoilt] = augment.artefacts(plain[:spoilt])
        tumor[:spoilt] = 0
        cells = functional.pad(torch.cat([tumor, torch.ones_like(tumor)], 1), (1, 1, 1, 1))
        order = torch.rand(count, device=DEVICE).argsort()
        plain, varied, cells = (mosaics(part[order], side) for part in (plain, augment.rescanned(varied), cells))

        lung, lung_cells = self.crops(max(1, count // (3 * side * side)), WINDOW * side)
        lung_cells[:, 1] /= 1 if side == 1 else 3
        return (
            torch.cat([plain, lung]),
            torch.cat([varied, augment.rescanned(augment.restained(lung, stain))]),
            torch.cat([cells[:, :, 1:-1, 1:-1], lung_cells]),
        )


def fit(
    weights: Weights, examples: Examples, options: argparse.Namespace, share: float, teachers: list[Weights]
) -> int:
    """Leaves the running mean of the weights in `weights`, and returns the count of steps."""
    average = {name: array.detach().clone() for name, array in weights.items()}
    trained = [array for array in weights.values() if array.requires_grad]
    groups = [
        {"params": [array for array in trained if array.dim() > 1], "weight_decay": options.decay},
        {"params": [array for array in trained if array.dim() == 1], "weight_decay": 0},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    step, done, started = 0, 0.0, time.monotonic()
    while done < 1:
        plain, varied, cells = examples.batch(options.batch, 1 + step % 2, options.stain)
        target, weight = cells.unbind(1)
        if teachers or (options.self_taught and done > 0.2):
            with torch.no_grad():
                # A teacher sees the image upside down, which also teaches that this changes nothing.
                taught = [log_odds(teacher, plain.flip(2, 3)).flip(1, 2) for teacher in teachers or [average]]
            target = target.lerp(torch.stack(taught).mean(0).sigmoid(), options.trust)
        loss = functional.binary_cross_entropy_with_logits(
            log_odds(weights, varied, training=True), 0.01 + 0.98 * target, weight, reduction="sum"
        )
        (loss / weight.sum()).backward()
        for group in optimizer.param_groups:
            group["lr"] = options.rate * min(done / 0.05, (1 + math.cos(math.pi * done)) / 2)
        optimizer.step()
        optimizer.zero_grad()
        step += 1
        with torch.no_grad():
            torch._foreach_lerp_(list(average.values()), list(weights.values()), min(1, 12 / step))
        if step == 2:
            # The first two steps prepare the kernels.
            started = time.monotonic()
        if options.steps:
            done = step / (share * options.steps)
        elif step > 2:
            done = (time.monotonic() - started) / (share * options.seconds)
    weights.update(average)
    return step


def field_map(weights: Weights, image: Tensor) -> NDArray[np.float64]:
    height, width = image.shape[2:]
    padded = functional.pad(image, (CELL, CELL + -width % CELL, CELL, CELL + -height % CELL), value=1)
    return np.asarray(log_odds(weights, padded)[0].sigmoid().cpu(), np.float64)


def selection_figures(
    weights: Weights, patches: Tensor, tumor: NDArray[np.bool_], fields: list[Field]
) -> dict[str, float]:
    """AUCs as scanned and as from another laboratory, and the share of calls that a shift of half a pixel changes."""

    def scores(images: Tensor) -> NDArray[np.float64]:
        return np.asarray(torch.cat([log_odds(weights, part) for part in images.split(256)]).flatten().cpu(), float)

    def varied(images: Tensor) -> Tensor:
        return augment.rescanned(augment.restained(images, 1.3))

    with torch.random.fork_rng():
        torch.manual_seed(0)
        plain, foreign = scores(patches), scores(varied(patches))
        images = [planes(field.image[None]) for field in fields]
        foreign_maps = [field_map(weights, augment.restained(image, 1.3)) for image in images]
    shifted = scores(functional.avg_pool2d(functional.pad(patches, (0, 1, 0, 1), "replicate"), 2, 1))
    maps = [field_map(weights, image) for image in images]
    # The least fraction that passes at most a tenth of the tumour-free patches, from a quarter up as in `train tumor`.
    rates = [filter_rates(fields, maps, twentieths / 20) for twentieths in range(5, 21)]
    return {
        "patch_auc": auc(plain[tumor], plain[~tumor]),
        "varied_patch_auc": auc(foreign[tumor], foreign[~tumor]),
        "shift_changes": float(((plain > 0) != (shifted > 0)).mean()),
        "lung_auc": pixel_auc(fields, maps),
        "varied_lung_auc": pixel_auc(fields, foreign_maps),
    } | next((rate for rate in rates if rate["free_passing"] <= 0.1), rates[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds pcam/ and lung/")
    parser.add_argument("encoder", type=Path, help="the folder of timm's ResNet18")
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", type=Path, action="append", default=[], help="a ResNet to fine-tune first")
    parser.add_argument("--self-taught", action="store_true", help="learn from the running mean of the weights")
    parser.add_argument("--trust", type=float, default=0.5, help="the teachers' share in the target")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--steps", type=int, help="in place of --seconds")
    parser.add_argument("--batch", type=int, default=192)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--decay", type=float, default=0.05)
    parser.add_argument("--stain", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fraction", type=float, help="train on the selection data too, and state this fraction")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")

    selecting = options.fraction is None
    patches, fields = training_patches(options.data), lung_fields(options.data)
    used, held = ~(patches.for_selection & selecting), patches.for_selection
    examples = Examples(
        planes(patches.images[used]),
        torch.tensor(patches.tumor[used], device=DEVICE),
        [field for field in fields if field.role == "training" or (field.role == "selection" and not selecting)],
    )
    selection = planes(patches.images[held]), patches.tumor[held], [f for f in fields if f.role == "selection"]

    networks: list[Weights] = []
    for folder in [*options.teacher, options.encoder]:
        weights = from_encoder(folder, DEVICE)
        teachers = networks if len(networks) == len(options.teacher) else []
        steps = fit(weights, examples, options, 1 / (1 + len(options.teacher)), teachers)
        figures = selection_figures(weights, *selection) if selecting else {}
        print(options.out.name, folder.name, steps, "steps", json.dumps(figures), flush=True)
        networks.append(weights)
    settings = {name: vars(options)[name] for name in ("batch", "rate", "decay", "stain", "seed")}
    summary = settings | {"encoder": "timm/resnet18.a1_in1k", "steps": steps}
    write_model(options.out, weights, figures.get("tumor_fraction", options.fraction), summary)


if __name__ == "__main__":
    main()
