import pytest

from engine.languages.sentences import sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["The fare is due.", "Is it paid?", "‘It is.’", "12 The appeal fails."],
        ["Mr. A. Alder relies on Art. Five, cf. Birch Corp. Ltd, at para. 12 above.", "He is right."],
        ["Das Urteil vom 14. Februar 2012 (BGBl. I S. 434) gilt, vgl. Rn. 31.", "Es bindet."],
        ["Η προσφυγή απορρίπτεται.", "Τα έξοδα συμψηφίζονται."],
        ["Skarga jest zasadna.", "Środek uchylono."],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [text[start:end].strip() for start, end in sentences(text)] == expected


def test_a_line_and_a_chinese_full_stop_end_a_sentence():
    assert list(sentences("Costs\n驳回。维持。")) == [(0, 5), (6, 9), (9, 12)]
