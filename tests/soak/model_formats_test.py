"""Models that version 0.3.0 trained must keep their hashes, and give the scores that it gave."""

import sys
from pathlib import Path

from programs import OLD_MODELS, programs_in
from tiny_slides import write_slide

with programs_in(Path(sys.argv[1])) as programs:
    for task, brown_share, hash_start, key, figure, tolerance in [
        ("aipco", 0, "59cc880e6ff6991a", "score", 0.46069, 0.001),
        ("tps", 0.3, "965d2ec93e87e888", "tps_percent", 21.383, 0.01),
    ]:
        slide = write_slide(programs.scratch / "slide.svs", seed=99, brown_share=brown_share, nuclei_per_tile=110)
        [result] = programs.cli(task, slide, "--model", OLD_MODELS / task, "--fp32", "--out", slide.parent)["slides"]
        assert result["model"]["hash"].startswith(hash_start) and result["model"]["demo"], result
        assert abs(result[key] - figure) < tolerance, result
