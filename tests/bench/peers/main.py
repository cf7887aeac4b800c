"""`./run bench`: times ImmunoSlide and its peers in one run. docs/benchmarks.md has the method."""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import encoder
import gan_step
import heads
import precision
import reading
import tps
import tumor_map
from harness import Bench, Figures, attempt, run, say


@dataclass(frozen=True)
class Row:
    measure: Callable[[Bench], Figures]
    target: float | None = None
    needs_slides: bool = True
    in_quick_run: bool = True
    # Then it runs only when named.
    downloads: bool = False


ROWS = {
    "tumor_map": Row(tumor_map.detector, 4),
    "tumor_map_windows": Row(tumor_map.windows, 4),
    "encoder_224": Row(lambda bench: encoder.compare(bench, 224), 2),
    "encoder_512": Row(lambda bench: encoder.compare(bench, 512), 2),
    "encoder_224_pretrained": Row(lambda bench: encoder.compare(bench, 224, pretrained=True), 2, downloads=True),
    "encoder_512_pretrained": Row(lambda bench: encoder.compare(bench, 512, pretrained=True), 2, downloads=True),
    "tps": Row(tps.compare, 20),
    "aipco_heads": Row(lambda bench: heads.compare(bench, "default"), 3, needs_slides=False),
    "aipco_heads_paper": Row(lambda bench: heads.compare(bench, "paper"), 3, needs_slides=False, in_quick_run=False),
    "gan_step": Row(gan_step.compare, 2),
    "gan_memory": Row(gan_step.memory, in_quick_run=False),
    "patch_read": Row(lambda bench: reading.compare(bench, "aperio"), 4),
    "patch_read_scattered": Row(lambda bench: reading.compare(bench, "aperio", scattered=True), in_quick_run=False),
    "patch_read_generic": Row(lambda bench: reading.compare(bench, "generic"), in_quick_run=False),
}


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description="Times ImmunoSlide beside its peers.")
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"only these, of: networks, precision, {', '.join(ROWS)}"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
    parser.add_argument("--out", type=Path, help="also write the JSON to this file, after every row")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--quick", action="store_const", dest="size", const="quick", help="less work and fewer settings")
    size.add_argument("--tiny", action="store_const", dest="size", const="tiny", help="only tries that all works")
    parser.add_argument("--rounds", type=int, default=1, help="repeat each row, and keep the round of median ratio")
    parser.add_argument("--cpu", action="store_true", help="keep the row `networks` off the GPU, as all others are")
    parser.add_argument("--fp32", action="store_true", help="no reduced precision on our side")
    parser.add_argument("--tps-model", type=Path, help="a trained region model for the row `precision`")
    chosen = parser.parse_intermixed_args()
    if unknown := set(chosen.rows) - {"networks", "precision", *ROWS}:
        parser.error(f"there is no row {', '.join(sorted(unknown))}")
    if chosen.rounds < 1:
        parser.error("--rounds is 1 or more")
    return chosen


def middle_round(row: Row, bench: Bench, count: int) -> Figures:
    """A shared machine's speed drifts, so the sides take turns. A round that fails is the one reported."""
    rounds = []
    for _ in range(count):
        figures = attempt(row.measure, bench)
        ratios = [figures.get("ratio"), *(peer.get("ratio") for peer in figures.get("peers", {}).values())]
        say(f"  ratio {ratios[0]:.2f}" if ratios[0] else "  no ratio")
        if not all(ratios):
            return figures
        rounds.append(figures)
    middle = sorted(rounds, key=lambda figures: figures["ratio"])[(count - 1) // 2]
    return {**middle, "round_ratios": [figures["ratio"] for figures in rounds]}


def networks(bench: Bench, chosen: argparse.Namespace) -> Figures:
    """Our tuned networks beside plain LibTorch, on the GPU if there is one."""
    flags = [f"--{flag}" for flag in ("cpu", "fp32", "json") if getattr(chosen, flag)]
    output = run([bench.programs / "bench-networks", *flags])[1]
    return dict(json.loads(output)) if chosen.json else {"text": output.strip()}


def table(report: Figures) -> str:
    machine = report["hardware"]
    lines = [f"{machine['cores']} cores of {machine['processor']} ({', '.join(machine['instructions'])})", ""]
    lines += ["| Row | Work | ImmunoSlide, s | Peer | Peer, s | Ratio | Target |", "| --- " * 7 + "|"]
    notes = []
    for name, row in report["rows"].items():
        notes += [f"{name}: {row[key]}" for key in ("error", "skipped") if key in row]
        notes += [row["text"]] if "text" in row else []
        if len(ratios := row.get("round_ratios", [])) > 1:
            notes.append(f"{name}: ratios from {min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} rounds")
        for peer, figures in row.get("peers", {}).items():
            ratio = figures.get("ratio")
            verdict = "failed" if "error" in figures else f"{ratio:.2f}" if ratio else "answers differ"
            seconds = f"{figures['seconds']:.2f}" if "seconds" in figures else ""
            target = ROWS[name].target if ratio and ratio == row["ratio"] else None
            cells = [name, row["work"], f"{row['ours']['seconds']:.2f}", peer, seconds, verdict, target or ""]
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join([*lines, "", *notes]).strip()


def main() -> int:
    chosen = options()
    size = chosen.size or "full"
    usual = [name for name, row in ROWS.items() if not row.downloads and (row.in_quick_run or size != "quick")]
    names = chosen.rows or [*usual, *(["networks"] if size == "full" else [])]
    with tempfile.TemporaryDirectory(prefix="immunoslide-bench-") as work:
        bench = Bench(chosen.programs, Path(work), size, chosen.fp32)
        report: Figures = {
            "ratios": dict.fromkeys(ROWS),
            "targets": {name: row.target for name, row in ROWS.items() if row.target},
            "size": size,
            "hardware": {key: value for key, value in bench.machine.items() if key not in ("detector", "data")},
            "versions": {"immunoslide": run([bench.programs / "immunoslide-cli", "--version"])[1].strip()},
            "rows": {},
        }
        for name in names:
            say(name)
            start = time.perf_counter()
            if name == "networks":
                row = attempt(networks, bench, chosen)
            elif (name not in ROWS or ROWS[name].needs_slides) and not bench.machine["data"]:
                row = {"skipped": "it needs real tissue; set IMMUNOSLIDE_TEST_DATA to the folder of test data"}
            elif name == "precision":
                row = attempt(precision.compare, bench, chosen.tps_model)
            else:
                row = middle_round(ROWS[name], bench, chosen.rounds)
                report["ratios"][name] = row.get("ratio")
            report["rows"][name] = {**row, "row_seconds": time.perf_counter() - start}
            for peer in row.get("peers", {}).values():
                report["versions"] |= peer.get("versions", {})
            if chosen.out:
                chosen.out.write_text(json.dumps(report, indent=2))
    print(json.dumps(report, indent=2) if chosen.json else table(report))
    rows = report["rows"].values()
    peers = [peer for row in rows for peer in row.get("peers", {}).values()]
    return int(any("error" in row for row in rows) or not all(peer.get("ratio") for peer in peers))


if __name__ == "__main__":
    sys.exit(main())
