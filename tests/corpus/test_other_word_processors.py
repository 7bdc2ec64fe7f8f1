"""OpenDocument and Rich Text files. All texts are model-written."""

import pytest

from engine.corpus.reading import read
from tests.corpus.office import odt_of

LEVELS = """
<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
<text:list-level-style-number text:level="2" style:num-format="1" text:display-levels="2"/>
<text:list-level-style-number text:level="3" style:num-format="a" style:num-prefix="(" style:num-suffix=")"/>"""
STYLES = f"""<text:list-style style:name="L">{LEVELS}</text:list-style>
<text:outline-style style:name="Outline">
  <text:outline-level-style text:level="1" style:num-format="I" style:num-suffix="."/></text:outline-style>
<style:style style:name="Hidden"><style:text-properties text:display="none"/></style:style>
<style:style style:name="Aside" style:parent-style-name="Hidden"/>"""


def lines_of(name, data):
    (document,), skipped = read(name, (data,))
    assert not skipped
    return document.text.split("\n")


def listed(*items, attributes='text:style-name="L"'):
    entries = (item if item.startswith("<text:list-") else f"<text:list-item>{item}</text:list-item>" for item in items)
    return f"<text:list {attributes}>{''.join(entries)}</text:list>"


def p(text):
    return f"<text:p>{text}</text:p>"


@pytest.mark.parametrize("is_flat", [False, True])
def test_open_document_lists_and_headings_have_their_numbers(is_flat):
    inner = listed(p("Fares") + listed(p("adults"), p("pupils"), attributes=""), p("Meals"), attributes="")
    body = [
        '<text:h text:outline-level="1">Terms</text:h>',
        listed(p("Prices") + p("They include tax.") + inner, attributes='text:style-name="L" xml:id="first"'),
        listed(p("Notices"), attributes='text:style-name="L" text:continue-numbering="true"'),
        listed(p("Anew"), f'<text:list-item text:start-value="8">{p("Late")}</text:list-item>'),
        listed(p("Law"), attributes='text:style-name="L" text:continue-list="first"'),
    ]
    assert lines_of("a.xml", odt_of("".join(body), STYLES, is_flat)) == [
        "I. Terms", "1. Prices", "They include tax.", "1.1 Fares", "(a) adults", "(b) pupils", "1.2 Meals",
        "2. Notices", "1. Anew", "8. Late", "3. Law",
    ]  # fmt: skip


def test_open_document_leaves_out_what_is_hidden_deleted_or_a_comment():
    note = f"<text:note-citation>3</text:note-citation><text:note-body>{p('See above.')}</text:note-body>"
    note = f"<text:note>{note}</text:note>"
    body = [
        f"<text:tracked-changes><text:deletion>{p('Gone.')}</text:deletion></text:tracked-changes>",
        p(f'The seller<text:s/>shall{note} <text:span text:style-name="Aside">[concede] </text:span>repair it.'),
        p(f"It pays<office:annotation>{p('Why?')}</office:annotation> too."),
        f'<text:section text:display="none">{p("Draft.")}</text:section>',
    ]
    assert lines_of("a.odt", odt_of("".join(body), STYLES)) == [
        "The seller shall ³ repair it.",
        "³ See above.",
        "It pays too.",
    ]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (rb"\ansi\ansicpg1252 K\'fcndigung \{x\}\~\\ 5\emdash 6 re\-fund", "Kündigung {x} \\ 5—6 refund"),
        (rb"\ansicpg1250 S\'b9d Najwy\'bfszy", "Sąd Najwyższy"),
        (rb"{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}Court {\f1 \'d1\'f3\'e4} \'e9", "Court Суд é"),
        (rb"\ansicpg936 \'b7\'a8" + b"\r\n" + rb"\'d4\'ba", "法院"),
        (rb"\u916?\u943\'3f{\uc2\u954??}\uc0\u951 x \u-10180\u-8473 ", "Δίκηx \U0001f2e7"),
        (rb"{\info{\author Alder}}{\*\new thing}{\header Head}{\pict\bin3 }}}}Text", "Text"),
        (rb"Shall {\v [concede] }{\deleted never }\v not \v0 repair.", "Shall repair."),
        (rb'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt Link}} text', "Link text"),
        (rb"{\listtext 4.1\tab}Fares.\par{\pntext (a)\tab}{\*\pn x}Due.", "4.1 Fares.\n(a) Due."),
        (rb"\intbl One\cell Two\cell\row Three\line Four", "One\nTwo\nThree\nFour"),
        (
            rb"No 1/2003{\super\chftn}{\footnote\chftn See it.} applies.\par End.",
            "No 1/2003 ¹ applies.\n¹ See it.\nEnd.",
        ),
    ],
)
def test_rich_text(source, text):
    assert "\n".join(lines_of("a.doc", b"{\\rtf1" + b" " * source[:1].isalpha() + source + b"}\0junk")) == text
