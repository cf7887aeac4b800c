"""Slide to TPS, whole process, against the same network as an fp32 sliding window."""

import csv
import functools
import itertools
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from harness import Bench, Figures, attempt, compared, fastest, say, timed, versions

SLIDE_MPP = 0.499
MODEL_MPP = 0.49
WINDOW = 128
CELL = 32
# The peer reads a square of this many cells a side at once, and cuts its windows from that.
BLOCK = 16


def prepare(weights: str, slide: str) -> Figures:
    import torch
    import twins

    torch.manual_seed(0)
    patches = twins.random_patches(slide, WINDOW, 128)
    network = twins.calibrated(twins.RegionNetwork(), patches)
    with torch.no_grad():
        # Every class then turns up, so the TPS is neither 0 nor 100.
        network.cells.bias -= network(twins.normalized(patches)).mean(0)
    twins.save_weights(network, Path(weights))
    return {}


def sliding_window(weights: str, slide: str, blocks: int, batches: list[int]) -> Figures:
    """Classifies `blocks` by `blocks` blocks from cell 2, 2 on, reading one while it computes another."""
    import openslide
    import safetensors.torch
    import torch
    import twins
    from PIL import Image

    network = twins.RegionNetwork()
    network.load_state_dict(safetensors.torch.load_file(weights))
    network = twins.folded(network)
    reader = openslide.OpenSlide(slide)
    side = (BLOCK - 1) * CELL + WINDOW
    scale = MODEL_MPP / SLIDE_MPP

    def read(first: tuple[int, int]) -> torch.Tensor:
        x, y = ((cell * CELL - (WINDOW - CELL) / 2) * scale for cell in first)
        left, top, length = int(x) - 1, int(y) - 1, side * scale
        region = reader.read_region((left, top), 0, (int(length) + 4,) * 2).convert("RGB")
        box = (x - left, y - top, x - left + length, y - top + length)
        pixels = np.array(region.resize((side, side), Image.Resampling.BILINEAR, box))
        return twins.normalized(torch.from_numpy(pixels)[None])[0]

    def classify(block: torch.Tensor, batch: int) -> list[int]:
        windows = block.unfold(1, WINDOW, CELL).unfold(2, WINDOW, CELL).permute(1, 2, 3, 4, 0)
        with torch.inference_mode():
            parts = [rows.flatten(0, 1).permute(0, 3, 1, 2) for rows in windows.split(batch // BLOCK)]
            return list(torch.cat([network(part).argmax(1) for part in parts]).tolist())

    def search() -> None:
        trial = read((2, 2))
        for batch in batches:
            classify(trial, batch)
            tried.append({**timed(functools.partial(classify, trial, batch)), "settings": {"batch": batch}})

    def analyse() -> None:
        firsts = list(itertools.product(range(2, 2 + blocks * BLOCK, BLOCK), repeat=2))
        with ThreadPoolExecutor(1) as pool:
            for (left, top), block in zip(firsts, pool.map(read, firsts), strict=True):
                classes = classify(block, fastest(tried)["settings"]["batch"])
                cells.extend((left + at % BLOCK, top + at // BLOCK, chosen) for at, chosen in enumerate(classes))

    tried: list[Figures] = []
    cells: list[tuple[int, int, int]] = []
    searching = timed(search)["seconds"]
    part = timed(analyse)
    return {**fastest(tried), "searching": searching, "part": part, "rows": cells, "versions": versions("torch")}


def score(classes: list[str]) -> float:
    return 100 * classes.count("TC+") / (classes.count("TC+") + classes.count("TC-"))


def compare(bench: Bench) -> Figures:
    # 20,040 px are 1 cm.
    side = bench.sized(20040, 10020, 1400)
    slide, folder = bench.slide(side, "ihc"), bench.new_folder()
    weights, model = folder / "weights.safetensors", folder / "model"
    bench.peer(prepare, weights=weights, slide=slide)
    names = bench.ours("model", task="tps", architecture="vgg", mpp=MODEL_MPP, weights=weights, out=model)["classes"]
    say("  ImmunoSlide")
    times, printed = bench.cli("tps", slide, "--model", model, "--out", folder)
    result = printed["slides"][0]
    step = CELL * MODEL_MPP / SLIDE_MPP
    with open(result["cells"]) as file:
        rows = csv.DictReader(line for line in file if not line.startswith("#"))
        cells = {(round(float(row["minx"]) / step), round(float(row["miny"]) / step)): row["class"] for row in rows}
    ours = {**times, "cells": len(cells), **{key: result[key] for key in ("precision", "tissue_mm2", "tps_percent")}}

    def against() -> Figures:
        say("  sliding window")
        batches = bench.sized([16, 64, 256], [16, 64], [16])
        blocks = bench.sized(7, 4, 2)
        process, peer = bench.peer(
            sliding_window, weights=model / "model.safetensors", slide=slide, blocks=blocks, batches=batches
        )
        rows, part = peer.pop("rows"), peer.pop("part")
        pairs = [(cells[column, row], names[chosen]) for column, row, chosen in rows if (column, row) in cells]
        startup = process["seconds"] - part["seconds"] - peer.pop("searching")
        scores = [score(list(classes)) for classes in zip(*pairs, strict=True)]
        figures = {
            **peer,
            "seconds": startup + part["seconds"] * len(cells) / len(rows),
            "cpu_seconds": part["cpu_seconds"] * len(cells) / len(rows),
            "startup_seconds": startup,
            "scaled_from": {**part, "cells": len(rows)},
            "same_class": sum(own == other for own, other in pairs) / len(pairs),
            "tps_of_that_part": {"ours": scores[0], "peer": scores[1]},
        }
        # Untrained weights leave many cells near a tie, which one grey level in the resampling can tip.
        return compared(figures, ours, figures["same_class"] >= 0.95)

    peer = attempt(against)
    work = f"{result['tissue_mm2']:.1f} mm² of IHC"
    return {"work": work, "ours": ours, "peers": {"sliding_window": peer}, "ratio": peer.get("ratio")}
