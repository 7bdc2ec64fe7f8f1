"""A study's results as text, tables and charts. The Evaluate tab, the report and the terminal all show these."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.evaluation import outcomes
from engine.evaluation.studies import Study
from engine.study.answers import pseudonym
from engine.study.blinding import REMOVED
from engine.study.consensus import strikes
from engine.study.results import Contrast, ItemRound
from engine.study.statistics import Estimate
from explorer.figures import study as charts
from explorer.figures.theme import Figure

UNDEFINED = "undefined"
SIGNIFICANCE = 0.05


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


class Chart(NamedTuple):
    title: str
    figure: Figure
    height: int = 190


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[str] = ()
    tables: Sequence[Table] = ()
    charts: Sequence[Chart] = ()
    topics: Sequence[tuple[str, str]] = ()
    """Paragraphs as (heading, text). The heading is set in bold at the start of the line."""


def outline(study: Study) -> str:
    design = study.design
    return f"Items: {len(study.items)}. Ratings from 1 to {design.scale}. Consensus is {design.rule}."


def main_tables(study: Study) -> list[Table]:
    return [_methods(study), _contrasts(study), *_tasks(study), _agreement(study), _rounds(study)]


def findings(study: Study) -> list[Section]:
    results, names, scale = study.results, _names(study), study.design.scale
    last = study.closed_rounds
    hollow = " (hollow: round 1)" if last > 1 else ""
    notes = [] if study.ending else [f"These results are provisional: round {study.open_round} is still open."]
    notes += [_verdict(contrast, names) for contrast in results.comparisons[-1].contrasts]
    comparison = Section(
        "The methods compared",
        [*notes, "Brackets and whiskers are 95% confidence intervals over units."],
        [_methods(study), _contrasts(study)],
        [
            Chart(f"Mean rating{hollow}", charts.ratings(results, names, scale)),
            Chart(f"Picked as better, after round {last}", charts.preferences(results, names)),
            Chart(f"All ratings, after round {last}", charts.distribution(results, names, scale), 50 + 45 * len(names)),
        ],
    )
    tasks = [Section("Descriptors and intruders", tables=tables)] if (tables := _tasks(study)) else []
    agreement = Section(
        "Agreement and consensus",
        ["Agreement is measured in the first round only, when no evaluator had seen another's answers."],
        [_agreement(study), _rounds(study)],
    )
    return [comparison, *tasks, agreement]


def item_section(study: Study) -> Section:
    rows: list[Sequence[object]]
    if not study.closed_rounds:
        rows = [
            (item.number if not index else "", name, label_set.path, label_set.segments, _labels(label_set.labels))
            for item in study.items
            for index, (name, label_set) in enumerate(zip(_names(study), item.sets, strict=True))
        ]
        return Section("Items", tables=[Table("", ("Item", "Method", "Unit", "Segments", "Labels"), rows)])
    rows = []
    for item, answers in study.judged:
        history = study.results.items[item.number]
        for method, name in enumerate(_names(study)):
            labels = ", ".join(_with_strikes(label, count) for label, count in strikes(item, method, answers))
            lead = (item.number if not method else "", name, item.sets[method].path, labels)
            rows.append((*lead, *_item_cells(history, method)))
    columns = ("Item", "Method", "Unit", "Labels", "Raters", "Median", "IQR", "Near", "Consensus", "Changed")
    return Section(
        "Items",
        [
            "Arrows lead from round to round. ✕ counts those who struck a label out. IQR is the interquartile range, "
            "Near the share of ratings near the median, and Changed the number who changed their rating."
        ],
        [Table("", columns, rows)],
        [Chart("Final median and quartiles", charts.items(study.results, _names(study), study.design.scale), 260)],
    )


def comment_section(study: Study) -> Section:
    """The comments, which only the facilitator sees. They may quote a confidential text, so the report has none."""
    rows = [
        (response.item, response.round, pseudonym(response.evaluator), subject, text)
        for response in sorted(study.responses(), key=lambda response: response.item)
        for subject, text in (
            *zip(_names(study), (mark.comment for mark in response.answer.marks), strict=True),
            ("Cannot judge", response.answer.reason if response.answer.cannot_judge else ""),
        )
        if text.strip()
    ]
    tables = [Table("", ("Item", "Round", "Evaluator", "On", "Comment"), rows)] if rows else []
    return Section("Comments", [] if rows else ["No closed round has a comment."], tables)


def verdict_section(study: Study) -> Section:
    rows = [(one.item, one.path, one.method.name, _labels(one.labels)) for one in outcomes.agreed(study)]
    rejected = ", ".join(outcomes.rejected(study)) or "none"
    tables = [Table("Agreed labels", ("Item", "Unit", "Method", "Labels"), rows)] if rows else []
    return Section("The panel's labels", [f"Rejected wherever they stood: {rejected}."], tables)


def _names(study: Study) -> list[str]:
    return [method.name for method in study.methods]


def _labels(labels: Sequence[str]) -> str:
    return ", ".join(label or REMOVED for label in labels)


def _with_strikes(label: str, count: int) -> str:
    text = label or REMOVED
    return f"{text} (✕{count})" if count else text


def _number(value: float | None, form: str = ".2f") -> str:
    return UNDEFINED if value is None else format(value, form).replace("-", "−")


def _estimate(estimate: Estimate, form: str = ".2f") -> str:
    if estimate.value is None:
        return UNDEFINED
    span = UNDEFINED if estimate.low is None else f"{_number(estimate.low, form)}, {_number(estimate.high, form)}"
    return f"{_number(estimate.value, form)} [{span}]"


def _share(estimate: Estimate) -> str:
    return _estimate(estimate, ".0%")


def _p(value: float | None) -> str:
    return "< 0.001" if value is not None and value < 0.001 else _number(value, ".3f")


def _stated(p: float | None) -> str:
    return f"p {_p(p)}" if _p(p).startswith("<") else f"p = {_p(p)}"


def _verdict(contrast: Contrast, names: Sequence[str]) -> str:
    first, second, gap = names[contrast.first], names[contrast.second], contrast.difference
    if gap.value is None:
        return f"No unit was rated, so “{first}” and “{second}” cannot be compared."
    if round(gap.value, 9) == 0:
        return f"“{first}” and “{second}” have the same mean rating."
    higher, lower = (first, second) if gap.value > 0 else (second, first)
    significant = contrast.adjusted_p is not None and contrast.adjusted_p < SIGNIFICANCE
    return (
        f"“{higher}” was rated {abs(gap.value):.2f} points higher than “{lower}” on average (units: {gap.units}). "
        f"The difference is {'' if significant else 'not '}significant at the {SIGNIFICANCE:.0%} level "
        f"({_stated(contrast.adjusted_p)})."
    )


def _methods(study: Study) -> Table:
    rows: list[Sequence[object]] = []
    for comparison in study.results.comparisons:
        for name, own in zip(_names(study), comparison.methods, strict=True):
            rating = own.rating.units, _estimate(own.rating), _number(own.median, "g")
            rows.append((comparison.round, name, *rating, _share(own.preferred), _share(own.struck)))
        rows.append((comparison.round, "Neither", "", "", "", _share(comparison.neither), ""))
    columns = ("After round", "Method", "Units", "Mean rating", "Median", "Picked as better", "Labels struck out")
    return Table("Ratings and preference", columns, rows)


def _contrasts(study: Study) -> Table:
    names, several = _names(study), len(study.methods) > 2
    rows = [
        (
            comparison.round, f"{names[c.first]} − {names[c.second]}", _estimate(c.difference), c.test.differing,
            _number(c.test.statistic, "g"), _p(c.test.p), *[_p(c.adjusted_p)] * several, _number(c.test.rank_biserial),
        )
        for comparison in study.results.comparisons
        for c in comparison.contrasts
    ]  # fmt: skip
    columns = ("After round", "Pair", "Difference", "Units that differ", "V", "p", *["Holm's p"] * several)
    return Table("Wilcoxon signed-rank test over units", (*columns, "Rank-biserial r"), rows)


def _tasks(study: Study) -> list[Table]:
    tasks, tables = list(zip(_names(study), study.results.tasks, strict=True)), []
    if study.design.descriptors:
        matches = [
            (name, t.precision.units, *map(_share, (t.precision, t.recall, t.exact_precision, t.exact_recall)))
            for name, t in tasks
        ]
        columns = ("Method", "Units", "Precision", "Recall", "Exact precision", "Exact recall")
        tables.append(Table("Labels against the evaluators' own descriptors", columns, matches))
    if study.design.intruder:
        found = [
            (name, t.intruders.units, f"{t.found} of {t.trials}", _share(t.intruders), _number(t.chance, ".0%"))
            for name, t in tasks
        ]
        tables.append(Table("Intruders", ("Method", "Units", "Found", "Mean over units", "By chance"), found))
    return tables


def _agreement(study: Study) -> Table:
    alpha, w = study.results.alpha, study.results.concordance
    test = "" if w.w is None else f"; χ²({w.objects - 1}) = {_number(w.chi_square)}, {_stated(w.p)}"
    rows = [
        ("Krippendorff's α, ordinal", _estimate(alpha), f"Units with two or more raters: {alpha.units}"),
        ("Kendall's W", _number(w.w), f"Evaluators: {w.raters}; sets that all of them rated: {w.objects}{test}"),
    ]
    return Table("Agreement in round 1", ("Measure", "Value", "Basis"), rows)


def _rounds(study: Study) -> Table:
    rows = [
        (r.round, closed[:10], r.items, r.evaluators, r.rated, r.cannot_judge, r.carried, r.changed,
         f"{r.settled} of {len(study.items)}")
        for r, closed in zip(study.results.rounds, study.closings, strict=True)
    ]  # fmt: skip
    columns = ("Round", "Closed", "Items", "Evaluators", "Answers", "Cannot judge", "Carried over", "Ratings changed")
    return Table("Rounds", (*columns, "Items with consensus"), rows)


def _item_cells(history: Sequence[ItemRound], method: int) -> list[str]:
    """The cells of one set's row. Each has a value for every round, joined by arrows."""
    spreads = [step.spreads[method] if step.spreads else None for step in history]
    trails = (
        [str(step.raters) for step in history],
        [f"{spread.median:g}" if spread else "–" for spread in spreads],
        [f"{spread.interquartile_range:g}" if spread else "–" for spread in spreads],
        [f"{spread.near:.0%}" if spread else "–" for spread in spreads],
        ["yes" if spread and spread.consensus else "no" for spread in spreads],
        [str(step.changed[method]) for step in history[1:]],
    )
    return ["\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}".join(trail) for trail in trails]
