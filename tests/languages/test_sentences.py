import pytest

from engine.languages.sentences import segment_ends, sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["The fare is due.", "Is it paid?", "‘It is.’", "12 The appeal fails."],
        ["Mr. A. Alder relies on Art. Five, cf. Birch Corp. Ltd, at para. 12 above.", "He is right."],
        ["Das Urteil vom 14. Februar 2012 (BGBl. I S. 434) gilt, vgl. Rn. 31.", "Es bindet."],
        ["It breaches Article 6 § 2.", "So do Articles 6 and 8.", "See section 4.1.", "It ends."],
        ["Das folgt aus § 3 Abs. 1.", "Der 2. Senat wendet § 4 Nr. 5 1. Alt. AIG und Satz 1 2. Halbsatz an."],
        ["Section 2. Term of the lease, under Pub. L. 111–314.", "It ends."],
        ["[1]. Note by the Registry.", "It ends."],
        ["Η προσφυγή απορρίπτεται.", "Τα έξοδα συμψηφίζονται."],
        ["Skarga jest zasadna.", "Środek uchylono."],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [text[start:end].strip() for start, end in sentences(text)] == expected


def test_a_line_and_a_chinese_full_stop_end_a_sentence():
    assert list(sentences("Costs\n驳回。维持。")) == [(0, 5), (6, 9), (9, 12)]


def test_segments_are_still_cut_where_stored_indexes_have_them():
    text = "It breaches § 2. See Pub. L. 111."
    assert [text[:end] for end in segment_ends(text, 0, len(text))] == ["It breaches § 2. See Pub."]
