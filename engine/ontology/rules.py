"""Parsing KONTERM's two kinds of rule. `occurrences.py` applies context rules, and `enrichment.py` meta rules."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, NamedTuple

from engine.errors import LexmapError

DEFAULT_WITHIN = 10
MAX_WITHIN = 1000
MAX_TOKENS = 200

_QUOTES = '"“”„«»'
_TOKEN = re.compile(rf'[{_QUOTES}](?P<quoted>(?:[^{_QUOTES}]|"")*)[{_QUOTES}]|[(){_QUOTES}]|[^\s(){_QUOTES}]+')
_KEYWORD = re.compile(r"AND|OR|NOT|(?:NEAR|W(?=/))(?:/.*)?|[()]", re.IGNORECASE)
_NEAR_GAP = re.compile(r"\b(NEAR)(?:\s*/\s*|\s+)(?=\d+\s+(?!NEAR))", re.IGNORECASE)
_SCOPE = re.compile(r"\s+IN\s+(?:(?:THE|ONE|A)\s+)?(?:SAME\s+)?(SEGMENT|DOCUMENT)\s*$", re.IGNORECASE)
_CONFIDENCE = re.compile(r"\s(?:CONFIDENCE|[Cc]onfidence(?=[\s:=]*[-.\d]))[\s:=]*([^\s%]*)\s?(%?)$")


@dataclass(frozen=True)
class ContextRule:
    """It matches where all `terms` stand within `within` words, in any order. A match counts `confidence` times."""

    terms: tuple[str, ...]
    within: int = DEFAULT_WITHIN
    confidence: float = 1.0


class Operation(NamedTuple):
    operator: str
    """"AND", "OR" or "NOT"."""
    operands: tuple["Operation | str", ...]


@dataclass(frozen=True)
class MetaRule:
    """A Boolean combination of concepts, which must hold within one segment or one document."""

    expression: Operation | str
    scope: Literal["segment", "document"] = "segment"

    @property
    def names(self) -> tuple[str, ...]:
        """The concepts that the rule names, as typed and each once. `Ontology.index` looks them up."""
        return tuple(dict.fromkeys(_names(self.expression)))

    def evaluate(self, present: Callable[[str], Any]) -> Any:
        """A mask of where the rule holds. `present(name)` gives the mask of where that concept occurs."""
        return _evaluate(self.expression, present)


def _names(expression: Operation | str) -> Iterator[str]:
    if isinstance(expression, str):
        yield expression
    else:
        for operand in expression.operands:
            yield from _names(operand)


def _evaluate(expression: Operation | str, present: Callable[[str], Any]) -> Any:
    if isinstance(expression, str):
        return present(expression)
    values = [_evaluate(operand, present) for operand in expression.operands]
    if expression.operator == "NOT":
        return values[0] ^ True
    return reduce(operator.and_ if expression.operator == "AND" else operator.or_, values)


class _Token(NamedTuple):
    keyword: str
    """The operator or bracket in capitals, or "" if the token is a name."""
    text: str
    span: tuple[int, int]
    """Where it stands in the rule's body."""


def parse_rule(text: str) -> ContextRule | MetaRule:
    """Read `a NEAR/10 "b c" CONFIDENCE 0.8` or `A AND (B OR C) AND NOT D IN DOCUMENT`."""
    body, confidence, scope = _sections(text)
    tokens = _tokens(body)
    in_document = bool(scope and scope[1].lower() == "document")
    if any(token.keyword.startswith(("NEAR", "W/")) for token in tokens):
        if in_document:
            raise LexmapError("NEAR counts words, so it takes no IN DOCUMENT. Remove it, or use AND.")
        return _context_rule(tokens, _confidence(confidence) if confidence else 1.0)
    if confidence:
        raise LexmapError("CONFIDENCE belongs to rules with NEAR. Give this rule a weight instead.")
    expression = _any_of(tokens)
    if tokens:
        raise LexmapError(f'The rule has "{tokens[0].text}" where AND, OR or its end should be. Check its brackets.')
    return MetaRule(expression, "document" if in_document else "segment")


def names_in_rule(text: str) -> list[str]:
    """The concepts or terms that a rule names, as far as it can be read."""
    return [token.text for token in _names_of(_sections(text)[0])]


def rename_in_rule(text: str, rename: Callable[[str], str]) -> str:
    """The rule with each of its concepts or terms passed through `rename`. The rest stays as it was typed."""
    body, confidence, scope = _sections(text)
    changed = [token for token in _names_of(body) if rename(token.text) != token.text]
    if not changed:
        return text
    for _, name, (start, end) in reversed(changed):
        body = body[:start] + _as_operand(rename(name)) + body[end:]
    return body + "".join(section[0] for section in (confidence, scope) if section)


def _names_of(body: str) -> list[_Token]:
    try:
        return [token for token in _tokens(body) if not token.keyword]
    except LexmapError:
        return []


