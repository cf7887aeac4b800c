"""Runs and times programs, each in a process of its own, so that one's failure, threads or memory touch no other."""

import contextlib
import importlib
import importlib.metadata
import json
import os
import platform
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

Figures = dict[str, Any]
P = ParamSpec("P")
T = TypeVar("T")

# Nothing here needs the network, and no peer may report home.
OFFLINE = {"HF_HUB_OFFLINE": "1", "ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
# ImmunoSlide keeps freed memory, which nearly doubles PyTorch's speed on large patches, and asks for huge pages.
# So the peers do both too.
ALLOCATOR = {
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(2**31 - 1),
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}
LONGEST_SECONDS = 1200


class ProgramFailed(Exception):
    pass


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(command: Sequence[object], variables: Mapping[str, str] | None = None) -> tuple[Figures, str]:
    """The wall time, processor time and peak memory of a process from start to exit, and its standard output."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+", errors="replace") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            words, stdout=output, stderr=errors, env={**os.environ, **(variables or {})}, process_group=0
        )

        def stop() -> None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        limit = threading.Timer(LONGEST_SECONDS, stop)
        limit.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        finally:
            limit.cancel()
            stop()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            said = output.read()[-600:] + errors.read()[-1200:]
            raise ProgramFailed(f"{Path(words[0]).name} ended with status {process.returncode}: {said.strip()}")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return {"seconds": seconds, "cpu_seconds": cpu_seconds, "peak_mb": usage.ru_maxrss / 1024}, output.read()


def timed(work: Callable[[], object]) -> Figures:
    start, cpu_start = time.perf_counter(), time.process_time()
    work()
    return {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}


def median(rounds: Sequence[Figures]) -> Figures:
    """The middle round by wall time, with the seconds of all."""
    seconds = [taken["seconds"] for taken in rounds]
    return {**rounds[seconds.index(statistics.median_low(seconds))], "rounds": seconds}


def fastest(tried: Sequence[Figures]) -> Figures:
    """The quickest of a peer's settings, with what each of them took."""
    working = [figures for figures in tried if "error" not in figures]
    if not working:
        raise ProgramFailed(tried[0]["error"])
    brief = [{key: one[key] for key in ("settings", "seconds", "cpu_seconds", "error") if key in one} for one in tried]
    return {**min(working, key=lambda figures: figures["seconds"]), "tried": brief}


def attempt(measure: Callable[P, Figures], *args: P.args, **kwargs: P.kwargs) -> Figures:
    """A failure becomes the figure "error", so that the rest of the run is not lost."""
    try:
        return measure(*args, **kwargs)
    except Exception as error:
        say(f"    failed: {type(error).__name__}: {error}")
        return {"error": f"{type(error).__name__}: {error}"}


def compared(peer: Figures, ours: Figures, agrees: bool) -> Figures:
    """A peer's figures with `ratio`: how many times as long it took. Different answers get no ratio."""
    return {**peer, "same_answers": agrees, "ratio": peer["seconds"] / ours["seconds"] if agrees else None}


def versions(*packages: str) -> dict[str, str]:
    return {package: importlib.metadata.version(package) for package in packages}


@dataclass
class Bench:
    programs: Path
    work: Path
    size: str = "full"
    fp32: bool = False

    def sized(self, full: T, quick: T, tiny: T) -> T:
        return {"full": full, "quick": quick, "tiny": tiny}[self.size]

    @cached_property
    def machine(self) -> Figures:
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
        vectors = {"avx2", "avx512f", "avx512_bf16", "avx512_vnni", "amx_bf16"} & set(facts.get("flags", "").split())
        return {
            "processor": facts.get("model name", platform.machine()),
            "instructions": sorted(vectors),
            "memory_gb": os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30,
            "system": platform.platform(),
            **self.ours("machine"),
        }

    @property
    def cores(self) -> int:
        return int(self.machine["cores"])

    def ours(self, action: str, **request: object) -> Figures:
        text = json.dumps({**request, "fp32": self.fp32}, default=str)
        return dict(json.loads(run([self.programs / "bench-peers", action, text])[1]))

    def cli(self, *arguments: object) -> tuple[Figures, Figures]:
        """The times of a whole command on the CPU, and what it printed."""
        options = ["--json", "--device", "cpu", *(["--fp32"] if self.fp32 else [])]
        times, output = run([self.programs / "immunoslide-cli", *arguments, *options])
        return times, json.loads(output)

    def peer(self, function: Callable[..., Figures], layer: str = "", **arguments: object) -> tuple[Figures, Figures]:
        """Calls `function` in a new Python of the peers' environment, or of a layer over it (see install.sh).

        Returns the process's times and the function's result. Paths arrive as text.
        """
        variables = {
            **OFFLINE,
            **ALLOCATOR,
            "OMP_NUM_THREADS": str(self.cores),
            "TORCHINDUCTOR_CACHE_DIR": str(Path(sys.prefix) / "compiled"),
        }
        python = Path(sys.prefix) / layer / "bin" / "python"
        call = [function.__module__, function.__name__, json.dumps(arguments, default=str)]
        times, output = run([python, __file__, *call], variables)
        return times, json.loads(output.splitlines()[-1])

    def slide(self, side: int, stain: str = "he", style: str = "aperio") -> Path:
        """A square JPEG slide at 0.499 µm/px that repeats a piece of real tissue, alone in its folder."""
        path = self.work / f"{stain}-{style}-{side}" / ("slide.svs" if style == "aperio" else "slide.tif")
        if not path.exists():
            path.parent.mkdir()
            self.ours("mosaic", out=path, side=side, stain=stain, style=style)
        return path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.work))


if __name__ == "__main__":
    result = getattr(importlib.import_module(sys.argv[1]), sys.argv[2])(**json.loads(sys.argv[3]))
    print(f"\n{json.dumps(result)}")
