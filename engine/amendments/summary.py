"""Puts the changes into a lawyer's words: "Amended: Arts 2, 5–7"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.amendments.changes import (
    AMENDED,
    DIFFERS,
    INSERTED,
    MOVED,
    ONLY_A,
    ONLY_B,
    RENUMBERED,
    REPEALED,
    RESTYLED,
    Change,
)
from engine.amendments.provisions import Provision
from engine.amendments.relation import Relation

TITLES = {
    AMENDED: "Amended",
    INSERTED: "Inserted",
    REPEALED: "Repealed",
    RENUMBERED: "Renumbered",
    MOVED: "Moved",
    RESTYLED: "Only punctuation, capitals or spacing",
    DIFFERS: "Worded differently",
    ONLY_A: "Only in the {0}",
    ONLY_B: "Only in the {1}",
}
"""What each kind of change is called, in the order of the summary. The gaps are for `Summary.roles`."""
_UNPAIRED = {ONLY_A: "Unpaired in the {0}", ONLY_B: "Unpaired in the {1}"}
"""A translation may have the provision under another number, or under none."""
_COUNTED = (AMENDED, INSERTED, REPEALED, RENUMBERED, MOVED)
_NOT_VERSIONS = {
    "translations": "The languages differ, so provisions are paired by number and no words are compared.",
    "unrelated": "The documents do not seem to be versions of one text. Provisions are paired only if they read alike.",
}
_SHORTEST_RANGE = 3


class Mention(NamedTuple):
    """One provision or a range of them, as the summary lists it."""

    words: str
    """Such as "Arts 5–7", or just "9" after that."""
    change: int
    """The index of the first change that it stands for."""


class Line(NamedTuple):
    kind: str
    title: str
    mentions: list[Mention]

    @property
    def listing(self) -> str:
        return ", ".join(mention.words for mention in self.mentions)

    def __str__(self) -> str:
        return f"{self.title}: {self.listing}"


class Summary(NamedTuple):
    headline: str
    lines: list[Line]
    roles: tuple[str, str]
    """What the two documents are called, such as "Earlier" and "Later"."""

    def __str__(self) -> str:
        return "\n".join([self.headline, *map(str, self.lines)])

    def lines_of(self, change: Change) -> list[Line]:
        """The lines that mention one provision."""
        return [line for line in self.lines if line.kind in change.kinds]

    def heading(self, change: Change) -> str:
        """Such as "Art. 22a (was Art. 23): amended, renumbered"."""
        return f"{change.caption}: {', '.join(line.title.lower() for line in self.lines_of(change))}"


def summarise(changes: Sequence[Change], relation: Relation, plural: Callable[[Provision], str]) -> Summary:
    """`plural` gives the word for several provisions like this one, such as "Arts"."""
    parts = Counter(change.provision.part for change in changes if change.provision.group == "rule")
    is_act = "article" in parts
    # Only a legislator repeals. A contract's clause is deleted.
    titles = TITLES if is_act else TITLES | {REPEALED: "Deleted"}
    if relation == "translations":
        titles = titles | _UNPAIRED
    roles = ("Earlier", "Later") if relation == "versions" else ("First", "Second")
    lines = [
        Line(kind, title.format(*map(str.lower, roles)), mentions)
        for kind, title in titles.items()
        if (mentions := _provisions(changes, kind, plural) + _other_text(changes, kind))
    ]
    noun = "paragraph" if "grounds" in parts and not is_act else "provision"
    return Summary(_NOT_VERSIONS.get(relation) or _headline(changes, titles, noun), lines, roles)


def _headline(changes: Sequence[Change], titles: dict[str, str], noun: str) -> str:
    found = {kind for change in changes for kind in change.kinds}
    if not found:
        return "The wording is the same."
    if found == {RESTYLED}:
        return "The words are the same. Only punctuation, capitals or spacing differ."
    operative = [change for change in changes if change.provision.is_operative]
    if not operative:
        return "The wording differs. No provisions were found, so the documents are compared as running text."
    counts = Counter(kind for change in operative for kind in change.kinds)
    said = [(counts[kind], titles[kind].lower()) for kind in _COUNTED if counts[kind]]
    if not said:
        return f"No {noun} was amended, inserted or {titles[REPEALED].lower()}, but other text differs."
    (count, verb), *others = said
    phrases = [f"{count:,} {f'{noun} was' if count == 1 else f'{noun}s were'} {verb}"]
    phrases += [f"{count:,} {verb}" for count, verb in others]
    sentence = " and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))
    unchanged = sum(not change.kinds for change in operative)
    return f"{sentence}. {unchanged:,} {'is' if unchanged == 1 else 'are'} unchanged." if unchanged else f"{sentence}."


def _provisions(changes: Sequence[Change], kind: str, plural: Callable[[Provision], str]) -> list[Mention]:
    """The word before the numbers is said once: "Arts 2, 5–7, Annex I". A provision with two numbers is given both."""

    def shared_sign(run: list[int]) -> str | int:
        first = changes[run[0]]
        return run[0] if first.has_two_numbers else _sign(first.provision) or run[0]

    mentions = []
    for _, alike in groupby(_runs(changes, kind), shared_sign):
        listed = list(alike)
        for run in listed:
            first, is_range = changes[run[0]], len(run) > 1
            provisions = [changes[at].provision for at in run]
            if first.has_two_numbers:
                old = _range([one for at in run if (one := changes[at].old)], plural, is_range)
                new = _range([one for at in run if (one := changes[at].new)], plural, is_range)
                words = f"{old} → {new}" if kind == RENUMBERED else first.both_names(old, new, is_range)
            elif run is listed[0]:
                words = _range(provisions, plural, len(listed) > 1 or is_range)
            else:
                words = _numbers(provisions)
            mentions.append(Mention(words, run[0]))
    return mentions


def _runs(changes: Sequence[Change], kind: str) -> list[list[int]]:
    """The indices of the provisions with this kind of change, in runs that can be named by their two ends.

    A range such as "Arts 5–7" must cover nothing else, in each version that has these provisions.
    """
    earlier = sorted((change for change in changes if change.old), key=lambda change: change.old_index or 0)
    successors = _successors(change.old for change in earlier) | _successors(change.new for change in changes)

    def continues(before: Change, change: Change) -> bool:
        sides = [(one, other) for one, other in ((before.old, change.old), (before.new, change.new)) if one or other]
        are_neighbours = all(one in successors and successors[one] is other for one, other in sides)
        return are_neighbours and before.has_two_numbers == change.has_two_numbers

    runs: list[list[int]] = []
    for at, change in enumerate(changes):
        if kind in change.kinds and change.provision.is_operative:
            if not (runs and continues(changes[runs[-1][-1]], change)):
                runs.append([])
            runs[-1].append(at)
    return [part for run in runs for part in ([run] if len(run) >= _SHORTEST_RANGE else [[at] for at in run])]


def _successors(version: Iterable[Provision | None]) -> dict[Provision, Provision]:
    """For each provision the next one, if that continues its numbering. A separate opinion begins again at 1."""

    def digits(provision: Provision) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", provision.number)]

    provisions = [one for one in version if one and (one.number or one.is_operative)]
    return {
        one: following
        for one, following in pairwise(provisions)
        if _sign(one) and _sign(one) == _sign(following) and digits(one) <= digits(following)
    }


def _range(provisions: list[Provision], plural: Callable[[Provision], str], is_several: bool) -> str:
    return f"{plural(provisions[0])} {_numbers(provisions)}" if is_several else provisions[0].name


def _numbers(provisions: list[Provision]) -> str:
    first, last = (one.name.rpartition(" ")[2] for one in (provisions[0], provisions[-1]))
    return first if len(provisions) == 1 else f"{first} to {last}" if "-" in first + last else f"{first}–{last}"


def _sign(provision: Provision) -> str:
    """The "Art." of "Art. 5". It is empty for "Exhibit A", whose word is the document's own and has no known plural."""
    has_own_word = provision.part == "annex" and " " in provision.number
    return provision.name.rpartition(" ")[0] if provision.number and not has_own_word else ""


def _other_text(changes: Sequence[Change], kind: str) -> list[Mention]:
    """The title, the preamble and the like by their names. Headings and notices of repeal are only counted."""
    found: dict[str, list[int]] = {}
    for at, change in enumerate(changes):
        provision = change.provision
        if kind in change.kinds and not provision.is_operative:
            name = "notice" if provision.is_void else "heading" if provision.group == "heading" else provision.name
            found.setdefault(name, []).append(at)
    counted = {"notice": ("notice of repeal", "notices of repeal"), "heading": ("heading", "headings")}
    return [
        Mention(f"{len(places)} {counted[name][len(places) > 1]}" if name in counted else name, places[0])
        for name, places in found.items()
    ]
