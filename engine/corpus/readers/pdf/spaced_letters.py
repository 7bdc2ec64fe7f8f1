"""Closes up words that are set with s p a c e d letters, as headings and set phrases of judgments often are."""

import re

_SPACED = re.compile(r"(?<!\S)(?:[^\W\d_] ){4,150}[^\W\d_](?![^\s,.;:])")
_QUICK_TEST = re.compile(r" \S \S \S ")
_LONGEST_WORD = 30


def close_up_letters(lines: list[str]) -> list[str]:
    """PDFium gives the same space between two words as between two letters, so the text's other words decide."""
    spaced = [index for index, line in enumerate(lines) if _QUICK_TEST.search(line) and _SPACED.search(line)]
    known = set(re.findall(r"\w\w+", " ".join(lines).lower())) | {"a"} if spaced else set()
    closed = list(lines)
    for index in spaced:
        line = _SPACED.sub(lambda letters: _words(letters[0].replace(" ", ""), known), lines[index])
        closed[index] = re.sub(r"(?<=\w) ([,.;:])(?= |$)", r"\1", line)
    return closed


def _words(letters: str, known: set[str]) -> str:
    # best[n] is the cheapest split of the first n letters. A known word costs 1, and any other piece much more.
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(letters) + 1):
        splits = []
        for start in range(max(0, end - _LONGEST_WORD), end):
            (cost, words), word = best[start], letters[start:end]
            splits.append((cost + (1 if word.lower() in known else 4 + len(word)), [*words, word]))
        best.append(min(splits))
    words = best[-1][1]
    # An unknown word is better whole than cut wherever it holds a short known one, as "Tat best an d" would be.
    is_known = all(word.lower() in known for word in words) and len(letters) >= 3 * len(words)
    return " ".join(words) if is_known or len(letters) > _LONGEST_WORD else letters
