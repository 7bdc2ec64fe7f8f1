"""Two documents, compared provision by provision."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.amendments.boundaries import with_numbers_of, with_repeated_numbers
from engine.amendments.changes import Change, list_changes
from engine.amendments.compared import Compared, is_later
from engine.amendments.pairing import pair_by_number, pair_provisions
from engine.amendments.provisions import Provision, provisions_of
from engine.amendments.relation import Relation, relation_of
from engine.amendments.summary import Summary, summarise
from engine.corpus.pinpoints import pinpoint, style_of
from engine.corpus.places import Place


@dataclass(frozen=True)
class ProvisionComparison:
    a: Compared
    """The version that is taken as the earlier one."""
    b: Compared
    relation: Relation
    """Only between versions is a provision said to be amended, inserted or repealed."""
    changes: list[Change]
    """One for each provision or pair of them, changed or not."""

    @classmethod
    def of(cls, earlier: Compared, later: Compared) -> "ProvisionComparison":
        a, b = earlier.document, later.document
        # A consolidated act is published without its recitals, which does not repeal them.
        number_recitals = all(any(block.part == "recitals" and block.number for block in d.blocks) for d in (a, b))
        old, new = (provisions_of(with_numbers_of(one, other), number_recitals) for one, other in ((a, b), (b, a)))
        old, new = with_repeated_numbers(old, new), with_repeated_numbers(new, old)
        relation = relation_of(a, b, old, new)
        if relation == "translations":
            pairs = pair_by_number(old, new)
        else:
            pairs = pair_provisions(old, new, relation == "versions")
        return cls(earlier, later, relation, list_changes(old, new, pairs, relation))

    @cached_property
    def summary(self) -> Summary:
        """`str` gives it as text."""
        return summarise(self.changes, self.relation, self._plural)

    @property
    def cautions(self) -> list[str]:
        """What the reader should know before relying on the result."""
        found = [*self.a.cautions, *self.b.cautions]
        if self.relation == "versions" and is_later(self.a.document, self.b.document):
            found.append(f"{self.a.document.file} seems to be the later version, but is taken as the earlier one.")
        return found

    def to_word(self, whole: bool = False) -> bytes:
        """A Word file with the summary, and the changed provisions or the `whole` text with tracked changes."""
        from engine.amendments import word_report  # Late, since python-docx is slow to import.

        if self.relation == "translations":
            return word_report.parallel_texts(self.a, self.b, self.summary, self.cautions, self.changes)
        return word_report.tracked_changes(self.a, self.b, self.summary, self.cautions, self.changes, whole)

    def to_dict(self) -> dict[str, Any]:
        """The summary and the provisions that changed, for JSON. Each has its text in pieces."""
        changed = [
            {
                "a": change.old and change.old.name,
                "b": change.new and change.new.name,
                "heading": change.provision.heading,
                "kinds": list(change.kinds),
                "redline": [{"text": piece.text, "change": piece.change or None} for piece in change.redline],
            }
            for change in self.changes
            if change.kinds
        ]
        summary = str(self.summary).splitlines()
        return {"relation": self.relation, "summary": summary, "cautions": self.cautions, "changes": changed}

    def _plural(self, provision: Provision) -> str:
        style = style_of(self.b.document.metadata, self.b.document.language)
        return pinpoint(Place(provision.part, f"{provision.number}–"), style).rpartition(" ")[0]
