"""Lets one version show where a provision begins or ends in the other.

A reader may miss a number, for instance in a PDF or in a text whose articles are out of order. The provision would then
seem to be repealed, and the one before it amended.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby, pairwise, zip_longest

from engine.amendments.captions import label_of
from engine.amendments.footnotes import with_plain_digits
from engine.amendments.provisions import Provision
from engine.corpus.document import Block, Document
from engine.languages import set_phrases

_OPENING = 60
"""A provision is known by so many letters and digits at its start, its number included."""


def with_numbers_of(document: Document, other: Document) -> Document:
    """The document, divided also where `other` has the same words at the start or just after the end of a provision."""
    numbered = _divided(document, _missed_numbers(document, other))
    return _divided(numbered, _missed_ends(numbered, other))


def with_repeated_numbers(provisions: list[Provision], others: list[Provision]) -> list[Provision]:
    """Parts two neighbours that bear the same number by a slip of the drafter, and were therefore read as one.

    `others` are the provisions of the other version, where the same words must begin a provision.
    """
    known = {_letters(one.text) for one in provisions}
    missed = {_letters(one.text): one for one in others if one.label and _letters(one.text) not in known}
    parted = []
    for provision, following in zip_longest(provisions, provisions[1:]):
        neighbours = [one for one in (provision, following) if one and one.label.strip()]
        parted += _parted(provision, neighbours, missed)
    return parted


def _parted(provision: Provision, neighbours: list[Provision], missed: dict[str, Provision]) -> list[Provision]:
    """Cuts the provision where a line has the label of one of the `neighbours`, and then a `missed` opening."""
    for twin in neighbours:
        for label in re.finditer(rf"\n({re.escape(twin.label.strip())}\s)", provision.text):
            text = provision.text[label.end() :]
            if model := missed.get(_letters(text)):
                second = replace(model, number=twin.number, name=twin.name, label=label[1], text=text)
                return [replace(provision, text=provision.text[: label.start()]), second]
    return [provision]


def _divided(document: Document, missed: dict[str, Block]) -> Document:
    """`missed` has blocks of the other version by their openings. The block with that opening here becomes like it."""
    if not missed:
        return document
    blocks: list[Block] = []
    placed = set()
    for place, run in groupby(_cut_at(document, list(missed)), lambda block: (block.part, block.number)):
        models: dict[Block, Block] = {}
        listed = list(run)
        for block in listed[bool(place[1]) :]:
            line = document.text[block.start : block.end]
            is_label = block.part == "article" and set_phrases.ARTICLE.match(line)
            model = missed.get(_opening(document, block)) or (missed.get(_letters(line)) if is_label else None)
            if model and model not in placed:
                models[block] = model
                placed.add(model)
        if place[0] == "article" and any(model.number for model in models.values()):
            # The reader lost count here, so it will also have missed the articles that only this version has.
            models = _article_headings(document, listed[1:]) | models
        blocks += _following(listed, models)
    return replace(document, blocks=tuple(blocks))


def _following(blocks: list[Block], models: dict[Block, Block]) -> Iterator[Block]:
    """A block that has a model takes its part, number and level, and those after it that part and number."""
    model = None
    for block in blocks:
        model = models.get(block, model)
        level = models.get(block, block).level
        yield block._replace(part=model.part, number=model.number, level=level) if model else block


def _article_headings(document: Document, blocks: list[Block]) -> dict[Block, Block]:
    """The blocks that read like "Article 5a", each with a copy that has this number."""
    found = {}
    for block in blocks:
        line = document.text[block.start : block.end]
        if set_phrases.ARTICLE.match(line) and (number := set_phrases.ARTICLE_NUMBER.search(line)):
            found[block] = block._replace(number="§ " * line.startswith("§") + number[0].replace(" ", ""))
    return found


def _missed_numbers(document: Document, other: Document) -> dict[str, Block]:
    """The first block of each provision whose number only `other` has.

    Its keys are its opening and, since its words may have been amended, a label such as "Article 5".
    """
    known = {(block.part, block.number) for block in document.blocks}
    missed = {}
    for block in other.blocks:
        if block.number and (block.part, block.number) not in known:
            known.add((block.part, block.number))
            missed[_opening(other, block)] = block
            label = _letters(label_of(other.text[block.start : block.end], block.number))
            if block.part == "article" and label[:1].isalpha():
                missed[label] = block
    return missed


def _missed_ends(document: Document, other: Document) -> dict[str, Block]:
    """The unnumbered blocks, such as a closing formula, that end a provision only in `other`, by their openings."""
    known = {_opening(document, block) for block in document.blocks if not block.number}
    ends = {
        _opening(other, block): block
        for before, block in pairwise(other.blocks)
        if before.number and not block.number and not block.level
    }
    return {opening: block for opening, block in ends.items() if len(opening) == _OPENING and opening not in known}


def _cut_at(document: Document, openings: list[str]) -> Iterator[Block]:
    """The document's blocks, each cut where one of these openings stands within it."""
    words = list(re.finditer(r"\w+", with_plain_digits(document.text)))
    folded = [word[0].casefold() for word in words]
    starts = dict(zip(accumulate(map(len, folded), initial=0), (word.start() for word in words), strict=False))
    letters = "".join(folded)
    # A short opening, such as a number with its heading, may also be a reference to the provision.
    found = (letters.find(opening) for opening in openings if len(opening) == _OPENING)
    cuts = sorted({starts[at] for at in found if at in starts})
    for block in document.blocks:
        for cut in cuts[bisect_right(cuts, block.start) : bisect_left(cuts, block.end)]:
            if document.text[cut - 1] == " " and re.search(r"\w", document.text[block.start : cut]):
                yield block._replace(end=cut - 1)
                block = block._replace(start=cut, level=0)
        yield block


def _opening(document: Document, block: Block) -> str:
    return _letters(document.text[block.start : block.start + 2 * _OPENING])


def _letters(text: str) -> str:
    """The first letters and digits of a text, in lower case."""
    return re.sub(r"\W+", "", with_plain_digits(text[: 2 * _OPENING])).casefold()[:_OPENING]
