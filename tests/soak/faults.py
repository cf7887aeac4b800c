"""Each fault must give a message that names its cause, and lose nothing. Needs a mount namespace of its own."""

import itertools
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from kills import processor_seconds
from leaks import leaks_in, leaks_under
from programs import OLD_MODELS, SOURCES, TINY_AIPCO, TINY_TPS, Programs, Running, Window, column, wait_for
from tiny_slides import write_aipco_table, write_boxes, write_slide, write_tps_table

SHAPES = "SELECT id FROM shape WHERE geometry IS NOT NULL"
FULL = ("disk is full", "No space left")


def require_cause(message: str, causes: tuple[str, ...], place: object) -> None:
    print(f"    {message}", flush=True)
    assert any(cause in message for cause in causes) and str(place) in message, f"expected {causes} of {place}"


def require_refusal(running: Running, causes: tuple[str, ...], place: object) -> None:
    assert running.end() == 1, running.lines
    require_cause(running.wait_until_it_says("Error: "), causes, place)


def require_notice(window: Window, action: Callable[[], object], causes: tuple[str, ...], place: object) -> None:
    earlier = len(window.said("immunoslide: error"))
    action()
    require_cause("(window) " + window.wait_until_it_says("immunoslide: error", earlier + 1), causes, place)


def files_in(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.name != "filler"}


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk: Path, leaving: int = 0) -> None:
    (disk / "filler").write_bytes(b"")
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - leaving))


def drawing_window(programs: Programs, study: Path) -> Window:
    """With one rectangle drawn and saved."""
    window = programs.window(study)
    window.wait_for_slide()
    window.use("key", "r", "key", "0")
    window.drag(0, 0)
    window.wait_until_it_says("saved shape")
    return window


def writing_commands(programs: Programs, disk: Path) -> list[list[object]]:
    """Sets up a study on `disk`, and returns a command for each way of writing there."""
    here = programs.scratch
    table, slide = write_aipco_table(here), write_slide(here / "slide.svs", 99)
    study = programs.new_study(disk / "study.immunoslide", [slide])
    result = programs.cli("tumor", slide, "--out", here / "results")["slides"][0]["folder"]
    (disk / "map.tif").write_text("an earlier map")
    return [
        ["shapes", "import", study, slide.name, write_boxes(here / "box.geojson", [("Other", 0, 0, 9, 9)])],
        ["study", "import", study, table],
        ["study", "score", study],
        ["study", "backup", study, "-o", disk / "backup.immunoslide"],
        ["study", "create", disk / "new.immunoslide"],
        ["tumor", slide, "--out", disk / "results"],
        ["export-map", result, "--downsample", 1, "-o", disk / "map.tif"],
        ["train", "aipco", "--slides", table, *TINY_AIPCO, "--out", disk / "model"],
    ]


def full_disk(programs: Programs) -> None:
    with small_disk(programs.scratch / "disk") as disk:
        commands, study = writing_commands(programs, disk), disk / "study.immunoslide"
        old = shutil.copy(SOURCES / "tests/core/study/format_1.immunoslide", disk)
        before = files_in(disk)
        fill(disk)
        for command in commands:
            require_refusal(programs.start(*command), FULL, disk)
        # Room to begin in, but not to finish.
        fill(disk, leaving=8192)
        for command in commands[:4]:
            require_refusal(programs.start(*command), FULL, disk)
        require_refusal(programs.start("study", "slides", old), FULL, disk)
        assert files_in(disk) == before

        (disk / "filler").unlink()
        window = drawing_window(programs, study)
        fill(disk)
        require_notice(window, lambda: window.drag(60, 60), FULL, study)
        require_notice(window, lambda: window.use("key", "ctrl+t"), FULL, study)
        (disk / "filler").unlink()
        window.use("key", "ctrl+shift+z")
        window.wait_until_it_says("saved shape", times=2)
        window.kill()
        assert sorted(column(study, SHAPES)) == sorted(window.said("saved shape"))
        for command in commands:
            programs.cli(*command)
        programs.require_sound(study)

        # Results pass through the folder for temporary files.
        programs.variables["TMPDIR"] = str(disk)
        other = programs.new_study(programs.scratch / "other.immunoslide", [programs.scratch / "he1.svs"])
        window = drawing_window(programs, other)
        fill(disk)
        require_refusal(programs.start("study", "score", other), FULL, disk)
        require_notice(window, lambda: window.use("key", "ctrl+t"), FULL, disk)
        window.kill()


