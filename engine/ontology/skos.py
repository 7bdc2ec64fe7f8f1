"""SKOS in Turtle, RDF/XML and JSON-LD. Weights, rules and part weights, which SKOS lacks, have their own properties."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote, unquote

from lxml import etree
from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, parse, serialize

from engine.errors import LexmapError
from engine.formats.encoding import decode
from engine.formats.tables import xml_safe
from engine.ontology.cells import parse_weight, tidy
from engine.ontology.concepts import PART_PREFIX, Concept, Ontology, name_key, reachable

SKOS = "http://www.w3.org/2004/02/skos/core#"
SKOS_XL = "http://www.w3.org/2008/05/skos-xl#"
LEXMAP = "urn:lexmap:terms#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
RDFS_LABEL = "http://www.w3.org/2000/01/rdf-schema#label"

_CONCEPT = NamedNode(f"{SKOS}Concept")
_LABELS = ("prefLabel", "altLabel", "hiddenLabel")
_DEPRECATED = "http://www.w3.org/2002/07/owl#deprecated"
_STATUSES = ("http://publications.europa.eu/ontology/euvoc#status", "http://www.w3.org/ns/adms#status")
_OUT_OF_USE = re.compile(r"(?i)true|1|(?:.*[/#])?(?:deprecated|withdrawn|retired)")
_NOT_A_CONCEPT = re.compile(
    r".*[/#](?:\w*(?:Scheme|Collection|Group|Thesaurus|Property|Array)|Ontology|Domain|Dataset)"
)
"""The types of the thesaurus itself and of its groups, in SKOS, OWL, ISO 25964 and EuroVoc. They have labels too."""
_QUALIFIED = re.compile(r"(.*\w) \([^()\d]{2,}\)")
_READ = (
    *(namespace + label for namespace in (SKOS, SKOS_XL) for label in _LABELS),
    *(f"{SKOS}broader", f"{SKOS}narrower", f"{SKOS_XL}literalForm", TYPE, RDFS_LABEL, _DEPRECATED, *_STATUSES),
    *(f"{LEXMAP}weight", f"{LEXMAP}rule", f"{LEXMAP}part"),
)
_XML_START = re.compile(r"\s*<(?:[?!]|[\w:]+\s)")
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')

_Graph = dict[str, dict[Any, list[Any]]]
"""The file's triples as {predicate: {subject: objects}}, in the file's order."""


def read_skos(name: str, data: bytes, languages: Sequence[str], left_out: list[str]) -> list[tuple[Concept, bool]]:
    """Reads the concepts in the file's order, then part weights as "part:NAME". Two concepts may share a name.

    Each comes with whether the file states its weight. What is passed over is added to `left_out`.

    A concept's name is its preferred label in the first of `languages` that has one, else in English, else in the
    file's commonest language. All its other labels are synonyms.
    """
    graph = _graph(name, data)
    labels, others = _labels(graph), _not_concepts(graph)
    retired = {node for status in (_DEPRECATED, *_STATUSES) for node in _out_of_use(graph[status])}
    if count := len(retired & labels.keys() - others):
        left_out.append(f"the concepts that are marked as deprecated ({count})")
    others |= retired
    labels = {node: found for node, found in labels.items() if node not in others}
    commonest = Counter(language for found in labels.values() for _, language, _ in found).most_common()
    preference = dict.fromkeys([*languages, "en", "", *(language for language, _ in commonest)])
    rank = {language: index for index, language in enumerate(preference)}
    names = {node: min(found, key=lambda label: (label[0], rank[label[1]]))[2] for node, found in labels.items()}
    parents = _parents(graph, names, others, left_out)
    # A thesaurus in none of the wanted languages is still what the user chose.
    kept = {*languages, ""} if any(language in languages for language, _ in commonest) else set(rank)
    if dropped := sorted({language for language, _ in commonest} - kept):
        left_out.append(f"the synonyms in languages that the collection does not have ({', '.join(dropped)})")
    texts = {node: [text for _, language, text in found if language in kept] for node, found in labels.items()}
    taken = {name_key(text) for node in labels for text in (names[node], *texts[node])}
    concepts = [
        Concept(
            names[node],
            (*texts[node], *_without_qualifiers(node, [names[node], *texts[node]], taken)),
            tuple(parents.get(node, ())),
            _weight(name, graph, node),
            _value(graph, "rule", node),
        )
        for node in labels
    ]
    parts = graph[f"{LEXMAP}part"]
    concepts += [Concept(PART_PREFIX + _value(graph, "part", n), weight=_weight(name, graph, n)) for n in parts]
    return list(zip(concepts, (bool(_value(graph, "weight", node)) for node in [*labels, *parts]), strict=True))


def _graph(name: str, data: bytes) -> _Graph:
    graph: _Graph = {predicate: defaultdict(list) for predicate in _READ}
    start = decode(data[:1000])
    is_xml = _XML_START.match(start)
    syntax = RdfFormat.RDF_XML if is_xml else RdfFormat.JSON_LD if _JSON_START.match(start) else RdfFormat.TURTLE
    try:
        # lxml reads any encoding, expands the file's own entities within bounds, and loads nothing from outside.
        parser = etree.XMLParser(resolve_entities="internal", load_dtd=False, no_network=True)  # type: ignore[arg-type]
        source = etree.tostring(etree.fromstring(data.lstrip(), parser), encoding="utf-8") if is_xml else decode(data)
        for quad in parse(source, syntax, base_iri="file:///ontology", lenient=True):
            if (objects := graph.get(quad.predicate.value)) is not None:
                objects[quad.subject].append(quad.object)
    except SyntaxError as error:
        if "remote context" in error.msg:
            raise LexmapError(f"{name} refers to a context on the web, which is never loaded. Use Turtle.") from None
        cause = tidy(error.msg)[:200]
        raise LexmapError(f"{name} is not valid {syntax.name}: {cause}. Mend it or export it again.") from None
    return graph


def _labels(graph: _Graph) -> dict[Any, list[tuple[int, str, str]]]:
    """For each concept its labels as (0 if preferred, language, text)."""
    labels = defaultdict(list)
    forms = graph[f"{SKOS_XL}literalForm"]

    def add(node: Any, order: int, literals: list[Any]) -> None:
        for literal in literals:
            if isinstance(literal, Literal) and (text := tidy(literal.value)):
                labels[node].append((order, (literal.language or "").partition("-")[0].lower(), text))

    for order, label in enumerate(_LABELS):
        for node, literals in graph[SKOS + label].items():
            add(node, order, literals)
        for node, resources in graph[SKOS_XL + label].items():
            add(node, order, [form for resource in resources for form in forms.get(resource, ())])
    for node, literals in graph[RDFS_LABEL].items():
        if node not in labels and _CONCEPT in graph[TYPE].get(node, ()):
            add(node, 0, literals)
    return labels


def _not_concepts(graph: _Graph) -> set[Any]:
    return {
        node
        for node, kinds in graph[TYPE].items()
        if _CONCEPT not in kinds and any(_NOT_A_CONCEPT.fullmatch(getattr(kind, "value", "")) for kind in kinds)
    }


def _out_of_use(statuses: dict[Any, list[Any]]) -> Iterator[Any]:
    return (node for node, values in statuses.items() if any(_OUT_OF_USE.fullmatch(value.value) for value in values))


def _without_qualifiers(node: Any, labels: list[str], taken: set[str]) -> list[str]:
    """Texts say "consideration", where a thesaurus has "consideration (contract law)" to tell homonyms apart.

    A bare form that is `taken` as a label stays with its own concept. lexmap's own exports are read as they are.
    """
    if node.value.startswith("urn:lexmap:"):
        return []
    return [match[1] for match in map(_QUALIFIED.fullmatch, labels) if match and name_key(match[1]) not in taken]


def _parents(graph: _Graph, names: dict[Any, str], others: set[Any], left_out: list[str]) -> dict[Any, list[str]]:
    """The names of each concept's broader concepts. `others` are the file's nodes that are no concepts.

    A link that would close a cycle is dropped. SKOS allows cycles, and merging concepts of the same name can make more.
    """
    links = [(node, parent) for node, parents in graph[f"{SKOS}broader"].items() for parent in parents]
    links += [(node, parent) for parent, nodes in graph[f"{SKOS}narrower"].items() for node in nodes]
    parents = defaultdict(list)
    above: dict[str, list[str]] = defaultdict(list)
    for node, parent in links:
        if node in names and parent not in others and (broader := names.get(parent) or _name_in_address(parent)):
            lower, upper = name_key(names[node]), name_key(broader)
            if lower in reachable(above, upper):
                left_out.append(f"the link from “{names[node]}” up to “{broader}”, which closes a circle")
            elif lower != upper:
                above[lower].append(upper)
                parents[node].append(broader)
    return parents


def _name_in_address(node: Any) -> str:
    """Names a concept of another file by its IRI: "…#LegalBasis" gives "Legal Basis", and a code gives ""."""
    last = unquote(re.split(r"[#/:]", node.value)[-1]) if isinstance(node, NamedNode) else ""
    words = tidy(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", last))
    return "" if any(map(str.isdigit, words)) else words


def _value(graph: _Graph, term: str, node: Any) -> str:
    return next((tidy(value.value) for value in graph[LEXMAP + term].get(node, ()) if isinstance(value, Literal)), "")


def _weight(name: str, graph: _Graph, node: Any) -> float:
    try:
        return parse_weight(text) if (text := _value(graph, "weight", node)) else 1.0
    except LexmapError as error:
        raise LexmapError(f"{name}, {node}: {error}") from None


def write_skos(ontology: Ontology, format: str) -> bytes:
    """`format` is "ttl" or "rdf". Labels carry no language, since an ontology keeps none."""
    triples = (Triple(subject, NamedNode(predicate), value) for subject, predicate, value in _statements(ontology))
    syntax = RdfFormat.TURTLE if format == "ttl" else RdfFormat.RDF_XML
    return serialize(triples, format=syntax, prefixes={"skos": SKOS, "lexmap": LEXMAP}) or b""


def _statements(ontology: Ontology) -> Iterator[tuple[NamedNode, str, NamedNode | Literal]]:
    for concept in ontology.concepts:
        node = _address("concept", concept.name)
        yield node, TYPE, _CONCEPT
        yield node, f"{SKOS}prefLabel", Literal(xml_safe(concept.name))
        yield from ((node, f"{SKOS}altLabel", Literal(xml_safe(synonym))) for synonym in concept.synonyms)
        yield from ((node, f"{SKOS}broader", _address("concept", broader)) for broader in concept.broader)
        if concept.weight != 1:
            yield node, f"{LEXMAP}weight", Literal(float(concept.weight))
        if concept.rule:
            yield node, f"{LEXMAP}rule", Literal(xml_safe(concept.rule))
    for part, weight in ontology.part_weights.items():
        yield _address("part", part), f"{LEXMAP}part", Literal(part)
        yield _address("part", part), f"{LEXMAP}weight", Literal(float(weight))


def _address(kind: str, name: str) -> NamedNode:
    return NamedNode(f"urn:lexmap:{kind}:{quote(name_key(name), safe='')}")
