"""Small studies, worked by hand."""

from collections import Counter

import numpy as np
import pytest

from engine.errors import LexmapError
from engine.study import consensus
from engine.study.answers import NEITHER, Answer, Mark, Response
from engine.study.descriptors import overlap
from engine.study.design import Design, Item, LabelSet
from engine.study.results import analyse
from engine.study.sampling import choose_intruder, sample

DESIGN = Design()
LABELS = (("equal pay", "worker", "costs"), ("pay", "chamber", "costs"))
ITEMS = [Item(n, tuple(LabelSet(f"(1,{n})", 9, labels, ()) for labels in LABELS), language="en") for n in (1, 2, 3)]


def rated(first, second, best=None, struck=((), ())):
    return Answer([Mark(first, list(struck[0])), Mark(second, list(struck[1]))], best)


@pytest.mark.parametrize(
    ("ratings", "agreed"),
    [([1, 4, 4, 5], True), ([1, 4, 5], False), ([1, 2, 4, 5], False), ([3, 3, 4, 5], True), ([4], False)],
)
def test_consensus_is_three_quarters_within_a_point_of_the_median(ratings, agreed):
    found = consensus.spread(ratings, DESIGN)
    assert found.consensus is agreed
    assert [found.lower_quartile, found.median, found.upper_quartile] == np.percentile(ratings, [25, 50, 75]).tolist()


@pytest.mark.parametrize("rules", [{"scale": 2}, {"consensus": 50}, {"units": "many"}, {"scale": 3, "within": 2}])
def test_rules_that_mean_nothing_are_refused(rules):
    with pytest.raises(LexmapError):
        Design(**rules)


def test_a_dissenter_who_drops_out_makes_no_consensus():
    first = [Response(1, 1, evaluator, rated(rating, 3)) for evaluator, rating in enumerate((1, 5, 5), 1)]
    second = [Response(2, 1, 1, rated(5, None)), Response(2, 1, 2, rated(5, 3)), Response(2, 1, 3, rated(4, 3))]
    after = analyse(DESIGN, ITEMS[:1], first + second, 2).items[1][1]
    assert (after.raters, after.carried, after.changed, after.consensus) == (3, 1, [1, 0], False)

    withdrawn = Response(2, 1, 1, Answer([Mark(), Mark()], cannot_judge=True))
    assert analyse(DESIGN, ITEMS[:1], [*first, withdrawn, *second[1:]], 2).items[1][1].consensus


def test_each_unit_counts_once_however_many_rated_it():
    responses = [
        Response(1, 1, 1, rated(5, 1, 0, ((), (1, 2)))),
        Response(1, 1, 2, rated(4, 2, 0, ((), (1,)))),
        Response(1, 1, 3, rated(3, 3, NEITHER)),
        Response(1, 2, 1, rated(2, 3, 1)),
        Response(1, 2, 2, rated(5, None)),
        Response(1, 3, 1, Answer([Mark(1), Mark(1)], cannot_judge=True)),
    ]
    results = analyse(DESIGN, ITEMS, responses, 1)
    (comparison,) = results.comparisons
    first, second = comparison.methods
    assert (first.rating.value, second.rating.value, first.rating.units) == (3, 2.5, 2)
    assert (first.preferred.value, second.preferred.value, comparison.neither.value) == pytest.approx(
        (1 / 3, 1 / 2, 1 / 6)
    )
    assert second.struck.value == pytest.approx(1 / 6)
    assert (comparison.contrasts[0].difference.value, comparison.contrasts[0].test.statistic) == (0.5, 2)
    assert (results.rounds[0].rated, results.rounds[0].cannot_judge, results.rounds[0].settled) == (4, 1, 1)


