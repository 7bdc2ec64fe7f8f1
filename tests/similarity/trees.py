"""Small trees in bracket notation, random trees, and a distance too plain to be wrong."""

import re
from functools import cache

from hypothesis import strategies as st

from engine.similarity import wordnet
from engine.similarity.tree import Tree

LABELS = ["act", "article", "section", "paragraph", "appendix", "car", "auto", "qzx", "zzq"]


def tree(notation):
    """From "act(article(title, paragraph))"."""
    built, depth = Tree(), 0
    for token in re.findall(r"\w+|[()]", notation):
        if token in "()":
            depth += 1 if token == "(" else -1
        else:
            built.add(token, depth)
    return built


def notation(built, node=0):
    below = ", ".join(notation(built, child) for child in built.children[node])
    return built.labels[node] + (f"({below})" if below else "")


@st.composite
def trees(draw, most=14):
    built = Tree()
    labels = LABELS[: draw(st.integers(1, len(LABELS)))]
    for node in range(draw(st.integers(1, most))):
        depth = draw(st.integers(1, built.depths[-1] + 1)) if node else 0
        start = len(built.text)
        built.text += draw(st.sampled_from(["", "data ", "court fees ", "court data "]))
        built.add(draw(st.sampled_from(labels)), depth, start=start, end=len(built.text))
    for node in reversed(range(len(built))):
        built.ends[node] = max(built.ends[below] for below in [node, *built.children[node]])
    return built


@cache
def lin(x, y):
    senses = wordnet.first_sense(x), wordnet.first_sense(y)
    if x == y or senses[0] == senses[1] != wordnet.UNKNOWN:
        return 1.0
    return wordnet.lin_table(senses[:1], senses[1:])[0, 0] if all(map(wordnet.has_count, senses)) else 0.0


def renaming(x, y, depth, semantic):
    return (1 - lin(x, y)) / (1 + depth) if semantic else float(x != y)


def removing(built, node, semantic):
    parent = next(above for above, below in enumerate(built.children) if node in below)
    return renaming(built.labels[node], built.labels[parent], built.depths[node], True) if semantic else 1.0


def oracle(a, b, semantic):
    """Selkow's recursion."""

    def whole(built, node):
        return removing(built, node, semantic) + sum(whole(built, child) for child in built.children[node])

    def nodes(x, y):
        return renaming(a.labels[x], b.labels[y], a.depths[x], semantic) + lists((*a.children[x],), (*b.children[y],))

    @cache
    def lists(xs, ys):
        options = [whole(a, xs[0]) + lists(xs[1:], ys)] if xs else []
        options += [whole(b, ys[0]) + lists(xs, ys[1:])] if ys else []
        options += [nodes(xs[0], ys[0]) + lists(xs[1:], ys[1:])] if xs and ys else []
        return min(options, default=0.0)

    return nodes(0, 0)
