"""Kills the programs at random moments. Each round says what it killed, or None if the work ended first."""

import contextlib
import os
import random
import shutil
import signal
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from programs import TINY_AIPCO, TINY_TPS, Programs, Running, Window, column, wait_for
from tiny_slides import write_aipco_table, write_boxes, write_slide, write_tps_table


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def has_open(process: int, folder: Path) -> bool:
    with contextlib.suppress(OSError):
        return any(folder in file.readlink().parents for file in Path(f"/proc/{process}/fd").iterdir())
    return False


class Kills:
    def __init__(self, programs: Programs, seed: int) -> None:
        self.programs, self.dice, self.folder = programs, random.Random(seed), programs.scratch
        self.counts: Counter[str] = Counter()
        self.serial = 0
        # Stretches the time in which a kill falls, to the length that the work has on this machine.
        self.scale = 1.0
        self.tables = {"aipco": write_aipco_table(self.folder), "tps": write_tps_table(self.folder)}
        self.slide = self.folder / "ihc0.svs"
        self.study = programs.new_study(self.folder / "study.immunoslide", [self.slide], stain="IHC")
        self.journal = Path(f"{self.study}-journal")
        programs.cli("shapes", "import", self.study, self.slide.name, self.folder / "regions.geojson")
        # What was acknowledged, which the study must hold after this and every later kill.
        self.kept: dict[str, set[str]] = {"shape": set(), "result": set(), "patient": set()}
        self.undone: set[str] = set()
        self.uninterrupted: dict[str, tuple[str, float]] = {}

    def next_name(self) -> str:
        self.serial += 1
        return f"n{self.serial}"

    def check(self) -> None:
        self.counts["kills inside a transaction"] += self.journal.exists()
        self.programs.require_sound(self.study)
        stored = {table: set(column(self.study, f"SELECT id FROM {table}")) for table in self.kept}
        stored["shape"] = set(column(self.study, "SELECT id FROM shape WHERE geometry IS NOT NULL"))
        for table, ids in self.kept.items():
            assert ids <= stored[table], f"lost from {table}: {ids - stored[table]}"
        assert not self.undone & stored["shape"], "a shape that was undone has come back"
        bare = "SELECT id FROM result WHERE json NOT LIKE '%\"failed\"%' AND id NOT IN (SELECT result FROM layer)"
        assert not column(self.study, bare), "a result was stored without its maps"
        # A journal that holds nothing yet is left where it is, and would be counted again.
        self.journal.unlink(missing_ok=True)

    def wait_a_while(self, process: int, most: float, commit_within: float, ended: Callable[[], object]) -> None:
        """For some processor time, so that a busy machine changes nothing; or half the time, until a commit."""
        if commit_within and self.dice.random() < 0.5:
            wait_for(lambda: self.journal.exists() or ended(), "a transaction", pause=0.0002)
            time.sleep(self.dice.uniform(0, commit_within))
        else:
            until = processor_seconds(process) + self.dice.uniform(0, most * self.scale)
            wait_for(lambda: ended() or processor_seconds(process) >= until, "the work", pause=0.002)

    def kill_command(self, running: Running, most: float, commit_within: float = 0) -> str | None:
        def ended() -> bool:
            return not running.readers[0].is_alive()

        # A kill while it loads its libraries would show nothing.
        wait_for(lambda: ended() or has_open(running.process.pid, self.folder), "the work to start", pause=0.002)
        self.wait_a_while(running.process.pid, most, commit_within, ended)
        status = running.kill()
        assert status in (0, -signal.SIGKILL), running.lines
        return "command line" if status != 0 else None

    def kill_window(self, window: Window) -> None:
        assert window.kill() == -signal.SIGKILL, window.lines
        removed = set(window.said("removed shape"))
        self.undone |= removed
        self.kept["shape"] |= set(window.said("saved shape")) - removed
        self.kept["result"] |= set(window.said("saved result"))

    def open_window(self) -> Window:
        window = self.programs.window(self.study)
        window.wait_for_slide()
        return window

    def annotate(self) -> str:
        window = self.open_window()
        window.use("key", "r")
        # Of a class that steers no analysis and teaches no model.
        window.use("key", "0")
        for drawn in 1, 2:
            window.drag(self.dice.randrange(-150, 150), self.dice.randrange(-150, 150))
            window.wait_until_it_says("saved shape", times=drawn)
        window.use("key", "ctrl+z")
        window.wait_until_it_says("removed shape")
        strokes = [
            f"mousemove {x} {y} mousedown 1 mousemove {x + 9} {y + 9} mousemove {x + 30} {y + 20} mouseup 1 sleep 0.02"
            for x, y in ((self.dice.randrange(450, 750), self.dice.randrange(250, 550)) for _ in range(8))
        ]
        hand = Running(["xdotool", *" ".join(strokes).split()], window.variables)
        self.wait_a_while(window.process.pid, 0.1, 0.003, lambda: hand.process.poll() is not None)
        self.kill_window(window)
        hand.end()
        self.check()
        return "application"

    def import_shapes(self) -> str | None:
        rater, count = self.next_name(), 1500
        corners = ((self.dice.uniform(0, 500), self.dice.uniform(0, 500)) for _ in range(count))
        file = write_boxes(self.folder / "many.geojson", [("Other", x, y, x + 5, y + 5) for x, y in corners])
        slide = self.add_slides(1)[0]
        running = self.programs.start("shapes", "import", self.study, slide.name, file, "--rater", rater)
        killed = self.kill_command(running, 0.2, 0.03)
        self.check()
        stored = column(self.study, f"SELECT id FROM shape WHERE author = '{rater}'")
        assert len(stored) == count or (killed and not stored), f"{len(stored)} of {count} shapes were imported"
        self.kept["shape"] |= set() if killed else set(stored)
        return killed

    def import_table(self) -> str | None:
        trial, count = self.next_name(), 400
        table = self.folder / "patients.csv"
        table.write_text("patient,trial,age\n" + "".join(f"{trial}-{n},{trial},{n % 80}\n" for n in range(count)))
        killed = self.kill_command(
            self.programs.start("study", "import", self.study, table, "--patient", "patient"), 0.03, 0.005
        )
        self.check()
        stored = column(self.study, f"SELECT id FROM patient WHERE trial = '{trial}'")
        assert len(stored) == count or (killed and not stored), f"{len(stored)} of {count} patients were imported"
        self.kept["patient"] |= set() if killed else set(stored)
        return killed

    def add_slides(self, count: int) -> list[Path]:
        folder = self.folder / self.next_name()
        slides = [write_slide(folder / f"{self.next_name()}.svs", 1000 + self.serial, 256) for _ in range(count)]
        self.programs.cli("study", "add-folder", self.study, folder)
        return slides

    def score_cohort(self) -> str | None:
        self.add_slides(3)
        running = self.programs.start("study", "score", self.study)
        running.wait_until_it_says("Loading the model")
        killed = self.kill_command(running, 0.3, 0.003)
        self.check()
        self.kept["result"] |= set() if killed else {slide["id"] for slide in running.answer()["slides"]}
        return killed

    def run_in_window(self, keys: str, most: float, commit_within: float, lane: str) -> str | None:
        window = self.open_window()
        window.use("key", keys)

        def worker() -> list[int]:
            return [one for one in window.workers() if f"\0{lane}\0" in Path(f"/proc/{one}/cmdline").read_text()]

        wait_for(worker, "a worker")
        [process] = worker()
        self.wait_a_while(process, most, commit_within, lambda: window.said("job ended"))
        killed = None if window.said("job ended") else self.dice.choice(["application", "worker"])
        if killed == "worker":
            with contextlib.suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
            if "stopped unexpectedly" not in window.wait_until_it_says("job ended"):
                killed = None
            assert window.process.poll() is None, "the application went down with its worker"
        self.kill_window(window)
        self.check()
        return killed

    def score_in_window(self) -> str | None:
        return self.run_in_window("ctrl+t", 0.3, 0.003, lane="5")

    def train_in_window(self) -> str | None:
        return self.run_in_window("ctrl+shift+l", 1.2, 0, lane="15")

    def train(self) -> str | None:
        task, options = self.dice.choice([("aipco", TINY_AIPCO), ("tps", [*TINY_TPS, "--steps", 2])])
        out = self.folder / self.next_name()
        command = ["train", task, "--slides", self.tables[task], *options, "--name", "model", "--out"]
        features = self.folder / "HOME/.cache/immunoslide/features"
        shutil.rmtree(features, ignore_errors=True)
        if task not in self.uninterrupted:
            before = sum(os.times()[2:4])
            model = self.programs.cli(*command, out)["model"]
            self.uninterrupted[task] = model["hash"], sum(os.times()[2:4]) - before
            return self.train()
        wanted, seconds = self.uninterrupted[task]
        killed = self.kill_command(self.programs.start(*command, out), 0.7 * seconds)
        if out.exists():
            self.programs.cli("models", "verify", out)
        else:
            assert self.programs.cli(*command, out)["model"]["hash"] == wanted, "resuming gave another model"
            self.counts["trainings resumed to the same model"] += 1
        return killed

    def run(self, kills: int) -> None:
        rounds = [
            ("annotating", self.annotate),
            ("importing", self.import_shapes),
            ("scoring", self.score_in_window),
            ("training", self.train_in_window),
            ("annotating", self.annotate),
            ("importing", self.import_table),
            ("scoring", self.score_cohort),
            ("training", self.train),
        ]
        scales = [1.0] * len(rounds)
        for number in range(kills):
            work, attempt = rounds[number % len(rounds)]
            self.scale = scales[number % len(rounds)]
            while (killed := attempt()) is None:
                self.scale *= 0.7
                self.counts["rounds that ended before the kill, and were repeated"] += 1
            self.counts[f"kills of the {killed} while {work}"] += 1
            self.counts["kills"] += 1
            scales[number % len(rounds)] = min(2, self.scale * 1.04)
            print(f"{number + 1}: killed the {killed} while {work}", flush=True)

        self.programs.cli("study", "score", self.study)
        unscored = "SELECT path FROM slide WHERE stain = 'H&E' AND id NOT IN (SELECT slide FROM result)"
        assert not column(self.study, unscored), "scoring did not carry on with the slides that were left"
        self.check()
        self.counts.update({f"acknowledged {table}s, all kept": len(ids) for table, ids in self.kept.items()})
        self.counts["acknowledged undos, all kept"] = len(self.undone)
