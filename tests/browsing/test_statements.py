import pytest

from engine.browsing.borrowed_words import quoted_spans
from engine.browsing.statements import statements_in
from engine.corpus.document import Block
from engine.workspace.documents import DocumentInfo

RULE = "A ferry that carries the public for reward is a common carrier and must take every passenger who pays the fare."
OTHER = (
    "A harbour master may refuse a berth only where the safety of the port or of the vessels in it so demands today."
)


def laid_out(*lines, part="grounds", voice="court"):
    """Each line is a paragraph number, or "", and its text."""
    blocks, start = [], 0
    for number, line in lines:
        blocks.append(Block(start, start + len(line), part, number, voice=voice))
        start += len(line) + 1
    return "\n".join(line for _, line in lines), blocks


def found(*lines, language="en", metadata=(("court", "High Court"),), **block):
    text, blocks = laid_out(*lines, **block)
    entry = DocumentInfo("id", 0, len(text), "a.txt", "A v B", language, "", dict(metadata))
    statements = statements_in(entry, text, blocks, 0, len(text))
    assert all(text[one.start :].startswith(one.text) for one in statements)
    return [one.text for one in statements]


def test_a_statement_is_a_whole_sentence_without_the_number_of_its_paragraph():
    assert found(("12", f"12. {RULE}⁵ So it is. {OTHER}")) == [RULE, OTHER]


@pytest.mark.parametrize("voice", ["parties", "separate", "law", "facts", ""])
def test_in_a_judgment_only_the_court_makes_statements(voice):
    assert found(("1", RULE), voice=voice) == []


@pytest.mark.parametrize(
    "lines",
    [
        [f"The Government argued that the point was plain. {RULE}"],
        [f"The referring court asks whether that is so. {RULE}"],
        [f"The General Court thus reasoned as it did. {RULE}"],
        [f"According to the Commission, a{RULE[1:]}"],
        [f"Article 3 of the Ferry Act provides that a{RULE[1:]}"],
        [f"The Act says ‘Take note. {RULE} That is all.’"],
        [f"The Act says ‘The passengers’ rights count. {RULE} That is all.’"],
        [f'Elm J said "Take note. {RULE} That is all."'],
        ["Elm J put it so:", "Take note.", RULE],
        ["“Take note.", RULE, "That is all.”"],
        ["The page ends with the word", RULE],
        [f"[*] Note by the Registrar. {RULE}"],
        [f"Alder’s theory is that a{RULE[1:]}"],
        [f"Finally, respondents argue that a{RULE[1:]}"],
        [f"Because boats float, the argument goes, a{RULE[1:]}"],
        [f"Alder’s strongest argument comes from the rule that a{RULE[1:]}"],
        [f"Alder claims a{RULE[1:]}"],
        ["Birch, A Short History of Ferries and Other Common Carriers in the North, 96 Ferry L. J. 142, 146 (1986)."],
        [f"He found a{RULE[1:]}"],
    ],
)
def test_reported_quoted_and_broken_sentences_are_none(lines):
    assert found(*(("1", line) for line in lines)) == []
    assert found(*(("1", line) for line in lines), ("2", f"2. {OTHER}")) == [OTHER]


def test_the_court_speaks_again_after_a_report():
    own = f"The Court considers that a{RULE[1:]}"
    assert found(("1", f"The applicant submitted that all was well. {OTHER} {own}")) == [own]


def test_german_indirect_speech_is_a_report():
    sentence = (
        "Eine Fähre, die jedermann gegen Entgelt befördert, {} ein öffentliches Verkehrsmittel im Sinne des Gesetzes."
    )
    assert found(("1", sentence.format("ist")), ("2", sentence.format("sei")), language="de") == [
        sentence.format("ist")
    ]


@pytest.mark.parametrize(
    "opening",
    [
        "Pour rejeter la demande, l'arrêt, après avoir annulé le contrat, retient que",
        "Pour se déclarer incompétente, la cour d'appel, après avoir annulé le contrat, retient que",
        "Faisant valoir que",
        "Par un arrêt du 3 mai, la cour d'appel d'Orlenne a dit que",
        "Selon le deuxième,",
        "Ainsi fait et jugé :",
    ],
)
def test_the_lower_court_a_party_and_a_closing_formula_make_no_french_statement(opening):
    rule = "le passeur qui transporte le public contre un prix doit prendre à son bord tout voyageur qui le paie."
    own = f"Il résulte de ce texte que {rule}"
    assert found(("1", f"{opening} {rule}"), ("2", own), language="fr") == [own]


def test_a_clause_speaks_for_itself_unless_it_is_an_item_of_a_list():
    lines = ("4.1", f"4.1 {RULE}"), ("4.2", "4.2 None of these is true:"), ("4.2.1", f"4.2.1 {OTHER}")
    assert found(*lines, part="clause", voice="", metadata=()) == [RULE]


@pytest.mark.parametrize(
    "quoted", ["‘a b’", "“a ‘b’ c”", '"a b"', "'a b'", "„a b“", "»a b«", "« a b »", "‘the parties’ case’"]
)
def test_quotation_marks_of_several_languages(quoted):
    text, blocks = laid_out(("1", f"The States’ view of {quoted}, which isn’t the Court's."))
    assert [text[start:end] for start, end in quoted_spans(text, blocks, 0)] == [quoted]
