"""Whatever is done to an act, the summary names exactly that."""

import random
import re

import pytest

from engine.amendments.comparison import ProvisionComparison
from tests.amendments.acts import article, saved, sentence

ARTICLES = 30


def amend(seed, headed):
    """Returns an act, a later version, and the numbers that each line of the summary should have."""
    chance = random.Random(seed)

    def new_article(number):
        made = article(number, chance.random())
        return made if headed else made._replace(heading="")

    old = [new_article(number) for number in range(1, ARTICLES + 1)]
    waiting = chance.sample([one.number for one in old], ARTICLES)
    repealed, renumbered, moved = ({waiting.pop() for _ in range(chance.randint(0, most))} for most in (4, 4, 1))
    kept = [one.number for one in old if one.number not in repealed]
    amended, followed = (set(chance.sample(kept, chance.randint(0, most))) for most in (12, 4))

    new = []
    for one in old:
        text = one.text
        if one.number in amended:
            edits = [text.replace("shall", "may", 1), f"{text}\n{sentence(chance)}", text.partition("\n")[0]]
            text = chance.choice(edits)
        if one.number in kept:
            new.append(one._replace(number=one.number + "a" * (one.number in renumbered), text=text))
        if one.number in followed:
            new.append(new_article(f"{one.number}b"))
    for number in moved:
        # To move past one neighbour is the same as for that neighbour to move, so it goes further.
        at = [one.number for one in new].index(number)
        one = new.pop(at)
        new.insert(chance.choice([to for to in range(len(new)) if abs(to - at) > 7]), one)

    lines = {
        "Amended": {number + "a" * (number in renumbered) for number in amended},
        "Inserted": {f"{number}b" for number in followed},
        "Repealed": repealed,
        "Renumbered": {(number, f"{number}a") for number in renumbered},
        "Moved": moved,
    }
    return old, new, {title: numbers for title, numbers in lines.items() if numbers}


def numbers_in(words, articles):
    """Reads "Art. 2" or "Arts 5–7" as a lawyer with this version at hand would."""
    order = [one.number for one in articles]
    ends = re.findall(r"\d+[ab]?", words)
    return order[order.index(ends[0]) : order.index(ends[-1]) + 1]


def read_summary(summary, old, new):
    found = {}
    for line in str(summary).splitlines()[1:]:
        title, listing = line.split(": ")
        for words in listing.split(", "):
            before, arrow, after = words.partition(" → ")
            if arrow:
                numbers = zip(numbers_in(before, old), numbers_in(after, new), strict=True)
            else:
                numbers = numbers_in(words.partition(" (")[0], old if title == "Repealed" else new)
            found.setdefault(title, set()).update(numbers)
    return found


@pytest.mark.parametrize("formats", [("akn.xml", "akn.xml"), ("formex.xml", "html"), ("akn.xml", "txt")])
@pytest.mark.parametrize("headed", [True, False])
def test_the_summary_names_exactly_what_was_done(formats, headed):
    for seed in range(25):
        old, new, done = amend(seed, headed)
        summary = ProvisionComparison.of(saved(old, formats[0]), saved(new, formats[1])).summary
        assert read_summary(summary, old, new) == done, seed
