"""Runs the real programs in a scratch folder, away from the user's settings and data."""

import json
import os
import sqlite3
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

SOURCES = Path(__file__).resolve().parents[2]
TINY_ENCODER = SOURCES / "tests/reference/encoders/timm_registers"
OLD_MODELS = SOURCES / "tests/core/model/format_1"
TINY_AIPCO: list[object] = ["--endpoint", "response", "--encoder", TINY_ENCODER, "--all-tissue", "--splits", 3]
TINY_AIPCO += ["--patch-pixels", 96, "--patch-mpp", 0.5, "--patches-per-slide", 16, "--views", 1]
TINY_TPS: list[object] = ["--network", "vgg-small", "--preset", "quick"]


def wait_for(condition: Callable[[], object], what: str, pause: float = 0.01) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(pause)


def column(study: Path, query: str) -> list[Any]:
    """Reads a study without the code under test."""
    with closing(sqlite3.connect(study, timeout=60)) as database:
        return [row[0] for row in database.execute(query)]


class Running:
    """A program, and the lines that it has written to standard error."""

    def __init__(self, command: Sequence[object], variables: dict[str, str]) -> None:
        self.process = subprocess.Popen(
            list(map(str, command)), env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, errors="replace"
        )
        self.lines: list[str] = []
        self.output: list[str] = []
        self.readers = [
            threading.Thread(target=lines.extend, args=[stream], daemon=True)
            for lines, stream in [(self.lines, self.process.stderr), (self.output, self.process.stdout)]
        ]
        for reader in self.readers:
            reader.start()

    def said(self, start: str) -> list[str]:
        """The rest of each line that holds `start`."""
        return [line.split(start, 1)[1].strip() for line in list(self.lines) if start in line]

    def wait_until_it_says(self, start: str, times: int = 1) -> str:
        with suppress(AssertionError):
            wait_for(lambda: len(self.said(start)) >= times or not self.readers[0].is_alive(), start)
        assert len(self.said(start)) >= times, f"it never said '{start}': {self.lines}"
        return self.said(start)[times - 1]

    def end(self) -> int:
        """Waits for it and for its workers, which share its standard error. Returns its exit status."""
        wait_for(lambda: not any(reader.is_alive() for reader in self.readers), "the program and its workers to end")
        return self.process.wait()

    def kill(self) -> int:
        self.process.kill()
        return self.end()

    def answer(self) -> Any:  # noqa: ANN401
        return json.loads("".join(self.output))


class Window(Running):
    """The application, worked with real mouse and key events."""

    def __init__(self, command: Sequence[object], variables: dict[str, str]) -> None:
        super().__init__(command, variables | {"QT_LOGGING_RULES": "immunoslide.debug=true"})
        self.variables = variables

    def use(self, *steps: object) -> None:
        subprocess.run(["xdotool", *map(str, steps)], env=self.variables, check=True, capture_output=True, timeout=60)

    def title(self) -> str:
        """Of the window that takes the keys."""
        asking = ["xdotool", "getactivewindow", "getwindowname"]
        return subprocess.run(asking, env=self.variables, capture_output=True, errors="replace").stdout

    def wait_for_slide(self) -> None:
        self.wait_until_it_says("loaded the shapes")
        wait_for(lambda: "ImmunoSlide" in self.title(), "the window", pause=0.05)

    def drag(self, x: int, y: int) -> None:
        """A short stroke, from a place that counts from the middle of the slide."""
        x, y = 600 + x, 400 + y
        self.use(
            "mousemove", x, y, "mousedown", 1, "mousemove", x + 9, y + 9, "mousemove", x + 30, y + 20, "mouseup", 1
        )

    def workers(self) -> list[int]:
        tasks = Path(f"/proc/{self.process.pid}/task")
        return [int(child) for child in (tasks / str(self.process.pid) / "children").read_text().split()]


class Programs:
    def __init__(self, folder: Path, scratch: Path, cleanup: ExitStack) -> None:
        self.folder, self.scratch, self.cleanup = folder.resolve(), scratch, cleanup
        # Put before each command, to run it as someone else.
        self.prefix: list[str] = []
        ours = ("IMMUNOSLIDE_", "XDG_", "QT_", "LC_", "LANG", "DISPLAY", "WAYLAND_", "DBUS_")
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        for name in "HOME", "TMPDIR":
            (scratch / name).mkdir()
            self.variables[name] = str(scratch / name)
        self.variables |= {"LC_ALL": "C.UTF-8", "USER": "tester", "OMP_NUM_THREADS": "1"}

    def start(self, *arguments: object) -> Running:
        running = Running([*self.prefix, self.folder / "immunoslide-cli", "--json", *arguments], self.variables)
        self.cleanup.callback(running.kill)
        return running

    def cli(self, *arguments: object, status: int = 0) -> Any:  # noqa: ANN401
        running = self.start(*arguments)
        assert running.end() == status, f"{arguments}: {running.lines} {running.output}"
        return running.answer()

    def window(self, *arguments: object) -> Window:
        if "DISPLAY" not in self.variables:
            self.start_display()
        window = Window([*self.prefix, self.folder / "immunoslide", *arguments], self.variables)
        self.cleanup.callback(window.kill)
        return window

    def start_display(self) -> None:
        server = Running(["Xvfb", "-displayfd", 1, "-screen", 0, "1366x768x24", "-nolisten", "tcp"], self.variables)
        self.cleanup.callback(server.process.terminate)
        wait_for(lambda: server.output, "Xvfb")
        self.variables["DISPLAY"] = ":" + server.output[0].strip()
        manager = Running(["openbox", "--startup", "echo ready"], self.variables)
        self.cleanup.callback(manager.process.terminate)
        wait_for(lambda: manager.output, "openbox")

    def new_study(self, file: Path, slides: Sequence[Path], stain: str = "H&E") -> Path:
        table = self.scratch / "new-study.csv"
        table.write_text("patient,slide,stain\n" + "".join(f"{slide.stem},{slide},{stain}\n" for slide in slides))
        self.cli("study", "create", file)
        self.cli("study", "import", file, table)
        return file

    def require_sound(self, study: Path) -> None:
        # Ours first, so that it is the one to recover from a kill.
        assert self.cli("study", "check", study)["ok"]
        assert column(study, "PRAGMA integrity_check") == ["ok"]
        assert column(study, "PRAGMA foreign_key_check") == []


@contextmanager
def programs_in(folder: Path) -> Iterator[Programs]:
    with TemporaryDirectory(prefix="immunoslide-soak-") as scratch, ExitStack() as cleanup:
        yield Programs(folder, Path(scratch).resolve(), cleanup)
