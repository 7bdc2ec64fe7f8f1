"""A study's results, from the answers of its closed rounds. Every estimate counts each unit once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, median

import numpy as np

from engine.study import consensus, statistics
from engine.study.answers import NEITHER, Answer, Response
from engine.study.consensus import Spread
from engine.study.descriptors import overlap
from engine.study.design import Design, Item
from engine.study.statistics import Concordance, Estimate, SignedRanks, mean_estimate, share_estimate

Judged = Sequence[tuple[Item, Sequence[Answer]]]
"""Each item with the answers that count for it."""


@dataclass(frozen=True)
class ItemRound:
    """One item after one round."""

    round: int
    raters: int
    spreads: list[Spread]
    """The spread of each method's ratings; empty if nobody rated the item."""
    consensus: bool
    changed: list[int]
    """For each method, how many evaluators changed their rating in this round."""
    carried: int
    """The number of raters who did not answer again, and whose earlier ratings stand."""


@dataclass(frozen=True)
class RoundResult:
    round: int
    items: int
    evaluators: int
    rated: int
    cannot_judge: int
    carried: int
    changed: int
    settled: int
    """The number of items with consensus after this round, those of earlier rounds included."""


@dataclass(frozen=True)
class MethodResult:
    rating: Estimate
    median: float | None
    counts: list[int]
    preferred: Estimate
    struck: Estimate


@dataclass(frozen=True)
class Contrast:
    """The mean rating of the method `first` minus that of `second`, with its test."""

    first: int
    second: int
    difference: Estimate
    test: SignedRanks
    adjusted_p: float | None


@dataclass(frozen=True)
class MethodComparison:
    round: int
    methods: list[MethodResult]
    neither: Estimate
    contrasts: list[Contrast]


@dataclass(frozen=True)
class TaskResult:
    """How one method did in the first round's optional tasks: descriptors and the intruder."""

    precision: Estimate
    recall: Estimate
    exact_precision: Estimate
    exact_recall: Estimate
    intruders: Estimate
    found: int
    trials: int
    """How often the intruder task was answered. `found` counts the right answers."""
    chance: float | None


@dataclass(frozen=True)
class Results:
    items: dict[int, list[ItemRound]]
    """By item number, the rounds in which it was asked."""
    rounds: list[RoundResult]
    comparisons: list[MethodComparison]
    """The methods compared after the first round and, if there were more, after the last."""
    tasks: list[TaskResult]
    alpha: Estimate
    concordance: Concordance


def analyse(design: Design, items: Sequence[Item], responses: Sequence[Response], rounds: int) -> Results:
    grouped = consensus.by_item(responses)
    histories = {item.number: _history(design, item, grouped[item.number], rounds) for item in items}
    comparisons = [
        _compare(design, round, [(item, consensus.standing_answers(grouped[item.number], round)) for item in items])
        for round in sorted({1, rounds})
    ]
    first_round = [(item, _first_answers(grouped[item.number])) for item in items]
    methods, evaluators = len(items[0].sets), max((response.evaluator for response in responses), default=0)
    ratings = np.full((len(items), methods, evaluators), np.nan)
    for row, item in enumerate(items):
        for evaluator, response in consensus.standing(grouped[item.number], 1).items():
            ratings[row, :, evaluator - 1] = [mark.rating for mark in response.answer.marks]
    return Results(
        histories,
        [_round(round, list(histories.values()), responses) for round in range(1, rounds + 1)],
        comparisons,
        [_tasks(method, first_round) for method in range(methods)],
        statistics.alpha_estimate(ratings, design.seed),
        statistics.concordance(np.concatenate(list(ratings))),
    )


def _first_answers(responses: Iterable[Response]) -> list[Answer]:
    return [response.answer for response in responses if response.round == 1 and not response.answer.cannot_judge]


def _history(design: Design, item: Item, responses: Sequence[Response], rounds: int) -> list[ItemRound]:
    history = []
    for round in range(1, rounds + 1):
        before, now = consensus.standing(responses, round - 1), consensus.standing(responses, round)
        answers = [response.answer for response in now.values()]
        changed = [
            sum(now[e].answer.marks[m].rating != before[e].answer.marks[m].rating for e in now.keys() & before.keys())
            for m in range(len(item.sets))
        ]
        carried, settled = sum(response.round < round for response in now.values()), consensus.settled(answers, design)
        history.append(ItemRound(round, len(now), consensus.spreads(answers, design), settled, changed, carried))
        if settled:
            break
    return history


