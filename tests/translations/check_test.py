"""The catalogues' check, on a project of two strings."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

UPDATE = Path(__file__).resolve().parents[2] / "translations/update.py"
CATALOGUE = "translations/immunoslide_de.ts"


class Check(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in {
            "ui/a.cpp": 'void f() { QObject::tr("Open %1"); }',
            "core/b.cpp": 'void g() { throw InputError("{}: it has " "{} rows", file, rows.size()); }',
            "translations/patterns.txt": "",
            CATALOGUE: '<!DOCTYPE TS><TS version="2.1" language="de"></TS>',
        }.items():
            (self.root / name).parent.mkdir(exist_ok=True)
            (self.root / name).write_text(text)
        self.assertIn("unfinished: %1: it has %L2 rows", self.faults())
        self.edit(CATALOGUE, ' type="unfinished">', ">%1: %L2 Zeilen")
        self.edit(CATALOGUE, ' type="unfinished">', ">%1 öffnen")

    def edit(self, name: str, old: str, new: str) -> None:
        file = self.root / name
        file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    def faults(self, *options: str) -> str:
        command = [sys.executable, str(UPDATE), "--root", str(self.root), *options]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(ran.returncode != 0, ran.stderr != "")
        return ran.stderr

    def test_a_complete_catalogue_passes_and_is_marked(self) -> None:
        self.assertEqual(self.faults("--check"), "")
        self.assertIn("Model-translated", (self.root / CATALOGUE).read_text(encoding="utf-8"))

    def test_each_fault_is_named(self) -> None:
        self.edit("ui/a.cpp", '"Open %1");', '"Close"); label.setText("Not through tr");')
        self.edit(CATALOGUE, "%L2 Zeilen", "Zeilen")
        faults = self.faults("--check")
        for fault in ("missing: Close", "obsolete: Open %1", "missing: Not through tr", "placeholders: %1: it has"):
            self.assertIn(fault, faults)


if __name__ == "__main__":
    unittest.main()