def read_only_folder(programs: Programs) -> None:
    with small_disk(programs.scratch / "disk") as disk:
        commands, study = writing_commands(programs, disk), disk / "study.immunoslide"
        # An ordinary user, who loses the right to write while the study is open.
        programs.prefix = ["unshare", "--map-user=1000", "--map-group=1000"]
        window = drawing_window(programs, study)
        before = files_in(disk)
        disk.chmod(0o555)
        require_notice(window, lambda: window.drag(60, 60), ("read-only",), study)
        window.kill()
        for command in commands[0], commands[5]:
            require_refusal(programs.start(*command), ("read-only", "Permission denied"), disk)

        disk.chmod(0o755)
        subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
        for command in commands:
            require_refusal(programs.start(*command), ("read-only", "Read-only"), disk)
        window = programs.window(study)
        window.wait_for_slide()
        require_notice(window, lambda: window.use("key", "ctrl+t"), ("read-only",), study)
        window.kill()
        programs.require_sound(study)
        assert files_in(disk) == before


def work_a_little(process: int, seconds: float) -> None:
    until = processor_seconds(process) + seconds
    wait_for(lambda: processor_seconds(process) > until, "the job to get under way", pause=0.002)


def removed_slide(programs: Programs) -> None:
    here, away = programs.scratch, programs.scratch / "away"
    # Too large for the tile caches, so that the file is needed to the end.
    large = write_slide(here / "large.svs", 1, 4096, brown_share=0.5)
    study = programs.new_study(here / "study.immunoslide", [write_slide(here / "a.svs", 3, 256, 0.5), large], "IHC")
    score = ["study", "score", study, "--model", OLD_MODELS / "tps"]

    running = programs.start(*score)
    wait_for(lambda: column(study, "SELECT id FROM result"), "the first slide's result")
    work_a_little(running.process.pid, 0.2)
    large.rename(away)
    require_refusal(running, ("removed or disconnected",), large)
    require_refusal(programs.start(*score), ("no such file",), large)
    away.rename(large)
    outcome = programs.cli(*score)
    assert outcome["finished_earlier"] == 1 and outcome["slides"][0]["tps_percent"] is not None, outcome
    programs.require_sound(study)

    # Another slide takes its name. No figure may come from parts of both.
    running = programs.start("tps", large, "--model", OLD_MODELS / "tps", "--out", here / "results")
    running.wait_until_it_says("Loading the model")
    work_a_little(running.process.pid, 0.3)
    os.link(large, away)
    write_slide(here / "other.svs", 2).replace(large)
    require_refusal(running, ("was changed",), large)
    away.replace(large)

    table = write_tps_table(here)
    table.write_text(table.read_text().replace("ihc1.svs", large.name))
    write_boxes(here / "regions.geojson", [("TC+", 50, 50, 250, 4000), ("TC-", 262, 50, 4000, 4000)])
    running = programs.start("train", "tps", "--slides", table, *TINY_TPS, "--steps", 40, "--out", here / "model")
    wait_for((here / "model.unfinished").exists, "the training")
    work_a_little(running.process.pid, 0.5)
    large.rename(away)
    require_refusal(running, ("removed or disconnected",), large)
    assert not (here / "model").exists()

    away.rename(large)
    study = programs.new_study(here / "one.immunoslide", [large])
    window = drawing_window(programs, study)

    def remove_during_detection() -> None:
        [worker] = window.workers()
        window.use("key", "ctrl+t")
        work_a_little(worker, 0.6)
        large.rename(away)

    require_notice(window, remove_during_detection, ("removed or disconnected",), large)
    window.kill()
    away.rename(large)
    programs.require_sound(study)
    assert column(study, SHAPES) == window.said("saved shape")


def broken_download(programs: Programs) -> None:
    name = "timm/resnet18.a1_in1k"
    size = json.loads((SOURCES / "models/encoders.json").read_text())[name]["bytes"]
    # The status, the length that is promised, the length that is sent, and the cause to be named.
    replies = [
        (200, size, 100_000, "cannot be downloaded"),
        (503, 0, 0, "cannot be downloaded"),
        (200, 500, 500, "checksum"),
        (200, size, size, "checksum"),
        (200, 2 * size, 2 * size, "checksum"),
    ]

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            status, promised, sent, _ = replies[0]
            self.send_response_only(status)
            self.send_header("Content-Length", str(promised))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(bytes(sent))

    def download_from(port: int, cause: str) -> None:
        programs.variables |= {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "no_proxy": "127.0.0.1"}
        require_refusal(programs.start("models", "download", name), (cause,), name)
        assert not files_in(programs.scratch / "HOME"), "part of a download was kept"

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        while replies:
            download_from(hub.server_port, replies[0][3])
            replies.pop(0)
        hub.shutdown()
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        download_from(silent.getsockname()[1], "Connection refused")


