"""The installer's own scripts, around a payload of a few small files. check.sh tries the real one."""

import io
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

INSTALLER = Path(__file__).resolve().parents[2] / "installer"
sys.path.insert(0, str(INSTALLER))

from finish_bundle import pointing_at_system  # noqa: E402


def installer_of(extra: dict[str, bytes]) -> bytes:
    """As CPack lays it out."""
    files = {
        "bin/immunoslide": b"#!/bin/sh\n",
        "bin/immunoslide-cli": b"#!/bin/sh\n",
        "share/desktop/immunoslide.svg": b"<svg/>",
        "share/models/tumor/model.json": b"{}",
        **{name: (INSTALLER / name).read_bytes() for name in ("uninstall", "desktop-entry")},
        **{f"share/desktop/{file.name}": file.read_bytes() for file in (INSTALLER / "desktop").iterdir()},
        **extra,
    }
    files["installed-files.txt"] = "".join(f"{name}\n" for name in sorted(files)).encode()
    payload = io.BytesIO()
    with tarfile.open(fileobj=payload, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"lib/immunoslide/{name}")
            member.size, member.mode = len(content), 0o755
            archive.addfile(member, io.BytesIO(content))
    header = (INSTALLER / "header.sh").read_text()
    return header.replace("###CPACK_HEADER_LENGTH###", str(header.count("\n") + 1)).encode() + payload.getvalue()


class Installer(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.home = self.scratch / "Zoë & [co]'s home"
        self.home.mkdir()
        self.folder = self.home / ".local/lib/immunoslide"
        self.entry = self.home / ".local/share/applications/immunoslide.desktop"

    def call(self, *command: str | Path, status: int = 0) -> str:
        variables = {"HOME": str(self.home), "PATH": os.defpath}
        done = subprocess.run(command, cwd=self.home, env=variables, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def install(self, *arguments: str | Path, installer: bytes | None = None, status: int = 0) -> str:
        (self.scratch / "installer.sh").write_bytes(installer or installer_of({}))
        return self.call("sh", self.scratch / "installer.sh", *arguments, status=status)

    def write(self, file: Path) -> Path:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("mine")
        return file

    def test_uninstalling_leaves_nothing_of_ours(self) -> None:
        self.install()
        self.assertIn(f'Exec="{self.folder}/bin/immunoslide" %F\n', self.entry.read_text())
        self.assertEqual((self.home / ".local/bin/immunoslide-cli").resolve(), self.folder / "bin/immunoslide-cli")
        self.call(self.folder / "uninstall")
        self.assertEqual(list(self.home.rglob("*immunoslide*")), [])

    def test_the_users_files_outlive_an_upgrade_and_uninstalling(self) -> None:
        self.install(installer=installer_of({"lib/old.so": b"old"}))
        places = [self.folder / "trial.immunoslide", self.folder / "share/models/own/model.json"]
        theirs = [self.write(place) for place in [*places, self.home / ".local/share/immunoslide/models/a/model.json"]]
        self.install(installer=installer_of({"lib/new.so": b"new"}))
        self.assertEqual([file.name for file in (self.folder / "lib").iterdir()], ["new.so"])
        self.assertIn("stays", self.call(self.folder / "uninstall"))
        self.assertEqual([file.read_text() for file in theirs], ["mine"] * 3)
        self.assertEqual({file for file in self.folder.rglob("*") if file.is_file()}, set(places))

    def test_neither_upgrading_nor_uninstalling_follows_a_link_into_a_users_folder(self) -> None:
        self.install()
        theirs = self.write(self.home / "detector/model.json")
        shipped = self.folder / "share/models/tumor"
        shipped.rename(self.scratch / "aside")
        shipped.symlink_to(theirs.parent)
        self.assertIn("would be overwritten", self.install(status=1))
        self.call(self.folder / "uninstall")
        self.assertEqual(theirs.read_text(), "mine")

    def test_an_upgrade_overwrites_no_file_of_the_users(self) -> None:
        self.install()
        theirs = self.write(self.folder / "share/assay.json")
        self.assertIn("would be overwritten", self.install(installer=installer_of({"share/assay.json": b""}), status=1))
        self.assertEqual(theirs.read_text(), "mine")

    def test_a_users_folder_of_the_same_name_is_refused(self) -> None:
        theirs = self.write(self.home / "immunoslide/README.md")
        self.assertIn("is not an installed ImmunoSlide", self.install("--into", ".", status=1))
        self.assertEqual(list(self.home.rglob("*")), [theirs.parent, theirs])

    def test_the_chosen_folder_stays(self) -> None:
        (self.home / "-programs").mkdir()
        self.install("--into", "-programs", "--no-desktop")
        self.call(self.home / "-programs/immunoslide/uninstall")
        self.assertEqual(list(self.home.rglob("*")), [self.home / "-programs"])

    def test_a_bad_installer_leaves_the_installed_version(self) -> None:
        self.install()
        before = set(self.home.rglob("*"))
        noise = random.Random(1).randbytes(100_000)
        whole = installer_of({"lib/new.so": noise})
        for installer, cause in [
            (whole[:-50_000], "damaged"),
            (whole[:-50_000] + bytes([whole[-50_000] ^ 1]) + whole[-49_999:], "damaged"),
            (installer_of({"bin/immunoslide-cli": b"#!/bin/sh\nexit 1\n"}), "does not run here"),
        ]:
            self.assertIn(cause, self.install(installer=installer, status=1))
            self.assertEqual(set(self.home.rglob("*")), before)

    def test_another_installations_entry_and_a_users_command_stay(self) -> None:
        theirs = self.write(self.home / ".local/bin/immunoslide")
        self.install()
        self.install("--into", "other")
        self.call(self.folder / "uninstall")
        self.assertIn("/other/immunoslide/bin/immunoslide", self.entry.read_text())
        self.assertTrue((self.home / ".local/bin/immunoslide-cli").exists())
        self.assertEqual(theirs.read_text(), "mine")

    def test_a_path_that_a_menu_would_misread_gets_no_entry(self) -> None:
        self.assertIn("without a menu entry", self.install("--into", 'a"$(b)'))
        self.assertFalse(self.entry.exists())

    def test_libraries_are_pointed_at_the_system_without_moving_a_byte(self) -> None:
        binary = b"/my/.env/etc/fonts\0/my/.env/share/X11\0"
        self.assertEqual(pointing_at_system(binary, b"/my/.env"), b"/////////etc/fonts\0/usr/////share/X11\0")


if __name__ == "__main__":
    unittest.main()