def test_agreement_is_that_of_the_first_round():
    first = [Response(1, item, e, rated(*pair)) for item in (1, 2) for e, pair in ((1, (1, 5)), (2, (5, 1)))]
    second = [Response(2, item, e, rated(5, 1)) for item in (1, 2) for e in (1, 2)]
    results = analyse(DESIGN, ITEMS, first + second, 2)
    assert (results.alpha.value, results.concordance.w) == pytest.approx((-0.75, 0))
    assert [comparison.methods[0].rating.value for comparison in results.comparisons] == [3, 5]


def test_descriptors_and_intruders():
    text = "Equal pay; Workers\n- sex discrimination\nworker"
    responses = [
        Response(1, 1, 1, Answer([Mark(descriptors=text, suspect=3), Mark(descriptors=text)], described=True)),
        Response(1, 1, 2, Answer([Mark(descriptors="draft"), Mark(descriptors="draft")])),
        Response(1, 2, 1, Answer([Mark(), Mark(suspect=0)], described=True)),
        Response(1, 2, 2, Answer([Mark(suspect=NEITHER), Mark()], described=True)),
    ]
    first, second = analyse(DESIGN, ITEMS, responses, 1).tasks
    assert (first.precision.value, first.recall.value) == pytest.approx((2 / 3, 2 / 3))
    assert (second.precision.value, second.exact_precision.value) == pytest.approx((1 / 3, 0))
    assert (first.found, first.trials, second.found, second.trials, first.chance) == (1, 2, 0, 1, 0.25)


def test_descriptors_match_across_case_accents_and_inflection():
    assert overlap(["Kündigung", "Schutz der Mieter"], "KU\u0308NDIGUNGEN, Mieter Schutz", "de", exact=True) == (1, 1)
    assert overlap(["tax"], " ;\n", "en", exact=False) is None


def test_verdicts_on_labels():
    answers = [rated(5, 4, 0, ((2,), (1, 2))), rated(4, 4, 0, ((), (1, 2))), rated(5, 3, 0, ((), (1, 2)))]
    assert consensus.agreed_labels(ITEMS[0], answers, DESIGN) == (0, ["equal pay", "worker"])
    assert consensus.rejected_labels([(ITEMS[0], answers), (ITEMS[1], [])], DESIGN) == ["chamber"]
    assert consensus.agreed_labels(ITEMS[0], [rated(3, 1), rated(3, 1)], DESIGN) is None
    assert consensus.rejected_labels([(ITEMS[0], answers[:1])], DESIGN) == []


def test_the_sample_is_seeded_and_spans_layers_and_sizes():
    sizes = {f"(1,{n})": 100 + n for n in range(9)} | {f"(1,1)(1,{n})": n for n in range(90)}
    drawn, passed_over = sample(sizes, 12, 0, str)
    thirds = Counter(("top", (sizes[p] - 100) // 3) if sizes[p] >= 100 else ("deep", sizes[p] // 30) for p in drawn)
    assert (len(thirds), set(thirds.values()), passed_over) == (6, {2}, 0)
    assert drawn == sample(dict(reversed(sizes.items())), 12, 0, str)[0] != sample(sizes, 12, 1, str)[0]
    few, passed_over = sample(sizes, 12, 0, lambda path: path if sizes[path] < 2 else None)
    assert (len(few), passed_over) == (2, 97)


def test_an_intruder_has_no_word_of_the_item():
    assert choose_intruder(["migrant workers", "right of way"], "The worker of the year", "en") == "right of way"
    assert choose_intruder(["workers"], "The worker", "en") == ""


def test_a_label_that_is_kept_in_other_capitals_is_not_rejected():
    capitalised = Item(2, tuple(LabelSet("(1,2)", 9, ("Chamber", "Pay", "Costs"), ()) for _ in LABELS), language="en")
    striking, keeping = [rated(5, 4, 0, ((), (1,)))] * 3, [rated(5, 4, 0)] * 3
    assert consensus.rejected_labels([(ITEMS[0], striking)], DESIGN) == ["chamber"]
    assert consensus.rejected_labels([(ITEMS[0], striking), (capitalised, keeping)], DESIGN) == []
