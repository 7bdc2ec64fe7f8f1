"""Legal XML, with parts and numbers from the markup, and any other XML as plain text."""

import re
from collections.abc import Callable
from functools import cache

from lxml import etree

from engine.corpus import wording
from engine.corpus.draft import Draft, Mark
from engine.corpus.markup import Role, Span, flatten
from engine.corpus.tables import decode
from engine.corpus.vocabularies import BLOCKS, NAMED_PARTS, OTHER_XML, SIGNS, VOCABULARIES, Vocabulary
from engine.corpus.xml import Element, local_name, parse_xml
from engine.errors import LexmapError

_BY_ROOT = {root: name for name, vocabulary in VOCABULARIES.items() for root in vocabulary.roots.split()}
_GUESS = Role("guess")
_NUMBER = re.compile(r"\d+(?:\.\d+)*[A-Za-z]{0,3}\b|\b[IVXL]+[a-z]?\b|premier")


def read_xml(contents: tuple[bytes, ...]) -> Draft:
    """Further contents are the annexes of a Formex act."""
    root, *annexes = map(_parse, contents)
    root.extend(annexes)
    name = _BY_ROOT.get(local_name(root), "")
    vocabulary, role_of = VOCABULARIES.get(name, OTHER_XML), _roles(name)
    lines, spans = flatten(root, role_of)
    draft = Draft(lines)
    if not name:
        return draft
    draft.xml = etree.tostring(root, encoding="utf-8")
    draft.metadata = {key: value for key, paths in vocabulary.fields.items() if (value := _field(root, paths, role_of))}
    draft.title = draft.metadata.pop("title", "")
    _mark(draft, sorted(spans, key=lambda span: (span.start, -span.end)), vocabulary)
    return draft


def _parse(data: bytes) -> Element:
    try:
        return parse_xml(data)
    except LexmapError:
        # An editor that saves in another encoding leaves the declaration as it was.
        return parse_xml(re.sub(r"^\s*<\?xml.*?\?>", "", decode(data)).encode())


@cache
def _roles(name: str) -> Callable[[Element], Role]:
    vocabulary = VOCABULARIES.get(name, OTHER_XML)
    roles = dict.fromkeys(BLOCKS.split(), Role())
    for names, role in (
        (vocabulary.inline, Role("inline")),
        (vocabulary.skip, Role("skip")),
        (vocabulary.notes, Role("note")),
        (vocabulary.quotations, Role(meaning="quotation")),
        (vocabulary.divisions, Role(meaning="division")),
        (vocabulary.numbered, Role(meaning="numbered")),
        (vocabulary.labels, Role(meaning="label")),
        (vocabulary.headings, Role(meaning="heading")),
    ):
        roles |= dict.fromkeys(names.split(), role)
    for part, names in vocabulary.parts.items():
        roles |= {tag: roles.get(tag, Role())._replace(part=part) for tag in names.split()}
    roles |= {tag: roles[tag]._replace(text=sign) for tag, sign in SIGNS.items() if tag in roles}
    return lambda element: roles.get(element.tag.rpartition("}")[2], _GUESS)


def _field(root: Element, paths: str, role_of: Callable[[Element], Role]) -> str:
    for entry in paths.split():
        path, _, attribute = entry.partition("@")
        element = root.find(re.sub(r"(?<![\w.-])(?=\w)", "{*}", path))
        if element is not None and (
            value := element.get(attribute) if attribute else " ".join(flatten(element, role_of)[0])
        ):
            return value
    return ""


def _mark(draft: Draft, spans: list[Span], vocabulary: Vocabulary) -> None:
    """Paint part, number and level on the lines. `spans` has outer ones first, so that inner ones paint over them."""
    lines = draft.lines
    count = len(lines)
    first = min((span.start for span in spans if span.role.part and span.end > span.start), default=0)
    parts, numbers, levels = ["title"] * first + [""] * (count - first), [""] * count, [0] * count
    labels = {span.start: span for span in spans if span.role.meaning == "label" and span.end > span.start}
    around: list[Span] = []
    quoted_until, joined = 0, set()
    for span in spans:
        start, end, role, element = span
        if role.meaning == "label" and start < end < count and len(lines[end - 1]) < 25:
            joined.add(end - 1)
        if start == end or start < quoted_until:
            continue
        if role.meaning == "quotation":
            quoted_until = end
            continue
        around = [outer for outer in around if outer.end > start]
        label = lines[start] if start in labels or role.part == "annex" else ""
        part = role.part
        if role.meaning in ("numbered", "division") and parts[start] != "annex":
            named = element.get("name") or (label.partition(" ")[0] if part else "")
            part = NAMED_PARTS.get(named.lower(), part)
        if part and (parts[start] != "annex" or part == "annex"):
            parts[start:end] = [part] * (end - start)
        if role.meaning == "numbered" or part == "annex":
            if (parts[start] != "annex" or part == "annex") and (
                number := _number(label, parts[start], element, vocabulary)
            ):
                numbers[start:end] = [number] * (end - start)
            if label and parts[start] in ("article", "annex"):
                around.append(span)
        elif role.meaning == "division":
            around.append(span)
        elif role.meaning in ("heading", "label") and around and start - around[-1].start < 2:
            own = element.getparent() is around[-1].element or start == around[-1].start
            if own or (
                role.meaning == "heading"
                and local_name(element).islower()
                and start - 1 in labels
                and levels[start - 1]
                and element.getprevious() is labels[start - 1].element
            ):
                levels[start:end] = [len(around)] * (end - start)
    # The number and the name of a provision are one heading, which stays apart from the text below.
    joined = {line for line in joined if not levels[line] or len(lines[line]) < 7}
    for line in joined:
        levels[line] = levels[line] and levels[line + 1]
    joined |= {
        line
        for line in range(count - 1)
        if levels[line] and levels[line] == levels[line + 1] and len(lines[line]) < 25 and line + 1 not in labels
    }
    draft.marks = {line: Mark(*mark) for line, mark in enumerate(zip(parts, numbers, levels, strict=True))}
    draft.join_to_next(joined)
    _mark_costs(draft)


def _number(label: str, part: str, element: Element, vocabulary: Vocabulary) -> str:
    match = _NUMBER.search(label[:30])
    if not match:
        return ""
    number = "1" if match[0] in ("premier", "1er") else match[0]
    if part != "article" or label.lower().startswith("art"):
        return number
    sign = "§" if "§" in label else vocabulary.sign or ("s." if local_name(element) == "section" else "")
    return f"{sign} {number}".strip()


def _mark_costs(draft: Draft) -> None:
    """No vocabulary has an element for the costs: they are the last heading of the grounds."""
    grounds = [line for line, mark in draft.marks.items() if mark.part == "grounds"][-40:]
    start = next((line for line in reversed(grounds) if wording.COSTS_HEADING.fullmatch(draft.lines[line])), None)
    for line in grounds:
        if start is not None and line >= start:
            draft.mark(line, "costs")
