"""Making a study: sampling units and freezing their labels and passages."""

import json
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import chain

from engine.analysis.shared_text import pair_units
from engine.browsing.passages import Passage, passages, typical
from engine.browsing.units import show, unit_at
from engine.errors import LexmapError
from engine.evaluation.studies import Study, load
from engine.settings import PARAMETERS, Settings
from engine.settings_file import as_flags
from engine.som.paths import format_path, parse_path
from engine.study.blinding import plain
from engine.study.design import FEWEST_LABELS, MOST_METHODS, Design, Excerpt, Item, LabelSet, Method
from engine.study.sampling import choose_intruder, sample, shuffled
from engine.workspace.workspace import Run, Workspace

LABELLERS = PARAMETERS["labeller"].choices
LEAST_OVERLAP = 0.3
"""Units of two runs that share less text are not the same subject."""
NAME_CHARACTERS = 120


def labellers_on(run: Run, labellers: Sequence[str] = LABELLERS) -> list[Method]:
    chosen = [run.settings.changed({"labeller": labeller}) for labeller in labellers]
    return [_method(f"{settings.labeller} labeller".capitalize(), run, settings) for settings in chosen]


def runs_as_methods(runs: Sequence[Run]) -> list[Method]:
    """Each with its own labeller. Units are sampled from the first."""
    names = (run.record.name or ("enriched" if run.record.ontology else "plain") for run in runs)
    return [_method(f"Run {run.id}, {name}", run, run.settings) for run, name in zip(runs, names, strict=True)]


def create(
    workspace: Workspace, methods: Sequence[Method], design: Design, name: str = "", kind: str = "subjects"
) -> Study:
    """`kind` is the map, "subjects" or "points". Nothing that happens to it afterwards changes the items."""
    if not 2 <= len(methods) <= MOST_METHODS or len(set(methods)) < len(methods):
        raise LexmapError(f"A study compares 2 to {MOST_METHODS} different labellers or runs. Choose again.")
    rivals = [_Rival(workspace.run(method.run, kind), method, design) for method in methods]
    counterparts = [rivals[0].counterparts(rival) for rival in rivals]
    sizes = {path: size for path, size in rivals[0].sizes.items() if all(path in paired for paired in counterparts)}
    set_aside = tuple(unit.path for unit in show(rivals[0].run) if unit.is_aside)
    sizes = {path: size for path, size in sizes.items() if not path.startswith(set_aside)}

    def freeze(path: str) -> Item | None:
        paths, overlaps = zip(*(paired[path] for paired in counterparts), strict=True)
        return _item(rivals, paths, min(overlaps), design)

    items, passed_over = sample(sizes, design.units, design.seed, freeze)
    if not sizes:
        raise LexmapError("These runs have no units with text in common. Compare runs of the same documents.")
    if not items:
        raise LexmapError(f"No unit has {FEWEST_LABELS} labels under every method. Add documents, or lower λ2 in Tune.")
    if all(len({(tuple(map(plain, s.labels)), s.excerpts) for s in item.sets}) == 1 for item in items):
        raise LexmapError("These methods give the same labels on all sampled units. Choose others.")
    name = " ".join(name.split())[:NAME_CHARACTERS] or " against ".join(method.name for method in methods)
    database = workspace.database
    with database.transaction():
        study = database.write(
            "INSERT INTO studies (name, design, population, passed_over, map) VALUES (?, ?, ?, ?, ?)",
            name, json.dumps(asdict(design)), len(sizes), passed_over, kind,
        )  # fmt: skip
        database.insert_many("study_methods", [(study, number, *method) for number, method in enumerate(methods)])
        database.insert_many(
            "study_items",
            [(study, n, True, json.dumps(asdict(replace(item, number=n)))) for n, item in enumerate(items, 1)],
        )
    return load(workspace, study)


def create_example(workspace: Workspace) -> Study:
    """Short, with both optional tasks, and with neither evaluators nor ratings."""
    design = Design(units=8, descriptors=True, intruder=True)
    return create(workspace, labellers_on(workspace.run()), design, "Which labeller names the units better?")


