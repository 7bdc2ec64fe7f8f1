import numpy as np

from engine.similarity.ranking import rank_by_both, rank_by_one


def rank(*rows):
    """Rows of structure, text and whether the language is the same, after the document itself."""
    structure, text, same_language = map(np.array, zip((1.0, 1.0, True), *rows, strict=True))
    return [(found.position, found.matched_by) for found in rank_by_both(structure, text, same_language, 0, 4)]


def test_a_version_another_vocabulary_and_a_translation_all_beat_a_related_act():
    unrelated = [(0.8, 0.1, True)] * 5
    ranking = rank((0.8, 0.45, True), (0.98, 0.0, False), (0.5, 0.97, True), (0.97, 0.95, True), *unrelated)
    assert ranking == [(4, "both"), (3, "text"), (2, "structure"), (1, "text")]


def test_structure_that_everything_shares_makes_no_match():
    assert rank(*[(0.99, 0.05, True)] * 5, (1.0, 0.0, False), (0.6, 0.3, True))[0] == (7, "text")


def test_one_score_ranks_without_the_document_itself_or_what_shares_nothing():
    assert [found.position for found in rank_by_one("text", np.array([1, 1, 0, 0.5, 1]), 1, 10)] == [0, 4, 3]