def _round(round: int, histories: Sequence[list[ItemRound]], responses: Sequence[Response]) -> RoundResult:
    asked = [history[round - 1] for history in histories if len(history) >= round]
    given = [r for r in responses if r.round == round and (r.answer.rated or r.answer.cannot_judge)]
    rated = sum(response.answer.rated for response in given)
    return RoundResult(
        round,
        items=len(asked),
        evaluators=len({response.evaluator for response in given}),
        rated=rated,
        cannot_judge=len(given) - rated,
        carried=sum(item.carried for item in asked),
        changed=sum(sum(item.changed) for item in asked),
        settled=sum(history[:round][-1].consensus for history in histories),
    )


def _by_unit(judged: Judged, measure: Callable[[Item, Answer], float | None]) -> list[float]:
    """Each unit's mean over the evaluators for whom the measure is defined."""
    units = ([value for a in answers if (value := measure(item, a)) is not None] for item, answers in judged)
    return [fmean(values) for values in units if values]


def _preferred(judged: Judged, choice: int) -> Estimate:
    return share_estimate(_by_unit(judged, lambda _, answer: None if answer.best is None else answer.best == choice))


def _compare(design: Design, round: int, judged: Judged) -> MethodComparison:
    methods = range(len(judged[0][0].sets))
    units = [consensus.spreads(answers, design) for _, answers in judged if answers]
    pairs = list(combinations(methods, 2))
    differences = [[unit[first].mean - unit[second].mean for unit in units] for first, second in pairs]
    tests = [statistics.signed_ranks(values) for values in differences]
    contrasts = [
        Contrast(*pair, mean_estimate(values, 1 - design.scale, design.scale - 1), test, p)
        for pair, values, test, p in zip(pairs, differences, tests, statistics.holm([t.p for t in tests]), strict=True)
    ]
    results = [_method(design, method, judged, [unit[method] for unit in units]) for method in methods]
    return MethodComparison(round, results, _preferred(judged, NEITHER), contrasts)


def _method(design: Design, method: int, judged: Judged, units: Sequence[Spread]) -> MethodResult:
    struck = _by_unit(judged, lambda item, answer: len(answer.marks[method].struck) / len(item.sets[method].labels))
    return MethodResult(
        mean_estimate([unit.mean for unit in units], 1, design.scale),
        median(unit.median for unit in units) if units else None,
        [sum(unit.counts[point] for unit in units) for point in range(design.scale)],
        _preferred(judged, method),
        share_estimate(struck),
    )


def _tasks(method: int, judged: Judged) -> TaskResult:
    def matching(share: str, exact: bool) -> Estimate:
        def measure(item: Item, answer: Answer) -> float | None:
            written = answer.marks[method].descriptors if answer.described else ""
            found = overlap(item.sets[method].labels, written, item.language, exact)
            return getattr(found, share) if found else None

        return share_estimate(_by_unit(judged, measure))

    def spotted(item: Item, answer: Answer) -> bool | None:
        suspect = answer.marks[method].suspect
        return None if suspect is None else suspect == len(item.sets[method].labels)

    def guessed(item: Item, answer: Answer) -> float | None:
        return None if spotted(item, answer) is None else 1 / (len(item.sets[method].labels) + 1)

    trials = _defined(spotted(item, answer) for item, answers in judged for answer in answers)
    return TaskResult(
        precision=matching("precision", exact=False),
        recall=matching("recall", exact=False),
        exact_precision=matching("precision", exact=True),
        exact_recall=matching("recall", exact=True),
        intruders=share_estimate(_by_unit(judged, spotted)),
        found=sum(trials),
        trials=len(trials),
        chance=fmean(_by_unit(judged, guessed)) if trials else None,
    )


def _defined(outcomes: Iterable[bool | None]) -> list[bool]:
    return [outcome for outcome in outcomes if outcome is not None]
