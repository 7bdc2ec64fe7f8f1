"""How well each term would serve as a label, and as a title.

`terms.py` judges a term's grammar. This module adds what its words are and where in the documents it is used.
"""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from engine.arrays import Array, Ramp, Sparse, column_counts, group_sums, ratio, saturating
from engine.corpus.document import FORMAL_PARTS, HEADING_PARTS, PARTS
from engine.vectors.terms import Terms
from engine.vectors.wording import Wording


@dataclass(frozen=True)
class FitnessTuning:
    """Factors on a term's fitness. A `Ramp` turns a share into such a factor."""

    in_formal_parts: Ramp = Ramp(0.6, 0.3)
    """By the share of its occurrences in formal parts. Names of judges and agents occur mostly there."""
    in_ceremonial_parts: Ramp = Ramp(0.9, 0.6, least=0.02)
    """By the share in formal parts, the title and the ruling. A court's name and chamber occur mostly there."""
    with_costs: Ramp = Ramp(0.3, 0.08, least=0.15)
    """By the share of the term's documents that have it in the decision on costs, which names only parties."""
    in_boilerplate: Ramp = Ramp(0.8, 0.4, least=0.05)
    proper_name: float = 0.15
    only_headed: float = 0.6
    """A capitalised word is no name if this share of its documents have it as a heading."""
    generic: float = 0.3
    """For a term whose words are all generic, such as "national court"."""
    never_in_title: float = 0.4
    """For a term in no title or list of keywords. `half_titles` occurrences there restore half of the loss."""
    half_titles: float = 2

    # The rest apply only to `title_fitness`. Most are lifted towards 1 as far as headings name the term.
    unheaded: float = 0.25
    """For a term that no heading or keyword names."""
    headed_share: float = 0.25
    """A term counts as fully named by headings if this share of its documents have it in one."""
    prior_documents: int = 10
    in_title: float = 0.8
    """A phrase in documents' titles or keywords counts as named by headings up to this degree."""
    doctrine: float = 0.7
    """The same for a doctrine such as "principle of proportionality", and for "proportionality" itself."""
    named_law: float = 0.6
    """The same for the name of a law, such as "Confrontation Clause"."""
    trailing: float = 0.3
    """A factor for a phrase that trails off, unless it is a heading, as "Error of law" is."""
    capitalised: float = 0.5
    """For a term that is written with capitals, as institutions and a contract's defined terms are."""
    acronym: float = 0.15
    single_word: float = 0.6
    """For a term of one word."""
    everywhere: Ramp = Ramp(0.6, 0.2, least=0.1)
    """By the share of all documents that have the term. A word such as "scope" is part of any argument."""


TUNING = FitnessTuning()


@dataclass(frozen=True)
class Usage:
    """Where a collection uses each of its terms."""

    counts: Sparse
    """(pieces, terms)."""
    parts: Array
    """Each piece's part."""
    documents: Array
    """In how many documents each term occurs."""
    all_documents: int
    headed: Array
    """In how many documents each term is a heading or keyword. Being half of a heading counts a quarter."""
    boilerplate: Array
    """The share of its occurrences that lie in boilerplate."""


