"""Which provisions are paired, and what the summary says of them."""

from dataclasses import replace
from itertools import combinations

import pytest

from engine import limits
from engine.amendments.compared import Compared, is_later
from engine.amendments.comparison import ProvisionComparison
from engine.amendments.pairing import pair_by_number
from engine.amendments.paragraphs import stretches_of
from engine.amendments.provisions import provisions_of
from engine.corpus.document import Document
from engine.errors import LexmapError
from explorer.resources import SAMPLE_DATA
from tests.amendments.acts import FORMATS, Article, act, article, compared, compared_texts, contract, said, saved


def with_text(articles, at, text):
    return [*articles[:at], articles[at]._replace(text=text), *articles[at + 1 :]]


def test_a_rewritten_article_stays_beside_itself_among_new_ones_of_the_same_build():
    old = act()
    new = [*with_text(old, 2, "Nothing is due.")[:3], article("3a"), article("3b"), article("3c"), *old[3:]]
    assert str(compared(old, new).summary).splitlines() == [
        "1 provision was amended and 3 inserted. 5 are unchanged.",
        "Amended: Art. 3",
        "Inserted: Arts 3a–3c",
    ]


@pytest.mark.parametrize("number", ["4", "4a"])
def test_an_unrelated_article_in_the_place_of_another_is_a_repeal_and_an_insertion(number):
    old = act()
    new = [*old[:3], Article(number, "Dogs", "Dogs travel free on deck."), *old[4:]]
    assert said(compared(old, new)) == [f"Inserted: Art. {number}", "Repealed: Art. 4"]


@pytest.mark.parametrize("notice", ["(repealed)", "[Deleted]", ""])
def test_a_notice_in_the_place_of_an_article_is_its_repeal(notice):
    old = act()
    assert said(compared(old, [*old[:3], Article("4", "", notice), *old[4:]])) == ["Repealed: Art. 4"]


@pytest.mark.parametrize(("one", "other"), list(combinations(FORMATS, 2)))
def test_only_a_change_of_wording_shows_between_two_formats(one, other):
    old = act()
    new = with_text(old, 1, old[1].text.replace("shall", "may", 1))
    assert str(ProvisionComparison.of(saved(old, one), saved(old, other)).summary) == "The wording is the same."
    comparison = ProvisionComparison.of(saved(old, one), saved(new, other))
    assert said(comparison) == ["Amended: Art. 2"]
    marked = [piece for change in comparison.changes for piece in change.redline if piece.change]
    assert marked == [("shall", "deleted"), ("may", "inserted")]


@pytest.mark.parametrize(
    ("old", "new", "title"),
    [
        ("The fee is 1.50 euros.", "The fee is 150 euros.", "Amended"),
        ("The fee is 5%.", "The fee is 5.", "Amended"),
        ("The fee is 5%.", "The fee is .5%.", "Amended"),
        ("See Article 5(1).", "See Article 51.", "Amended"),
        ("See Article 4(a).", "See Article 4a.", "Amended"),
        ("The fee is A + B.", "The fee is A - B.", "Amended"),
        ("The fee is 1 500 euros.", "The fee is 1500 euros.", "Only punctuation"),
        ("A deck has 20 m².", "A deck has 20 m ².", None),
        ("It applies to ships, which carry cars.", "It applies to ships which carry cars.", "Only punctuation"),
        ("The Services are free.", "The services are free.", "Only punctuation"),
        ("A deck has 20 m².", "A deck has 20 m2.", "Only punctuation"),
        ("A ‘ship’ is:\n— a ferry.", 'A "ship" is: a ferry.', None),
        ("See the Directive (³).\n(4) It applies.", "See the Directive (7).\n(4) It applies.", None),
    ],
)
def test_small_differences_are_told_apart(old, new, title):
    lines = compared(with_text(act(), 0, old), with_text(act(), 0, new)).summary.lines
    assert [line.title.partition(",")[0] for line in lines] == ([title] if title else [])


def test_a_contracts_clauses_are_followed_when_their_numbers_shift():
    old = act(8)
    new = [old[0], article("new"), *with_text(old, 2, old[2].text.replace("shall", "may"))[1:5], *old[6:]]
    assert said(compared_texts(contract(old), contract(new))) == [
        "Amended: cl. 4 (was cl. 3)",
        "Inserted: cl. 2",
        "Deleted: cl. 6",
        "Renumbered: cll. 2–5 → cll. 3–6",
    ]


def test_a_clause_that_ran_into_the_one_before_is_not_taken_for_deleted():
    text = contract(act(8))
    assert said(compared_texts(text, text.replace("\n\n4. ", " 4. "))) == []


