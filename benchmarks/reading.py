"""How completely real documents are read: `python benchmarks/reading.py DATA`.

The words of each file are counted apart from the readers, with regular expressions and poppler's `pdftotext`.
A word that a reader glued to another, or split, is missing from the segments and so counts as lost.
"""

import html
import json
import re
import subprocess
import sys
import time
import unicodedata
from collections import Counter
from pathlib import Path

from engine.corpus.document import Document
from engine.corpus.files import find_files
from engine.corpus.reading import read
from engine.corpus.segments import cut

SETS = {"formats": "formats", "xml": "xml/docs", "cjeu-2017": "cjeu-2017/docs", "cyberlaw": "cyberlaw/docs"}
NOT_BODY = re.compile(
    r"<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>"
    r"|<((?:\w+:)?(?:head|script|style|meta|metadata|Metadata|BIB\.\w+|INFO\.\w+|FAM\.COMP|CURR\.TITLE|standangabe"
    r"|fundstelle|jurabk|amtabk|doknr|ecli|identifier|accessRights|publisher|coverage|language|PUBLICATION))(?:\s[^>]*)?(?<!/)>.*?</\1>",
    re.DOTALL,
)
PORTAL_DOCUMENT = re.compile(r'<div[^>]*id="document1".*?(?=<[^<]*linkToTop|<footer)', re.DOTALL)
STYLE_TAG = re.compile(
    r"</?(?:b|i|u|em|strong|span|HT|B|I|inline|ins|Emphasis|Strong|Addition|SmallCaps)\b(?:\s[^>]*)?>"
)


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]{2,}", unicodedata.normalize("NFKC", text).replace("\xad", "").lower()))


def pdf_text(data: bytes) -> str:
    """With broken words joined, and without the lines that come on three pages or more, which are running heads."""
    text = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True).stdout.decode()
    pages = [re.sub(r"\d", "", page).splitlines() for page in text.split("\f")]
    counts = Counter(line for page in pages for line in set(page))
    body = "\n".join(line for page in pages for line in page if counts[line] < 3)
    # pdftotext drops a soft hyphen but keeps the line break. Two pieces are one word if the text has that word
    # elsewhere, or if neither piece ever stands in the middle of a line.
    whole = set(re.findall(r"(?<= )\w+(?=[ ,.;])", body.lower()))

    def mend(pieces: re.Match[str]) -> str:
        first, second = pieces[1].lower(), pieces[2]
        return pieces[1] + second if first + second in whole or not {first, second} & whole else pieces[0]

    return re.sub(r"\b([A-Za-z]+)\n+([a-z]+)", mend, re.sub(r"[-\xad]\s*\n\s*", "", body))


def source_text(data: bytes) -> str:
    if data.startswith(b"%PDF"):
        return pdf_text(data)
    text = data.decode(errors="replace")
    if portal := PORTAL_DOCUMENT.search(text):
        text = portal[0]
    return html.unescape(re.sub(r"<[^>]*>", " ", STYLE_TAG.sub("", NOT_BODY.sub(" ", text))))


def segment_words(document: Document) -> Counter[str]:
    segments = cut(document.text, document.blocks, 2000)
    return words(" ".join(document.text[segment.start : segment.end] for segment in segments))


def measure(data: Path) -> dict[str, float]:
    """For each set: the files skipped, and the share of words kept over all files and in the worst one."""
    figures: dict[str, float] = {}
    for name, folder in SETS.items():
        files, skipped = find_files([data / folder])
        counts, structured = [], 0
        for file in files:
            contents = file.load()
            documents, unread = read(file.file, contents)
            skipped += unread
            for document in documents:
                expected = words(" ".join(map(source_text, contents)))
                counts.append(((expected & segment_words(document)).total(), expected.total()))
                numbered = {block.number for block in document.blocks if block.part == "grounds"} - {""}
                structured += len(numbered) > 1 and any(block.part == "operative" for block in document.blocks)
        shares = [kept / total for kept, total in counts]
        figures[f"{name} files skipped"] = len(skipped)
        figures[f"{name} words kept"] = sum(kept for kept, _ in counts) / sum(total for _, total in counts)
        figures[f"{name} words kept, worst file"] = min(shares)
        figures[f"{name} files under 98%"] = sum(share < 0.98 for share in shares)
        if name == "cjeu-2017":
            figures[f"{name} with numbered grounds and operative part"] = structured / len(files)
    return figures | {"cjeu-all CPU seconds per 1,000 files": reading_time(data / "cjeu-all/docs")}


def reading_time(folder: Path) -> float:
    """Reading and cutting every twelfth file, with language and citations."""
    loaded = [(file.file, file.load()) for file in find_files([folder])[0][::12]]
    start = time.process_time()
    for name, contents in loaded:
        for document in read(name, contents)[0]:
            cut(document.text, document.blocks, 2000)
    return (time.process_time() - start) * 1000 / len(loaded)


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
