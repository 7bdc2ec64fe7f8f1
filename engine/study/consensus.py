"""Where the panel stands on an item, and which labels it has agreed to keep or reject."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median, quantiles

from engine.study.answers import Answer, Response
from engine.study.design import Design, Item


@dataclass(frozen=True)
class Spread:
    """The ratings of one set."""

    counts: tuple[int, ...]
    """The number of ratings at each point of the scale."""
    mean: float
    median: float
    lower_quartile: float
    upper_quartile: float
    near: float
    """The share of ratings near the median."""
    consensus: bool

    @property
    def interquartile_range(self) -> float:
        return self.upper_quartile - self.lower_quartile


def spread(ratings: Sequence[int], design: Design) -> Spread:
    middle = median(ratings)
    lower, _, upper = quantiles(ratings, method="inclusive") if len(ratings) > 1 else [middle] * 3
    near = sum(abs(rating - middle) <= design.within for rating in ratings)
    counts = tuple(ratings.count(point) for point in range(1, design.scale + 1))
    return Spread(counts, fmean(ratings), middle, lower, upper, near / len(ratings), design.reaches(near, len(ratings)))


def spreads(answers: Sequence[Answer], design: Design) -> list[Spread]:
    """The spread of each set's ratings. All `answers` must be rated; with none, the list is empty."""
    by_set = zip(*(answer.marks for answer in answers), strict=True)
    return [spread([mark.rating for mark in marks if mark.rating], design) for marks in by_set]


def settled(answers: Sequence[Answer], design: Design) -> bool:
    """An item has consensus when each of its sets has."""
    return bool(answers) and all(found.consensus for found in spreads(answers, design))


def by_item(responses: Iterable[Response]) -> defaultdict[int, list[Response]]:
    grouped = defaultdict(list)
    for response in responses:
        grouped[response.item].append(response)
    return grouped


def standing(responses: Iterable[Response], round: int) -> dict[int, Response]:
    """The response that counts for each evaluator on one item after this round: their latest.

    Whoever does not answer again keeps their earlier ratings, so that dissenters who drop out do not create a
    consensus. Whoever last said "cannot judge" is left out.
    """
    latest = {
        response.evaluator: response
        for response in sorted(responses, key=lambda response: response.round)
        if response.round <= round and (response.answer.rated or response.answer.cannot_judge)
    }
    return {evaluator: response for evaluator, response in latest.items() if response.answer.rated}


def standing_answers(responses: Iterable[Response], round: int) -> list[Answer]:
    return [response.answer for response in standing(responses, round).values()]


def strikes(item: Item, method: int, answers: Sequence[Answer]) -> list[tuple[str, int]]:
    """Each label of a set, and how many struck it out."""
    labels = item.sets[method].labels
    return [(label, sum(n in answer.marks[method].struck for answer in answers)) for n, label in enumerate(labels)]


def agreed_labels(item: Item, answers: Sequence[Answer], design: Design) -> tuple[int, list[str]] | None:
    """Finds the best set that the panel agrees is good, or None.

    Returns its method, and those of its labels that a consensus did not strike out.
    """
    by_method, midpoint = spreads(answers, design), (design.scale + 1) / 2
    good = [method for method, found in enumerate(by_method) if found.consensus and found.median > midpoint]
    if not good:
        return None

    def merit(method: int) -> tuple[float, int, float]:
        votes = sum(answer.best == method for answer in answers)
        return by_method[method].median, votes, by_method[method].mean

    method, panel = max(good, key=merit), len(answers)
    kept = [
        label for label, struck in strikes(item, method, answers) if label and design.reaches(panel - struck, panel)
    ]
    return (method, kept) if kept else None


def rejected_labels(judged: Iterable[tuple[Item, Sequence[Answer]]], design: Design) -> list[str]:
    """The labels that a consensus struck out in every set that had them, in any capitals.

    One set is not enough, because a term that is then ignored leaves the whole map.
    """
    verdicts, spellings = defaultdict(list), dict[str, str]()
    for item, answers in judged:
        for method in range(len(item.sets) if answers else 0):
            for label, struck in strikes(item, method, answers):
                spellings.setdefault(label.casefold(), label)
                verdicts[label.casefold()].append(design.reaches(struck, len(answers)))
    return [spellings[key] for key in sorted(verdicts) if key and all(verdicts[key])]