@pytest.mark.parametrize("number", [3, 5])
def test_a_clause_that_repeats_its_neighbours_number_is_not_taken_for_deleted(number):
    text = contract(act(8))
    assert said(compared_texts(text, text.replace("\n\n4. ", f"\n\n{number}. "))) == [
        f"Renumbered: cl. 4 → cl. {number}"
    ]


def test_a_range_does_not_cover_an_article_that_moved_out_of_it():
    old = act(12)
    assert said(compared(old, [old[0], *old[5:], old[2]])) == ["Repealed: Arts 2, 4, 5", "Moved: Art. 3"]
    new = [one._replace(text=f"{one.text} It is free.") if one.number in "245" else one for one in old]
    assert said(compared(old, [*new[:2], *new[3:], old[2]])) == ["Amended: Arts 2, 4, 5", "Moved: Art. 3"]


def test_a_range_ends_where_the_numbering_begins_again():
    old = act(9)
    added = [article(number, f"new {number}") for number in (10, 11, 12, 1, 2, 3)]
    assert said(compared(old, [*old, *added])) == ["Inserted: Arts 10–12, 1–3"]


def test_a_chapter_that_begins_at_another_article_has_moved():
    def with_chapter_at(number):
        text = FORMATS["txt"](act(8)).decode().replace("Article 1\n", "CHAPTER I\n\nShips\n\nArticle 1\n")
        return text.replace(f"Article {number}\n", f"CHAPTER II\n\nPorts\n\nArticle {number}\n")

    assert [line.partition(":")[0] for line in said(compared_texts(with_chapter_at(2), with_chapter_at(7)))] == [
        "Moved"
    ]


def test_the_marks_and_footnotes_of_a_consolidated_act_amend_nothing():
    old = act()
    new = with_text(old, 1, f"{old[1].text}\n▼M1\n(¹) OJ L 1, p. 1.\n▼M2 —————")
    new = with_text(new, 2, old[2].text.replace("shall", "►C1 shall ◄", 1) + "\n▼B")
    assert said(compared(old, new)) == ["Only in the later: footnotes"]


def test_signatures_are_not_called_parties():
    text = (SAMPLE_DATA / "contracts" / "lease-cheverton.txt").read_text("utf-8")
    assert said(compared_texts(text, text.replace("of Cheverton", "of Alder"))) == ["Worded differently: signatures"]
    assert said(compared_texts(text, text.replace("between Cheverton", "between Alder"))) == [
        "Worded differently: parties"
    ]


def test_a_closing_formula_does_not_amend_the_last_article():
    formula = "It shall be binding in its entirety and directly applicable in all of the Member States."
    apart = FORMATS["formex.xml"](act()).replace(b"</ACT>", f"<FINAL><P>{formula}</P></FINAL></ACT>".encode())
    within = saved(with_text(act(), 5, f"{act()[5].text}\n{formula}"))
    assert said(ProvisionComparison.of(Compared.read("a.xml", apart), within)) == []


def test_recitals_that_a_consolidated_act_lacks_are_not_repealed_and_are_folded():
    consolidated = FORMATS["txt"](act()).decode()
    recitals = "".join(f"({at}) {article(at).text.splitlines()[0]}\n\n" for at in range(1, 21))
    original = consolidated.replace("Article 1", f"Whereas:\n\n{recitals}HAS ADOPTED THIS REGULATION:\n\nArticle 1", 1)
    comparison = compared_texts(original, consolidated)
    assert said(comparison) == ["Only in the earlier: recitals"]
    assert [stretch.folded_as for stretch in stretches_of(comparison.changes[1])] == ["22 paragraphs"]


def test_a_text_without_provisions_is_compared_as_a_whole():
    letter = "Dear Sir,\n\nWe refer to the sale of the ferry, and to your letter about it.\n\nPlease pay within {}."
    assert "running text" in compared_texts(letter.format("30 days"), letter.format("14 days")).summary.headline
    assert "Only punctuation" in compared_texts(letter.format("a, day"), letter.format("a day")).summary.headline


def test_nothing_is_amended_between_two_judgments_even_in_the_same_words():
    file = next((SAMPLE_DATA / "documents").glob("6*.html"))
    one, other = (Compared.read(file.name, file.read_bytes()) for _ in range(2))
    one.document.metadata["number"], other.document.metadata["number"] = "C-1/20", "C-2/20"
    assert ProvisionComparison.of(one, other).relation == "unrelated"


