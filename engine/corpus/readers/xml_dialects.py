"""What no table of element names can say: which vocabulary a file is in, and what its attributes or its shape mean."""

import re
from collections.abc import Callable

from engine.corpus.readers.vocabularies import NAMED_PROVISIONS, VOCABULARIES
from engine.formats.xml import Element, local_name

_BY_ROOT = {root: name for name, vocabulary in VOCABULARIES.items() for root in vocabulary.roots.split()}
_INSTRUMENTS = {"Regulations": "regulation", "Rules": "rule", "Order": "article", "Scheme": "article"}
"""What the provisions of a UK statutory instrument are called, by the last such word of its title."""


def is_legal_xml(root: str) -> bool:
    return root.rpartition(":")[2] in _BY_ROOT


def vocabulary_of(root: Element) -> str:
    """Its key in `VOCABULARIES`, or ""."""
    namespace = root.tag.rpartition("}")[0]
    if re.search(r"/uslm\b", namespace):
        return "USLM and US bills"
    name = _BY_ROOT.get(local_name(root), "")
    is_judgment = any(local_name(child) in ("judgment", "judgement") for child in root)
    return "Akoma Ntoso judgments" if name == "Akoma Ntoso" and is_judgment else name


def make_plain(root: Element, vocabulary: str) -> None:
    """Changes the tree so that its vocabulary's table reads it rightly."""
    for step in _STEPS.get(vocabulary, ()):
        step(root)


def _write_quotation_marks(root: Element) -> None:
    for mark in root.iter("{*}QUOT.START", "{*}QUOT.END"):
        code = mark.get("CODE", "")
        usual = "‘" if mark.tag.endswith("START") else "’"
        mark.text = chr(int(code, 16)) if re.fullmatch(r"(?:00[2-9A-F]|[1-3][0-9A-F]{2})[0-9A-F]", code) else usual


def _move_notes_to_the_end(root: Element) -> None:
    """Akoma Ntoso keeps editors' and authors' notes among the metadata."""
    for notes in root.findall(".//{*}meta/{*}notes"):
        root.append(notes)


def _tell_reasons_from_ruling(root: Element) -> None:
    """The standard means `decision` for the ruling, but the UK's courts put the whole judgment in it."""
    for body in root.iter("{*}judgmentBody", "{*}judgementBody"):
        decisions = body.findall("{*}decision")
        if 2 * sum(map(_length, decisions)) > _length(body):
            for decision in decisions:
                decision.tag = "motivation"


def _name_provisions(root: Element) -> None:
    """CLML has one element for sections, regulations, articles and rules. Its id or the title tells which it is."""
    title = "".join(root.findtext(path) or "" for path in (".//{*}SecondaryPrelims/{*}Title", "{*}Metadata/{*}title"))
    kinds = [_INSTRUMENTS[word] for word in re.findall(r"\w+", title) if word in _INSTRUMENTS]
    is_act = root.find("{*}Secondary") is None and root.find("{*}EURetained") is None
    usual = "section" if is_act else kinds[-1] if kinds else "article"
    for provision in root.iter("{*}P1"):
        own = provision.get("id", "").partition("-")[0]
        provision.set("name", own if own in NAMED_PROVISIONS else usual)


def _write_margin_numbers(root: Element) -> None:
    for number in root.iter("rd"):
        number.text = f"{number.get('nr', '')} "


def _length(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


_STEPS: dict[str, tuple[Callable[[Element], None], ...]] = {
    "Formex": (_write_quotation_marks,),
    "Formex judgments": (_write_quotation_marks,),
    "Akoma Ntoso": (_move_notes_to_the_end,),
    "Akoma Ntoso judgments": (_move_notes_to_the_end, _tell_reasons_from_ruling),
    "CLML": (_name_provisions,),
    "German judgments": (_write_margin_numbers,),
}
