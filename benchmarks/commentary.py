"""How long the commentary of a whole map takes, as a command, once both maps are there."""

import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import docx

import engine
from benchmarks.timing import lexmap


def measure(workspace: Path) -> dict[str, float]:
    with closing(engine.Workspace(workspace)) as opened:
        engine.show(opened.run(), map="points")
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "commentary.docx")
        seconds = median(lexmap("export", workspace, "--output", file).seconds for _ in range(3))
        quotations = docx.Document(str(file)).element.xpath("//w:pStyle[@w:val='Source']")
    return {"lexmap export --format docx, s": seconds, "quotations": len(quotations)}
