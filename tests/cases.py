"""Made-up cases whose texts are as alike or as different as a test of versions needs, and a workspace that has them."""

import csv
import io
import random

import engine
from engine.annotations import remarks
from engine.browsing.passages import collected
from engine.collection import inventory
from engine.evaluation import answers, invitations, items, studies
from engine.study.blinding import set_order
from engine.study.design import Design
from tests import small

SUBJECTS = {
    "tax": "taxable invoice deduction revenue refund credit supply turnover exemption ledger audit levy",
    "waste": "landfill leachate groundwater pollution hazardous incinerator recycling valley permit fumes sludge dump",
    "pay": "employer wages maternity dismissal worker pension overtime holiday shift union apprentice bonus",
}


def party(number):
    """A name that only the case with this number has."""
    return "Zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{number:03}") + "ovia"


def sentence(subject, seed):
    words = random.Random(seed).choices(SUBJECTS[subject].split(), k=8)
    return "The {} of the {} {} is a {} under the {} {}, and the {} has no {}.".format(*words)


def case(number, sentences=12):
    """About twenty words a sentence. The subject changes with the number."""
    subject = list(SUBJECTS)[number % len(SUBJECTS)]
    return "\n\n".join(f"{party(number)} says: {sentence(subject, f'{number} {n}')}" for n in range(sentences))


def template(number):
    """Texts that differ only in a name, as the decisions of one office do."""
    return case(999, 20) + f"\n\nThe applicant is {party(number)}, who lives in {party(number + 500)}."


def table(rows, columns=("text",)):
    out = io.StringIO()
    csv.writer(out).writerows([columns, *([row] if isinstance(row, str) else row for row in rows)])
    return out.getvalue()


class Collection:
    """A folder of files with its workspace."""

    def __init__(self, home, texts, **settings):
        self.source = small.write(home / "documents", texts)
        self.workspace = small.build(self.source, home / "w", **settings).workspace
        self.notices = []

    @property
    def run(self):
        return self.workspace.run()

    @property
    def files(self):
        return small.files_of(self.run)

    @property
    def said(self):
        return " ".join(notice.text for notice in self.notices)

    def write(self, texts):
        small.write(self.source, texts)

    def move(self, old, new):
        (self.source / new).parent.mkdir(parents=True, exist_ok=True)
        (self.source / old).rename(self.source / new)

    def delete(self, *names):
        for name in names:
            (self.source / name).unlink()

    def build(self, *more_sources, **options):
        self.notices = []
        return small.build([self.source, *more_sources], self.workspace, notify=self.notices.append, **options)

    def entry(self, name):
        return engine.describe(self.run, name).document

    def note(self, name, words=None):
        """Writes a note, on these words if any are given, whose text is the document's name."""
        entry = self.entry(name)
        start = words and self.workspace.documents.text(entry.id).index(words)
        span = {"start": start, "end": start + len(words)} if words else {}
        return remarks.note_document(self.workspace, entry.id, name, **span)

    def notes(self, run=None):
        """The file that each note lies on, by the note's text. A waiting note has None."""
        entry = self.workspace.documents.entry
        return {n.text: None if n.is_waiting else entry(n.document).file for n in remarks.notes(run or self.run)}

    def noted_words(self):
        return [collected(self.run, note).text for note in remarks.notes(self.run)]

    def listed(self, name):
        return [row.file for row in inventory.lists(self.workspace)[name]]

    def purge(self, name):
        return engine.remove(self.workspace, name, purge=True)

    def holds(self, number):
        """Whether any byte of the workspace names the party of this case."""
        self.workspace.close()
        return bool(small.traces(self.workspace.path, [party(number).lower()]))


def judged_study(workspace):
    """An ended study of two items, with scripted ratings. Both have a good set, but only the first has consensus."""
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=2))
    for name, second_set in (("Ana", 1), ("Ben", 5)):
        guest = invitations.holder(workspace, invitations.invite(workspace, name, study.id))
        for item, ratings in zip(study.items, ((5, 1), (5, second_set)), strict=True):
            for position, method in enumerate(set_order(item, guest.secret)):
                change = {"field": "rating", "value": ratings[method], "set": position}
                answers.answer(workspace, guest, 1, item.number, change)
    return studies.close_round(study, finish=True)
