"""A unit has one title, however it is asked for."""

from engine.annotations import remarks
from engine.browsing.units import all_units, title_finder
from engine.som.paths import parse_path
from tests import small


def test_a_title_alone_is_that_of_the_map_even_after_a_rename(tmp_path):
    run = small.build(small.judgments(tmp_path / "d"), tmp_path / "w")
    remarks.rename_unit(run, next(unit.path for unit in all_units(run) if unit.segments), "Ferries")
    units, title_of = all_units(run), title_finder(run)
    assert [title_of(parse_path(unit.path)) for unit in units] == [unit.title for unit in units]
    assert "Ferries" in {unit.title for unit in units}
