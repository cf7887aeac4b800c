"""Nothing that the command line writes holds a slide's label, macro image or vendor properties, unless asked."""

import sys
from pathlib import Path

from leaks import leaks_in, leaks_under
from programs import OLD_MODELS, programs_in
from tiny_slides import PATIENT_NAME, write_boxes, write_slide

with programs_in(Path(sys.argv[1])) as programs:
    given, out, asked = (programs.scratch / name for name in ("given", "out", "asked"))
    slide = write_slide(given / "slide.svs", seed=99, brown_share=0.3)
    (given / "cut.svs").write_bytes(slide.read_bytes()[:-300])
    outline = write_boxes(given / "tumor.geojson", [("Tumor", 50, 50, 460, 460)])
    study = programs.new_study(out / "study.immunoslide", [slide], stain="IHC")

    def run(*arguments: object, status: int = 0) -> None:
        running = programs.start(*arguments)
        assert running.end() == status, running.lines
        assert not leaks_in("".join(running.lines + running.output).encode()), arguments

    run("info", slide)
    run("region", slide, "--rect=-64,-64,640,640", "--downsample", 16, "-o", out / "region.png")
    run("tumor", slide, given / "cut.svs", "--out", out / "tumor", status=1)
    for extension in "tif", "geojson":
        run("export-map", next((out / "tumor").glob("slide.*")), "-o", out / f"map.{extension}")
    run("shapes", "import", study, slide.name, outline)
    run("shapes", "export", study, slide.name, "-o", out / "shapes.xml")
    run("study", "score", study, "--model", OLD_MODELS / "tps")
    run("study", "case-report", study, slide.name, "-o", out / "case.pdf")
    assert b"/Subtype /Image" in (out / "case.pdf").read_bytes()
    run("study", "export", study, "-o", out / "table.csv")
    run("round", "start", study, "--raters", "A,B")
    run("package", "export", study, "--reader", "A", "-o", out / "package.immunoslide")
    assert leaks_under(out) == {} and leaks_under(programs.scratch / "HOME") == {}

    # The search does find them where the user put them.
    run("package", "export", study, "--reader", "A", "--copy-slides", "-o", asked / "package.immunoslide")
    run("study", "assign", study, slide.name, "--patient", PATIENT_NAME[-1])
    run("study", "case-report", study, slide.name, "-o", asked / "case.pdf")
    [copy] = (asked / "package slides").iterdir()
    assert leaks_under(asked) == {f"package slides/{copy.name}": {"name", "image"}, "case.pdf": {"name"}}