def _as_operand(name: str) -> str:
    """A name in quotation marks, unless it is sure to be read as one name without them."""
    words = name.upper().split()
    is_plain = all(
        word.isalpha() and not _KEYWORD.fullmatch(word) and word not in ("IN", "CONFIDENCE") for word in words
    )
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def _sections(text: str) -> tuple[str, re.Match[str] | None, re.Match[str] | None]:
    """Splits a rule into its body, its confidence and its scope."""
    text = " ".join(text.split())
    scope = _SCOPE.search(text)
    text = text[: scope.start()] if scope else text
    confidence = _CONFIDENCE.search(text)
    return _NEAR_GAP.sub(r"\1/", text[: confidence.start()] if confidence else text), confidence, scope


def _tokens(text: str) -> list[_Token]:
    """Splits a rule into keywords and names.

    If any operator is in capitals, those in lower case are plain words, as in `Health and safety AND Pay`.
    """
    matches = list(_TOKEN.finditer(text))
    if len(matches) > MAX_TOKENS:
        raise LexmapError(f"The rule has more than {MAX_TOKENS} words. Split it into several rules.")
    capitals = any(match[0].isupper() and _KEYWORD.fullmatch(match[0]) for match in matches)
    tokens: list[_Token] = []
    in_name = False
    for match in matches:
        word = match[0]
        if word in _QUOTES or (match["quoted"] is not None and not match["quoted"].strip()):
            raise LexmapError("The rule has a quotation mark that encloses nothing. Close it or remove it.")
        keyword = bool(_KEYWORD.fullmatch(word)) and (not capitals or word == word.upper() or "/" in word)
        bare = not keyword and match["quoted"] is None
        if keyword:
            tokens.append(_Token(word.upper(), word, match.span()))
        elif bare and in_name:
            tokens[-1] = _Token("", f"{tokens[-1].text} {word}", (tokens[-1].span[0], match.end()))
        else:
            name = word if bare else match["quoted"].strip().replace('""', '"')
            tokens.append(_Token("", name, match.span()))
        in_name = bare
    return tokens


def _confidence(match: re.Match[str]) -> float:
    number = match[1].replace(",", ".")
    value = float(number) / (100 if match[2] else 1) if re.fullmatch(r"\d*\.?\d+", number) else 0.0
    if not 0 < value <= 1:
        raise LexmapError(f"CONFIDENCE {match[1]}{match[2]} is out of range. Use a number above 0 and up to 1.")
    return value


def _context_rule(tokens: list[_Token], confidence: float) -> ContextRule:
    if any(token.keyword in ("AND", "OR", "NOT", "(", ")") for token in tokens):
        raise LexmapError(
            "NEAR does not mix with AND, OR, NOT or brackets. "
            "Put phrases in quotation marks, or give the NEAR rule its own row and use its name."
        )
    terms, links = tokens[::2], tokens[1::2]
    if len(terms) == len(links) or any(term.keyword for term in terms) or not all(link.keyword for link in links):
        raise LexmapError('NEAR needs one term on each side, as in: language NEAR/10 "criminal proceedings".')
    distances = {link.keyword.partition("/")[2] for link in links if "/" in link.keyword} or {str(DEFAULT_WITHIN)}
    distance = distances.pop()
    if distances or not re.fullmatch(r"[0-9]{1,4}", distance) or not 0 < int(distance) <= MAX_WITHIN:
        raise LexmapError(f"A rule takes one distance, from 1 to {MAX_WITHIN} words. Write it as in NEAR/10.")
    return ContextRule(tuple(term.text for term in terms), int(distance), confidence)


def _take(tokens: list[_Token], keyword: str) -> bool:
    found = bool(tokens) and tokens[0].keyword == keyword
    if found:
        del tokens[0]
    return found


def _any_of(tokens: list[_Token]) -> Operation | str:
    operands = [_all_of(tokens)]
    while _take(tokens, "OR"):
        operands.append(_all_of(tokens))
    return Operation("OR", tuple(operands)) if len(operands) > 1 else operands[0]


def _all_of(tokens: list[_Token]) -> Operation | str:
    operands = [_operand(tokens)]
    # "Pay NOT Tax" means "Pay AND NOT Tax", as in legal databases.
    while _take(tokens, "AND") or (tokens and tokens[0].keyword == "NOT"):
        operands.append(_operand(tokens))
    return Operation("AND", tuple(operands)) if len(operands) > 1 else operands[0]


def _operand(tokens: list[_Token]) -> Operation | str:
    if _take(tokens, "NOT"):
        return Operation("NOT", (_operand(tokens),))
    if _take(tokens, "("):
        inner = _any_of(tokens)
        if not _take(tokens, ")"):
            raise LexmapError("The rule has a bracket that is not closed. Add the missing ).")
        return inner
    if not tokens or tokens[0].keyword:
        place = f'before "{tokens[0].text}"' if tokens else "at its end"
        raise LexmapError(f"The rule lacks a concept {place}. Write it as in: Pay AND NOT Tax.")
    return tokens.pop(0).text
