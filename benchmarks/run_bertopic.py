"""Prints the seconds that BERTopic takes for the JSON list of texts on standard input, with the model that is named.

Its imports and the loading of the model are not counted.
"""

import json
import sys
import time

from bertopic import BERTopic
from sentence_transformers import SentenceTransformer

if __name__ == "__main__":
    # A model that is stored in bfloat16 would run in it, which is five times as slow on many processors.
    texts, model = json.load(sys.stdin), SentenceTransformer(sys.argv[1]).float()
    start = time.perf_counter()
    BERTopic(embedding_model=model, nr_topics=30).fit_transform(texts)
    print(time.perf_counter() - start)
