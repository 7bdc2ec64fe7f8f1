from hypothesis import given, settings
from hypothesis import strategies as st

from engine.corpus.segments import cut
from engine.corpus.structure.marked_text import Mark, MarkedText


def segments_of(lines, marks, size):
    text = "\n".join(lines)
    return [(text[start:end], *rest) for start, end, *rest, _ in cut(text, MarkedText(lines, marks).blocks(), size)]


def test_short_articles_share_a_segment_and_headings_keep_their_text():
    lines = [line for number in "1234" for line in (f"Article {number}", "The fare is refunded.")]
    marks = {2 * index: Mark("article", str(index + 1), 1) for index in range(4)}
    assert segments_of(lines, marks, 60) == [
        ("\n".join(lines[:4]), "article", "1–2"),
        ("\n".join(lines[4:]), "article", "3–4"),
    ]


def test_a_long_paragraph_is_cut_evenly_at_sentence_ends():
    segments = segments_of([" ".join(["Mr. Alder relies on Art. Five of the Code."] * 100)], {}, 2000)
    assert len(segments) == 2
    assert all(text.endswith("Code.") and 1800 < len(text) < 2500 for text, _, _ in segments)


def test_size_zero_is_the_whole_document():
    assert segments_of(["One.", "Two."], {1: Mark("annex", "I")}, 0) == [("One.\nTwo.", "body", "")]


LINES = st.lists(st.text("aB. \xa0;", min_size=1, max_size=200).map(str.strip).filter(bool), min_size=1, max_size=12)
MARKS = st.builds(Mark, st.sampled_from(["", "grounds", "annex"]), st.sampled_from([None, "1", "2"]), st.integers(0, 1))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(LINES, st.dictionaries(st.integers(0, 11), MARKS), st.integers(1, 120))
def test_all_text_is_covered_once_and_within_its_part(lines, marks, size):
    text, blocks = "\n".join(lines), MarkedText(lines, marks).blocks()
    segments = cut(text, blocks, size)
    pieces = [text[segment.start : segment.end] for segment in segments]
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(piece and piece == piece.strip() for piece in pieces)
    for start, end, part, *_ in segments:
        assert {block.part for block in blocks if block.start < end and block.end > start} == {part}
