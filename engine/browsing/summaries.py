"""A unit in a few of its own sentences."""

import re

import numpy as np

from engine.browsing.filters import Mask
from engine.browsing.highlights import term_marker
from engine.browsing.passages import Passage, passage_at, passages, typical
from engine.browsing.units import unit_at
from engine.languages.words import WORD
from engine.workspace.workspace import Run

CANDIDATE_PASSAGES = 10
SENTENCE_CHARACTERS = (80, 450)
_SENTENCE = re.compile(r"(?=[^\W\d_]).+?(?:(?<=[^\W\d_]{4}|.{3}[\d)’”'])[.?](?= +[^\sa-zß-ÿ\d(])|$)", re.MULTILINE)


def summary(run: Run, path: str, mask: Mask = None, count: int = 3) -> list[Passage]:
    """The sentences of its typical passages that use most of its labels: unlike each other, from several documents."""
    mark = term_marker(run, [label.term for label in unit_at(run, path).labels if label.term is not None])
    rows = typical(run, path, mask).rows[: 20 * CANDIDATE_PASSAGES]
    firsts = np.sort(np.unique(run.space.segments.documents[rows], return_index=True)[1])
    candidates = []
    for passage in passages(run, rows[list(dict.fromkeys([*firsts, *range(len(rows))]))[:CANDIDATE_PASSAGES]]):
        for sentence in _SENTENCE.finditer(passage.text, endpos=20_000):
            text = sentence[0]
            if (
                SENTENCE_CHARACTERS[0] <= len(text) <= SENTENCE_CHARACTERS[1]
                and text[0].isupper()
                and text[-1] in ".?;"
            ):
                named = {text[start:end].lower() for start, end in mark(text, passage.document.language)}
                merit = (0.1 + sum(len(name.split()) ** 0.5 for name in named)) / len(text) ** 0.3
                candidates.append((merit, passage.document.id, passage.start + sentence.start(), text))
    chosen: list[tuple[float, str, int, str]] = []
    while candidates and len(chosen) < count:
        chosen.append(best := max(candidates))
        said = set(WORD.findall(best[3].lower()))
        candidates = [
            (merit * (0.4 if document == best[1] else 1), document, start, text)
            for merit, document, start, text in candidates
            if len((words := set(WORD.findall(text.lower()))) & said) < 0.6 * min(len(words), len(said))
        ]
    return [passage_at(run, document, start, start + len(text)) for _, document, start, text in chosen]
