"""The table that says what each XML tag is, which users can extend."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from engine.errors import LexmapError
from engine.similarity import wordnet

# These roles are in angle brackets, so that no tag or alias can be mistaken for one.
DROP, INLINE, UNWRAP = "<drop>", "<inline>", "<unwrap>"
_LISTS = {"drop": DROP, "inline": INLINE, "unwrap": UNWRAP}

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


@dataclass(frozen=True)
class Tags:
    roles: dict[str, str] = field(hash=False)
    """Maps "tag" or "parent/tag", in lower case, to DROP, INLINE, UNWRAP or an alias."""

    def role(self, tag: str, parent: str = "") -> str:
        """Returns DROP, INLINE or UNWRAP, or else the label by which the tag is compared."""
        return self.roles.get(f"{parent}/{tag}".lower()) or self.roles.get(tag.lower()) or self.noun(tag)

    def noun(self, tag: str) -> str:
        """Turns a tag into a label that WordNet knows, if it can.

        It tries the whole name, then its words from the last to the first, and takes the first that has an alias or is
        a noun. Failing that it gives the whole name, in lower case.
        """
        words = [word.lower() for word in _WORD_BREAK.split(tag) if word]
        whole = "_".join(words) or tag
        for word in (whole, *reversed(words)):
            alias = self.roles.get(word)
            if alias and alias not in _LISTS.values():
                return alias
            # Two letters are an abbreviation far more often than the element or US state that WordNet knows.
            if len(word) > 2 and wordnet.first_sense(word) != wordnet.UNKNOWN:
                return word
        return whole


def load_tags(extra: Path | None = None) -> Tags:
    """Loads the shipped table. A user's file `extra`, in the same form, adds to it and overrides it."""
    return Tags(_shipped() | (_read(extra) if extra else {}))


@cache
def _shipped() -> dict[str, str]:
    return _read(Path(__file__).parent / "data" / "tags.toml")


def _read(path: Path) -> dict[str, str]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise LexmapError(f"{path.name} cannot be read ({error}). Save it as TOML in UTF-8.") from error
    aliases = table.pop("aliases", {})
    if not isinstance(aliases, dict) or table.keys() - _LISTS.keys() or aliases.keys() & _LISTS.keys():
        raise LexmapError(f"{path.name} may hold the lists {', '.join(_LISTS)} and, after them, [aliases]. Correct it.")
    lists = {_LISTS[name]: tags for name, tags in table.items()}
    lists |= {"_".join(noun.lower().split()): tags for noun, tags in aliases.items()}
    roles = {}
    for role, tags in lists.items():
        for tag in tags if isinstance(tags, list) else [tags]:
            if not isinstance(tag, str):
                raise LexmapError(f'{path.name}: {tag!r} is not a tag. Write tags in quotes, as in ["ART", "PARA"].')
            roles[tag.lower()] = role
    return roles
