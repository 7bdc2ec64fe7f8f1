"""Precision and recall of citation finding outside the EU: `python -m benchmarks.citations_abroad DATA`.

Ten documents of each jurisdiction were drawn at random from the half of each set that the rules were not written on.
In each, the 500 words from three fifths of the way through are model-labelled, without sight of the finder's output.
No set has judgments of the United Kingdom. Its ten are Strasbourg judgments that have a year in square brackets, as its
citations do, and there the 300 words around the first such year are labelled.

Every mention counts, also a short form, and a hit needs the exact target. Labelled are cases that the text identifies
somewhere by number, date or report, and provisions whose law is named, or is implied as in the American "§1983".
A second report of the same case is no further mention. Literature, rules of court and the US Constitution are not
labelled. The finder was mended after sample 1, so docs/benchmarks.md gives each sample's first result too.

The labels hold no text. A stretch is given by a hash of its first words and of the first words after it.
"""

import csv
import hashlib
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from engine.corpus.document import PARALLEL, Document
from engine.corpus.jurisdictions.table import identifiers
from engine.corpus.reading import read

LABELS = Path(__file__).with_name("stretch_labels.csv")
HASHED_WORDS = 8


def stretch(text: str, first: str, after: str) -> range:
    """Raises ValueError if a reader now gives other words there."""
    found = list(re.finditer(r"[^\W\d_]+", text))
    words = [word[0].lower() for word in found]
    hashes = [
        hashlib.sha256(" ".join(words[at : at + HASHED_WORDS]).encode()).hexdigest()[:8] for at in range(len(words))
    ]
    start = hashes.index(first)
    return range(found[start].start(), found[hashes.index(after, start)].start())


def targets_in(document: Document, within: range) -> Counter[str]:
    own = identifiers(document.metadata, document.title)
    cited = (each for each in document.citations if each.kind != PARALLEL and each.target not in own)
    return Counter(each.target for each in cited if each.start in within)


def compare(data: Path) -> list[tuple[dict[str, str], Counter[str], Counter[str]]]:
    """For each stretch: its row of the labels, the targets that are labelled, and those that are found."""
    compared = []
    for row in csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines()):
        path = data / row["set"] / "docs" / row["file"]
        (document,), _ = read(path.name, (path.read_bytes(),))
        found = targets_in(document, stretch(document.text, row["start"], row["end"]))
        compared.append((row, Counter(filter(None, row["targets"].split("|"))), found))
    return compared


def measure(data: Path) -> dict[str, dict[str, float]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for row, labelled, found in compare(data):
        name = f"{row['jurisdiction']}, sample {row['sample']}"
        totals[name].update(right=(labelled & found).total(), found=found.total(), all=labelled.total())
    return {
        name: {
            "precision": sums["right"] / sums["found"],
            "recall": sums["right"] / sums["all"],
            "citations": sums["all"],
        }
        for name, sums in totals.items()
    }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=1))
