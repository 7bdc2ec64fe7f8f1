"""An ontology as plain data: concepts, their hierarchy, and what is wrong with them."""

import json
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np

from engine.arrays import from_entries
from engine.corpus.document import PARTS
from engine.errors import LexmapError
from engine.ontology.rules import MetaRule, parse_rule

MAX_WEIGHT = 1000.0
MAX_DEPTH = 100
"""Levels of broader concepts. Real thesauri have up to about twenty, and the work grows with the square of this."""
PART_PREFIX = "part:"
REMEMBERED = 1 << 15
"""The size of the caches for names and rows, which keep an edit of a large thesaurus quick."""

_Node = TypeVar("_Node")


@lru_cache(maxsize=REMEMBERED)
def name_key(name: str) -> str:
    """The form in which names are compared: case, spacing and the encoding of accents make no difference."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    synonyms: tuple[str, ...] = ()
    broader: tuple[str, ...] = ()
    """Names of other concepts."""
    weight: float = 1.0
    """A multiplier on tf-idf; 0 ignores the concept."""
    rule: str = ""
    """If given, the concept is present where this rule holds. See `parse_rule`."""


@dataclass(frozen=True)
class Ontology:
    concepts: tuple[Concept, ...] = ()
    part_weights: dict[str, float] = field(default_factory=dict)
    """A multiplier for the segments of a part; 1 for the parts left out."""

    def to_json(self) -> str:
        """Equal ontologies give the same text, so that it can be hashed."""
        concepts = [
            {"name": c.name, "synonyms": c.synonyms, "broader": c.broader, "weight": float(c.weight), "rule": c.rule}
            for c in self.concepts
        ]
        parts = {part: float(weight) for part, weight in sorted(self.part_weights.items())}
        return json.dumps({"concepts": concepts, "part_weights": parts}, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Ontology":
        stored = json.loads(text)
        concepts = (
            Concept(c["name"], tuple(c["synonyms"]), tuple(c["broader"]), c["weight"], c["rule"])
            for c in stored["concepts"]
        )
        return cls(tuple(concepts), stored["part_weights"])

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {name_key(concept.name): index for index, concept in reversed(list(enumerate(self.concepts)))}

    def index(self, name: str) -> int | None:
        """The position of the concept with this name, in any case."""
        return self._indices.get(name_key(name))

    def ancestors(self) -> list[dict[int, int]]:
        """For each concept, {index of a broader concept: fewest steps up to it}. No concept is its own ancestor."""
        return [
            {above: steps for above, steps in found.items() if above != index} if index in found else found
            for index, found in enumerate(self._above)
        ]

    def problems(self) -> dict[str, list[str]]:
        """Lists the faults of each row, by concept name or "part:NAME". With none, the ontology can be applied."""
        return self._problems

    @cached_property
    def _problems(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        uses = Counter(name_key(concept.name) for concept in self.concepts)
        rules = [self._check_rule(concept.rule) if concept.rule else ([], []) for concept in self.concepts]
        circular = _on_cycles([needed for needed, _ in rules])
        for index, concept in enumerate(self.concepts):
            faults = rules[index][1] + _weight_faults(concept.weight)
            if not concept.name.strip():
                faults.append("The concept has no name. Give it one.")
            elif uses[name_key(concept.name)] > 1:
                faults.append(f'"{concept.name}" has more than one row. Merge them or rename one.')
            faults += [_unknown(name, "The broader concept") for name in concept.broader if self.index(name) is None]
            if index in self._above[index]:
                faults.append(f'"{concept.name}" is broader than itself. Remove one broader concept from the circle.')
            elif len(self._above[index]) > MAX_DEPTH and max(self._above[index].values()) > MAX_DEPTH:
                faults.append(
                    f'"{concept.name}" has over {MAX_DEPTH} levels above it. Shorten its chain of broader concepts.'
                )
            if index in circular:
                faults.append(f'The rule of "{concept.name}" depends on itself. Name other concepts in it.')
            if faults:
                found[concept.name] = list(dict.fromkeys(found.get(concept.name, []) + faults))
        for part, weight in self.part_weights.items():
            unknown = [] if part in PARTS else [f'There is no part "{part}". Use one of: {", ".join(PARTS)}.']
            if faults := unknown + _weight_faults(weight):
                found[PART_PREFIX + part] = faults
        return found

    @cached_property
    def _above(self) -> list[dict[int, int]]:
        return _closure(tuple(tuple(self._known(concept.broader)) for concept in self.concepts))

    def _known(self, names: Sequence[str]) -> list[int]:
        return [index for index in map(self.index, names) if index is not None]

    def _check_rule(self, text: str) -> tuple[list[int], list[str]]:
        """Returns the indices of the concepts that a rule names, and the rule's faults."""
        try:
            rule = parse_rule(text) if text.strip() else None
        except LexmapError as error:
            return [], [str(error)]
        names = rule.names if isinstance(rule, MetaRule) else ()
        return self._known(names), [_unknown(name, "The rule's concept") for name in names if self.index(name) is None]


@lru_cache(maxsize=2)
def _closure(parents: tuple[tuple[int, ...], ...]) -> list[dict[int, int]]:
    """The ancestors of every concept. It is cached, because most edits leave the hierarchy as it was."""
    links = dict(enumerate(map(list, parents)))
    return [reachable(links, index) for index in links]


def _on_cycles(links: list[list[int]]) -> set[int]:
    """The nodes from which `links` lead back to themselves."""
    pairs = [(node, target) for node, targets in enumerate(links) for target in targets]
    if not pairs:
        return set()
    from scipy.sparse.csgraph import connected_components  # Late, since it is slow to import.

    starts, ends = np.array(pairs).T
    _, components = connected_components(
        from_entries(starts, ends, None, (len(links), len(links))), connection="strong"
    )
    return set(starts[components[starts] == components[ends]].tolist())


def _unknown(name: str, role: str) -> str:
    return f'{role} "{name}" does not exist. Add it or correct the spelling.'


def _weight_faults(weight: float) -> list[str]:
    if 0 <= weight <= MAX_WEIGHT:
        return []
    return [f"The weight {weight:g} is out of range. Use a number from 0 to {MAX_WEIGHT:g}."]


def reachable(links: Mapping[_Node, list[_Node]], start: _Node) -> dict[_Node, int]:
    """The fewest steps to each node that `links` lead to. `start` is among the results only if it lies on a cycle.

    The search ends one step beyond `MAX_DEPTH`.
    """
    steps: dict[_Node, int] = {}
    front, distance = links[start], 1
    while front and distance <= MAX_DEPTH + 1:
        front = [index for index in dict.fromkeys(front) if index not in steps]
        steps.update(dict.fromkeys(front, distance))
        front, distance = [further for index in front for further in links[index]], distance + 1
    return steps