def with_fitness(terms: Terms, wording: Wording, usage: Usage) -> Terms:
    """The terms with their final `fitness` and `title_fitness`."""
    by_part = group_sums(usage.counts, usage.parts, len(PARTS)).toarray()
    headed = _often(usage.headed, usage)
    is_phrase = np.array([" " in key for key in terms.keys])
    # "Severability" is never written in lower case, yet it is no name: it hardly occurs except as a heading.
    is_heading = wording.has_name & ~is_phrase & (headed >= 1) & (usage.headed >= TUNING.only_headed * usage.documents)
    is_name, is_generic = _proper_names(wording, usage, headed), wording.is_generic & ~is_heading
    substance = _substance(by_part, usage) * TUNING.in_boilerplate(usage.boilerplate * (1 - headed))
    in_titles = saturating(by_part[HEADING_PARTS].sum(axis=0), TUNING.half_titles)
    fitness = terms.fitness * substance * (TUNING.never_in_title + (1 - TUNING.never_in_title) * in_titles)
    fitness *= np.where(is_name, TUNING.proper_name, np.where(is_generic, TUNING.generic, 1))

    titled = _often(_pieces_with_term(usage, "title") + _pieces_with_term(usage, "keywords"), usage) * is_phrase
    named = np.max([headed, TUNING.in_title * titled, TUNING.doctrine * _doctrines(terms, wording, usage)], axis=0)
    named = np.maximum(named, TUNING.named_law * wording.is_named_law)
    as_title = terms.fitness * substance**0.5 * (TUNING.unheaded + (1 - TUNING.unheaded) * named)
    as_title *= np.where(wording.is_capitalised, TUNING.capitalised + (1 - TUNING.capitalised) * named, 1)
    as_title *= np.where(wording.has_acronym, TUNING.acronym + (1 - TUNING.acronym) * named**4, 1)
    as_title *= np.where(wording.trails_off, TUNING.trailing + (1 - TUNING.trailing) * headed, 1)
    as_title *= np.where(is_phrase, 1, TUNING.single_word + (1 - TUNING.single_word) * named)
    as_title *= (plain := TUNING.everywhere(usage.documents / usage.all_documents)) + (1 - plain) * named**2
    as_title *= ~is_name & ~is_generic
    return replace(terms, fitness=fitness.astype(np.float32), title_fitness=as_title.astype(np.float32))


def _often(holders: Array, usage: Usage) -> Array:
    """For each term, from 0 to 1, how large `holders` is against the number of documents that have the term.

    `prior_documents` is added to that number, since two documents out of three prove little.
    """
    return np.minimum(holders / (usage.documents + TUNING.prior_documents) / TUNING.headed_share, 1) ** 0.5


def _substance(by_part: Array, usage: Usage) -> Array:
    """Near 0 for a term that belongs to a judgment's formalities. `by_part` is (parts, terms)."""
    shares = ratio(by_part, by_part.sum(axis=0))
    formal = shares[FORMAL_PARTS].sum(axis=0)
    ceremonial = formal + shares[[PARTS.index("title"), PARTS.index("operative")]].sum(axis=0)
    with_costs = _pieces_with_term(usage, "costs") / (usage.documents + 2)
    return TUNING.in_formal_parts(formal) * TUNING.in_ceremonial_parts(ceremonial) * TUNING.with_costs(with_costs)


def _proper_names(wording: Wording, usage: Usage, headed: Array) -> Array:
    """True for the names of people, firms and places.

    Such a term has a word that is never written in lower case, unless documents use it as a heading, as they do
    "Force Majeure". Or it has capitals, and many of its documents list it among the parties.
    """
    among_parties = wording.ends_in_capital & (3 * _pieces_with_term(usage, "parties") >= usage.documents)
    return (wording.has_name & (headed < 1)) | (among_parties & (headed < 0.5))


def _pieces_with_term(usage: Usage, part: str) -> Array:
    """For each term, the number of pieces of this part in which it occurs."""
    return column_counts(usage.counts[usage.parts == PARTS.index(part)])


def _doctrines(terms: Terms, wording: Wording, usage: Usage) -> Array:
    """1 for "principle of proportionality", and up to 1 for "proportionality", by how often it is used so."""
    credit = wording.opens_doctrine.astype(float)
    column_of = cache(lambda: {key: column for column, key in enumerate(terms.keys)})
    for phrase in np.flatnonzero(wording.opens_doctrine).tolist():
        # After "to" may come a verb, as in "duty to state reasons".
        is_noun = terms.spellings[phrase].split()[1] != "to" or terms.keys[phrase].count(" ") == 2
        if is_noun and (rest := column_of().get(terms.keys[phrase].split(" ", 2)[-1])) is not None:
            credit[rest] = max(credit[rest], min(2 * usage.documents[phrase] / usage.documents[rest], 1))
    return credit