def _method(name: str, run: Run, settings: Settings) -> Method:
    size = run.record.size
    ontology = f"ontology version {run.record.ontology}" if run.record.ontology else "no ontology"
    provenance = (
        f"Run {run.id} ({run.record.mode}): {size.documents:,} documents, {size.segments:,} segments, "
        f"{size.units:,} units on {size.depth} layers; {ontology}; settings {' '.join(as_flags(settings))}"
    )
    return Method(name, run.id, settings.labeller, provenance)


class _Rival:
    """What one method has to show."""

    def __init__(self, run: Run, method: Method, design: Design) -> None:
        self.run, self.design = run, design
        count = max(run.settings.label_count, design.labels)
        self.settings = run.settings.changed({"labeller": method.labeller, "label_count": count})
        self.sizes = {
            format_path(grid.unit_path(unit)): size
            for grid in run.hierarchy.maps.values()
            for unit, size in enumerate(grid.sizes.tolist())
            if size
        }

    def counterparts(self, other: "_Rival") -> dict[str, tuple[str, float]]:
        if other.run.record.hierarchy == self.run.record.hierarchy:
            return {path: (path, 1.0) for path in self.sizes}
        pairs = pair_units(self.run, other.run)
        return {own: (theirs, overlap) for own, theirs, overlap in pairs if overlap >= LEAST_OVERLAP}

    def labels(self, path: str) -> list[str]:
        """Its own, under no renames, and none twice as it will look."""
        labels = unit_at(self.run, path, settings=self.settings).labels
        return list({plain(label.text): label.text for label in labels}.values())

    def passages(self, path: str) -> list[Passage]:
        """The best of each typical document, and then the best of the rest."""
        ranking, wanted = typical(self.run, path), self.design.passages
        leading = [ranking.rows_of(self.run, document)[0] for document in ranking.documents[:wanted]]
        distinct: dict[str, Passage] = {}
        for passage in passages(self.run, chain(leading, ranking.rows[: 3 * wanted])):
            distinct.setdefault(" ".join(passage.text.split()), passage)
        return list(distinct.values())[:wanted]

    def strangers(self, path: str) -> Iterator[str]:
        """Labels of other branches, from the same method so that an intruder does not stand out by its style."""
        branch = format_path(parse_path(path)[:1])
        units = {unit.path: unit for unit in show(self.run, settings=self.settings) if unit.path != branch}
        for other in shuffled(units, self.design.seed, path):
            labels = [label.text for label in units[other].labels[: self.design.labels]]
            yield from shuffled(labels, self.design.seed, path)


def _item(rivals: Sequence[_Rival], paths: Sequence[str], overlap: float, design: Design) -> Item | None:
    labels = [rival.labels(path) for rival, path in zip(rivals, paths, strict=True)]
    if (length := min(design.labels, *map(len, labels))) < FEWEST_LABELS:
        return None
    shown = [rival.passages(path) for rival, path in zip(rivals, paths, strict=True)]
    shown = [listed[: min(map(len, shown))] for listed in shown]
    language = Counter(passage.document.language for passage in chain(*shown)).most_common(1)[0][0]
    sets = [
        LabelSet(path, rival.sizes[path], tuple(own[:length]), tuple(map(_excerpt, listed)))
        for rival, path, own, listed in zip(rivals, paths, labels, shown, strict=True)
    ]
    if design.intruder:
        words = " ".join(chain(*labels, (passage.text for passage in chain(*shown))))
        intruders = [choose_intruder(r.strangers(path), words, language) for r, path in zip(rivals, paths, strict=True)]
        if all(intruders):
            sets = [replace(label_set, intruder=label) for label_set, label in zip(sets, intruders, strict=True)]
    return Item(0, tuple(sets), overlap, language, secrets.randbelow(len(sets)))


def _excerpt(passage: Passage) -> Excerpt:
    return Excerpt(passage.document.id, passage.start, passage.end, passage.pinpoint_and_speaker)
