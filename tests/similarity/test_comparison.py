import pytest

from engine.similarity.comparison import PAGE, Fold, TreeComparison
from engine.similarity.costs import COSTS, SEMANTIC
from engine.similarity.distance import measure
from engine.similarity.markup import xml_tree
from tests.similarity.trees import lin


def wording(topic):
    return " ".join(f"{word}{topic}" for word in ["duty", "fee", "term", "fine", "form", "use"]) + " shall apply"


def act(topics, paragraphs=None):
    """Articles that are built alike and numbered by their place, so only their words tell them apart."""
    articles = (
        f"<article><num>Article {at}</num>{f'<p>{wording(topic)}</p>' * (paragraphs or {}).get(topic, 1)}</article>"
        for at, topic in enumerate(topics, 1)
    )
    return xml_tree(f"<act>{''.join(articles)}</act>".encode())


def articles_that_are(kind, comparison):
    steps = [step for step, edit in enumerate(comparison.edits) if edit.depth == 1 and comparison.kinds[step] == kind]
    return [next(filter(None, comparison.captions(step)))[1].split()[1] for step in steps]


@pytest.mark.parametrize("costs", COSTS.values())
@pytest.mark.parametrize("place", [0, 2, 5])
def test_text_tells_which_of_like_siblings_is_new(costs, place):
    comparison = TreeComparison.of(act("abcde"), act("abcde"[:place] + "x" + "abcde"[place:]), costs)
    assert articles_that_are("inserted", comparison) == [str(place + 1)]
    assert comparison.cost == pytest.approx(comparison.measures.distance)


def test_text_overrules_a_cheaper_match_of_unrelated_articles():
    comparison = TreeComparison.of(act("abcd", {"c": 4}), act("axcy", {"x": 4}), SEMANTIC)
    assert articles_that_are("inserted", comparison) == articles_that_are("deleted", comparison) == []
    moved_up = TreeComparison.of(act("abc"), act("bcx"), SEMANTIC)
    assert (articles_that_are("deleted", moved_up), articles_that_are("inserted", moved_up)) == (["1"], ["3"])
    assert moved_up.cost > moved_up.measures.distance == 0


def test_long_lists_are_anchored_on_what_stayed_the_same():
    def flat(topics):
        return xml_tree(("<act>" + "".join(f"<article>Article {t}</article>" for t in topics) + "</act>").encode())

    comparison = TreeComparison.of(
        flat(range(500)), flat([*range(100), "99a", *range(100, 400), *range(401, 500)]), SEMANTIC
    )
    assert (articles_that_are("inserted", comparison), articles_that_are("deleted", comparison)) == (["99a"], ["400"])


def test_unchanged_stretches_are_folded_and_unfold_by_the_page():
    comparison = TreeComparison.of(act(range(200)), act([*range(200), "x"]), SEMANTIC)
    _, fold, neighbour, added = comparison.outline()
    assert fold == Fold(fold.key, 1, 199, 0, "article")
    assert (neighbour.kind, added.kind, added.open, added.changes) == ("same", "inserted", False, 0)
    assert comparison.counts() == {"inserted": 1}

    unfolded = comparison.outline([fold.key, added.key])
    assert [row.size for row in unfolded if isinstance(row, Fold)] == [199 - PAGE]
    assert sum(row.kind == "inserted" for row in unfolded if not isinstance(row, Fold)) == 3
    assert len(comparison.outline(["0"])) == 1


def test_articles_are_followed_into_new_chapters():
    one, two = (f"<article><num>Article {n}</num><p>{wording(n)}</p></article>" for n in (1, 2))
    a = xml_tree(f"<act>{one}{two}</act>".encode())
    b = xml_tree(f"<act><chapter>{one}</chapter><chapter>{two}</chapter></act>".encode())
    comparison = TreeComparison.of(a, b, SEMANTIC)
    assert comparison.flattened
    assert set(comparison.kinds) == {"same"}
    assert comparison.measures == measure(a, b)


def test_a_renaming_has_its_cost_and_lin_value():
    a, b = xml_tree(b"<act><section>x</section></act>"), xml_tree(b"<act><chapter>x</chapter></act>")
    comparison = TreeComparison.of(a, b, SEMANTIC)
    assert comparison.kinds == ["same", "renamed"]
    alike = lin("section", "chapter")
    assert comparison.edits[1][3:] == pytest.approx(((1 - alike) / 2, alike))


def test_new_wording_is_found_and_marked():
    a, b = (xml_tree(f"<act><rule>Pay within {days} days.</rule></act>".encode()) for days in (30, 14))
    comparison = TreeComparison.of(a, b, SEMANTIC)
    assert comparison.kinds == ["same", "reworded"]
    assert comparison.redline(1) == [("Pay within ", ""), ("30", "deleted"), ("14", "inserted"), (" days.", "")]


def test_a_long_text_is_shown_whole():
    words = " ".join(map(str, range(5000)))
    a, b = (xml_tree(f"<act><rule>{words} {last}</rule></act>".encode()) for last in ("old", "new"))
    assert TreeComparison.of(a, b, SEMANTIC).redline(1) == [(f"{words} ", ""), ("old", "deleted"), ("new", "inserted")]
