"""Prints the tables of docs/benchmarks.md.

    python -m benchmarks [DATA] [--release FOLDER] [--only NAME ...]

DATA, or else LEXMAP_DATA, is the folder that holds the data sets. FOLDER is a checkout of release 0.1.0, for the
tables that compare with it. Run it on an otherwise idle machine.
"""

import argparse
import compileall
import os
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

import engine
from benchmarks import (
    amendments,
    bertopic,
    beside_release,
    browsing,
    builds,
    citations,
    citations_abroad,
    commentary,
    cycles,
    enrichment,
    languages,
    line_of_cases,
    million,
    more_like,
    naming,
    paper,
    peers,
    points,
    quality,
    question_time,
    questions,
    reading,
    searching,
    similarity,
    similarity_panel,
    translations,
    tuning,
    voices,
)
from explorer.resources import SAMPLE_DATA

SMALL, LARGE = "cjeu-400", "cjeu-all"


def tables(data: Path, scratch: Path, release: Path | None) -> dict[str, Callable[[], Mapping[str, Any]]]:
    @cache
    def cold(name: str) -> dict[str, float]:
        return builds.cold(data / name / "docs", scratch / name, repeats=3 if name == SMALL else 1)

    def built(name: str) -> Path:
        documents = SAMPLE_DATA / "documents" if name == "sample" else data / name / "docs"
        return engine.build(documents, scratch / name).workspace.path

    def scaling() -> dict[str, float]:
        openings = [builds.opening(built(name)) for name in ("sample", LARGE)]
        tenth = builds.tenth(data / LARGE / "docs")
        return {
            "ten times the text, times the time": cold(LARGE)["both maps, s"] / tenth.seconds,
            "ten times the text, times the memory": cold(LARGE)["both maps, GB"] / tenth.gigabytes,
            "opening the sample, s": openings[0],
            f"opening {LARGE}, times the sample's": openings[1] / openings[0],
        }

    def sides(name: str) -> tuple[beside_release.Side, beside_release.Side]:
        assert release
        return beside_release.release(release, scratch / f"release-{name}"), beside_release.today(scratch / name)

    def built_sides() -> tuple[beside_release.Side, beside_release.Side]:
        for side in (pair := sides(LARGE)):
            side.run("build", data / LARGE / "docs", "--workspace", side.workspace)
        pair[1].ask("show", "--map", "points")
        return pair

    both = (SMALL, LARGE)
    with_release = {
        "release-small-builds": lambda: beside_release.builds(*sides(SMALL), data / SMALL / "docs", repeats=5),
        "release-large-builds": lambda: beside_release.builds(*sides(LARGE), data / LARGE / "docs", repeats=1),
        "release-commands": lambda: beside_release.commands(*built_sides()),
        "release-pages": lambda: beside_release.pages(*built_sides()),
    }
    return (with_release if release else {}) | {
        "builds": lambda: {name: cold(name) for name in both},
        "scaling": scaling,
        "quality": lambda: quality.measure(data),
        "points": lambda: points.measure(data),
        "browsing": lambda: {name: browsing.measure(built(name)) for name in both},
        "line": lambda: {name: line_of_cases.measure(built(name)) for name in both},
        "searching": lambda: searching.measure(built(LARGE)),
        "questions": lambda: questions.measure(data),
        "question-time": lambda: question_time.measure(built(LARGE)),
        "more-like": lambda: more_like.measure(data),
        "tuning": lambda: {name: tuning.measure(built(name), name == SMALL) for name in both},
        "enrichment": lambda: {name: enrichment.measure(built(name), data) for name in both},
        "commands": lambda: {name: builds.commands(built(name)) for name in ("sample", LARGE)},
        "soms": lambda: peers.soms(built(SMALL), data / SMALL / "subjects.csv"),
        "bertopic-subjects": lambda: {name: bertopic.subjects(data / name) for name in bertopic.SUBJECT_SETS},
        "bertopic-points": lambda: {name: bertopic.points(data / name) for name in bertopic.POINT_SETS},
        "paper": lambda: paper.measure(data),
        "cycles": lambda: cycles.measure(data),
        "reading": lambda: reading.measure(data) | citations.measure(data),
        "naming": lambda: naming.measure(data),
        "citations": lambda: citations_abroad.measure(data),
        "voices": lambda: voices.measure(data),
        "similarity": lambda: similarity.measure(data),
        "amendments": lambda: amendments.measure(data),
        "languages": lambda: languages.measure(data),
        "language-time": lambda: languages.times(data / "two-languages" / "docs", built("two-languages")),
        "translations": lambda: translations.measure(data),
        "commentary": lambda: {name: commentary.measure(built(name)) for name in ("cjeu-2017", "echr")},
        "panel": lambda: similarity_panel.measure(data),
        "million": lambda: million.measure(data),
    }


def markdown(figures: Mapping[str, Any]) -> str:
    """Figures by name, or columns of them."""
    columns = figures if all(isinstance(value, Mapping) for value in figures.values()) else {"value": figures}
    frame = pd.DataFrame(columns, dtype=object).map(_cell)
    lines = [["", *frame.columns], ["---"] * (frame.shape[1] + 1), *frame.itertuples(name=None)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: Any) -> str:
    if isinstance(value, str) or pd.isna(value):
        return value if isinstance(value, str) else ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?", default=os.environ.get("LEXMAP_DATA"))
    parser.add_argument("--release", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=list(tables(Path(), Path(), Path())))
    arguments = parser.parse_args()
    if not arguments.data:
        parser.error("Give the folder of the data sets, or set LEXMAP_DATA.")
    # An installed package has its bytecode, so no side should be timed compiling it.
    for checkout in filter(None, (Path(engine.__file__).parents[1], arguments.release)):
        for package in ("engine", "explorer"):
            compileall.compile_dir(checkout / package, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        available = tables(arguments.data, Path(scratch), arguments.release)
        if not available.keys() >= set(arguments.only or ()):
            parser.error("Give --release for the tables that compare with it.")
        for name in arguments.only or available:
            print(f"## {name}\n\n{markdown(available[name]())}\n", flush=True)


if __name__ == "__main__":
    main()
