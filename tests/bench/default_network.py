"""Sets the region networks that run densely side by side on synthetic IHC, at an equal budget of processor time.

Usage: python3 tests/bench/default_network.py FOLDER [SECONDS]
FOLDER keeps the biopsies, models and results, so a second run makes only what is missing.
IMMUNOSLIDE_CLI names the program.
"""

import csv
import json
import os
import sys
import tempfile
from pathlib import Path

from tps_accuracy import TRAINING_SEED, Json, biopsies, cli

NETWORKS = ["vgg", "vgg-ae", "acgan", "vgg-small"]
# Not the seed that the chosen network is then tested on.
VALIDATION_SEED = 3


def write_table(path: Path, roles: dict[str, Path]) -> Path:
    with path.open("w", newline="") as table:
        writer = csv.writer(table)
        writer.writerow(["patient", "slide", "annotations", "role", "tps"])
        for role, folder in roles.items():
            with (folder / "truth.csv").open(encoding="utf-8-sig") as truth:
                for row in csv.DictReader(truth):
                    files = [folder / row["slide"], folder / row["regions"]]
                    writer.writerow([row["patient"], *files, role, row["tps_percent"]])
    return path


def train(table: Path, network: str, steps: int, model: Path) -> Json:
    before = os.times()
    summary = cli("train", "tps", "--slides", table, "--network", network, "--steps", steps, "--out", model)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return {**summary, "processor_seconds": seconds}


def seconds_per_step(table: Path, network: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        short, long = (train(table, network, steps, Path(scratch) / str(steps)) for steps in (1, 16))
    return float(long["processor_seconds"] - short["processor_seconds"]) / 15


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    os.environ["OMP_NUM_THREADS"] = "1"
    folder, budget = Path(sys.argv[1]).resolve(), float(sys.argv[2]) if len(sys.argv) > 2 else 60
    folder.mkdir(parents=True, exist_ok=True)
    roles = {"train": biopsies(folder / "training", 10, TRAINING_SEED)}
    unvalidated = write_table(folder / "training.csv", roles)
    roles["validation"] = biopsies(folder / "validation", 8, VALIDATION_SEED)
    validated = write_table(folder / "both.csv", roles)
    print("| Network | Steps | Mean recall | Lin | MAE |\n| --- | --- | --- | --- | --- |")
    for network in NETWORKS:
        result = folder / f"{network}.json"
        if not result.exists():
            steps = max(1, round(budget / seconds_per_step(unvalidated, network)))
            result.write_text(json.dumps(train(validated, network, steps, folder / network)))
        row = json.loads(result.read_text())["comparison"]["networks"][0]
        figures = f"{row['validation_accuracy']:.1%} | {row['lin']:.3f} | {row['mae']:.1f}"
        print(f"| `{network}` | {row['steps']} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
