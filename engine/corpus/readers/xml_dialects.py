"""What no table of element names can say: which vocabulary a file is in, and what its attributes or its shape mean."""

import re
from collections.abc import Callable

from engine.corpus.readers.lists import write_number
from engine.corpus.readers.vocabularies import NAMED_PROVISIONS, VOCABULARIES
from engine.formats.xml import Element, local_name

_BY_ROOT = {root: name for name, vocabulary in VOCABULARIES.items() for root in vocabulary.roots.split()}
_INSTRUMENTS = {"Regulations": "regulation", "Rules": "rule", "Order": "article", "Scheme": "article"}
"""What the provisions of a UK statutory instrument are called, by the last such word of its title."""
_LIST_FORMATS = {"alpha": "a", "alphaUpper": "A", "roman": "i", "romanUpper": "I"}
_LIST_DECORATIONS = {
    "parens": "({})", "parenRight": "{})", "brackets": "[{}]", "bracketRight": "{}]", "period": "{}.", "colon": "{}:",
}  # fmt: skip
_PRINTED_WORDS = {
    "section": "SEC.", "division": "DIVISION", "title": "TITLE", "subtitle": "Subtitle", "part": "PART",
    "subpart": "Subpart", "chapter": "CHAPTER", "subchapter": "Subchapter",
}  # fmt: skip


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


def _head_provisions(root: Element) -> None:
    """CLML keeps a provision's heading outside it, in a group that may also hold several provisions.

    In a schedule, the group's title is a cross-heading, which stands above the number.
    """
    for group in root.iter("{*}P1group"):
        holder = next(group.iterancestors("{*}Schedule", "{*}BlockAmendment"), group)
        if local_name(holder) == "Schedule" or holder.get("Context") == "schedule":
            continue
        title, numbers = group.find("{*}Title"), group.findall("{*}P1/{*}Pnumber")
        if title is not None and len(numbers) == 1:
            numbers[0].addnext(title)


def _bracket_numbers(root: Element) -> None:
    """CLML leaves out the brackets around the number of a subsection or a paragraph, unless they are unusual."""
    for number in root.iter("{*}Pnumber"):
        holder = number.getparent()
        before, after = ("", "") if holder is None or local_name(holder) == "P1" else ("(", ")")
        _enclose(number, number.get("PuncBefore", before), number.get("PuncAfter", after))


def _number_lists(root: Element) -> None:
    """CLML's lists are numbered automatically."""
    for items in root.iter("{*}OrderedList"):
        format = _LIST_FORMATS.get(items.get("Type", ""), "decimal")
        decorated = _LIST_DECORATIONS.get(items.get("Decoration", ""), "{}")
        for count, item in enumerate(items.findall("{*}ListItem"), 1):
            item.insert(0, number := item.makeelement("Number"))
            number.text = decorated.format(item.get("NumberOverride") or write_number(count, format))


def _write_printed_words(root: Element) -> None:
    """The bill DTD leaves quotation marks, and words such as "SEC." before a number, to the printer."""
    for quotation in root.iter("quote"):
        _enclose(quotation, "“", "”")
    for holder in root.iter(*_PRINTED_WORDS):
        if (number := holder.find("enum")) is not None:
            is_code = any(block.get("style") == "USC" for block in holder.iterancestors("quoted-block"))
            word = "§" if is_code and holder.tag == "section" else _PRINTED_WORDS[holder.tag]
            _enclose(number, "SECTION " if holder.get("section-type") == "section-one" else f"{word} ", "")


def _enclose(element: Element, before: str, after: str) -> None:
    element.text = before + (element.text or "").lstrip()
    if len(element):
        element[-1].tail = (element[-1].tail or "").rstrip() + after
    else:
        element.text = element.text.rstrip() + after


def _put_numbers_first(root: Element) -> None:
    """A UK instrument prints a provision's heading above its number."""
    for heading in root.iter("{*}heading"):
        if (following := heading.getnext()) is not None and local_name(following) == "num":
            heading.addprevious(following)


def _set_references_below(root: Element) -> None:
    """The line that names a schedule's section is printed below its heading, and is no footnote."""
    for note in root.findall(".//{*}num/{*}authorialNote[@class='referenceNote']"):
        number = next(note.iterancestors())
        heading = next(number.itersiblings("{*}heading"), number)
        heading.addnext(note)
        note.tag = "p"


def _write_margin_numbers(root: Element) -> None:
    for number in root.iter("rd"):
        number.text = f"{number.get('nr', '')} "


def _length(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


_STEPS: dict[str, tuple[Callable[[Element], None], ...]] = {
    "Formex": (_write_quotation_marks,),
    "Formex judgments": (_write_quotation_marks,),
    "Akoma Ntoso": (_move_notes_to_the_end, _put_numbers_first, _set_references_below),
    "Akoma Ntoso judgments": (_move_notes_to_the_end, _tell_reasons_from_ruling),
    "CLML": (_name_provisions, _head_provisions, _bracket_numbers, _number_lists),
    "USLM and US bills": (_write_printed_words,),
    "German judgments": (_write_margin_numbers,),
}