@pytest.mark.parametrize(
    ("celex", "language", "relation"),
    [("32020R0002", "en", "unrelated"), ("32020R0002", "de", "unrelated"), ("52019PC0007", "en", "versions")],
)
def test_two_acts_are_no_versions_even_in_the_same_words_but_a_proposal_is(celex, language, relation):
    one, other = saved(act()), saved(act() if language == "en" else [Article("1", "Pflichten", "Er muss zahlen.")])
    one.document.metadata["celex"], other.document.metadata["celex"] = "32020R0001", celex
    assert ProvisionComparison.of(one, Compared(replace(other.document, language=language))).relation == relation


def test_like_provisions_of_unrelated_documents_are_named_by_both_numbers():
    like = article(5)._replace(number="1", text=article(5).text.replace("shall", "may", 1))
    one, other = saved(act()), saved([like])
    one.document.metadata["celex"], other.document.metadata["celex"] = "32020R0001", "32020R0002"
    comparison = ProvisionComparison.of(one, other)
    assert said(comparison)[0] == "Worded differently: Art. 5 ↔ Art. 1"
    assert "Art. 5 ↔ Art. 1" in [change.caption for change in comparison.changes]


def test_nothing_is_amended_between_unrelated_acts():
    other = [Article(str(at), f"Dog {at}", f"Dogs of class {at} travel free on deck.") for at in range(1, 4)]
    assert said(compared(act(), other)) == ["Only in the first: Arts 1–6", "Only in the second: Arts 1–3"]


def test_a_translation_is_paired_by_number():
    text = "Der Betreiber muss der Behörde vor jeder Fahrt die Zahl der Fahrgäste und die Art der Ladung mitteilen."
    comparison = compared(act(3), [Article(str(number), "Pflichten", text) for number in (1, 2)])
    assert (comparison.relation, said(comparison)) == ("translations", ["Unpaired in the first: Art. 3"])


def test_inserted_articles_are_paired_although_each_language_numbers_them_in_its_own_way():
    text = "Le transporteur doit indiquer à l’autorité le nombre des passagers et la nature de la cargaison."
    french = [Article(number, "Obligations", text) for number in ("1", "1 bis", "1 ter", "2", "2 bis")]
    comparison = compared([article(number) for number in ("1", "1a", "1b", "2", "2a", "2b")], french)
    assert said(comparison) == ["Unpaired in the first: Arts 2a, 2b", "Unpaired in the second: Art. 2bis"]
    assert (comparison.changes[3].old.number, comparison.changes[3].new.number) == ("1b", "1ter")


@pytest.mark.parametrize(
    ("earlier", "later", "is_known"),
    [
        ("act_2004-11-13_en.xml", "act_2024-03-01_en.pdf", True),
        ("lease v2.docx", "Lease V10.docx", True),
        ("act-2004.xml", "act-2019.xml", True),
        ("act_2004_2022-01-26.xml", "act_2004.xml", False),
        ("lease 30.01.2024.docx", "lease 02.03.2024.docx", False),
    ],
)
def test_names_show_the_later_version_or_nothing(earlier, later, is_known):
    a, b = (Document(file, "", "", (), "en") for file in (earlier, later))
    assert (is_later(b, a), is_later(a, b)) == (is_known, False)


def test_too_many_changed_provisions_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CHANGED_PROVISIONS", 3)
    with pytest.raises(LexmapError, match="more than 3 provisions differ"):
        compared(act(), [one._replace(number=f"{one.number}a") for one in act()])


def test_signatures_stay_apart_where_the_reader_missed_every_number():
    text = (SAMPLE_DATA / "contracts" / "lease-cheverton.txt").read_text("utf-8")
    lease = Compared.read("lease.txt", text.encode())
    blocks = tuple(block._replace(part="clause", number="") for block in lease.document.blocks)
    comparison = ProvisionComparison.of(lease, Compared(replace(lease.document, blocks=blocks)))
    assert not [line for line in said(comparison) if line.startswith("Amended")]


def test_an_annex_is_paired_with_its_translation():
    def with_annex(name, words):
        text = f"{contract([one._replace(text=words) for one in act()])}\n\n{name}\n\n{words}"
        return Compared.read("a.txt", text.encode()).document

    english = with_annex("Appendix A", "The owner shall tell the port how many passengers are on board. " * 3)
    german = with_annex("Anhang A", "Der Eigner muss dem Hafen die Zahl der Fahrgäste an Bord mitteilen. " * 3)
    old, new = provisions_of(english), provisions_of(german)
    assert (old[-1].number, new[-1].number) == ("Appendix A", "Anhang A")
    assert pair_by_number(old, new)[len(old) - 1] == len(new) - 1
