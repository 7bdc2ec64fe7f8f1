import random
import tracemalloc
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.similarity.costs import COSTS, UNIT
from engine.similarity.distance import measure
from engine.similarity.forest import Forest
from engine.similarity.ranking import structure_scores
from engine.similarity.script import edit_script
from engine.similarity.tree import Tree
from tests.similarity.trees import oracle, removing, renaming, tree, trees

quick = settings(derandomize=True, deadline=None, max_examples=120)
any_costs = st.sampled_from(list(COSTS.values()))
any_room = st.sampled_from([1, 12, 1 << 20])


def with_room(cells):
    """Small trees take the paths of large ones when tables may hold only a few cells."""
    stack = ExitStack()
    for name in ("distance.CELLS", "alignment.CELLS", "script.CELLS", "script._BATCH", "costs._LABEL_PAIRS"):
        stack.enter_context(patch(f"engine.similarity.{name}", cells))
    return stack


def apply(script, a, b):
    """Carry a script out on `a` by Chawathe's rules: only leaves come and go, and a renamed node stays put."""
    nodes = [[label, []] for label in a.labels]
    parents = {child: node for node, below in enumerate(a.children) for child in below}
    for child, node in parents.items():
        nodes[node][1].append(nodes[child])
    for edit in reversed(script):
        if edit.b is None:
            assert not nodes[edit.a][1]
            siblings = nodes[parents[edit.a]][1]
            siblings[:] = [sibling for sibling in siblings if sibling is not nodes[edit.a]]
    made = {edit.b: nodes[edit.a] for edit in script if None not in (edit.a, edit.b)}
    places = {child: (node, at) for node, below in enumerate(b.children) for at, child in enumerate(below)}
    for edit in script:
        if edit.a is None:
            made[edit.b] = [b.labels[edit.b], []]
            parent, at = places[edit.b]
            made[parent][1].insert(at, made[edit.b])
        elif edit.b is not None:
            nodes[edit.a][0] = b.labels[edit.b]
    return nodes[0]


def nested(built, node=0):
    return [built.labels[node], [nested(built, child) for child in built.children[node]]]


@quick
@given(trees(), trees(), any_costs, any_room)
def test_the_distance_is_the_oracles_and_symmetric(a, b, costs, cells):
    with with_room(cells):
        measures = measure(a, b, costs)
        assert measures.distance == pytest.approx(oracle(a, b, costs.semantic), abs=1e-8)
        assert measures == measure(b, a, costs)
        assert 0 < measures.score <= 1
        assert measure(a, a, costs)[:3] == (0, 1, 1)


@quick
@given(trees(), trees(), any_costs, any_room, st.booleans())
def test_the_script_turns_a_into_b_at_its_cost(a, b, costs, cells, by_text):
    with with_room(cells):
        script = edit_script(a, b, costs, by_text=by_text)
    assert apply(script, a, b) == nested(b)
    for edit in script:
        if edit.a is None or edit.b is None:
            cost = removing(b, edit.b, costs.semantic) if edit.a is None else removing(a, edit.a, costs.semantic)
        else:
            cost = renaming(a.labels[edit.a], b.labels[edit.b], edit.depth, costs.semantic)
        assert edit.cost == pytest.approx(cost, abs=1e-8)
    excess = sum(edit.cost for edit in script) - measure(a, b, costs).distance
    assert excess >= -1e-8
    assert by_text or excess <= 1e-8


@settings(quick, max_examples=40)
@given(trees(), st.lists(trees(), min_size=1, max_size=6), any_costs, any_room)
def test_a_forest_scores_as_its_trees_do_one_by_one(one, others, costs, cells):
    forest = Forest.from_arrays(Forest.of(others).to_arrays())
    with with_room(cells):
        scores = structure_scores(one, forest, costs)
    assert scores.tolist() == [measure(one, other, costs).score for other in others]


def test_a_child_named_like_its_parent_is_free_but_still_matched():
    a = tree("item(item, item)")
    assert measure(a, tree("item")).distance == 0
    assert [edit[:2] for edit in edit_script(a, tree("item(item, item, act)"))] == [(0, 0), (1, 1), (2, 2), (None, 3)]


def test_memory_does_not_grow_with_the_product_of_the_sizes():
    def unrepeating(seed):
        draw, built = random.Random(seed), Tree()
        for node in range(4000):
            built.add(f"tag{draw.randrange(10**4)}", min(node, 1))
        return built

    a, b = unrepeating(1), unrepeating(2)
    tracemalloc.start()
    with with_room(1 << 17):
        distance, script = measure(a, b, UNIT).distance, edit_script(a, b, UNIT)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sum(edit.cost for edit in script) == distance
    assert peak < len(a) * len(b)
