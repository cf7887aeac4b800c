"""`./run breadth`: times each action at its usual size and at ten times that. docs/benchmarks.md has the method."""

import argparse
import json
import math
import os
import random
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from harness import Bench, Figures, ProgramFailed, attempt, run, say

# Ten times the input may take this many times as long, which leaves room for sorting and for caches that overflow.
MOST_GROWTH = 15
MOST_MEGABYTES = 2000
PIXELS_PER_CM = 20040
RATERS = ["rater A", "rater B", "rater C"]

# An action's name, its size in words, and the call that times it. Later ones use what earlier ones left.
Actions = Iterator[tuple[str, str, Callable[[], Figures]]]


def command(bench: Bench, *arguments: object) -> Callable[[], Figures]:
    return lambda: bench.cli(*arguments)[0]


def window(bench: Bench, file: Path | None = None) -> Figures:
    """From starting the application on Qt's offscreen platform until it has nothing left to do."""
    home = bench.new_folder()
    variables = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CONFIG", "DATA", "CACHE", "STATE")}
    variables |= {"QT_QPA_PLATFORM": "offscreen", "HOME": str(home)}
    start = busy_until = time.perf_counter()
    words = [bench.programs / "immunoslide", *([file] if file else [])]
    with subprocess.Popen(words, env=os.environ | variables, stderr=subprocess.DEVNULL) as process:
        try:
            own, ticks = Path(f"/proc/{process.pid}"), 0
            while time.perf_counter() - busy_until < 1.5:
                time.sleep(0.01)
                if process.poll() is not None or time.perf_counter() - start > 300:
                    raise ProgramFailed("the application ended, or never came to rest")
                used = sum(map(int, (own / "stat").read_text().rpartition(")")[2].split()[11:13]))
                # A blinking cursor takes a tick now and then.
                if used > ticks + 1:
                    ticks, busy_until = used, time.perf_counter()
            if file and file.resolve() not in [link.resolve() for link in (own / "fd").iterdir()]:
                raise ProgramFailed(f"the application does not have {file.name} open")
            peak = next(line for line in (own / "status").read_text().splitlines() if line.startswith("VmHWM"))
        finally:
            process.kill()
    cpu_seconds = ticks / os.sysconf("SC_CLK_TCK")
    return {"seconds": busy_until - start, "cpu_seconds": cpu_seconds, "peak_mb": int(peak.split()[1]) / 1024}


def cheap_model(bench: Bench, task: str) -> Path:
    """A network's time is linear in the tissue and would hide whatever else is not, so these are small ones."""
    shapes: dict[str, Figures] = {
        "tumor": {"architecture": "vgg-small", "mpp": 0.972},
        "tps": {"architecture": "vgg-small", "mpp": 0.49},
        "aipco": {"architecture": "resnet18", "mpp": 3.68, "window": 128},
    }
    folder = bench.work / f"{task}-model"
    if not folder.exists():
        bench.ours("model", task=task, out=folder, **shapes[task])
    return folder


def analyses(bench: Bench, square_cm: float) -> Actions:
    side, size = round(PIXELS_PER_CM * math.sqrt(square_cm)), f"{square_cm:g} cm²"
    he, ihc, out = bench.slide(side), bench.slide(side, "ihc"), bench.new_folder()
    for name, slide, task, options in [
        ("Tumour map", he, "tumor", []),
        ("AIPCO with Grad-CAM", he, "aipco", ["--grad-cam"]),
        ("TPS by regions", ihc, "tps", []),
    ]:
        yield (
            name,
            size,
            command(bench, task, slide, "--model", cheap_model(bench, task), "--out", out / task, *options),
        )
    outline = {"type": "Polygon", "coordinates": [[[0, 0], [side / 5, 0], [side / 5, side / 5], [0, side / 5], [0, 0]]]}
    tumour = {"type": "Feature", "geometry": outline, "properties": {"classification": {"name": "Tumor"}}}
    (out / "tumour.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": [tumour]}))
    counting = command(bench, "tps", ihc, "--regions", out / "tumour.geojson", "--out", out / "counted")
    yield "TPS by counting a 25th's cells", size, counting
    for kind in ("geojson", "csv", "tif"):
        for result in (out / "tumor").glob("*"):
            yield f"Export the map as {kind}", size, command(bench, "export-map", result, "-o", out / f"map.{kind}")


