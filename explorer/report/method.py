"""How a study was done, in words that a paper's method section can take over."""

from collections import Counter
from statistics import median

from engine.evaluation.items import LEAST_OVERLAP
from engine.evaluation.studies import Study
from engine.study.design import ANCHORS, FEWEST_LABELS, QUESTION
from engine.study.statistics import RESAMPLES
from explorer.report.sections import Section, Table

_STATISTICS = (
    "The unit of analysis is the map's unit: each contributes the mean of its evaluators. Mean ratings and "
    "their differences have Student's t intervals, and shares have Wilson intervals that count each unit as one trial, "
    "which is conservative. Methods are compared by Wilcoxon's two-sided signed-rank test, exact under ties, without "
    "the zero differences (V is the sum of the positive ranks), and with Holm's correction if there are several pairs. "
    "Quartiles are interpolated linearly. Agreement over the label sets of the first round is Krippendorff's ordinal "
    f"α, with a percentile interval from {RESAMPLES:,} resamples of units, and Kendall's W, corrected for ties. W is "
    "taken over the evaluators who gave at least half as many ratings as the busiest, and the sets that all of those "
    "rated."
)
_LIMITS = (
    "Intervals and tests generalise over units, not over evaluators. The strata weigh alike in the sample, so "
    "the upper layers weigh more than in the map; and a unit shares text with those above it, so units are not fully "
    "independent. Ratings after the first round are not independent of one another. Labels were judged on a few "
    "typical passages, not on all of a unit's text. The style of labels or the length of passages may hint at a "
    "method."
)


def method_section(study: Study) -> Section:
    rows = [(method.name, method.labeller, method.provenance) for method in study.methods]
    topics = [("Sample", _sample(study)), ("Task", _task(study)), *_optional(study), ("Rounds", _rounds(study))]
    compared = Table("What was compared", ("Method", "Labeller", "Map"), rows)
    return Section("Method", tables=[compared], topics=[*topics, ("Statistics", _STATISTICS), ("Limits", _LIMITS)])


def _span(values: list[int]) -> str:
    """Formats the range of some numbers, as "3 to 7", or as "3" if all are equal."""
    return f"{min(values):,}" if min(values) == max(values) else f"{min(values):,} to {max(values):,}"


def _sample(study: Study) -> str:
    firsts = [item.sets[0] for item in study.items]
    layers = sorted(Counter(first.path.count("(") for first in firsts).items())
    text = (
        f"Of {study.population:,} units that hold text, {len(firsts)} were drawn with seed "
        f"{study.design.seed}, in turn from strata by layer and by thirds of size "
        f"({', '.join(f'{count} on layer {layer}' for layer, count in layers)}; "
        f"{_span([first.segments for first in firsts])} segments each). Units drawn and passed over because a method "
        f"gave fewer than {FEWEST_LABELS} labels: {study.passed_over}. Rules and items were fixed on "
        f"{study.created[:10]}, before anyone answered."
    )
    if len({method.run for method in study.methods}) > 1:
        text += (
            " Each unit of the first run was paired with a unit of every other run by the text that they share, and "
            f"only units with a Dice overlap of at least {LEAST_OVERLAP} were eligible (median in the sample: "
            f"{median(item.overlap for item in study.items):.2f})."
        )
    if alike := sum(len({frozenset(s.labels) for s in item.sets}) == 1 for item in study.items):
        text += f" Items in which all methods gave the same labels were kept: {alike}."
    if purged := [str(item.number) for item in study.items if item.purged]:
        text += f" A purge of documents later took passages or labels from these items: {', '.join(purged)}."
    return text


def _task(study: Study) -> str:
    sets = [label_set for item in study.items for label_set in item.sets]
    return (
        f"Each set of labels was shown with up to {study.design.passages} typical passages of its own "
        f"unit. An item's sets were cut to the same length ({_span([len(s.labels) for s in sets])} labels), set in "
        "lower case but for acronyms, and shown without their method. The order of items and of sets was shuffled for "
        f"each evaluator. Evaluators answered “{QUESTION}” from 1 (“{ANCHORS[0]}”) to {study.design.scale} "
        f"(“{ANCHORS[1]}”), picked the better set or neither, and could strike out labels, comment, or decline to "
        "judge."
    )


def _optional(study: Study) -> list[tuple[str, str]]:
    descriptors = (
        "Before seeing an item's labels, evaluators wrote their own descriptors. A label matches a "
        "descriptor if one has all the stems of the other, function words aside; it matches exactly if the stems are "
        "the same. Synonyms do not match. Precision is the share of labels, and recall that of descriptors, with a "
        "match. Labels of earlier items may have suggested descriptors."
    )
    intruder = (
        "Before rating, each evaluator saw one of an item's sets, the methods taking turns, shuffled with a "
        "label that the same method gave another branch of the map and that shares no word with the item. “I cannot "
        "tell” counts as not found. Items for which no such label existed went without this task: "
        f"{sum(not item.sets[0].intruder for item in study.items)}."
    )
    topics = [("Descriptors", descriptors)] if study.design.descriptors else []
    return [*topics, ("Intruder", intruder)] if study.design.intruder else topics


def _rounds(study: Study) -> str:
    return (
        f"Evaluators invited: {len(study.panel())}. A set has consensus with {study.design.rule}, from two "
        "raters or more, and an item when all its sets have. Items without it were asked again, with the panel's "
        "ratings, median, quartiles, votes and anonymous comments beside the evaluator's own answer. An answer counts "
        "only if it rates every set; whoever did not answer again keeps their earlier ratings. "
        f"{study.state}."
    )
