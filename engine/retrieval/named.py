"""The documents that a search names, by title or by number."""

import re
from collections import defaultdict

from engine.browsing.holders import holders_of
from engine.browsing.mentions import mentions_of
from engine.corpus.citing.names import telling_words
from engine.corpus.citing.text import tidy
from engine.corpus.document import Citation
from engine.languages.words import fold
from engine.retrieval.by_citation import without_form_words
from engine.retrieval.query_tokens import QUOTES
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

MOST_NAMESAKES = 10
"""Words that are in more titles than this, such as "Commission", name no document."""
_VERSUS = re.compile(r"\s(?:vs?\.?|V|c\.?)\s")
_NUMBER_COLUMNS = ("number", "celex", "ecli", "report")


def with_title(run: Run, typed: str) -> list[int]:
    """The positions of the documents that have exactly this title, in any case."""

    def collect() -> dict[str, list[int]]:
        by_title = defaultdict(list)
        for position, entry in enumerate(run.entries):
            by_title[entry.title.casefold()].append(position)
        return by_title

    title = " ".join(typed.strip(QUOTES + " ").split()).casefold()
    return _if_few(run.memo("documents by title", collect).get(title, []) if title else [])


def with_number(run: Run, typed: str) -> list[int]:
    """The documents that have this case or application number, CELEX number or ECLI, also as one of several."""
    number = tidy(without_form_words(typed.strip(QUOTES + " "))).upper()
    if not re.search(r"\d", number) or len(number) < 4 or number.isdecimal():
        return []

    def collect() -> list[str]:
        return ["|".join(entry.metadata.get(name, "") for name in _NUMBER_COLUMNS).upper() for entry in run.entries]

    whole = re.compile(rf"(?<![\w/.])(?<!\d[-:]){re.escape(number)}(?![\w/:]|[-.]\d)")
    numbers = enumerate(run.memo("numbers of documents", collect))
    return _if_few([position for position, own in numbers if number in own and whole.search(own)])


def with_name(run: Run, typed: str) -> list[int]:
    """The documents whose titles have all the words of a name, each on its side of any "v".

    First come those whose first side is just that name, then those where it has it, and among equals the most cited.
    """
    first, second = _sides(typed)
    if not first:
        return []
    titles = run.memo("folded titles", lambda: [fold(entry.title) for entry in run.entries])
    rarest, fits = max(first, key=len), []
    for position in (position for position, title in enumerate(titles) if rarest in title):
        own_first, own_second = _sides(run.entries[position].title)
        if (first <= own_first and second <= own_second) or (not second and first <= own_first | own_second):
            fits.append((not first <= own_first, own_first != first, position))
    if second and len(fits) > MOST_NAMESAKES:
        fits = [fit for fit in fits if not fit[1]]
    misfits = {fit[2]: fit[:2] for fit in fits}
    return sorted(_if_few(list(misfits)), key=lambda one: (misfits[one], -_citers(run, one)))


def cited_as(run: Run, typed: str) -> list[Citation]:
    """The cases that some text cites under a name with these words or this number. The run need not have them."""

    def read() -> list[tuple[str, str]]:
        sql = "SELECT DISTINCT name, target FROM citations WHERE kind = 'case' AND name GLOB '*[a-z][a-z]*'"
        return [(fold(name), target) for name, target in run.workspace.database.rows(sql)]

    number = tidy(without_form_words(typed))
    wanted = [fold(number)] if re.search(r"\d", number) else telling_words(typed)
    patterns = [re.compile(rf"(?<!\w){re.escape(word)}(?!\w)") for word in wanted if word != "v"]
    names = run.memo("names of cited cases", read) if patterns else []
    targets = {target for name, target in names if all(pattern.search(name) for pattern in patterns)}
    return [Citation(0, 0, "case", "", target) for target in sorted(targets) if len(targets) <= MOST_NAMESAKES]


def is_case(document: DocumentInfo) -> bool:
    return "court" in document.metadata or has_two_sides(document.title)


def has_two_sides(name: str) -> bool:
    return bool(_VERSUS.search(name))


def _sides(name: str) -> tuple[set[str], set[str]]:
    first, *second = _VERSUS.split(name, maxsplit=1)
    return set(telling_words(first)), set(telling_words("".join(second)))


def _citers(run: Run, document: int) -> int:
    identifiers = holders_of(run).identifiers[run.entries[document].key]
    return len({mention.document for mention in mentions_of(run, identifiers)})


def _if_few(documents: list[int]) -> list[int]:
    return documents if len(documents) <= MOST_NAMESAKES else []
