"""Precision and recall of citation finding on 20 judgments drawn at random from the cjeu-2017 set.

The labels are model-labelled, from the text round the first mention of every number with a slash, without sight of the
finder's output. They list the distinct EU cases and acts that each judgment cites by number, its own case
included. A hit needs the whole CELEX number, so an order taken for a judgment is wrong.
"""

import csv
import json
import sys
from pathlib import Path

from lxml import html

from engine.corpus.jurisdictions.eu.citations import find_numbers

LABELS = Path(__file__).with_name("citation_labels.csv")


def measure(data: Path) -> dict[str, float]:
    """`data` is the folder that holds cjeu-2017."""
    labelled, found = set(), set()
    for row in csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines()):
        page = html.parse(data / "cjeu-2017" / "docs" / row["file"], html.HTMLParser(encoding="utf-8"))
        text = "\n".join(" ".join("".join(paragraph.itertext()).split()) for paragraph in page.iter("p"))
        labelled |= {(row["file"], celex) for celex in row["celex"].split("|")}
        found |= {(row["file"], citation.target.removeprefix("celex:")) for citation in find_numbers(text)}
    right = len(labelled & found)
    return {"precision": right / len(found), "recall": right / len(labelled), "citations": len(labelled)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
