"""Search by meaning and by both, with the real model."""

import json

import pytest
from click.testing import CliRunner

import engine
from engine.browsing.filters import select
from engine.models import store
from engine.pipeline.meaning import turn_off
from engine.pipeline.passage_vectors import embed_passages
from engine.retrieval.by_meaning import UNSURE
from explorer.cli import lexmap
from tests import small
from tests.meaning.texts import ANSWERS, TEXTS

QUESTIONS = {
    "the prison guards open and read my letters": "letters.txt",
    "my employer fired me because I am expecting a baby": "dismissal.txt",
    "Mein Flug wurde gestrichen, bekomme ich eine Entschädigung?": "flight.txt",
    "my landlord did not give back the deposit when I moved out": "miete.txt",
    "le chien du voisin a mordu mon enfant": "hund.txt",
}
LETTERS = next(iter(QUESTIONS))


def files(hits):
    return [passage.document.file for passage in hits.passages()]


def command(workspace, *arguments):
    return CliRunner().invoke(lexmap, ["search", str(workspace.path), *arguments])


@pytest.mark.parametrize(("question", "file"), QUESTIONS.items())
def test_a_question_finds_the_sentence_that_answers_in_any_language(with_meaning, question, file):
    run = with_meaning.run()
    assert not len(engine.search(run, question))
    hits = engine.search(run, question, by="meaning")
    best = hits.passages(1)[0]
    assert (best.document.file, hits.answer(best), hits.caveats) == (file, ANSWERS[file], ())
    ((start, end),) = hits.mark_in(best.document, best.start, best.text)
    assert best.text[start:end] == ANSWERS[file]
    assert hits.mark_in(best.document, start + 4, best.text[start + 4 : start + 9]) == [(0, 5)]
    assert hits.mask[hits.rows[0]]


def test_when_nothing_is_near_it_is_unsure_and_claims_no_tile(with_meaning):
    hits = engine.search(with_meaning.run(), "how do I bake sourdough bread", by="meaning")
    assert (hits.is_unsure, hits.caveats, hits.mask.any()) == (True, (UNSURE,), False)
    result = command(with_meaning, "how do I bake sourdough bread", "--by", "meaning", "--json")
    assert {(row["unsure"], row["unit"], row["answer"]) for row in json.loads(result.stdout)} == {(True, None, None)}
    assert "unsure" in result.stderr
    assert not len(engine.search(with_meaning.run(), " ?! ", by="meaning"))


def test_the_command_gives_the_fields_of_a_search_by_words(with_meaning):
    by_words, by_meaning = (
        json.loads(command(with_meaning, *arguments, "--json").stdout)[0]
        for arguments in (["detainee"], [LETTERS, "--by", "meaning"])
    )
    assert by_meaning | {"snippet": ""} == by_words | {"snippet": "", "answer": ANSWERS["letters.txt"], "unsure": False}


def test_filters_narrow_it(with_meaning):
    run = with_meaning.run()
    found = engine.search(run, "my dog bit somebody", by="meaning").within("", select(run, {"language": ["de"]}))
    assert run.entries[found.documents[0]].file == "hund.txt"
    assert {run.entries[document].language for document in found.documents} == {"de"}


def test_both_finds_what_either_finds_but_obeys_operators(with_meaning):
    run = with_meaning.run()
    assert files(engine.search(run, LETTERS + "?", by="both"))[0] == "letters.txt"
    assert files(engine.search(run, "Hund gebissen", by="both"))[0] == "hund.txt"
    assert set(files(engine.search(run, "court NOT detainee", by="both"))) == {
        "dismissal.txt",
        "flight.txt",
        "customs.txt",
    }
    assert not len(engine.search(run, '"prison guards"', by="both"))


def test_until_all_is_embedded_it_gives_what_it_can_and_says_so(model_folder, tmp_path):
    workspace = small.build(small.judgments(tmp_path / "d", end=4), tmp_path / "w", meaning=True, embed=False).workspace
    run = workspace.run()
    sentence = max(engine.search(run, "court").passages(), key=lambda passage: len(passage.text)).text[200:400]
    early = engine.search(run, sentence, by="meaning")
    assert sentence in early.passages(1)[0].text
    assert early.caveats[0].startswith("So far 0 of 4 documents")
    embed_passages(run)
    assert engine.search(run, sentence, by="meaning").caveats == ()
    workspace.database.write("DELETE FROM embeddings WHERE document = ?", early.passages(1)[0].document.key)
    partial = engine.search(run, sentence, by="meaning")
    assert partial.caveats[0].startswith("So far 3 of 4 documents")
    assert any(sentence in passage.text for passage in partial.passages(2))
    for hits in (early, partial):
        assert (hits.is_unsure, hits.mask.any(), "lexmap is unsure" in hits.caveats[0]) == (True, False, True)


@pytest.mark.parametrize("size", [0, 200])
def test_runs_with_other_segments_use_the_same_vectors(with_meaning, size):
    hits = engine.search(engine.tune(with_meaning, segment_size=size), LETTERS, by="meaning")
    assert (files(hits)[0], hits.caveats) == ("letters.txt", ())


def test_a_removed_document_is_not_found(with_meaning):
    assert "letters.txt" in files(engine.search(with_meaning.run(), LETTERS, by="meaning"))
    engine.remove(with_meaning, "letters.txt", purge=True)
    assert set(files(engine.search(with_meaning.run(), LETTERS, by="meaning"))) <= TEXTS.keys() - {"letters.txt"}


def test_without_the_extra_words_work_and_meaning_says_what_it_needs(with_meaning, monkeypatch):
    monkeypatch.setattr(store, "has_extra", lambda: False)
    assert files(engine.search(with_meaning.run(), "detainee")) == ["letters.txt"]
    with pytest.raises(engine.LexmapError, match=r"lexmap\[meaning\]"):
        engine.search(with_meaning.run(), LETTERS, by="meaning")


def test_a_missing_model_is_not_called_meaning_turned_off(with_meaning, monkeypatch, tmp_path):
    monkeypatch.setattr(store, "models_folder", lambda: tmp_path / "none")
    with pytest.raises(engine.LexmapError, match=r"model is missing here.*223 MB"):
        engine.search(with_meaning.run(), LETTERS, by="meaning")
    turn_off(with_meaning)
    with pytest.raises(engine.LexmapError, match="Meaning is off"):
        engine.search(with_meaning.run(), LETTERS, by="meaning")


def test_with_meaning_off_an_empty_search_says_what_it_would_add_and_download(with_meaning, monkeypatch):
    turn_off(with_meaning)
    monkeypatch.setattr(store, "find_downloaded", lambda name: None)
    said = command(with_meaning, "paparazzi").stderr
    assert all(words in said for words in ("other words", "--meaning", store.DEFAULT_MODEL, "223 MB"))


def test_bad_requests_are_refused(with_meaning):
    with pytest.raises(engine.LexmapError, match="Choose words, meaning or both"):
        engine.search(with_meaning.run(), "x", by="magic")
    with pytest.raises(engine.LexmapError, match="Shorten it"):
        engine.search(with_meaning.run(), "why " * 300, by="meaning")


def test_a_question_with_bytes_that_are_no_text_is_still_answered(with_meaning):
    assert files(engine.search(with_meaning.run(), f"{LETTERS} \udcff", by="both"))[0] == "letters.txt"
