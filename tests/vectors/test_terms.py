import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.corpus.document import Block
from engine.errors import LexmapError
from engine.settings import Settings
from engine.vectors.counts import count_collection
from engine.vectors.matching import Matcher
from engine.vectors.shards import Corpus, prepare
from engine.vectors.tokens import WORD, tokenise


def count(texts, language="en", **changes):
    chosen = Settings(**changes)
    documents = [(text, [Block(0, len(text), "body")], language) for text in texts]
    counts = count_collection(Corpus.join([prepare(documents, chosen)]), chosen)
    return dict(zip(counts.terms.spellings, counts.matrix.sum(axis=0).tolist(), strict=True))


def test_inflections_are_one_term_in_the_commonest_spelling():
    assert count(["Workers and workers. A worker, the workers; 12 of them."], phrases=False) == {"workers": 4}


def test_without_stemming_they_are_apart():
    assert count(["The workers and a worker."], stemming=False) == {"workers": 1, "worker": 1}


def test_letters_beyond_ascii_stay_intact():
    assert count(["Die Kündigung und die Maßnahme."], "de").keys() == {"Kündigung", "Maßnahme"}
    assert count(["L’obligation de la société."], "fr").keys() == {"obligation", "société"}
    assert count(["Η προσφυγή και το δίκαιο."], "el").keys() == {"προσφυγή", "δίκαιο"}


def test_text_in_capitals_gives_the_same_terms_and_does_not_decide_their_spelling():
    text = "The ECSC levy and the VAT on scrap are due to the BKartA."
    assert count([text, text.upper(), text.upper()], phrases=False) == {
        name: 3 * n for name, n in count([text], phrases=False).items()
    }
    assert {"ECSC", "VAT", "levy"} <= count([text.upper()]).keys()


def test_a_passage_in_another_language_is_read_in_that_language():
    french = "Les marchandises sont dans le port et elles ne sont pas soumises aux droits que la société conteste " * 2
    assert not {"sont", "dans", "elles", "pas"} & count(["The goods are in the port.", french]).keys()


def test_whole_phrases_are_terms_and_fragments_are_not():
    frames = ["The {} is due.", "A court rules on the {}.", "Nobody pays any {}, he said.", "It is for the {}."]
    subjects = ["value added tax", "free movement of goods", "anti-dumping duty", "Directive 77/388/EEC of 17 May"]
    texts = [frame.format(subject) for frame in frames for subject in subjects] * 2
    phrases = {name for name in count(texts) if " " in name}
    assert {"value added tax", "free movement of goods", "anti-dumping duty"} <= phrases
    assert not phrases & {"added tax", "value added", "movement of goods", "free movement", "dumping duty"}
    assert not any("EEC" in phrase or "May" in phrase for phrase in phrases)


def test_cut_offs_that_the_user_sets_hold():
    texts = ["common rare", *(["common middling"] * 3), *(["common"] * 6)]
    assert count(texts, min_share=0.2, max_share=0.5, phrases=False) == {"middling": 3}
    with pytest.raises(LexmapError, match="--min-share"):
        count(texts, min_share=0.5, max_share=0.6)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.lists(st.sampled_from(["tax", "aid", "law", "."]), max_size=12), min_size=1, max_size=4),
    st.sets(st.lists(st.sampled_from(["tax", "aid", "law", "fee"]), min_size=1, max_size=3).map(tuple), max_size=6),
)
def test_the_matcher_finds_what_a_plain_scan_does(texts, patterns):
    tokens, patterns = tokenise([" ".join(words) for words in texts], ["en"] * len(texts), True), sorted(patterns)
    stems = [tokens.forms.stems[form] for form in tokens.stream]
    expected = {
        (at, n) for n, p in enumerate(patterns) for at in range(len(stems)) if tuple(stems[at : at + len(p)]) == p
    }
    assert set(zip(*Matcher(patterns).find(tokens, tokens.forms.kinds == WORD), strict=True)) == expected


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.text(max_size=40), min_size=1, max_size=3), st.sampled_from(["en", "de", "", "xx"]))
def test_any_text_can_be_tokenised(texts, language):
    tokens = tokenise(texts, [language] * len(texts), True)
    assert len(tokens.offsets) == len(texts) + 1 and (np.diff(tokens.offsets) > 0).all()
    assert all(tokens.forms.stems[form] == "" for form in tokens.stream[tokens.offsets[1:] - 1])
