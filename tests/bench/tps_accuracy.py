"""Measures both TPS methods against known answers, and prints each figure beside its target.

Usage: python3 tests/bench/tps_accuracy.py FOLDER [--model MODEL]
FOLDER keeps the biopsies, the model and the results, so a second run makes only what is missing.
IMMUNOSLIDE_CLI names the program and IMMUNOSLIDE_TEST_DATA the real data. The exit status is 1 if a target is missed.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("IMMUNOSLIDE_CLI", str(ROOT / "build/bin/immunoslide-cli"))
DATA = Path(os.environ.get("IMMUNOSLIDE_TEST_DATA", ROOT.parent / "shared/data"))
TRAINING_SEED, TEST_SEED = 1, 2
# A point on each fragment of msk-ihc-1065626.svs, model-labelled from its overview.
MSK_FRAGMENTS = [(2830, 1720), (2900, 2060), (2690, 2250), (1250, 4230), (4400, 6850), (4990, 6380), (5360, 6540)]
MSK_FRAGMENTS += [(7100, 7280), (7550, 6950), (8000, 7150)]

Json = dict[str, Any]


class Figure(NamedTuple):
    name: str
    value: str
    target: str
    met: bool


def cli(*arguments: object) -> Json:
    run = subprocess.run([CLI, *map(str, arguments), "--json"], stdout=subprocess.PIPE, check=True)
    output: Json = json.loads(run.stdout)
    return output


def tps(folder: Path, *arguments: object) -> list[Json]:
    slides: list[Json] = cli("tps", *arguments, "--out", folder / "results")["slides"]
    return slides


def biopsies(folder: Path, count: int, seed: int) -> Path:
    if not folder.exists():
        cli("biopsies", folder, "--count", count, "--seed", seed)
    return folder


def trained_model(folder: Path) -> Path:
    model = folder / "model"
    if not model.exists():
        table = biopsies(folder / "training", 10, TRAINING_SEED) / "tps-training.csv"
        cli("train", "tps", "--slides", table, "--out", model)
    return model


def all_as_tumor(folder: Path) -> Path:
    side = 100_000
    square = {"type": "Polygon", "coordinates": [[[0, 0], [side, 0], [side, side], [0, side], [0, 0]]]}
    feature = {"type": "Feature", "properties": {"classification": {"name": "Tumor"}}, "geometry": square}
    path = folder / "all.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": [feature]}))
    return path


def rescaled(slide: Path, downsample: float, path: Path) -> Path:
    """Starts one pixel in, so that the copy's pixels are not those that an analysis makes of the original."""
    if not path.exists():
        info = cli("info", slide)
        rect = f"1,1,{info['width'] - 2},{info['height'] - 2}"
        cli("region", slide, "--rect", rect, "--downsample", downsample, "-o", path)
    return path


def known_scores(folder: Path, model: Path) -> Iterator[Figure]:
    unseen = biopsies(folder / "unseen", 40, TEST_SEED)
    with (unseen / "truth.csv").open(encoding="utf-8-sig") as file:
        truth = list(csv.DictReader(file))
    slides = [unseen / row["slide"] for row in truth]
    methods = {
        "network": tps(folder, *slides, "--model", model),
        "count": tps(folder, *slides, "--regions", unseen / "tumor"),
    }
    table = folder / "scores.csv"
    with table.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["case", "known", *methods])
        for index, row in enumerate(truth):
            scores = [results[index]["tps_percent"] for results in methods.values()]
            writer.writerow([row["patient"], row["tps_percent"], *scores])
    for method, most_error in (("network", 4), ("count", 10)):
        if any(result["seen_in_training"] for result in methods[method]):
            sys.exit(f"{model} was trained on the test biopsies")
        pair = cli("agreement", table, "--raters", f"known,{method}")["pairs"][0]
        yield Figure(f"Biopsies scored, {method}", str(pair["n"]), "40", pair["n"] == 40)
        yield Figure(f"MAE, {method}", f"{pair['mae']:.2f}", f"at most {most_error}", pair["mae"] <= most_error)
        least_lin = 0.97 if method == "network" else None
        target = f"at least {least_lin}" if least_lin else "none"
        yield Figure(f"Lin's coefficient, {method}", f"{pair['lin']:.4f}", target, pair["lin"] >= (least_lin or -1))


def real_stain(folder: Path) -> Iterator[Figure]:
    whole = all_as_tumor(folder)
    cores = tps(folder, *(DATA / f"her2/score{score}.jpg" for score in range(4)), "--mpp", 0.25, "--regions", whole)
    scores = [core["tps_percent"] for core in cores]
    yield Figure("HER2 score 0", f"{scores[0]:.2f}", "under 1", scores[0] < 1)
    yield Figure(
        "HER2 scores 0 to 3", ", ".join(f"{score:.2f}" for score in scores), "rising", scores == sorted(scores)
    )

    (block,) = tps(folder, DATA / "slides/aperio/msk-ihc-1065626.svs", "--regions", whole)
    with Path(block["cells"]).open() as file:
        cells = [(float(row["x"]), float(row["y"])) for row in csv.DictReader(file)]
    found = sum(any(abs(x - u) < 50 and abs(y - v) < 50 for u, v in cells) for x, y in MSK_FRAGMENTS)
    yield Figure("Pale fragments with cells found", str(found), str(len(MSK_FRAGMENTS)), found == len(MSK_FRAGMENTS))


def pixel_sizes(folder: Path, model: Path) -> Iterator[Figure]:
    methods = {"network": ("--model", model), "count": ("--regions", all_as_tumor(folder))}
    biopsy = sorted((folder / "unseen/slides").iterdir())[0]
    core = DATA / "her2/score3.jpg"
    synthetic = (rescaled(biopsy, 0.5, folder / "fine.png"), biopsy)
    real = (core, rescaled(core, 2, folder / "coarse.png"))
    # A network that has seen only synthetic slides need find no tumour on a real one.
    for specimen, images, method in (
        ("biopsy", synthetic, "network"),
        ("biopsy", synthetic, "count"),
        ("HER2 score 3", real, "count"),
    ):
        fine, coarse = (
            tps(folder, image, "--mpp", mpp, *methods[method])[0]["tps_percent"]
            for image, mpp in zip(images, (0.25, 0.5), strict=True)
        )
        name = f"0.25 and 0.5 µm/px, {specimen}, {method}"
        yield Figure(name, f"{fine:.2f}, {coarse:.2f}", "within 1", abs(fine - coarse) <= 1)

    glass = folder / "glass.png"
    cli("region", DATA / "slides/aperio/msk-ihc-1065626.svs", "--rect", "8000,4000,2000,2000", "-o", glass)
    for method, options in methods.items():
        status = tps(folder, glass, "--mpp", 0.5, *options)[0]["status"]
        yield Figure(f"Blank glass, {method}", status, "not_evaluable", status == "not_evaluable")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", type=Path, help="a region model, in place of training the default network")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)
    model: Path = arguments.model or trained_model(folder)
    figures = [*known_scores(folder, model), *real_stain(folder), *pixel_sizes(folder, model)]
    for figure in figures:
        print(f"{figure.name:44} {figure.value:26} target: {figure.target}{'' if figure.met else '  MISSED'}")
    print("Synthetic biopsies test the software, not clinical accuracy.")
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
