"""How many contracts with a kind of clause are found by marking passages, starting from one model clause.

The first passage of the list is marked as `points.csv` has it, and the list learns, `MARKS` times over. No language
model is used. The clauses below are model-written, and are of the ten kinds that most contracts have,
and of ten rarer kinds as a check.
"""

import tempfile
from pathlib import Path
from statistics import mean

import numpy as np

import engine
from benchmarks.score_points import Points
from engine.exports.files import as_json
from engine.retrieval.more_like import learn

MARKS = 60
CLAUSES = {
    "Governing Law": "This Agreement is governed by and shall be construed in accordance with the laws of the State of "
    "New York, without regard to its rules on conflicts of law.",
    "Expiration Date": "The term of this Agreement commences on the Effective Date and continues for a period of three "
    "years, when it expires, unless it is terminated earlier.",
    "Anti-Assignment": "Neither party may assign or transfer this Agreement, or any of its rights or obligations, "
    "without the prior written consent of the other party.",
    "Cap On Liability": "In no event shall either party be liable for indirect, special or consequential damages, and "
    "its total liability shall not exceed the amounts paid under this Agreement.",
    "License Grant": "The Licensor hereby grants to the Licensee a non-exclusive, royalty-free license to use, "
    "reproduce and distribute the licensed materials in the Territory during the Term.",
    "Audit Rights": "Upon reasonable notice, the Company may audit and inspect the books and records of the other "
    "party during normal business hours, to verify its compliance with this Agreement.",
    "Renewal Term": "After the initial term, this Agreement renews automatically for successive periods of one year, "
    "unless either party gives notice of non-renewal.",
    "Termination For Convenience": "Either party may terminate this Agreement at any time, for any reason or without "
    "cause, by giving thirty days' prior written notice to the other party.",
    "Insurance": "The Supplier shall maintain, at its own expense, general liability insurance with coverage of at "
    "least one million dollars per occurrence, and shall name the Company as an additional insured.",
    "Minimum Commitment": "The Distributor shall purchase at least the minimum quantity of Products in each contract "
    "year. If it fails to meet the minimum, it shall pay for the shortfall.",
}
OTHER_CLAUSES = {
    "Revenue/Profit Sharing": "The Licensee shall pay the Licensor a royalty of ten percent of the net revenues that "
    "it receives from sales of the Products.",
    "Post-Termination Services": "Upon termination or expiration of this Agreement, the Supplier shall continue to "
    "provide the services for a transition period of six months, and may sell off its remaining inventory.",
    "Exclusivity": "The Company appoints the Distributor as its sole and exclusive distributor of the Products in the "
    "Territory, and shall not sell them there through any third party.",
    "Change Of Control": "If a party undergoes a change of control, by merger or by a sale of substantially all of "
    "its assets or voting stock, it shall notify the other party, which may terminate this Agreement.",
    "Ip Ownership Assignment": "The Contractor hereby assigns to the Company all right, title and interest in all "
    "inventions, work product and intellectual property made under this Agreement.",
    "Covenant Not To Sue": "The Licensee shall not contest or challenge the validity of the Licensor's trademarks or "
    "its ownership of them, nor assist any third party in doing so.",
    "Notice Period To Terminate Renewal": "Either party may prevent the renewal by giving written notice of its "
    "intention not to renew at least ninety days before the end of the then current term.",
    "Non-Compete": "During the term and for two years thereafter, the Distributor shall not, directly or indirectly, "
    "engage in any business or sell any product that competes with the Company.",
    "Non-Transferable License": "The Licensor grants the Licensee a personal, non-transferable license, without the "
    "right to sublicense, to use the software.",
    "Uncapped Liability": "The limitations of liability do not apply to indemnification obligations, breach of "
    "confidentiality, gross negligence or willful misconduct.",
}


def measure(data: Path) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        run = engine.build(data / "contracts" / "docs", Path(scratch, "contracts"), map="points")
        results = score(run, data / "contracts" / "points.csv")
        run.workspace.close()
    return results


def score(run: engine.Run, table: Path) -> dict[str, dict[str, float]]:
    """Shares of the contracts that have each clause. A contract is found only by the passage that has the clause."""
    members = Points(as_json(run), table).members
    results = {}
    for title, clauses in (("mean", CLAUSES), ("mean of the rarer", OTHER_CLAUSES)):
        reviews = [_review(run, clause, members[kind]) for kind, clause in clauses.items()]
        results |= dict(zip(clauses, reviews, strict=True))
        results[title] = {name: mean(review[name] for review in reviews) for name in reviews[0]}
    return results


def _review(run: engine.Run, clause: str, members: list[tuple[str, int | None]]) -> dict[str, float]:
    file_of = {row: file for file, row in members}
    marked: dict[bool, list[int]] = {True: [], False: []}

    def listed() -> list[int]:
        return learn(run, np.array(marked[True], int), np.array(marked[False], int), clause).nearest.rows.tolist()

    for _ in range(MARKS):
        for row in listed()[:1]:
            marked[row in file_of].append(row)
    contracts = len({file for file, _ in members})

    def share(rows: list[int]) -> float:
        return len({file_of[row] for row in rows if row in file_of}) / contracts

    return {
        "contracts": contracts,
        "marked": share(marked[True]),
        "most that could be marked": min(MARKS / contracts, 1),
        f"marked or among the next {MARKS}": share(marked[True] + listed()[:MARKS]),
    }
