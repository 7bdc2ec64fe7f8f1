"""Whatever happens to sources and runs, in whatever order, what people wrote stays on its text or is listed as waiting.

LEXMAP_HISTORIES sets the number of random histories.
"""

import os
import shutil
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import engine
from engine import curation
from engine.annotations import remarks
from engine.browsing.passages import collected, passages
from engine.browsing.regions import regions
from engine.pipeline.point_map import with_map
from engine.som.paths import parse_path
from tests import small
from tests.cases import case, party, table

TABLE = "rows.csv"
FEWEST = 5
"""So many cases stay on the map, so that there always is one."""
MAPS = ("subjects", "points")
picks = st.integers(0, 99)


@dataclass
class Case:
    """What is true of one document. Its party's name tells its text from all others."""

    number: int
    lines: list[str]
    file: str
    is_present: bool = True
    state: str = "kept"
    """Or "removed" or "purged"."""
    mapped: list[str] | None = None
    """Its lines at the last build, or None if it was not in a source then."""
    edits: int = 0
    """Since the last build."""
    metadata: dict[str, str] = field(default_factory=dict)

    @property
    def is_on_map(self):
        return self.mapped is not None and self.state == "kept"


class Histories(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home, self.serial, self.written = Path(tempfile.mkdtemp()), count(100), {}
        self.cases = [Case(n, case(n, 16).split("\n\n"), TABLE if n % 2 else f"{n}.txt") for n in range(10)]
        self.on_words, self.on_units = {}, {map: {} for map in MAPS}
        self.workspace = engine.Workspace.create(self.home / "w")
        self.build()

    def teardown(self):
        self.workspace.close()
        shutil.rmtree(self.home)

    def pick(self, choice, condition):
        fitting = [one for one in self.cases if condition(one)]
        return fitting[choice % len(fitting)] if fitting else None

    def has_spare(self):
        return sum(one.is_on_map and one.is_present for one in self.cases) > FEWEST

    def owner(self, entry):
        """The case of which this is a version."""
        text = self.workspace.documents.text(entry.id)
        (found,) = (one for one in self.cases if party(one.number) in text)
        return found

    def entry(self, one):
        return next(entry for entry in self.workspace.run().entries if self.owner(entry) is one)

    def cases_in(self, run, path):
        return [self.owner(passage.document) for passage in passages(run, run.hierarchy.rows(parse_path(path)))]

    def cases_in_region(self, run, path):
        (region,) = (region for region in regions(run) if path in [unit.path for unit in region.units])
        return [one for unit in region.units for one in self.cases_in(run, unit.path)]

    def maps_that_are_made(self):
        """The invariants make no point map, so that other steps also meet runs without one."""
        workspace = self.workspace
        return [workspace.run(None, map) for map in MAPS if workspace.run_table.has(workspace.current, map)]

    # What happens to the sources.

    @rule(choice=picks, place=picks, how=st.sampled_from(["insert", "delete", "move"]))
    def edit(self, choice, place, how):
        if one := self.pick(choice, lambda one: one.edits < 2):
            one.edits += 1
            line = one.lines.pop(place % len(one.lines)) if how != "insert" else f"An addition, {next(self.serial)}."
            if how != "delete":
                one.lines.insert(choice % len(one.lines), line)

    @rule(choice=picks, folder=st.sampled_from(["", "old/", "a/b/"]), as_row=st.booleans())
    def rename_or_move(self, choice, folder, as_row):
        self.pick(choice, bool).file = TABLE if as_row else f"{folder}{next(self.serial)}.txt"

    @rule(first=picks, second=picks)
    def swap_names(self, first, second):
        one, other = self.pick(first, bool), self.pick(second, bool)
        one.file, other.file = other.file, one.file

    @rule(random=st.randoms(use_true_random=False))
    def reorder_rows(self, random):
        random.shuffle(self.cases)

    @rule(choice=picks)
    def take_away_or_bring_back(self, choice):
        one = self.pick(choice, bool)
        one.is_present = not one.is_present or not self.has_spare()

    @rule(as_row=st.booleans())
    def add(self, as_row):
        number = next(self.serial)
        self.cases.insert(0, Case(number, case(number, 16).split("\n\n"), TABLE if as_row else f"{number}.txt"))

    # What is done to the workspace.

    @rule(fresh=st.booleans())
    def build(self, fresh=False, metadata=None):
        present, source = [one for one in self.cases if one.is_present], self.home / "documents"
        texts = {one.file: "\n\n".join(one.lines) for one in present if one.file != TABLE}
        if rows := ["\n\n".join(one.lines) for one in present if one.file == TABLE]:
            texts[TABLE] = table(rows)
        for name in self.written.keys() - texts.keys():
            (source / name).unlink()
        for name in (name for name in texts if texts[name] != self.written.get(name)):
            os.utime(small.write(source, {name: texts[name]}) / name, (next(self.serial),) * 2)
        self.written = texts
        small.build(source, self.workspace, fresh=fresh, metadata=metadata, drop_missing=True, flat="2x2")
        for one in self.cases:
            one.mapped = list(one.lines) if one.is_present else None
            one.edits *= not one.is_present or one.state == "purged"

    @rule(seed=picks, size=st.sampled_from([600, 2000]))
    def retune(self, seed, size):
        engine.tune(self.workspace, seed=seed, segment_size=size)

    @rule(seed=picks)
    def retune_the_points(self, seed):
        engine.tune(self.workspace, map="points", seed=seed, flat="3x3")

    @rule(choice=picks, all_of_them=st.booleans())
    def delete_runs(self, choice, all_of_them):
        earlier = [record.id for record in self.workspace.runs() if record.id != self.workspace.current]
        for run in earlier if all_of_them else earlier[choice % max(len(earlier), 1) :][:1]:
            curation.delete_run(self.workspace, run)

    @precondition(has_spare)
    @rule(choice=picks, purge=st.booleans())
    def remove(self, choice, purge):
        one = self.pick(choice, lambda one: one.is_on_map)
        one.id = self.entry(one).id
        engine.remove(self.workspace, one.id, purge=purge)
        one.state = "purged" if purge else "removed"

    @rule(choice=picks)
    def restore(self, choice):
        if one := self.pick(choice, lambda one: one.state == "removed" and one.mapped):
            curation.restore(self.workspace, one.id)
            one.state = "kept"
            self.build()

    @rule()
    def restart(self):
        self.workspace.close()
        self.workspace = engine.Workspace(self.workspace.path)

    # What people write.

    @rule(choice=picks, place=picks)
    def write_on_a_document(self, choice, place):
        one = self.pick(choice, lambda one: one.is_on_map)
        id, line = self.entry(one).id, one.mapped[place % len(one.mapped)]
        start = self.workspace.documents.text(id).index(line)
        self.on_words[remarks.collect(self.workspace, id, start, start + len(line))] = one, line
        self.on_words[remarks.note_document(self.workspace, id, "Hm", start=start, end=start + len(line))] = one, line
        self.on_words[remarks.note_document(self.workspace, id, "All of it")] = one, ""
        one.metadata["court"] = f"Court {next(self.serial)}"
        self.workspace.documents.correct(id, {"court": one.metadata["court"]})

    @rule(choice=picks)
    def add_metadata(self, choice):
        self.build()
        one = self.pick(choice, lambda one: one.is_on_map)
        one.metadata["client"] = f"Client {next(self.serial)}"
        lines = table([(self.entry(one).file, one.metadata["client"])], ("file", "client"))
        self.build(metadata=small.write(self.home, {"m.csv": lines}) / "m.csv")

    @rule(choice=picks, map=st.sampled_from(MAPS))
    def write_on_a_unit(self, choice, map):
        run, written = with_map(self.workspace.run(), map), self.on_units[map]
        units = [unit for unit in engine.show(run) if unit.segments]
        path, name = units[choice % len(units)].path, f"Name {next(self.serial)}"
        written.pop(remarks.titles(run).get(path), None)
        remarks.rename_unit(run, path, name)
        remarks.note_unit(run, path, f"On {name}")
        written[name] = written[f"On {name}"] = self.cases_in(run, path)
        if region := units[choice % len(units)].region:
            written.pop(region, None)
            remarks.rename_region(run, path, f"Around {name}")
            written[f"Around {name}"] = self.cases_in_region(run, path)
            assert engine.show(run)[run.hierarchy.locate(parse_path(path))[1]].region == f"Around {name}"

    # What must hold after each step.

    @invariant()
    def the_map_has_each_case_once_with_its_own_metadata(self):
        mapped = sorted(one.number for one in self.cases if one.is_on_map)
        for run in self.maps_that_are_made():
            assert sorted(self.owner(entry).number for entry in run.entries) == mapped
        latest = self.workspace.documents.latest().values()
        for entry in latest:
            known = {name: value for name, value in entry.metadata.items() if name in ("client", "court")}
            assert known == self.owner(entry).metadata
        described = [one for one in self.cases if one.metadata and one.state != "purged"]
        assert {one.number for one in described} <= {self.owner(entry).number for entry in latest}

    @invariant()
    def notes_and_passages_are_on_their_words_or_wait_with_them(self):
        run = self.maps_that_are_made()[-1]
        listed = {one.id: one for one in remarks.notes(run) + remarks.reading_list(run) if one.document}
        assert listed.keys() == {id for id, (one, _) in self.on_words.items() if one.state != "purged"}
        for id, remark in listed.items():
            (one, line), passage = self.on_words[id], collected(run, remark)
            assert (self.owner(passage.document), passage.text) == (one, line)
            assert remark.is_waiting == (not one.is_on_map or bool(line and line not in one.mapped))
            assert remark.is_waiting or passage.document == self.entry(one)

    @invariant()
    def names_and_notes_are_on_their_units_or_wait(self):
        for run in self.maps_that_are_made():
            listed = {one.text: one for one in remarks.notes(run) + remarks.names_and_labels(run) if not one.document}
            for text, held in self.on_units[run.record.map].items():
                if all(one.state == "purged" for one in held):
                    continue
                if path := listed[text].path:
                    now = (self.cases_in_region if listed[text].kind == "region" else self.cases_in)(run, path)
                    assert not now or any(one is other for one in now for other in held)
                else:
                    assert listed[text].is_waiting

    @invariant()
    def purged_text_is_gone_for_good(self):
        if purged := [party(one.number).lower() for one in self.cases if one.state == "purged"]:
            self.workspace.close()
            assert small.traces(self.workspace.path, purged) == []


TestHistories = seed(int(os.environ.get("LEXMAP_HISTORY_SEED", "0")))(Histories).TestCase
TestHistories.settings = settings(
    max_examples=int(os.environ.get("LEXMAP_HISTORIES", "8")),
    stateful_step_count=40,
    database=None,
    phases=[Phase.generate],
)
