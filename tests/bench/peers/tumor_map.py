"""Slide to tumour heatmap, whole process, against WSInfer and TIAToolbox."""

import csv
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import tumor_peers
from harness import Bench, Figures, attempt, compared, fastest, median, say

SLIDE_MPP = 0.499
PEERS = {
    "wsinfer": (tumor_peers.wsinfer, tumor_peers.wsinfer_answers),
    "tiatoolbox": (tumor_peers.tiatoolbox, tumor_peers.tiatoolbox_answers),
}
Cells = dict[tuple[int, int], float]


@dataclass(frozen=True)
class Comparison:
    shipped: bool
    window: int
    stride: int
    # Whole, since WSInfer rounds its grid to the slide's pixels.
    downsample: int
    batches: tuple[int, ...]
    # The mean difference in probability that counts as the same answer.
    tolerance: float


# A dense pass sees real tissue where a lone window is padded. This is the smallest window that gives the same map.
DETECTOR = Comparison(shipped=True, window=160, stride=32, downsample=2, batches=(16, 64, 128), tolerance=0.05)
WINDOWS = Comparison(shipped=False, window=224, stride=224, downsample=1, batches=(2, 8, 16), tolerance=0.01)

startups: dict[str, Figures] = {}


def our_map(bench: Bench, slide: Path, options: list[object]) -> tuple[Figures, Cells]:
    times, printed = bench.cli("tumor", slide, "--out", bench.new_folder(), *options)
    result = printed["slides"][0]
    with open(result["cells"]) as file:
        rows = list(csv.DictReader(line for line in file if not line.startswith("#")))
    side = float(rows[0]["width"])
    cells = {(round(float(r["minx"]) / side), round(float(r["miny"]) / side)): float(r["prob_Tumor"]) for r in rows}
    return {**times, "cells": len(cells), "precision": result["precision"], "tissue_mm2": result["tissue_mm2"]}, cells


def peer_map(bench: Bench, name: str, job: Figures, comparison: Comparison, ours: Figures, cells: Cells) -> Figures:
    analyse, read_answers = PEERS[name]
    say(f"  {name}")
    if name not in startups:
        startups[name] = bench.peer(analyse, name)[0]

    def with_workers(workers: int) -> Figures:
        own = {**job, "workers": workers, "out": bench.new_folder() / "results"}
        times, result = bench.peer(analyse, name, job=own)
        return {**times, **result, "job": own, "settings": {key: own[key] for key in ("form", "batch", "workers")}}

    most = min(bench.cores, 8)
    # WSInfer fails with no workers.
    counts = bench.sized([int(name == "wsinfer"), most], [most], [most])
    best = fastest([attempt(with_workers, workers) for workers in counts])
    rows = bench.peer(read_answers, name, job=best.pop("job"))[1]["rows"]
    margin = (comparison.window - comparison.stride) / 2
    theirs = {(round((x + margin) / job["stride"]), round((y + margin) / job["stride"])): p for x, y, p in rows}
    pairs = np.array([(cells[cell], theirs[cell]) for cell in cells.keys() & theirs.keys()])
    difference = np.abs(pairs[:, 0] - pairs[:, 1])
    # A peer is not charged for cells beyond our number, such as those where we found only glass.
    working = (best["seconds"] - startups[name]["seconds"]) * min(1, len(cells) / len(theirs))
    figures = {
        **best,
        "measured_seconds": best["seconds"],
        "seconds": startups[name]["seconds"] + working,
        "startup_seconds": startups[name]["seconds"],
        "cells": len(theirs),
        "shared_cells": len(pairs),
        "mean_difference": float(difference.mean()),
        "largest_difference": float(difference.max()),
        "correlation": float(np.corrcoef(pairs.T)[0, 1]),
        "ratio_without_startup": working / (ours["seconds"] - ours["startup_seconds"]),
    }
    same_grid = len(pairs) >= 0.8 * max(len(cells), len(theirs))
    return compared(figures, ours, same_grid and figures["mean_difference"] <= comparison.tolerance)


def compare(bench: Bench, comparison: Comparison) -> Figures:
    # 448 px hold whole cells of both grids.
    side = 448 * round(bench.sized(9, 6, 2) * math.sqrt(bench.cores / 2))
    slide, folder = bench.slide(side), bench.new_folder()
    job: Figures = {"window": comparison.window, "mpp": SLIDE_MPP * comparison.downsample, "slide": slide}
    _, network = bench.peer(
        tumor_peers.prepare,
        folder=folder,
        detector=bench.machine["detector"] if comparison.shipped else None,
        batches=bench.sized(comparison.batches, comparison.batches[:2], comparison.batches[:1]),
        **job,
    )
    job |= {"model": folder, "stride": comparison.stride, **network["settings"]}

    if comparison.shipped:
        # With this pixel size our cells are 64 px of the slide, as the peers' are.
        options: list[object] = ["--mpp", 0.972 / comparison.downsample]
    else:
        library = bench.new_folder()
        bench.cli("models", "import", folder, "--folder", library)
        options = ["--model", library / folder.name]
    say("  ImmunoSlide")
    startup = min(our_map(bench, bench.slide(224), options)[0]["seconds"] for _ in range(2))
    runs = [our_map(bench, slide, options) for _ in range(bench.sized(3, 1, 1))]
    ours = {**median([times for times, _ in runs]), "startup_seconds": startup}

    peers = {name: attempt(peer_map, bench, name, job, comparison, ours, runs[0][1]) for name in PEERS}
    ratios = [peer.get("ratio") for peer in peers.values()]
    return {
        "work": f"{side} px of H&E, {ours['cells']} cells",
        "ours": ours,
        "peers": peers,
        "network_settings_tried": network["tried"],
        # Either might have been the faster.
        "ratio": None if None in ratios else min(ratio for ratio in ratios if ratio),
    }


def detector(bench: Bench) -> Figures:
    return compare(bench, DETECTOR)


def windows(bench: Bench) -> Figures:
    return compare(bench, WINDOWS)
