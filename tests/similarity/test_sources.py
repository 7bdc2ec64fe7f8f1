import pytest

from engine import limits
from engine.corpus.document import Block
from engine.errors import LexmapError
from engine.similarity.costs import UNIT
from engine.similarity.distance import measure
from engine.similarity.markup import xml_tree
from engine.similarity.script import edit_script
from engine.similarity.sources import block_tree
from engine.similarity.tags import load_tags
from tests.similarity.trees import notation

FORMEX = b"""<ACT><BIB.INSTANCE><DATE>2020</DATE></BIB.INSTANCE><ENACTING.TERMS><ARTICLE><TI.ART>Article 1</TI.ART
><STI.ART>Scope</STI.ART><PARAG><NO.PARAG>1.</NO.PARAG><ALINEA>It applies to <HT>ferr</HT>ies.</ALINEA></PARAG>
</ARTICLE></ENACTING.TERMS></ACT>"""
AKOMA_NTOSO = b"""<akomaNtoso xmlns="urn:akn"><act><meta><id/></meta><body><article><num>Article 1</num>
<heading>Scope</heading><paragraph><num>1.</num><content><p>It applies<br/>to ferries.</p></content></paragraph>
</article></body></act></akomaNtoso>"""


@pytest.mark.parametrize("data", [FORMEX, AKOMA_NTOSO])
def test_preparation_makes_vocabularies_alike(data):
    tree = xml_tree(data)
    assert notation(tree) == "act(article(number, heading, paragraph(number, text)))"
    assert tree.text_of(0) == "Article 1 Scope 1. It applies to ferries."


def test_a_list_inside_a_sentence_is_like_one_after_it():
    inside = xml_tree(b"<rule><p>Under <ref>A</ref>: <list><item>pay</item></list> or else.</p></rule>")
    after = xml_tree(b"<rule><intro>Under <ref>A</ref>:</intro><item>pay</item><wrapUp>or else.</wrapUp></rule>")
    assert notation(inside) == notation(after) == "rule(text(citation), item, text)"
    assert inside.text_of(0) == after.text_of(0) == "Under A: pay or else."


def test_words_in_a_single_paragraph_are_the_elements_own():
    tree = xml_tree(b"<act><formula><content><p>Be it enacted</p></content></formula></act>")
    assert (notation(tree), tree.own_text(1)) == ("act(clause)", "Be it enacted")


def test_a_generic_container_is_what_its_name_says():
    data = b'<a><hcontainer name="schedules"><hcontainer name="schedule"><hcontainer/></hcontainer></hcontainer></a>'
    assert notation(xml_tree(data)) == "a(appendix(chapter))"


def test_raw_keeps_every_element_under_its_local_name():
    assert notation(xml_tree(AKOMA_NTOSO, raw=True)) == (
        "akomaNtoso(act(meta(id), body(article(num, heading, paragraph(num, content(p(br)))))))"
    )


def test_attributes_are_leaves_in_the_order_of_their_names():
    tree = xml_tree(b'<act year="1999" id="x"><part/></act>', raw=True, attributes=True)
    assert notation(tree) == "act(@id, @year, part)"
    assert tree.text_of(2) == "1999"


def test_own_text_leaves_out_the_children():
    assert xml_tree(b"<rule>See <ref>Article 2</ref> above</rule>").own_text(0) == "See above"


def test_a_root_is_never_dropped():
    assert len(xml_tree(b"<metadata/>")) == len(xml_tree(b"<body><meta/></body>")) == 1


@pytest.mark.parametrize(
    ("tag", "label"),
    [
        ("official-title", "title"),
        ("LegalDocument", "legal_document"),
        ("docNum", "number"),
        ("CONS.ANNEX", "appendix"),
        ("AL", "al"),
        ("qzx.Zzq", "qzx_zzq"),
    ],
)
def test_tags_are_split_and_aliased(tag, label):
    assert load_tags().role(tag) == label


def test_users_extend_the_table(tmp_path):
    path = tmp_path / "tags.toml"
    path.write_text('drop = "kopf"\r\nunwrap = ["lijf"]\r\n[aliases]\r\nParagraph = ["lid", "art/num"]', "utf-8-sig")
    data = b"<act><Kopf>x</Kopf><lijf><art><LID/><num/></art><num/></lijf></act>"
    assert notation(xml_tree(data, tags=load_tags(path))) == "act(article(paragraph, paragraph), number)"


@pytest.mark.parametrize("text", ["drop = [", "skip = ['a']", "drop = [1]", "aliases = 3", "[aliases]\ndrop = ['a']"])
def test_a_bad_table_is_named(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(LexmapError, match=r"mine\.toml"):
        load_tags(tmp_path / "mine.toml")


def test_trees_past_the_limits_are_refused():
    with pytest.raises(LexmapError, match="100,000 elements"):
        xml_tree(b"<a>" + b"<c/>" * limits.TREE_ELEMENTS + b"</a>")
    with pytest.raises(LexmapError, match="200 levels"):
        xml_tree(b"<a>" * (limits.TREE_DEPTH + 1) + b"</a>" * (limits.TREE_DEPTH + 1))


def test_the_deepest_tree_can_be_compared():
    a, b = (xml_tree(b"<a>" * depth + b"</a>" * depth) for depth in (limits.TREE_DEPTH, limits.TREE_DEPTH - 1))
    assert measure(a, b, UNIT).distance == sum(edit.cost for edit in edit_script(a, b, UNIT)) == 1


def blocks(*rows):
    return [Block(2 * at, 2 * at + 1, *row) for at, row in enumerate(rows)]


def test_an_acts_blocks_nest_by_headings_and_numbers():
    act = blocks(
        ("title",),
        ("recitals", "1"),
        ("article", "", 1),
        ("article", "1", 2),
        ("article", "1"),
        ("article", "1"),
        ("article", "2", 2),
        ("article", "", 1),
        ("article", "3", 2),
        ("annex", "I", 1),
        ("annex", "I"),
    )
    tree = block_tree(act, "a b c d e f g h i j k")
    assert notation(tree) == (
        "document(title(text), reasoning(reason(text)), chapter(heading, article(heading, text, text),"
        " article(heading)), chapter(heading, article(heading)), appendix(heading, text))"
    )
    assert [tree.text_of(node) for node in tree.children[0]] == ["a", "b", "c d e f g", "h i", "j k"]


def test_a_judgments_paragraphs_hold_their_blocks():
    judgment = blocks(("grounds", "1"), ("grounds", "1"), ("grounds", "", 1), ("grounds", "2"), ("operative",))
    assert notation(block_tree(judgment)) == (
        "document(reasoning(paragraph(text, text), chapter(heading, paragraph(text))), conclusion(text))"
    )
    assert notation(block_tree([])) == "document"
