"""Made-up acts and contracts, in several formats."""

import io
import random
from html import escape
from typing import NamedTuple

import docx

from engine.amendments.compared import Compared
from engine.amendments.comparison import ProvisionComparison
from tests.corpus.printing import column, pdf_of

_NOUNS = """
    operator vessel harbour licence register authority passenger cargo permit inspector tariff crew route notice
    certificate owner charge record pilot berth survey penalty appeal officer report deadline request safety fuel waste
    insurance ticket refund delay timetable contract agent master engine anchor signal channel quay customs manifest
"""
_TITLE = "Regulation on ferries"


class Article(NamedTuple):
    number: str
    heading: str
    text: str
    """It has a newline between two paragraphs."""


def sentence(chance):
    return "The {} shall give the {} a {} of the {} before any {} or {}.".format(*chance.sample(_NOUNS.split(), 6))


def article(number, seed=None):
    """Articles are all built from one sentence pattern and a few nouns, so any two have much in common."""
    chance = random.Random(number if seed is None else seed)
    heading = "{} and {} of the {}".format(*chance.sample(_NOUNS.split(), 3)).capitalize()
    return Article(str(number), heading, f"{sentence(chance)} {sentence(chance)}\n{sentence(chance)}")


def act(count=6):
    return [article(number) for number in range(1, count + 1)]


def _lines(articles):
    lines = [_TITLE]
    for one in articles:
        lines += [f"Article {one.number}", *filter(None, [one.heading]), *one.text.split("\n")]
    return lines


def _tagged(tag, lines):
    return "".join(f"<{tag}>{escape(line)}</{tag}>" for line in lines if line)


def _akoma_ntoso(articles):
    body = "".join(
        f"<article><num>Article {number}</num>{_tagged('heading', [heading])}"
        f"<content>{_tagged('p', text.splitlines())}</content></article>"
        for number, heading, text in articles
    )
    start = '<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">'
    return f"{start}<act><preface><p>{_TITLE}</p></preface><body>{body}</body></act></akomaNtoso>".encode()


def _formex(articles):
    body = "".join(
        f"<ARTICLE><TI.ART>Article {number}</TI.ART>{_tagged('STI.ART', [heading])}"
        f"{_tagged('ALINEA', text.splitlines())}</ARTICLE>"
        for number, heading, text in articles
    )
    return f"<ACT><TITLE><TI><P>{_TITLE}</P></TI></TITLE><ENACTING.TERMS>{body}</ENACTING.TERMS></ACT>".encode()


def _word(articles):
    document, buffer = docx.Document(), io.BytesIO()
    for line in _lines(articles):
        document.add_paragraph(line)
    document.save(buffer)
    return buffer.getvalue()


FORMATS = {
    "akn.xml": _akoma_ntoso,
    "formex.xml": _formex,
    "html": lambda articles: f"<html><body>{_tagged('p', _lines(articles))}</body></html>".encode(),
    "docx": _word,
    "pdf": lambda articles: pdf_of([column(*_lines(articles), gap=6, size=8, width=80)]),
    "txt": lambda articles: "\n\n".join(_lines(articles)).encode(),
}


def saved(articles, format="akn.xml"):
    return Compared.read(f"act.{format}", FORMATS[format](articles))


def compared(old, new):
    return ProvisionComparison.of(saved(old), saved(new))


def compared_texts(old, new):
    return ProvisionComparison.of(Compared.read("a.txt", old.encode()), Compared.read("b.txt", new.encode()))


def contract(clauses):
    """The clauses are numbered by their place, as Word does it."""
    opening = 'FERRY SERVICES AGREEMENT\n\nThis Agreement is made between Alder Ltd (the "Owner") and Birch Ltd.'
    numbered = (f"{at}. {one.heading}. {one.text.replace(chr(10), ' ')}" for at, one in enumerate(clauses, 1))
    return "\n\n".join([opening, "The parties agree as follows:", *numbered])


def said(comparison):
    """The summary's lines below its headline."""
    return [str(line) for line in comparison.summary.lines]
