import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine.versions.alignment import follow_places, follow_range
from tests.cases import case

LINES = case(1).split("\n\n")
OLD = "\n".join(LINES)


def followed(words, new, old=OLD, after=0):
    start = old.index(words, after)
    found = follow_range(old, new, start, start + len(words))
    return found and new[slice(*found)]


@seed(0)
@settings(max_examples=60)
@given(st.permutations([*LINES, *case(4, 3).split("\n\n")]), st.sampled_from(LINES))
def test_a_paragraph_is_found_wherever_it_has_moved(lines, line):
    assert followed(line, "\n".join(lines)) == line


@pytest.mark.parametrize(
    "change",
    [
        lambda line: line.replace(" is a ", " is not a "),
        lambda line: line.replace(", and", "\nand").upper(),
        lambda line: line.replace("says: The", "says: Th- e"),
    ],
)
def test_a_paragraph_is_found_with_slight_changes(change):
    assert followed(LINES[5], "Heading\n" + OLD.replace(LINES[5], change(LINES[5]))) == change(LINES[5])


def test_a_paragraph_that_was_deleted_or_replaced_is_gone():
    assert followed(LINES[5], OLD.replace(LINES[5], "")) is None
    assert followed(LINES[5], OLD.replace(LINES[5], "Something else was decided by a quite different court.")) is None


def test_words_that_stand_twice_keep_to_their_own_place():
    formula = "The appeal is therefore dismissed with costs."
    old = "\n".join([*LINES[:3], formula, *LINES[3:9], formula, *LINES[9:]])
    start, new = old.rindex(formula), case(4, 7) + "\n" + old
    assert follow_range(old, new, start, start + len(formula))[0] == new.rindex(formula)
    assert followed(formula, old[:start] + old[start + len(formula) :], old, start) is None


@pytest.mark.parametrize("words", ["says", "ay", ":", LINES[-1][-9:]])
def test_the_shortest_ranges_are_followed(words):
    start = OLD.rindex(words)
    assert follow_range(OLD, "A heading\n" + OLD, start, start + len(words)) == (start + 10, start + 10 + len(words))


def test_places_follow_their_words_or_else_keep_their_proportion():
    assert follow_places(OLD, "A heading\n" + OLD, [0, 700]) == [10, 710]
    assert follow_places("a" * 100, "b" * 200, [0, 50, 99]) == [0, 100, 198]
