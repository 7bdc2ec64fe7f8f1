"""How long a question takes to paint, in Chromium at 1280×720.

    python -m benchmarks.question_time WORKSPACE

It works on a copy of the workspace. To spare an hour of embedding, the stored vectors are synthetic, except those of
the passages that a search by words finds for each question. All else is real, including the marking of the answers.
"""

import json
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np

import engine
from benchmarks.browsing import NOTE_FIRST_MAP, leave_points_unmade, time_to_paint
from engine.models.encoder import Encoder
from engine.pipeline.meaning import encoder_of, turn_on
from engine.pipeline.passage_vectors import PASSAGE_SIZE
from engine.workspace import embeddings
from tests.browser.driving import chromium, served, strict_page

QUESTIONS = {
    "may a state tax goods from abroad more than its own": "internal taxation imported products",
    "my flight was cancelled and I want compensation": "cancellation flight compensation",
    "can I be dismissed because I am pregnant": "dismissal pregnancy",
    "can I deduct input VAT without an invoice": "deduct invoice VAT",
    "who is fined when a cartel fixes prices": "cartel fixing prices",
    "can I register a colour as a trade mark": "colour trade mark registration",
    "may my family join me in another member state": "family reunification",
    "must unlawful state aid be paid back": "recovery unlawful aid",
    "do I keep my paid holiday when I am ill": "annual leave sick",
    "a bank put an unfair term into my loan": "unfair term loan",
}
"""Each with words that find its answers. The first only loads the model and the vectors."""
REAL_SEGMENTS = 20


def measure(workspace: Path) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(engine.Workspace(shutil.copytree(workspace, Path(scratch, "copy")))) as opened,
    ):
        turn_on(opened)
        encoder = encoder_of(opened)
        assert encoder
        vectors = store_vectors(opened.run(), encoder)
        first, *times = _paint_times(opened)
        return {
            "passages": len(opened.run().space.segments),
            "vectors": vectors,
            "first question, ms": first,
            "later questions, median ms": median(times),
        }


def store_vectors(run: engine.Run, encoder: Encoder) -> int:
    segments, random, count = run.space.segments, np.random.default_rng(0), 0
    real = np.concatenate([engine.search(run, words).rows[:REAL_SEGMENTS] for words in QUESTIONS.values()])
    with run.workspace.database.transaction():
        for position, entry in enumerate(run.entries):
            starts = np.arange(0, entry.length, PASSAGE_SIZE)
            ranges = np.column_stack([starts, np.minimum(starts + PASSAGE_SIZE, entry.length)])
            vectors = random.integers(-127, 128, (len(ranges), encoder.dimensions), np.int8)
            if len(own := real[segments.documents[real] == position]):
                text = run.workspace.documents.text(entry.id)
                chosen = np.isin(run.rows_at(entry.key + ranges.sum(axis=1) // 2), own)
                vectors[chosen] = embeddings.quantised(encoder.encode([text[a:b] for a, b in ranges[chosen]]))
            embeddings.store(run.workspace.database, entry.key, encoder.name, embeddings.Embedded(ranges, vectors))
            count += len(ranges)
    return count


def _paint_times(workspace: engine.Workspace) -> list[float]:
    times = []
    with chromium() as browser, served(workspace) as server, strict_page(browser) as page:
        leave_points_unmade(server)
        page.add_init_script(NOTE_FIRST_MAP)
        page.goto(server.url + "?by=meaning")
        page.wait_for_selector(".explore-unit .title")
        for question in QUESTIONS:
            page.fill(".header-search input", question)
            times.append(time_to_paint(page, ".header-search input"))
            assert page.locator(".rows mark").count(), question
    return times


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
