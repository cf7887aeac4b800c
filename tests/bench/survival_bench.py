"""Times Kaplan-Meier plus Cox on 100,000 simulated patients, in ImmunoSlide and in lifelines, and compares the results.

Usage: python survival_bench.py PATH_OF_bench-survival
No time includes reading the table. A second line times our whole analysis, which does more than lifelines is asked to:
the all-patients curve, the log-rank test, a second Cox model, restricted means and the C-index.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import lifelines
import numpy as np
import pandas as pd

PATIENTS = 100_000
COVARIATES = ["age", "male", "ecog", "marker"]
ROUNDS = 3


def cohort(whole_days: bool) -> pd.DataFrame:
    random = np.random.default_rng(0)
    frame = pd.DataFrame({name: random.integers(0, 2, PATIENTS) for name in ["arm", "male", "ecog"]})
    frame["age"] = random.normal(64, 9, PATIENTS).round()
    frame["marker"] = random.uniform(0, 1, PATIENTS).round(4)
    risk = -0.3 * frame.arm + 0.1 * frame.male + 0.4 * frame.ecog + 0.02 * (frame.age - 64) - 0.8 * frame.marker
    death, last_seen = random.exponential(300 / np.exp(risk)), random.uniform(0, 1500, PATIENTS)
    days = np.minimum(death, last_seen)
    return frame.assign(time=np.ceil(days) if whole_days else days.round(6), event=(death <= last_seen).astype(int))


def with_lifelines(frame: pd.DataFrame) -> tuple[float, list[float]]:
    """The seconds taken, and the medians and hazard ratios."""
    start = time.perf_counter()
    curves = [lifelines.KaplanMeierFitter().fit(rows.time, rows.event) for _, rows in frame.groupby("arm")]
    fit = lifelines.CoxPHFitter().fit(frame, "time", "event")
    seconds = time.perf_counter() - start
    return seconds, [curve.median_survival_time_ for curve in curves] + list(fit.hazard_ratios_[["arm", *COVARIATES]])


def with_immunoslide(program: str, table: Path) -> list[tuple[float, list[float]]]:
    """The same, for Kaplan-Meier plus Cox and for the whole analysis."""
    output = subprocess.run([program, str(table), *COVARIATES], capture_output=True, check=True).stdout
    lines = [[float(word) for word in line.split()] for line in output.splitlines()]
    return [(line[0], line[1:]) for line in lines]


def main() -> None:
    print(f"{PATIENTS} patients, {len(COVARIATES) + 1} terms, median of {ROUNDS}; lifelines {lifelines.__version__}")
    for name, whole_days in [("times in whole days", True), ("untied times", False)]:
        frame = cohort(whole_days)
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder) / "cohort.csv"
            frame.to_csv(table, index=False)
            rounds = [[*with_immunoslide(sys.argv[1], table), with_lifelines(frame)] for _ in range(ROUNDS)]
        *ours, theirs = (statistics.median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True))
        print(f"{name}: lifelines {theirs:.3f} s")
        for work, seconds, (_, figures) in zip(
            ["Kaplan-Meier plus Cox", "whole analysis"], ours, rounds[0][:2], strict=True
        ):
            np.testing.assert_allclose(figures, rounds[0][-1][1], rtol=1e-5)
            print(f"  ImmunoSlide, {work}: {seconds:.3f} s, {theirs / seconds:.1f} times as fast")


if __name__ == "__main__":
    main()
