import os
import random
from pathlib import Path

import pytest

from engine.similarity import wordnet
from tests.similarity.trees import lin


def test_plurals_and_capitals_have_the_sense_of_their_word():
    for form, word in [("Articles", "article"), ("appendices", "appendix"), ("PARTIES", "party")]:
        assert wordnet.first_sense(form) == wordnet.first_sense(word) != wordnet.UNKNOWN


def test_unknown_and_uncounted_words_are_like_only_themselves():
    assert not wordnet.has_count(wordnet.first_sense("aardvark"))
    assert lin("aardvark", "anteater") == lin("qzx", "act") == lin("qzx", "zzq") == 0
    assert lin("aardvark", "aardvarks") == lin("qzx", "qzx") == 1


@pytest.mark.filterwarnings("ignore:The multilingual functions")
def test_the_table_agrees_with_nltk():
    folder = Path(os.environ.get("LEXMAP_DATA", "")) / "nltk_data"
    if not folder.is_dir():
        pytest.skip("needs nltk_data in LEXMAP_DATA")
    nltk = pytest.importorskip("nltk")
    nltk.data.path.insert(0, str(folder))
    reader, counts = nltk.corpus.wordnet, nltk.corpus.wordnet_ic.ic("ic-semcor.dat")
    words = random.Random(0).sample(sorted(reader.all_lemma_names("n")), 400)
    senses = {
        word: found[0] for word in words + [f"{word}s" for word in words[:100]] if (found := reader.synsets(word, "n"))
    }
    counted = {word: sense for word, sense in senses.items() if counts["n"][sense.offset()]}
    assert len(counted) > 50
    assert {word for word in senses if wordnet.has_count(wordnet.first_sense(word))} == counted.keys()
    numbers = [wordnet.first_sense(word) for word in counted]
    expected = [x.lin_similarity(y, counts) for x in counted.values() for y in counted.values()]
    assert wordnet.lin_table(numbers, numbers).ravel() == pytest.approx(expected, abs=1e-12)


def test_the_rules_for_plurals_are_nltk_s():
    # They are listed in the product because importing NLTK would take longer than a whole comparison.
    from nltk.corpus.reader.wordnet import NOUN, WordNetCorpusReader

    assert list(wordnet._PLURALS[1:]) == WordNetCorpusReader.MORPHOLOGICAL_SUBSTITUTIONS[NOUN]
