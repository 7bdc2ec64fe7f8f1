"""The point map as one asks it, on the sample's contracts: the crossing of both maps, who has a point, regions."""

import io
import shutil

import openpyxl
import pytest

import engine
from engine.annotations import remarks
from engine.browsing.crossing import crossings
from engine.browsing.filters import select
from engine.browsing.regions import regions
from engine.browsing.units import unit_rows
from engine.browsing.who_has import caution, having_and_lacking, pinpoints_of, who_has
from engine.exports.files import as_json, who_has_table
from engine.pipeline.point_map import with_map
from explorer.resources import SAMPLE_DATA
from tests import small


@pytest.fixture(scope="module")
def subjects(tmp_path_factory):
    return small.build(SAMPLE_DATA / "contracts", tmp_path_factory.mktemp("contracts") / "workspace")


@pytest.fixture(scope="module")
def points(subjects):
    return with_map(subjects, "points")


def titled(run, words):
    return next(unit for unit in engine.show(run) if words in unit.title.lower())


def segments_in(run, path):
    return [segment for segment in as_json(run)["segments"] if (segment["unit"] or "").startswith(path)]


def test_both_maps_export_the_same_lists_and_documents(subjects, points):
    first, second = as_json(subjects), as_json(points)
    assert first.keys() == second.keys()
    assert first["documents"] == second["documents"]
    assert len(second["segments"]) > 2 * len(first["segments"])
    for unit in second["units"]:
        assert bool(unit["region"]) == (unit["path"].count("(") == 1)


def test_a_point_map_is_made_once_and_is_the_same_after_opening_again(subjects, points):
    assert [record.id for record in subjects.workspace.runs()] == [subjects.id]
    again = with_map(engine.Workspace(subjects.workspace.path).run(), "points")
    assert small.placement(again) == small.placement(points)


def test_who_has_a_point_agrees_with_the_export(points):
    unit = titled(points, "insurance")
    having, lacking = having_and_lacking(points, unit_rows(points, unit.path))
    assert {points.entries[n].id for n in having} == {segment["document"] for segment in segments_in(points, unit.path)}
    assert sorted([*having, *lacking]) == list(range(30))
    assert 5 <= len(lacking) <= 20


def test_the_table_for_excel_has_each_documents_pinpoints_and_says_what_an_empty_cell_means(points):
    table, unit = who_has(points), titled(points, "insurance")
    book = openpyxl.load_workbook(io.BytesIO(who_has_table(table)))
    rows = list(book.worksheets[0].values)
    head = next(n for n, row in enumerate(rows) if unit.title in row)
    cells = [row[rows[head].index(unit.title)] or "" for row in rows[head + 1 : head + 31]]
    assert cells == [pinpoints_of(table.cells(document)[table.units.index(unit)]) for document in table.documents]
    assert sum(map(bool, cells)) == unit.documents
    assert any("none found" in str(cell) for sheet in book for row in sheet.values for cell in row)
    assert not any(unit.is_aside for unit in table.units)


def test_none_found_warns_of_languages_only_where_there_are_several(points, tmp_path):
    german = "Der Vertrag ist mit einer Frist von drei Monaten zu kündigen, wenn die Ware nicht geliefert wird.\n" * 9
    folder = small.write(small.judgments(tmp_path / "both", 0, 3), {"vertrag.txt": german})
    assert "languages" in caution(small.build(folder, tmp_path / "workspace"))
    assert "languages" not in caution(points)


def test_a_filter_takes_documents_off_both_sides(sample_run):
    points = with_map(sample_run, "points")
    unit = max((unit for unit in engine.show(points) if not unit.is_aside), key=lambda unit: unit.documents)
    mask = select(points, {"type": ["judgment"]})
    having, lacking = having_and_lacking(points, unit_rows(points, unit.path, mask), mask)
    judgments = [n for n, entry in enumerate(points.entries) if entry.metadata.get("type") == "judgment"]
    assert sorted([*having, *lacking]) == judgments != list(range(len(points.entries)))


def test_a_search_empties_cells_and_keeps_every_row_with_the_empty_ones_last(points):
    hits = engine.search(points, "arbitration")
    table = who_has(points, hits=hits.mask)
    cells = [[passage for cell in table.cells(document) for passage in cell] for document in table.documents]
    filled = list(map(bool, cells))
    assert len(cells) == 30 > sum(filled) > 0
    assert filled == sorted(filled, reverse=True)
    assert all("arbitra" in passage.text.lower() for row in cells for passage in row)


def test_the_table_for_excel_names_the_parties_and_keeps_the_titles_in_view(points):
    table = who_has(points)
    sheet = openpyxl.load_workbook(io.BytesIO(who_has_table(table))).active
    _, head, *rows = sheet.values
    parties = [points.entries[document].metadata.get("parties", "") for document in table.documents]
    assert [row[head.index("parties")] or "" for row in rows] == [names.replace("|", "; ") for names in parties]
    assert sheet.freeze_panes == "B3"


def test_the_maps_cross_both_ways(subjects, points):
    point = titled(points, "insurance")
    arising = crossings(points, point.path, subjects)
    assert len(arising) >= 3
    for subject in arising:
        raised = {unit.path: unit.documents for unit in crossings(subjects, subject.path, points)}
        assert raised[point.path] == subject.documents


def test_a_meta_description_has_the_points_with_their_clauses(subjects, points):
    point = titled(points, "insurance")
    segment = segments_in(points, point.path)[0]
    described = engine.describe(subjects, segment["document"])
    (placement,) = (placement for placement in described.points if placement.unit.path == point.path)
    assert placement.passages[0].pinpoint.startswith("cl")
    assert sum(placement.depth == 1 for placement in described.points) >= 8
    asides = [placement.unit.is_aside for placement in described.points]
    assert asides == sorted(asides)


def test_a_search_on_the_point_map_finds_the_clause_in_its_unit(subjects, points):
    hits = engine.search(subjects, '"insurance"', map="points").passages(10)
    assert sum(hit.unit.startswith(titled(points, "insurance").path) for hit in hits) >= 8


def test_regions_cover_the_top_map_and_have_different_names(points):
    found = regions(points)
    assert sorted(unit.path for region in found for unit in region.units) == sorted(u.path for u in engine.show(points))
    assert 5 <= len({region.name for region in found}) == len(found) <= 9


def test_a_new_contract_joins_the_points_and_a_purged_one_leaves_them(tmp_path):
    folder = shutil.copytree(SAMPLE_DATA / "contracts", tmp_path / "contracts")
    new = (folder / "supply-aldermoor.txt").rename(tmp_path / "supply-aldermoor.txt")
    before = with_map(small.build(folder, tmp_path / "workspace"), "points")
    point = titled(before, "governing law")
    remarks.rename_unit(before, point.path, "Choice of law")
    new.rename(folder / new.name)
    after = with_map(small.build(folder, before.workspace), "points")
    assert small.placement(before).items() <= small.placement(after).items()
    assert "Choice of law" in [placement.unit.title for placement in engine.describe(after, new.name).points]

    engine.remove(after.workspace, [new.name], purge=True)
    assert new.name not in small.files_of(with_map(after.workspace.run(), "points"))
    assert titled(with_map(after.workspace.run(), "points"), "choice of law").path == point.path
    after.workspace.close()
    assert not small.traces(tmp_path / "workspace", ["aldermoor"])
