"""Guesses a word's part of speech and dictionary form from its spellings and its neighbours, without a tagger."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, Ramp
from engine.languages.language import languages
from engine.vectors.tokens import ALONE, CLOSING, NUMBER, NUMBERED, OPENED, SEEN, SPELT, WORD, Forms


@dataclass(frozen=True)
class GrammarTuning:
    prior: int = 4
    """A form is judged as if it had been seen this many more times, each as a typical noun."""
    opening: Ramp = Ramp(0, 0.15)
    """By the share of its occurrences that follow a determiner."""
    closing: Ramp = Ramp(0, 0.08)
    """By the share that end a clause."""
    alone: Ramp = Ramp(0, 0.02)
    """By the share that follow a determiner and precede no word."""
    numbered: Ramp = Ramp(0.65, 0.25, least=0.02)
    """By the share that precede a number."""
    capital_noun: float = 0.7
    """In a language that capitalises nouns, the least `closing` score of a capitalised form."""
    lower_case: float = 0.05
    """In such a language, the `closing` score of any other form."""
    verb_ending: float = 0.2
    all_capitals: float = 0.2
    """The weight of a spelling in capitals. An acronym still wins, having no other, but a heading's does not."""
    in_heading: float = 10
    """An occurrence in a heading counts as so many in running text."""
    shorter_form: float = 0.05
    """In a language with cases, a form replaces a longer one that begins with it, if it has this share of its uses."""


TUNING = GrammarTuning()


def natural_spellings(forms: Forms) -> list[str]:
    """Each form's spelling, with capitals for known acronyms that occur only in texts which were all capitals."""
    spellings = list(forms.spellings)
    for form in np.flatnonzero(forms.usage[:, SPELT] == 0):
        if spellings[form] in languages()[forms.languages[form]].acronyms:
            spellings[form] = spellings[form].upper()
    return spellings


def usual_case(forms: Forms, spellings: list[str]) -> dict[str, str]:
    """Maps each lower-case word to its usual spelling in running text, with a strong preference for lower case."""
    favoured = [
        spelling.islower() and not languages()[code].capital_nouns
        for spelling, code in zip(spellings, forms.languages, strict=True)
    ]
    weights = forms.usage[:, SPELT] * np.where(favoured, 20, 1)
    return {spellings[form].lower(): spellings[form] for form in np.argsort(weights, kind="stable").tolist()}


def noun_likeness(forms: Forms, spellings: list[str]) -> tuple[Array, Array]:
    """How likely each form is to open a noun phrase, and to close one.

    Nouns and their adjectives follow determiners, while verbs and adverbs do not. Nouns end clauses or stand alone
    after a determiner, while adjectives and words like "relating" do not. A word that mostly stands before a number
    introduces a citation.
    """
    seen = forms.usage[:, SEEN] + TUNING.prior

    def likelihood(column: int, ramp: Ramp) -> Array:
        return ramp((forms.usage[:, column] + TUNING.prior * ramp.full) / seen)

    opening, closing = likelihood(OPENED, TUNING.opening), likelihood(CLOSING, TUNING.closing)
    alone = likelihood(ALONE, TUNING.alone)
    for form in np.flatnonzero(forms.kinds == WORD).tolist():
        language, spelling = languages()[forms.languages[form]], spellings[form]
        if language.nouns_last and spelling.islower():
            closing[form] = max(closing[form], alone[form] / 2) * alone[form]
        if not language.determiners or spelling.isupper():
            opening[form] = 1
        if language.capital_nouns and forms.usage[form, SPELT]:
            closing[form] = max(closing[form], TUNING.capital_noun) if spelling[0].isupper() else TUNING.lower_case
        elif spelling.lower() in language.ordinals:
            closing[form] = 0
        elif spelling[-3:] in language.endings or spelling[-6:] in language.endings:
            closing[form] *= TUNING.verb_ending
    return opening, closing * TUNING.numbered(forms.usage[:, NUMBERED] / seen)


def dictionary_forms(forms: Forms, stems: Array, as_noun: Array, in_headings: Mapping[str, float]) -> Array:
    """For each stem, the form that stands for it: its commonest as a noun, such as "admissibility" for "admissible".

    `in_headings` counts each lower-case word's uses in headings. Where nouns take case endings, the form without one
    is preferred: "Verwaltungsakt" to "Verwaltungsaktes".
    """
    candidates = np.flatnonzero(forms.kinds >= NUMBER)
    written = [forms.spellings[form] for form in candidates.tolist()]
    uses = forms.usage[candidates, SPELT] + 0.001 * forms.usage[candidates, SEEN]
    uses *= np.where([spelling.isupper() for spelling in written], TUNING.all_capitals, 1)
    lowered, words = np.unique([spelling.lower() for spelling in written], return_inverse=True)
    headed = np.array([in_headings.get(word, 0) for word in lowered.tolist()])
    popularity = uses * (1 + TUNING.in_heading * headed / np.bincount(words, uses))[words]
    merit = popularity * (as_noun[candidates] + 0.01)
    order = np.argsort(-merit, kind="stable").tolist()
    best: dict[int, int] = {}
    first: dict[int, int] = {}
    for at, stem in zip(order, stems[candidates[order]].tolist(), strict=True):
        chosen, commonest = best.setdefault(stem, at), first.setdefault(stem, at)
        is_uninflected = chosen != at and written[chosen].startswith(written[at])
        if is_uninflected and merit[at] >= TUNING.shorter_form * merit[commonest]:
            best[stem] = at if languages()[forms.languages[candidates[at]]].nominative else chosen
    return candidates[[best[stem] for stem in sorted(best)]]
