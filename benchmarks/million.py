"""A million segments, generated from cjeu-all: built once, then browsed."""

import random
import re
import tempfile
from itertools import count
from pathlib import Path

import engine
from benchmarks import browsing
from benchmarks.timing import lexmap

CHARACTERS = 1_610_000_000
"""A little over a million segments of this kind of text."""
_NAME = re.compile(r"\b[A-Z][a-z]{5,}\b")


def measure(data: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        documents, workspace = Path(scratch, "documents"), Path(scratch, "million")
        generate(data / "cjeu-all" / "docs", documents)
        cost = lexmap("build", documents, "--workspace", workspace)
        size = engine.Workspace(workspace).run().record.size
        return {
            "documents": size.documents,
            "segments": size.segments,
            "maps": size.maps,
            "cold build, s": cost.seconds,
            "memory, GB": cost.gigabytes,
            "workspace, GB": sum(file.stat().st_size for file in workspace.rglob("*")) / 1e9,
            **{f"{name}, ms": value for name, value in browsing.measure(workspace).items()},
        }


def generate(source: Path, target: Path) -> None:
    """No two are alike: each has a seventh of its sentences from another judgment, and some names of its own."""
    chance, written, lent = random.Random(0), 0, ["A sentence"]
    for copy in count():
        (folder := target / str(copy)).mkdir(parents=True)
        for file in sorted(source.iterdir()):
            sentences = file.read_text("utf-8").split(". ")
            mixed = [chance.choice(lent) if "\n" not in s and chance.random() < 1 / 7 else s for s in sentences]
            lent, text = [sentence for sentence in sentences if "\n" not in sentence] or lent, ". ".join(mixed)
            for name in _NAME.findall(text, 80, 300)[:2]:
                text = text.replace(name, name + "".join(chance.choices("aeiklnorst", k=3)))
            written += (folder / file.name).write_text(text, "utf-8")
            if written >= CHARACTERS:
                return
