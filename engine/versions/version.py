"""One version of a document, with what can tell whether another is the same document."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from engine.arrays import Array
from engine.corpus.records import Record, text_hash
from engine.versions.shingles import shingle_set

_NUMBERS = ("celex", "ecli", "number")
_ROW = re.compile(r".*#\d+")


@dataclass(frozen=True)
class Version:
    """The fields are those of a `Record`. The text is loaded only if it is needed."""

    id: str
    file: str
    length: int
    metadata: str
    stated: str
    load_text: Callable[[], str] = field(compare=False)

    @classmethod
    def of(cls, record: Record) -> "Version":
        return cls(record.id, record.file, record.length, record.metadata, record.stated, record.text.decode)

    @property
    def text_hash(self) -> str:
        return text_hash(self.id)

    @cached_property
    def columns(self) -> dict[str, str]:
        """A row's other cells. A document that is a whole file has none."""
        return json.loads(self.stated).get("metadata", {}) if names_row(self.file) else {}

    @cached_property
    def name(self) -> str:
        """Its file's name. A row's number changes with the rows above it, so a row goes by its cells if it has any."""
        return json.dumps(self._heading or self.columns, sort_keys=True) if self.columns else self.file

    @property
    def has_own_name(self) -> bool:
        """False for a row without title or case number, whose name may as well be that of another."""
        return not names_row(self.file) or bool(self._heading)

    def shingles(self) -> Array:
        return shingle_set(self.load_text())

    @property
    def numbers(self) -> dict[str, str]:
        """Its official numbers, by their kind."""
        return {name: value for name, value in json.loads(self.metadata).items() if name in _NUMBERS}

    @property
    def _heading(self) -> dict[str, str]:
        return {name: self.columns[name] for name in ("title", *_NUMBERS) if name in self.columns}


def names_row(file: str) -> bool:
    """Whether this is the name of a table's row, such as "cases.csv#8"."""
    return bool(_ROW.fullmatch(file))


def contradict(numbers: Mapping[str, str], others: Mapping[str, str]) -> bool:
    """Whether two documents' official numbers say that they are different cases or acts."""
    agreements = [numbers[kind] == others[kind] for kind in numbers.keys() & others.keys()]
    return bool(agreements) and not any(agreements)
