"""An item as one evaluator sees it, with its sets shuffled and their methods hidden.

Only this module maps methods to positions on screen and back. `BlindItem.show` makes what goes to the browser, and
`BlindItem.change` takes what comes from it. Both know sets only by position.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.errors import LexmapError
from engine.limits import STUDY_TEXT_CHARACTERS
from engine.study.answers import NEITHER, Answer, Mark, Response
from engine.study.consensus import spreads, standing
from engine.study.design import Design, Excerpt, Item
from engine.study.sampling import shuffled

REMOVED = "[removed]"
"""What stands for words that left the collection with a purged document."""


def plain(label: str) -> str:
    """Puts a label in lower case, except for acronyms, because capitals would give away an ontology's concepts."""
    words = (word if sum(map(str.isupper, word)) > 1 and len(word) <= 6 else word.lower() for word in label.split())
    return " ".join(words) or REMOVED


def set_order(item: Item, secret: str) -> list[int]:
    """The method at each position, the same in every round. The evaluator's secret never leaves the server."""
    return shuffled(range(len(item.sets)), secret, item.number)


@dataclass
class BlindItem:
    design: Design
    item: Item
    round: int
    evaluator: int
    secret: str
    earlier: Sequence[Response]
    """The whole panel's answers on this item in closed rounds."""
    saved: Answer | None = None

    @cached_property
    def order(self) -> list[int]:
        return set_order(self.item, self.secret)

    @cached_property
    def own_earlier(self) -> Answer | None:
        response = standing(self.earlier, self.round - 1).get(self.evaluator)
        return response.answer if response else None

    @cached_property
    def answer(self) -> Answer:
        """This round's answer so far. A later round starts without ratings, but keeps what was struck out."""
        marks = self.own_earlier.marks if self.own_earlier else [Mark() for _ in self.item.sets]
        return self.saved or Answer([Mark(struck=list(mark.struck)) for mark in marks])

    @cached_property
    def probed(self) -> int:
        """The method whose set gets the intruder. Each evaluator gets one set, since a second would give it away."""
        return (self.item.turn + self.evaluator) % len(self.item.sets)

    @property
    def step(self) -> str:
        """What the evaluator does next: "describe" the passages, "spot" the intruder, or "rate" the sets."""
        if self.round == 1 and self.design.descriptors and not self.answer.described:
            return "describe"
        if self.round == 1 and self.item.sets[self.probed].intruder and self.answer.marks[self.probed].suspect is None:
            return "spot"
        return "rate"

    @cached_property
    def _readings(self) -> list[list[int]]:
        """The methods in the order shown, grouped by passages: in one group if all share theirs, else each alone."""
        shared = len({label_set.excerpts for label_set in self.item.sets}) == 1
        return [self.order] if shared else [[method] for method in self.order]

    @cached_property
    def _lineup(self) -> list[int]:
        """The order in which the probed set's labels and the intruder are shown."""
        return shuffled(range(len(self.item.sets[self.probed].labels) + 1), self.secret, self.item.number, "lineup")

    def show(self, read: Callable[[Excerpt], Any]) -> dict[str, Any]:
        """What the browser needs for the current step. It holds no label before the step that shows it."""
        answer, sets, step = self.answer, self.item.sets, self.step
        readings = [[self.probed]] if step == "spot" else self._readings
        shown: dict[str, Any] = {
            "step": step,
            "language": self.item.language,
            "readings": [[read(excerpt) for excerpt in sets[group[0]].excerpts] for group in readings],
            "cannot_judge": answer.cannot_judge,
            "reason": answer.reason,
        }
        if step == "describe":
            return shown | {"descriptors": [answer.marks[group[0]].descriptors for group in readings]}
        if step == "spot":
            labels = (*sets[self.probed].labels, sets[self.probed].intruder)
            return shown | {"lineup": [plain(labels[index]) for index in self._lineup]}
        marks = [
            {"labels": list(map(plain, sets[method].labels)), **_own(answer.marks[method])} for method in self.order
        ]
        feedback = self._feedback() if self.round > 1 else None
        return shown | {"sets": marks, "best": self._position(answer.best), "feedback": feedback}

    def choices(self) -> dict[str, Any]:
        """The ratings, strikes and pick as they stand, in the order shown. Another device may have changed them."""
        marks = [self.answer.marks[method] for method in self.order]
        return {
            "sets": [{"rating": mark.rating, "struck": mark.struck} for mark in marks],
            "best": self._position(self.answer.best),
        }

    def _position(self, best: int | None) -> int | None:
        return best if best is None or best == NEITHER else self.order.index(best)

    def _feedback(self) -> dict[str, Any]:
        answers = [response.answer for response in standing(self.earlier, self.round - 1).values()]
        others = [response.answer for response in self.earlier if response.evaluator != self.evaluator]
        found, own = spreads(answers, self.design), self.own_earlier

        def about(method: int) -> dict[str, Any]:
            return {
                "spread": vars(found[method]) if found else None,
                # Sorted, so that their order does not say who wrote them.
                "comments": sorted({answer.marks[method].comment.strip() for answer in others} - {""}),
                "preferred": sum(answer.best == method for answer in answers),
                "own": _own(own.marks[method]) if own else None,
            }

        return {
            "sets": [about(method) for method in self.order],
            "neither": sum(answer.best == NEITHER for answer in answers),
            "reasons": sorted({answer.reason.strip() for answer in others if answer.cannot_judge} - {""}),
            "own": {"best": self._position(own.best)} if own else None,
        }

    def change(self, change: Mapping[str, Any]) -> None:
        """Applies one change, `{"field": ..., "value": ..., "set": position}`. Sending it twice does no harm."""
        name, value, answer = change.get("field"), change.get("value"), self.answer
        if name == "cannot_judge":
            answer.cannot_judge = value is True
        elif name == "reason":
            answer.reason = _text(value)
        elif name in ("descriptors", "described"):
            self._describe(name, value, change.get("set"))
        elif name == "suspect":
            self._accuse(value)
        elif self.step != "rate":
            raise LexmapError("This item has an earlier step. Reload the page and do that first.")
        elif name == "best":
            position = _whole(value, NEITHER, len(self.order) - 1)
            self._start_from_earlier()
            answer.best = NEITHER if position == NEITHER else self.order[position]
        elif name == "keep" and self.own_earlier:
            for mark, kept in zip(answer.marks, deepcopy(self.own_earlier.marks), strict=True):
                mark.rating, mark.struck = kept.rating, kept.struck
            answer.best, answer.cannot_judge = self.own_earlier.best, False
        else:
            self._mark(name, value, self.order[_whole(change.get("set"), 0, len(self.order) - 1)])

    def _start_from_earlier(self) -> None:
        """At the first change in a later round, takes on the earlier answer, so that what is left alone stays."""
        if self.own_earlier and all(mark.rating is None for mark in self.answer.marks):
            for mark, kept in zip(self.answer.marks, self.own_earlier.marks, strict=True):
                mark.rating = kept.rating
            self.answer.best = self.own_earlier.best

    def _mark(self, name: Any, value: Any, method: int) -> None:
        mark = self.answer.marks[method]
        if name != "comment":
            self._start_from_earlier()
        if name == "rating":
            mark.rating = _whole(value, 1, self.design.scale)
        elif name == "comment":
            mark.comment = _text(value)
        elif name in ("strike", "restore"):
            label = {_whole(value, 0, len(self.item.sets[method].labels) - 1)}
            mark.struck = sorted({*mark.struck} | label if name == "strike" else {*mark.struck} - label)
        else:
            raise LexmapError(_GARBLED)

    def _describe(self, name: str, value: Any, position: Any) -> None:
        if name == "described":
            self.answer.described |= self.step == "describe"
            return
        if self.step != "describe":
            raise LexmapError("Your descriptors are handed in and cannot change now. Reload the page to go on.")
        for method in self._readings[_whole(position, 0, len(self._readings) - 1)]:
            self.answer.marks[method].descriptors = _text(value)

    def _accuse(self, value: Any) -> None:
        position, mark = _whole(value, NEITHER, len(self._lineup) - 1), self.answer.marks[self.probed]
        if self.step == "spot":
            mark.suspect = NEITHER if position == NEITHER else self._lineup[position]
        elif mark.suspect != (NEITHER if position == NEITHER else self._lineup[position]):
            raise LexmapError("The intruder can be named only once, at its own step. Reload the page to go on.")


_GARBLED = "That answer does not fit this item. Reload the page and try again."


def _own(mark: Mark) -> dict[str, Any]:
    return {"rating": mark.rating, "struck": mark.struck, "comment": mark.comment}


def _whole(value: Any, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise LexmapError(_GARBLED)
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise LexmapError(_GARBLED)
    if len(value) > STUDY_TEXT_CHARACTERS:
        raise LexmapError(f"That text has over {STUDY_TEXT_CHARACTERS:,} characters. Shorten it.")
    return value.encode(errors="replace").decode()