def two_programs(programs: Programs) -> None:
    here = programs.scratch
    slide = write_slide(here / "slide.svs", 1)
    study = programs.new_study(here / "study.immunoslide", [slide])
    boxes = write_boxes(here / "boxes.geojson", [("Other", n, n, n + 5, n + 5) for n in range(300)])
    window = drawing_window(programs, study)
    others = [programs.start("shapes", "import", study, slide.name, boxes, "--rater", n) for n in range(4)]
    others += [programs.start("study", "score", study) for _ in range(2)]
    strokes = 1
    while strokes < 10 or any(other.process.poll() is None for other in others):
        window.drag(-150 + strokes % 300, -100)
        strokes += 1
        window.wait_until_it_says("saved shape", strokes)
    assert [other.end() for other in others] == [0] * 6 and not window.said("immunoslide: error")
    assert len(column(study, SHAPES)) == strokes + 4 * 300
    print(f"    {strokes} strokes, 4 imports and 2 scorings at once were all kept")

    with closing(sqlite3.connect(study, isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        waiting = programs.start("shapes", "import", study, slide.name, boxes)
        require_notice(window, lambda: window.drag(60, 60), ("another program",), study)
        require_refusal(waiting, ("another program",), study)
        # It turns out to be a later version, upgrading the study.
        [format_now] = holder.execute("PRAGMA user_version").fetchone()
        holder.executescript("PRAGMA user_version = 99")
        before = study.read_bytes()
        require_notice(window, lambda: window.drag(60, 60), ("newer version",), study)
        require_refusal(programs.start("study", "slides", study), ("newer version",), study)
        assert study.read_bytes() == before
        holder.execute(f"PRAGMA user_version = {format_now}")

    moved = study.rename(here / "moved.immunoslide")
    require_notice(window, lambda: window.drag(60, 60), ("moved",), study)
    window.kill()
    programs.require_sound(moved)
    assert len(column(moved, SHAPES)) == strokes + 4 * 300


def killed_upgrade(programs: Programs) -> None:
    """Kills at each step that settles something on disk, which chance would hardly ever hit."""
    study = programs.scratch / "study.immunoslide"
    for command in "create", "slides":
        kills = 0
        for call in "fsync,fdatasync", "rename,renameat2", "unlink":
            for turn in itertools.count(1):
                for left in programs.scratch.glob("study*"):
                    left.unlink()
                if command == "slides":
                    shutil.copy(SOURCES / "tests/core/study/format_1.immunoslide", study)
                programs.prefix = ["strace", "-o", os.devnull, "-e", f"inject={call}:signal=KILL:when={turn}"]
                if programs.start("study", command, study).end() == 0:
                    break
                kills += 1
                programs.prefix = []
                if study.exists():
                    assert len(programs.cli("study", "results", study)["results"]) == (command == "slides")
                for file in programs.scratch.glob("study*.immunoslide"):
                    assert column(file, "PRAGMA integrity_check") == ["ok"]
                    assert column(file, "SELECT id FROM patient") == (["007"] if command == "slides" else [])
                assert command == "create" or (programs.scratch / "study.format-1-backup.immunoslide").exists()
        assert kills > 0
        print(f"    {kills} kills while {'creating' if command == 'create' else 'upgrading'} a study lost nothing")


def window_privacy(programs: Programs) -> None:
    out = programs.scratch / "out"
    study = programs.new_study(out / "study.immunoslide", [write_slide(programs.scratch / "slide.svs", 1)])
    window = drawing_window(programs, study)
    window.use("key", "ctrl+t")
    window.wait_until_it_says("saved result")
    window.use("key", "ctrl+shift+s")
    wait_for(lambda: "Save snapshot" in window.title(), "the dialog", pause=0.05)
    window.use("key", "ctrl+a", "type", "--delay", 0, out / "snapshot.png")
    window.use("key", "Return")
    window.wait_until_it_says("information Saved")
    window.kill()
    assert sorted(os.listdir(out)) == ["snapshot.png", "study.immunoslide"]
    assert not leaks_in("".join(window.lines).encode())
    assert [leaks_under(programs.scratch / name) for name in ("out", "HOME", "TMPDIR")] == [{}, {}, {}]
    print("    no label, macro image or property is in the snapshot, study, log, settings or temporary files")


FAULTS: dict[str, Callable[[Programs], None]] = {
    "full-disk": full_disk,
    "read-only": read_only_folder,
    "removed-slide": removed_slide,
    "broken-download": broken_download,
    "two-programs": two_programs,
    "killed-upgrade": killed_upgrade,
    "privacy": window_privacy,
}
