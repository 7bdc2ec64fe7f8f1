"""What a search asks for, as a tree. `query` parses text into it, and `matching` finds its segments."""

from dataclasses import dataclass

from engine.corpus.document import Citation
from engine.errors import LexmapError

SENTENCE, PARAGRAPH, OF_ACT = "s", "p", "of"
Reach = int | str
"""How near two things must be: within so many words, in one `SENTENCE` or `PARAGRAPH`, or `OF_ACT`.

The last holds between a provision and the act that it is said to be of, as in "Articles 5 and 6 of Directive 95/46".
"""


class QueryError(LexmapError):
    """A search that is not understood. The message names the part and says what to write."""


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    """The words after `fold`. The last may end in *, which makes it a prefix."""
    exact: bool
    """False for a bare word, which also finds its inflections."""


@dataclass(frozen=True)
class Provision:
    """A provision of no particular act. "Art. 8(1)(a)" is of the kind "article", with the numbers 8, 1 and a."""

    kind: str
    numbers: tuple[str, ...]


@dataclass(frozen=True)
class Cited:
    """A case or an act."""

    citations: tuple[Citation, ...]
    """The citation, followed by any second identifiers."""
    typed: Phrase | None = None
    """Its words are searched for too, since they may stand where no citation was recognised."""


@dataclass(frozen=True)
class Field:
    name: str
    value: str


@dataclass(frozen=True)
class Near:
    members: tuple["Node", ...]
    reaches: tuple[Reach, ...]
    """`reaches[n]` holds between `members[n]` and `members[n + 1]`."""


@dataclass(frozen=True)
class AllOf:
    members: tuple["Node", ...]


@dataclass(frozen=True)
class AnyOf:
    members: tuple["Node", ...]


@dataclass(frozen=True)
class Not:
    member: "Node"


Node = Phrase | Provision | Cited | Field | Near | AllOf | AnyOf | Not
NOTHING = AnyOf(())
"""A search without words, which no segment matches."""


def sought(node: Node) -> list[Phrase | Provision | Cited | Field]:
    """The leaves of the tree, without those that are excluded."""
    if isinstance(node, Near | AllOf | AnyOf):
        return [leaf for member in node.members for leaf in sought(member)]
    return [] if isinstance(node, Not) else [node]
