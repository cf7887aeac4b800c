"""Holds cluster runs to local ones on a real Slurm. Run it under with-slurm: check.py PROGRAM [CHECK...]."""

import json
import os
import random
import signal
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

PROGRAM = str(Path(sys.argv[1]).resolve())
PATIENT = "Doe"
SHARED = "shared 100% '$HOME' \"%j\" \\x;`false`"
SLURM = ["--slurm", SHARED]
FILES = ("folder", "cells", "counted_cells", "heatmap", "grad_cam")


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def start(*arguments: str) -> "subprocess.Popen[str]":
    return subprocess.Popen([PROGRAM, "--json", *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process: "subprocess.Popen[str]", status: int = 0) -> dict[str, Any]:
    output, errors = process.communicate(timeout=600)
    assert process.returncode == status, f"{process.args!r} ended with {process.returncode}:\n{errors}"
    return dict(json.loads(output))


def cli(*arguments: str, status: int = 0) -> dict[str, Any]:
    return finish(start(*arguments), status)


def wait_until(condition: Callable[[], object], pause: float = 0.3) -> None:
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline, "waited in vain:\n" + run("squeue", "--states=all", "--long")
        time.sleep(pause)


def write_image(path: Path, seed: int, side: int, nuclei: float) -> None:
    """Pink tissue on white, with dark squares for nuclei."""
    chance = random.Random(seed)
    margin = b"\xff" * 3 * 64
    rows = [b"\0" + b"\xff" * 3 * side] * side
    for top in range(64, side - 64, 8):
        cells = (b"\x6e\x3c\x96" if chance.random() < nuclei else b"\xeb\xa0\xcd" for _ in range(side // 8 - 16))
        rows[top : top + 8] = [b"\0" + margin + b"".join(cell * 8 for cell in cells) + margin] * 8
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(rows)),
        b"IEND",
    )
    path.parent.mkdir(exist_ok=True)
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


@cache
def slides() -> list[str]:
    paths = [Path(f"slides 50%/{PATIENT} '{number}'.png") for number in range(8)]
    for number, path in enumerate(paths):
        write_image(path, number, 768, 0.1 * number)
    return [str(path) for path in paths]


def comparable(output: dict[str, Any]) -> list[dict[str, Any]]:
    """Every figure, and the bytes of every map and table, but not what differs between any two runs."""
    results = []
    for slide in output["slides"]:
        result = {key: value for key, value in slide.items() if key not in ("id", "created", *FILES)}
        for file in Path(slide["folder"]).glob("*"):
            result[file.name] = file.read_bytes() if file.name != "result.json" else None
        results.append(result)
    assert results
    return results


def detect(out: str, *options: str) -> list[str]:
    return ["tumor", *slides(), "--mpp", "1", "--out", out, *options]


@cache
def detected_locally() -> list[dict[str, Any]]:
    return comparable(cli(*detect("local")))


def tasks_of(job: Path) -> list[str]:
    """The state of every task that Slurm has had from this job."""
    lines = run("squeue", "--noheader", "--array", "--states=all", "--format=%j %T").splitlines()
    return sorted(line.split()[1] for line in lines if line.startswith(job.name))


def hold_first_task(arguments: list[str]) -> tuple[Path, int, int]:
    """Submits two tasks, and stops the first partway. Returns the job, that process and the slides done."""
    job = Path(cli(*arguments, *SLURM, "--slides-per-task", "4", "--no-wait")["cluster_job"])
    wait_until((job / "begun" / "0").exists, 0.005)
    command = "\0".join(("task", str(job), "0", "")).encode()
    (process,) = (
        int(path.parent.name) for path in Path("/proc").glob("[0-9]*/cmdline") if command in read_if_there(path)
    )
    wait_until((job / "done" / "0").exists, 0.002)
    os.kill(process, signal.SIGSTOP)
    wait_until(lambda: "COMPLETED" in tasks_of(job))
    done = len(result_ids(job))
    assert 5 <= done < 8, "the task was not stopped partway"
    return job, process, done


def read_if_there(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def result_ids(job: Path) -> set[str]:
    folders = (Path(json.loads(mark.read_text())["folder"]) for mark in (job / "done").glob("[0-9]*"))
    return {json.loads((folder / "result.json").read_text())["id"] for folder in folders}


def survives(out: str, mishap: Callable[[Path, int], None], *options: str) -> list[str]:
    job, process, _ = hold_first_task(detect(out, *options))
    earlier = result_ids(job)
    mishap(job, process)
    output = cli("cluster", "collect", str(job))
    relative = [{**result, "slide": os.path.relpath(result["slide"])} for result in comparable(output)]
    assert relative == detected_locally()
    assert earlier < {slide["id"] for slide in output["slides"]}, "a finished slide was done again"
    assert not job.exists()
    wait_until(lambda: not {"RUNNING", "COMPLETING"} & set(tasks_of(job)))
    return tasks_of(job)


def check_equal() -> None:
    """More tasks than MaxArraySize give the results of a local run, and Slurm learns no slide's name."""
    output = cli(
        *detect("cluster", *SLURM, "--slides-per-task=2", "--partition=usual", "--account=lab", "--time=5"),
        "--memory=1G",
        "--cpus=2",
        "--max-tasks=1",
        "--sbatch=--comment=a b",
    )
    assert comparable(output) == detected_locally()
    shown = run("scontrol", "show", "jobs")
    for asked in ("Account=lab", "TimeLimit=00:05:00", "MinMemoryNode=1G", "CPUs/Task=2", "Throttle=1", "Comment=a b"):
        assert shown.count(asked) == 4, asked
    assert PATIENT not in shown


def check_real_slide() -> None:
    """The same for a scanned slide."""
    command = ["tumor", os.environ["IMMUNOSLIDE_TEST_DATA"] + "/slides/aperio/CMU-1-Small-Region.svs", "--out"]
    assert comparable(cli(*command, "real", *SLURM)) == comparable(cli(*command, "real-local"))


def check_killed() -> None:
    """A killed task is submitted again, alone."""
    assert survives("killed", lambda _, process: os.kill(process, signal.SIGKILL)) == [
        "COMPLETED",
        "COMPLETED",
        "FAILED",
    ]


def check_preempted() -> None:
    """Slurm requeues a pre-empted task, and nothing else is submitted."""

    def preempt(job: Path, _: int) -> None:
        run("sbatch", "--partition=urgent", "--cpus-per-task=2", "--output=/dev/null", "--wrap=sleep 1")
        wait_until(lambda: "PENDING" in tasks_of(job))

    assert survives("preempted", preempt) == ["COMPLETED", "COMPLETED"]


def check_out_of_time() -> None:
    """A task that reaches its time limit goes on in another."""
    assert survives("late", lambda _job, _process: None, "--time=1") == ["COMPLETED", "COMPLETED", "TIMEOUT"]


def new_study(name: str) -> str:
    Path("slides.csv").write_text(
        "patient,slide,mpp\n" + "".join(f"p{n},{path},1\n" for n, path in enumerate(slides()))
    )
    cli("study", "create", name)
    cli("study", "import", name, "slides.csv")
    return name


def check_study() -> None:
    """Cancelling keeps what is done; the rest is collected although the program that submitted it was killed."""
    study = new_study("a study.immunoslide")
    job, _, done = hold_first_task(["study", "score", study])
    assert "already has a job" in cli("study", "score", study, *SLURM, status=1)["error"]
    assert cli("cluster", "status", study)["tasks_running"] == 1
    assert cli("cluster", "cancel", study)["cancelled"]
    assert tasks_of(job) == ["CANCELLED", "COMPLETED"] and not job.exists()
    assert len(cli("study", "results", study)["results"]) == done

    submitter = start("study", "score", study, *SLURM)
    wait_until(lambda: run("squeue", "--noheader"), 0.05)
    submitter.kill()
    wait_until(lambda: not run("squeue", "--noheader"))
    assert len(cli("cluster", "collect", study)["slides"]) == 8 - done
    figures = ("fingerprint", "status", "tissue_mm2", "tumor_mm2", "model")
    stored = sorted([result[key] for key in figures] for result in cli("study", "results", study)["results"])
    assert stored == sorted([result[key] for key in figures] for result in detected_locally())


def check_refusals() -> None:
    """Slurm's refusal leaves nothing behind; a job that no node can run is given up, and can be put right."""
    for option, cause in (("--partition=absent", "partition"), ("--gpu", "gres"), ("--time=soon", "time")):
        assert cause in cli(*detect("refused", *SLURM, option), status=1)["error"].lower()
    assert "where the tumour is" in cli("tps", *slides(), "--out=refused", *SLURM, status=1)["error"]
    assert not list(Path(SHARED).glob("immunoslide-*"))
    output = cli(*detect("mended", *SLURM, "--program=absent"), status=1)
    assert len(output["unfinished"]) == 8 and "not found" in output["unfinished"][0]["reason"]
    (job,) = Path(SHARED).glob("immunoslide-*")
    assert tasks_of(job) == ["FAILED"] * 3
    assert len(cli("cluster", "retry", str(job), "--program", PROGRAM)["slides"]) == 8


def check_cell_count() -> None:
    """Each slide's own outlines reach its task."""
    cli("biopsies", "biopsies", "--count", "2")
    command = ["tps", *map(str, sorted(Path("biopsies").rglob("*.tif"))), "--regions", "biopsies/tumor", "--out"]
    counted = comparable(cli(*command, "counted", *SLURM, "--slides-per-task=1"))
    assert counted == comparable(cli(*command, "counted-local")) and counted[0]["cell_count"]["tumor"] > 0


def check_training() -> None:
    """Features from nodes with no network give the model that a local training does, which scores alike."""
    table = "patient,slide,mpp,role,response\n"
    for number in range(18):
        write_image(Path(f"cohort/{number}.png"), number, 512, 0.08 if number % 2 else 0.5)
        role = "train" if number < 12 else "cutoff" if number < 14 else "test"
        table += f"p{number},cohort/{number}.png,1,{role},{'PD' if number % 2 else 'PR'}\n"
    Path("cohort.csv").write_text(table)
    command = ["train", "aipco", "--slides=cohort.csv", "--indication=hnscc", "--preset=quick", "--patches-per-slide=4"]
    command += ["--patch-pixels=96", "--splits=3", "--all-tissue", "--views=2", "--name=m", "--out"]
    assert not cli(*command, "model", *SLURM, "--no-wait")["ended"]
    remote = cli(*command, "model", *SLURM)
    local = cli(*command, "model-local")
    assert remote["encoded_patches"] == 0 < local["encoded_patches"]
    assert remote["model"]["hash"] == local["model"]["hash"] and remote["test_patients"] == local["test_patients"]
    assert not Path("model.unfinished").exists()
    score = ["aipco", "cohort/16.png", "cohort/17.png", "--mpp=1", "--model=model", "--grad-cam", "--out"]
    assert comparable(cli(*score, "scored", *SLURM)) == comparable(cli(*score, "scored-local"))


def main() -> None:
    checks = {name.removeprefix("check_"): check for name, check in globals().items() if name.startswith("check_")}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(IMMUNOSLIDE_FEATURES=f"{folder}/features")
        print(run("sbatch", "--version").strip())
        for name in sys.argv[2:] or checks:
            checks[name]()
            print(f"ok  {name}: {checks[name].__doc__}", flush=True)


if __name__ == "__main__":
    main()
