"""Derive the table of nouns behind Lin's similarity from WordNet 3.0 and its SemCor counts.

python -m nltk.downloader -d FOLDER wordnet wordnet_ic
python scripts/derive_wordnet.py FOLDER
"""

import math
import sys
from pathlib import Path

import nltk
import numpy as np
from nltk.corpus import wordnet, wordnet_ic

DATA = Path(__file__).parents[1] / "engine" / "similarity" / "data"


def derive() -> dict[str, np.ndarray]:
    """The arrays that `engine.similarity.wordnet` reads."""
    counts = wordnet_ic.ic("ic-semcor.dat")["n"]
    with wordnet.open("noun.exc") as lines:
        irregular = {line.split()[0] for line in lines}
    senses = {word: wordnet.synsets(word, "n") for word in sorted({*wordnet.all_lemma_names("n"), *irregular})}
    first = {word: found[0] for word, found in senses.items() if found}

    # Senses that SemCor never met come last: they need a number, but no information content and no ancestors.
    counted = sorted(sense for sense in wordnet.all_synsets("n") if counts[sense.offset()])
    uncounted = sorted(set(first.values()) - set(counted))
    number = {sense: index for index, sense in enumerate(counted + uncounted)}
    ancestors = [
        sorted({number[above] for path in sense.hypernym_paths() for above in path if counts[above.offset()]})
        for sense in counted
    ]
    return {
        "words": np.frombuffer("\n".join(first).encode(), np.uint8),
        "senses": np.array([number[sense] for sense in first.values()], np.int32),
        "information": np.array([-math.log(counts[sense.offset()] / counts[0]) for sense in counted]),
        "ancestors": np.concatenate(ancestors).astype(np.int32),
        "bounds": np.cumsum([0, *map(len, ancestors)]).astype(np.int32),
    }


if __name__ == "__main__":
    nltk.data.path.insert(0, sys.argv[1])
    np.savez_compressed(DATA / "wordnet.npz", **derive())
    (DATA / "WORDNET-LICENSE").write_text(wordnet.license(), encoding="utf-8")
