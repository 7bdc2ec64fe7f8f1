"""Parses what people type into the search box.

    search    = part { [AND] part }
    part      = NOT part | near
    near      = either { ("/5" | "/s" | "/p") either }
    either    = single { OR (NOT either | single) }
    single    = field ":" single | "(" search ")" | word | phrase | reference

So OR binds most tightly, as in the legal databases: `tax OR duty /5 levy` is `(tax OR duty) /5 levy`.
"""

from typing import NamedTuple

from engine.limits import QUERY_CHARACTERS, QUERY_DEPTH, QUERY_REACH
from engine.retrieval.query_tokens import Token, Tokens
from engine.retrieval.query_tree import NOTHING, AllOf, AnyOf, Field, Near, Node, Not, QueryError, Reach


class Query(NamedTuple):
    tree: Node
    notes: list[str]
    """What was read as words although it may have been meant as syntax."""


def parse_query(text: str) -> Query:
    """Raises a `QueryError` for what is not understood. An open bracket or quotation ends with the text."""
    if len(text) > QUERY_CHARACTERS:
        raise QueryError(f"The search has over {QUERY_CHARACTERS} characters. Shorten it, or place it on the map.")
    tokens = Tokens(text)
    return Query(_Parser(tokens.all).search(), list(dict.fromkeys(tokens.notes)))


class _Parser:
    """Each method reads one rule of the grammar. `field` is the field whose value is being read, if any."""

    def __init__(self, tokens: list[Token]) -> None:
        self._ahead = [Token("end", ""), *reversed(tokens)]
        self._depth = 0

    def _take(self, kind: str) -> Token | None:
        return self._ahead.pop() if self._ahead[-1].kind == kind else None

    def _expect_after(self, token: Token, *also: str) -> None:
        if self._ahead[-1].kind not in ("leaf", "field", "(", *also):
            name = token.text + ":" * (token.kind == "field")
            raise QueryError(f"“{name}” has nothing to search for after it. Add a word, or leave it out.")

    def search(self, field: str = "") -> Node:
        parts: list[Node] = []
        while self._ahead[-1].kind != "end":
            if self._take(")"):
                if self._depth:
                    break
                continue
            if parts and (joining := self._take("AND")):
                self._expect_after(joining, "NOT")
            parts.append(self._part(field))
        return _joined(AllOf, parts)

    def _is_negated(self) -> bool:
        is_negated = False
        while negation := self._take("NOT"):
            self._expect_after(negation, "NOT")
            is_negated = not is_negated
        return is_negated

    def _part(self, field: str) -> Node:
        return Not(self._near(field)) if self._is_negated() else self._near(field)

    def _near(self, field: str) -> Node:
        members, operators = [self._either(field)], []
        while operator := self._take("near"):
            self._expect_after(operator, "NOT")
            operators.append(operator)
            members.append(Not(self._either(field)) if self._is_negated() else self._either(field))
        if operators and not all(map(_has_a_place, members)):
            raise QueryError(
                f"“{operators[0].text}” needs a word, a phrase or a reference on each side, or several joined by OR. "
                "Put fields, AND and NOT outside it, and a phrase in quotes."
            )
        return Near(tuple(members), tuple(map(_reach, operators))) if operators else members[0]

    def _either(self, field: str) -> Node:
        members = [self._single(field)]
        while operator := self._take("OR"):
            self._expect_after(operator, "NOT")
            self._go_down()
            members.append(Not(self._either(field)) if self._is_negated() else self._single(field))
            self._depth -= 1
        return _joined(AnyOf, members)

    def _single(self, field: str) -> Node:
        token = self._ahead.pop()
        if token.node is not None:
            return Field(field, token.text) if field else token.node
        if token.kind not in ("field", "("):
            raise QueryError(f"“{token.text}” has nothing to search for before it. Add a word, or leave it out.")
        self._go_down()
        if token.kind == "field":
            self._expect_after(token)
        inner = self._single(token.text) if token.kind == "field" else self.search(field)
        self._depth -= 1
        return inner

    def _go_down(self) -> None:
        self._depth += 1
        if self._depth > QUERY_DEPTH:
            raise QueryError(f"The search is nested more than {QUERY_DEPTH} deep. Use fewer brackets.")


def _joined(kind: type[AllOf] | type[AnyOf], members: list[Node]) -> Node:
    # A repeat changes no result, but the time of a search grows with the square of its words.
    distinct = tuple(dict.fromkeys(member for member in members if member not in (NOTHING, Not(NOTHING))))
    return kind(distinct) if len(distinct) > 1 else distinct[0] if distinct else NOTHING


def _has_a_place(node: Node) -> bool:
    """Whether a match of it is a range of the text, to which something else can be near."""
    if isinstance(node, AnyOf):
        return bool(node.members) and all(map(_has_a_place, node.members))
    return not isinstance(node, AllOf | Not | Field)


def _reach(operator: Token) -> Reach:
    reach = operator.text.partition("/")[2].lower()
    if reach.isdecimal() and not 1 <= int(reach) <= QUERY_REACH:
        raise QueryError(f"“{operator.text[:40]}” is not understood. Give from 1 to {QUERY_REACH} words, or /s or /p.")
    return int(reach) if reach.isdecimal() else reach
