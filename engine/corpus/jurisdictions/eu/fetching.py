"""Works out which documents a user asks for, and downloads them from Cellar. A download can be resumed."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from engine.corpus.jurisdictions.eu.celex import LANGUAGES, SCHEME, celex_of, find_celex
from engine.corpus.jurisdictions.eu.cellar import SUFFIXES, Cellar, UnknownNumber, Unreachable
from engine.corpus.jurisdictions.eu.citations import find_numbers
from engine.corpus.jurisdictions.eu.links import number_in_link
from engine.errors import LexmapError
from engine.formats.encoding import decode
from engine.formats.tables import read_table
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern
from engine.progress import Progress, silent

LISTS = {path.stem: path for path in sorted(Path(__file__).with_name("lists").glob("*.txt"))}
KINDS = {"judgments": "^6[0-9]{4}[CTF]J[0-9]{4}$", "legislation": "^3[0-9]{4}[RLDF][0-9]{4}$"}
"""What a search by subject can ask for, as a pattern of CELEX numbers."""
PAGE_SIZE = 1000
GIVE_UP_AFTER = 2
"""A download stops when the service has not answered for this many documents in a row."""

_JOINED = lazy_pattern(any_pattern("citations.joined"), re.IGNORECASE)
_LIST_COLUMNS = ("celex", "celex number", "citation", "case", "case number")
# Pages follow on from the last number, since the service refuses a large OFFSET in a sorted result.
_QUERY = """PREFIX cdm: <http://publications.europa.eu/ontology/cdm#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
SELECT DISTINCT ?celex WHERE {{
  ?work cdm:resource_legal_id_celex ?celex ; cdm:work_date_document ?date .
  FILTER(?date >= "{first:04}-01-01"^^xsd:date && ?date <= "{last:04}-12-31"^^xsd:date)
  FILTER(REGEX(STR(?celex), "{kind}") && STR(?celex) > {after})
  {subject}
}} ORDER BY ?celex LIMIT {limit}"""
_SUBJECT = """?work cdm:resource_legal_is_about_subject-matter|cdm:work_is_about_concept_eurovoc ?subject .
  ?subject skos:prefLabel ?label .
  FILTER(STRENDS(STR(?subject), {code})
    || (LANG(?label) IN ("en", "{language}") && CONTAINS(LCASE(STR(?label)), {words})))"""


class Fetched(NamedTuple):
    celex: str
    """Or the ECLI or the issue of the Official Journal, if it was asked for by that."""
    status: Literal["downloaded", "present", "failed"]
    file: str = ""
    reason: str = ""


def numbers_in(citation: str) -> list[str]:
    """The numbers that one line asks for. Joined cases have one judgment, which goes by their first number."""
    if numbers := [celex for word in re.split(r"[\s,;|]+", citation) if (celex := find_celex(word))]:
        return numbers
    # An ECLI names one document exactly, while the case number beside it may also be that of an order or an opinion.
    if numbers := list(filter(None, map(number_in_link, citation.split()))):
        return numbers
    numbers = [found.target.removeprefix(SCHEME) for found in find_numbers(citation)] or [celex_of(citation)]
    return numbers[:1] if _JOINED.search(citation) else numbers


def read_list(name_or_path: str) -> list[str]:
    """The CELEX numbers of a shipped list, of a text file with a citation on each line, or of a table."""
    path = Path(name_or_path) if Path(name_or_path).is_file() else LISTS.get(name_or_path.lower())
    if path is None:
        raise LexmapError(f'There is no list "{name_or_path}". Name a file, or one of: {", ".join(LISTS)}.')
    numbers = []
    for number, line in _list_lines(path):
        try:
            numbers += numbers_in(line) if line.strip(' ,;\t"') else []
        except LexmapError as error:
            raise LexmapError(f"{path.name}, line {number}: {error}") from None
    if not numbers:
        raise LexmapError(f"{path.name} names no document. Put a CELEX number or a citation on each line.")
    return list(dict.fromkeys(numbers))


def _list_lines(path: Path) -> list[tuple[int, str]]:
    data = path.read_bytes()
    try:
        table = read_table(path.name, data, _LIST_COLUMNS)
    except LexmapError:
        if path.suffix.lower() in (".xlsx", ".xls"):
            raise
        return [(number, line.partition("#")[0]) for number, line in enumerate(decode(data).splitlines(), 1)]
    return [
        (number, next(filter(None, map(row.get, _LIST_COLUMNS)), "").partition("#")[0]) for number, row in table.rows
    ]


def parse_years(text: str) -> tuple[int, int]:
    """The first and last year of "2015", "2010-2020", "2010-", "-1999" or ""."""
    match = re.fullmatch(r"([12][0-9]{3})?(\s*(?:[-–:]|\.\.|to)\s*)?([12][0-9]{3})?", text.strip())
    if match:
        first, last = int(match[1] or 1950), int(match[3] or (not match[2] and match[1]) or 2999)
        if first <= last:
            return first, last
    raise LexmapError(f'"{text}" is not a span of years. Write it like 2015 or 2010-2020.')


def search(cellar: Cellar, subject: str, years: str, kind: str, language: str, limit: int) -> list[str]:
    """The CELEX numbers of a subject (words of an official heading, or its code) and years. Either may be empty."""
    first, last = parse_years(years)
    # A JSON string is also a SPARQL string.
    code, words = (json.dumps(text, ensure_ascii=False) for text in (f"/{subject.strip()}", subject.strip().lower()))
    about = _SUBJECT.format(code=code, words=words, language=_language(language)) if subject.strip() else ""
    numbers: list[str] = []
    while len(numbers) <= limit:
        after = json.dumps(numbers[-1] if numbers else "")
        query = _QUERY.format(first=first, last=last, kind=KINDS[kind], after=after, subject=about, limit=PAGE_SIZE)
        page = cellar.select(query, "celex")
        numbers += page
        if len(page) < PAGE_SIZE:
            break
    if len(numbers) > limit:
        raise LexmapError(f"More than {limit:,} documents match. Narrow the subject or years, or raise --limit.")
    if not numbers:
        raise LexmapError(f"Cellar has no {kind} for this subject and these years. Try fewer words or more years.")
    return [celex for celex in map(find_celex, numbers) if celex]


def fetch(
    cellar: Cellar, numbers: Sequence[str], folder: Path, language: str = "en", progress: Progress = silent
) -> Iterator[Fetched]:
    """Saves each document as CELEX.LANGUAGE.SUFFIX unless the folder has it. One failure does not stop the others."""
    language, numbers, unanswered = _language(language), list(dict.fromkeys(numbers)), 0
    for done, celex in enumerate(numbers):
        progress("Fetching", done, len(numbers))
        try:
            result = _fetch_one(cellar, celex, folder, language)
            unanswered = unanswered if result.status == "present" else 0
        except LexmapError as error:
            unanswered = unanswered + 1 if isinstance(error, Unreachable) else 0
            if unanswered == GIVE_UP_AFTER:
                raise
            result = Fetched(celex, "failed", reason=str(error))
        yield result
    progress("Fetching", len(numbers), len(numbers))


def _language(language: str) -> str:
    codes = {spelling: code for code, long in LANGUAGES.items() for spelling in (code, long)}
    if language.lower() not in codes:
        raise LexmapError(f'"{language}" is not a language of the EU. Use one of: {", ".join(LANGUAGES)}.')
    return codes[language.lower()]


def _fetch_one(cellar: Cellar, celex: str, folder: Path, language: str) -> Fetched:
    # A case number does not tell whether the case ended in a judgment or in an order.
    candidates = dict.fromkeys([celex, re.sub(r"^(6\d{4}[CTF])J", r"\1O", celex)])
    stems = {candidate: f"{re.sub('[/:]', '_', candidate)}.{language}" for candidate in candidates}
    for candidate, stem in stems.items():
        if present := next((stem + suffix for suffix in SUFFIXES if (folder / (stem + suffix)).is_file()), None):
            return Fetched(candidate, "present", present)
    unknown = None
    for candidate, stem in stems.items():
        try:
            content, suffix = cellar.document(candidate, language)
        except UnknownNumber as error:
            unknown = error
            continue
        # Renamed when whole, so that an interrupted download is never taken for a document.
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder / f".{stem}.part"
        partial.write_bytes(content)
        partial.replace(folder / (stem + suffix))
        return Fetched(candidate, "downloaded", stem + suffix)
    return Fetched(celex, "failed", reason=str(unknown))
