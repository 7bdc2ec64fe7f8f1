"""Runs BERTopic in its own environment: `run_bertopic.py MODEL [CLUSTERS ...]`, with a JSON list of texts as input.

It prints JSON. `seconds` is the time to embed the texts and fit the default model, without imports, the loading of the
model or the compiling of UMAP. `clusterings` has that fit, with its outliers put into the nearest topic, and then one
by k-means for each number of clusters.
"""

import json
import sys
import time

import numpy as np
from bertopic import BERTopic
from bertopic.dimensionality import BaseDimensionalityReduction
from sentence_transformers import SentenceTransformer
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer


def fitted(texts: list[str], embeddings: np.ndarray, **options: object) -> BERTopic:
    words = CountVectorizer(stop_words="english", token_pattern=r"[^\W\d_]{3,}")
    # With "english", BERTopic would strip every letter that is not ASCII from its labels.
    return BERTopic(language="multilingual", vectorizer_model=words, **options).fit(texts, embeddings)


def clustering(model: BERTopic, topics: list[int]) -> dict[str, object]:
    labels = {topic: [word for word, _ in words] for topic, words in model.get_topics().items()}
    return {"topics": list(map(int, topics)), "labels": labels}


def main(name: str, *counts: str) -> None:
    # A model that is stored in bfloat16 would run in it, which is five times as slow on many processors.
    texts, embedder = json.load(sys.stdin), SentenceTransformer(name).float()
    start = time.perf_counter()
    embeddings = embedder.encode(texts)
    embedding = time.perf_counter() - start
    fitted(texts[:5000], embeddings[:5000], embedding_model=embedder)
    start = time.perf_counter()
    model = fitted(texts, embeddings, embedding_model=embedder)
    seconds = embedding + time.perf_counter() - start

    topics = model.topics_
    if -1 in topics and len(set(topics)) > 1:
        topics = model.reduce_outliers(texts, topics, strategy="embeddings", embeddings=embeddings)
    clusterings = [clustering(model, topics)]
    for count in map(int, counts):
        stages = {"umap_model": BaseDimensionalityReduction(), "hdbscan_model": KMeans(count, random_state=0)}
        fixed = fitted(texts, model.umap_model.embedding_, embedding_model=embedder, **stages)
        clusterings.append(clustering(fixed, fixed.topics_))
    print(json.dumps({"seconds": seconds, "clusterings": clusterings}))


if __name__ == "__main__":
    main(*sys.argv[1:])