def slides(bench: Bench, scale: float) -> Actions:
    side, size = round(PIXELS_PER_CM * math.sqrt(scale)), f"{scale:g} cm²"
    slide, out = bench.slide(side), bench.new_folder()
    yield "Start the application", "", partial(window, bench)
    yield "Open a slide in the application", size, partial(window, bench, slide)
    yield "Open a slide", size, command(bench, "info", slide)
    whole = ["--rect", f"0,0,{side},{side}", "--downsample", 32]
    yield "Save an overview", size, command(bench, "region", slide, *whole, "-o", out / "overview.png")
    request = json.dumps({"slide": str(slide)})
    yield "Find tissue", size, lambda: run([bench.programs / "bench-peers", "tissue", request])[0]
    yield from analyses(bench, scale / 10)


def write_shapes(path: Path, count: int, seed: int) -> Path:
    """Each rater outlines the same places, a little differently, and sometimes as another class."""
    chance, across = random.Random(seed), math.ceil(math.sqrt(count))
    features = []
    for index in range(count):
        x, y = 300 * (1 + index % across), 300 * (1 + index // across)
        reaches = [(chance.uniform(100, 120), math.tau * step / 40) for step in range(40)]
        ring = [[x + reach * math.cos(angle), y + reach * math.sin(angle)] for reach, angle in reaches]
        name = ["TC+", "TC-", "Stroma"][(index + (chance.random() < 0.1)) % 3]
        geometry = {"type": "Polygon", "coordinates": [[*ring, ring[0]]]}
        features.append({"type": "Feature", "geometry": geometry, "properties": {"classification": {"name": name}}})
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def annotations(bench: Bench, scale: float) -> Actions:
    count, out = round(1000 * scale), bench.new_folder()
    size, study, slide = f"{count:,} shapes", out / "study.immunoslide", bench.slide(32768, "ihc")
    files = [write_shapes(out / f"{seed}.geojson", count, seed) for seed in range(len(RATERS))]
    yield "Read annotations", size, command(bench, "annotations", "info", files[0])
    yield "Convert annotations", size, command(bench, "annotations", "convert", files[0], out / "asap.xml")
    yield "Consensus of three", size, command(bench, "annotations", "consensus", *files, "-o", out / "agreed.geojson")
    (out / "cohort.csv").write_text(f"patient,slide,stain\nP1,{slide},IHC\n")
    bench.cli("study", "create", study)
    bench.cli("study", "import", study, out / "cohort.csv")
    for rater, file in zip(RATERS, files, strict=True):
        yield f"Import {rater}'s shapes", size, command(bench, "shapes", "import", study, slide, file, "--rater", rater)
    export = ["shapes", "export", study, slide, "--agreed", "-o", out / "stored.geojson"]
    yield "Export the agreed shapes", size, command(bench, *export)


def small_png(label: str) -> bytes:
    """32 px of pink. The label makes each another slide."""
    header = struct.pack(">IIBBBBB", 32, 32, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\xd0\x70\xb0" * 32) * 32)
    chunks = [b"IHDR" + header, b"tEXtTitle\0" + label.encode(), b"IDAT" + pixels, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def studies(bench: Bench, scale: float) -> Actions:
    count, out, chance = round(5000 * scale), bench.new_folder(), random.Random(0)
    size, study, table, reads = f"{count:,} slides", out / "study.immunoslide", out / "cohort.csv", out / "reads.csv"
    rows = ["patient,slide,trial,arm,response,os_months,os_event,mpp,age"]
    scores = [",".join(["patient", *RATERS])]
    (out / "slides").mkdir()
    for index in range(count):
        (out / "slides" / f"P{index}.png").write_bytes(small_png(str(index)))
        trial, response = "scored" if index % 25 == 0 else "rest", chance.choice(["CR", "PR", "SD", "PD"])
        follow_up = f"{chance.expovariate(1 / 12):.2f},{int(chance.random() < 0.7)}"
        rows.append(f"P{index},slides/P{index}.png,{trial},arm {index % 2},{response},{follow_up},2,{40 + index % 40}")
        level = chance.randrange(90)
        scores.append(",".join([f"P{index}", *(str(level + chance.randrange(10)) for _ in RATERS)]))
    table.write_text("\n".join(rows))
    reads.write_text("\n".join(scores))
    folders = out / "folders.immunoslide"
    for file in (study, folders):
        bench.cli("study", "create", file)

    def of_study(action: str, *options: object) -> Callable[[], Figures]:
        return command(bench, "study", action, study, *options)

    yield "Import a cohort", size, of_study("import", table)
    yield "Add a folder", size, command(bench, "study", "add-folder", folders, out / "slides", "--new-patients")
    yield "Import reads", size, command(bench, "reads", "import", study, reads, "--all-columns")
    yield (
        "Score a 25th of a study",
        size,
        of_study("score", "--trial", "scored", "--model", cheap_model(bench, "tumor")),
    )
    yield "Open a study in the application", size, partial(window, bench, study)
    yield "List slides", size, of_study("slides")
    yield "List results", size, of_study("results")
    yield "Survival", size, of_study("survival", "--covariate", "age")
    yield "Agreement", size, of_study("agreement")
    yield "Report", size, of_study("report")
    yield "Export the analysis table", size, of_study("export", "-o", out / "table.csv")
    yield "Back up", size, of_study("backup", "-o", out / "copy.immunoslide")
    yield "Check", size, of_study("check")
    (out / "slides").rename(out / "moved")
    yield "Find moved slides", size, of_study("relink", out / "moved")
    yield "Start a reading round", size, command(bench, "round", "start", study, "--raters", "A,B", "--all-slides")


def measured(actions: Actions) -> dict[str, Figures]:
    figures = {}
    for name, size, measure in actions:
        say(f"{name}, {size}" if size else name)
        figures[name] = {"size": size, **attempt(measure)}
    return figures


def growth(usual: Figures, tenfold: Figures, startup: float) -> Figures:
    """Of processor time, less start-up. Under a tenth of a second that is mostly noise, so it counts as a tenth."""
    row: Figures = {"usual": usual, "tenfold": tenfold, "growth": None, "ok": False}
    if "cpu_seconds" in usual and "cpu_seconds" in tenfold:
        row["growth"] = max(0.1, tenfold["cpu_seconds"] - startup) / max(0.1, usual["cpu_seconds"] - startup)
        row["ok"] = row["growth"] <= MOST_GROWTH
    return row


def cell(figures: Figures) -> str:
    if "cpu_seconds" not in figures:
        return "failed"
    times = f"{figures['seconds']:.2f} s ({figures['cpu_seconds']:.2f} CPU), {figures['peak_mb']:.0f} MB"
    return f"{figures['size']}: {times}" if figures["size"] else times


def main() -> int:
    parts = {"slides": slides, "annotations": annotations, "studies": studies}
    parser = argparse.ArgumentParser(prog="./run breadth", description="Times each action at two sizes.")
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these, of: {', '.join(parts)}, memory")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
    chosen = parser.parse_intermixed_args()
    if unknown := set(chosen.parts) - {"memory", *parts}:
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    names = chosen.parts or [*parts, "memory"]
    rows: dict[str, Figures] = {}
    memory: dict[str, Figures] = {}
    with tempfile.TemporaryDirectory(prefix="immunoslide-breadth-") as work:
        bench = Bench(chosen.programs, Path(work))
        starts = [run([bench.programs / "immunoslide-cli", "--version"])[0] for _ in range(3)]
        startup = {"size": "", **min(starts, key=lambda times: times["cpu_seconds"])}
        rows["Start the command line"] = growth(startup, startup, 0)
        for name in filter(parts.__contains__, names):
            usual, tenfold = (measured(parts[name](bench, chosen.scale * times)) for times in (1, 10))
            rows |= {action: growth(usual[action], tenfold.get(action, {}), startup["cpu_seconds"]) for action in usual}
        if "memory" in names:
            for action, figures in measured(analyses(bench, 10 * chosen.scale)).items():
                memory[action] = {**figures, "ok": figures.get("peak_mb", math.inf) < MOST_MEGABYTES}
    if chosen.json:
        print(json.dumps({"actions": rows, "memory": memory}, indent=2))
    else:
        print("| Action | Usual | Ten times | Growth |\n| --- | --- | --- | --- |")
        for action, row in rows.items():
            verdict = "" if row["growth"] is None else f"{row['growth']:.1f}{'' if row['ok'] else ', too steep'}"
            print(f"| {action} | {cell(row['usual'])} | {cell(row['tenfold'])} | {verdict} |")
        for action, figures in memory.items():
            print(f"| {action} | | {cell(figures)} | {'' if figures['ok'] else 'not within 2 GB'} |")
    return int(not all(row["ok"] for row in [*rows.values(), *memory.values()]))


if __name__ == "__main__":
    sys.exit(main())
