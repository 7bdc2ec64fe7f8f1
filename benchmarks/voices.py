"""How well lexmap tells whose words a passage holds and where it stands: `python -m benchmarks.voices DATA`.

The passages are the subject map's, of the default size. `voice_labels.csv` is model-labelled: it has the voice and the
pinpoint of two samples of 100. A passage is named by a hash of its first letters, so the file holds no text.
"""

import csv
import hashlib
import html
import json
import re
import sys
import time
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.corpus.document import Document, Segment
from engine.corpus.paragraphs import cut_paragraphs
from engine.corpus.pinpoints import pinpoint, style_of
from engine.corpus.places import Place, locate
from engine.corpus.reading import read
from engine.corpus.segments import cut
from engine.settings import POINT_DEFAULTS, Settings

SETS = ("echr", "german", "contracts", "us-opinions")
LABELS = Path(__file__).with_name("voice_labels.csv")


def letters(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text.lower())


def key_of(passage: str) -> str:
    return hashlib.sha256(letters(passage)[:80].encode()).hexdigest()[:10]


@cache
def documents(folder: Path) -> dict[str, Document]:
    """By file name. A scan is among them only if Tesseract has read it."""
    read_files = (read(file.name, (file.read_bytes(),))[0] for file in sorted(folder.iterdir()))
    return {document.file: document for found in read_files for document in found}


def placed(document: Document, segments: list[Segment] | None = None) -> Iterator[tuple[Segment, Place, str]]:
    """Each passage with its place and its pinpoint."""
    style = style_of(document.metadata, document.language)
    for segment in segments or cut(document.text, document.blocks, Settings().segment_size):
        place = locate(document.text, document.blocks, segment.start, segment.end)
        yield segment, place, pinpoint(place, style)


def separate_opinions(data: Path) -> float:
    """The share of judgments in which the table's quote is in a separate opinion, or that have neither."""
    judgments, right = documents(data / "echr/docs"), []
    with (data / "echr/truth.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            document = judgments[row["file"]]
            separate = letters(" ".join(document.text[b.start : b.end] for b in document.blocks if b.part == "opinion"))
            right.append(letters(row["separate"]) in separate if row["separate"] else not separate)
    return sum(right) / len(right)


def pinpointed(folder: Path) -> tuple[float, float]:
    """The shares of passages that have any pinpoint, such as "operative part", and one with a number or a page."""
    found = [where for document in documents(folder).values() for _, _, where in placed(document)]
    return sum(map(bool, found)) / len(found), sum(bool(re.search(r"\d|\b[IVXL]+\b", where)) for where in found) / len(
        found
    )


def marked_points(document: Document, page: str) -> list[tuple[int, int]]:
    """The offset and the number of each `id="pointN"` in a page, found by the words that follow the mark."""
    points, offset = [], 0
    starts = [line.start() for line in re.finditer(r"(?m)^\d.*", document.text)]
    for mark in re.finditer(r'id="point(\d+)"[^>]*>\s*(\d*)', page):
        following = page[mark.end() : mark.end() + 3000].replace("&amp;amp;", "&amp;")
        words = letters(html.unescape(re.sub(r"<[^>]*>?", "", following)))[:25]
        later = (start for start in starts[bisect_right(starts, offset) :] if document.text.startswith(mark[2], start))
        offset = next(start for start in later if letters(document.text[start : start + 400]).startswith(words))
        points.append((offset, int(mark[1])))
    return points


def disagreeing_pinpoints(folder: Path) -> tuple[int, int]:
    """How many numbered passages of both maps are cited otherwise than the marks say, and how many there are."""
    wrong = total = 0
    for file, document in documents(folder).items():
        points = marked_points(document, (folder / file).read_text("utf-8"))
        offsets = [offset for offset, _ in points]
        text = [block for block in document.blocks if not block.level]
        both = cut(document.text, document.blocks, Settings().segment_size)
        both += cut_paragraphs(document.text, document.blocks, POINT_DEFAULTS["segment_size"])
        for segment, place, where in placed(document, both) if points else ():
            inside = [block for block in text if block.start < segment.end and block.end > segment.start]
            under = [bisect_right(offsets, block.start) - 1 for block in inside]
            numbers = [points[index][1] for index in under if index >= 0]
            if place.part in ("grounds", "costs") or re.search(r"\d", where):
                total += 1
                wrong += set(map(int, re.findall(r"\d+", where))) != {*numbers[:1], *numbers[-1:]}
    return wrong, total


def labelled_sample(data: Path, sample: str) -> dict[str, float]:
    """A passage that today's reader cuts otherwise is not found, and counts as wrong."""
    figures = dict.fromkeys(("passages", "found", "pinpoints right", "voices right", "separate as the court's"), 0.0)
    with LABELS.open(encoding="utf-8") as table:
        for row in (row for row in csv.DictReader(table) if row["sample"] == sample):
            figures["passages"] += 1
            document = documents(data / row["set"] / "docs").get(row["file"])
            for segment, place, where in placed(document) if document else ():
                if document and key_of(document.text[segment.start : segment.end]) == row["key"]:
                    figures["found"] += 1
                    figures["pinpoints right"] += where == row["pinpoint"]
                    figures["voices right"] += place.voice == row["voice"]
                    figures["separate as the court's"] += (row["voice"], place.voice) == ("separate", "court")
                    break
    return {f"sample {sample}: {name}": value for name, value in figures.items()}


def reading_time(folder: Path) -> float:
    """The least of three runs, in CPU milliseconds a file."""
    files = [(file.name, (file.read_bytes(),)) for file in sorted(folder.iterdir())]
    times = []
    for _ in range(3):
        start = time.process_time()
        for name, contents in files:
            read(name, contents)
        times.append(time.process_time() - start)
    return min(times) * 1000 / len(files)


def measure(data: Path) -> dict[str, float]:
    figures = {"echr separate opinions right": separate_opinions(data)}
    for name in SETS:
        figures[f"{name} with a pinpoint"], figures[f"{name} with a number or page"] = pinpointed(data / name / "docs")
    court_of_justice = data / "cjeu-2017/docs"
    wrong, total = disagreeing_pinpoints(court_of_justice)
    figures |= {"cjeu-2017 pinpoints checked": total, "cjeu-2017 pinpoints against the marks": wrong}
    figures |= labelled_sample(data, "1") | labelled_sample(data, "2")
    return figures | {"cjeu-2017 CPU ms a file": reading_time(court_of_justice)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
