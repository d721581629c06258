"""Answers: plain values, which a prompt makes and a battle takes."""

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ._convert import integers
from ._native import Handle, call
from ._tree import Tree, result
from .data import Data


class Sheet(Handle):
    """A wp_answer, which lives for one call."""

    _struct = "wp_answer"

    def __init__(self) -> None:
        self._own(call("wp_answer_new"))

    def answer(self) -> "Answer":
        """What it holds."""
        fields = result("wp_answer_data", self)
        address = {"side": fields.get("side"), "prompt": fields.get("prompt")}
        match fields:
            case {"choice": choice}:
                return Pick(choice, **address)
            case {"item": item, "withhold": True}:
                return Withhold(item, **address)
            case {"item": item, "x": x, "y": y, "facing": facing}:
                return Place(item, x, y, facing, **address)
            case {"pass": True}:
                return Pass(**address)
            case {"dice": faces}:
                return Throw(tuple(faces), **address)
            case {"text": text}:
                return Say(text, **address)
        return Assign(fields.get("values", {}), **address)


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Names its side and its prompt's id, so that a stale or repeated one is refused."""

    side: int | None = None
    prompt: int | None = None

    @staticmethod
    def from_json(content: str | bytes) -> "Answer":
        """Checks and reads an answer that came over the wire."""
        with Tree.from_json(content) as tree, Sheet() as sheet:
            call("wp_answer_from_data", sheet, tree)
            return sheet.answer()

    @staticmethod
    def from_dict(fields: Mapping[str, Any]) -> "Answer":
        """As from_json(), for JSON that is already parsed."""
        return Answer.from_json(json.dumps(dict(fields)))

    def to_dict(self) -> dict[str, Any]:
        """Its form for the wire."""
        with self._sheet() as sheet:
            return dict(result("wp_answer_data", sheet))

    def to_json(self) -> str:
        """Its form for the wire, as JSON."""
        return json.dumps(self.to_dict(), ensure_ascii=False)

    def _sheet(self) -> Sheet:
        sheet = Sheet()
        if self.side is not None and self.prompt is not None:
            call("wp_answer_address", sheet, self.side, self.prompt)
        self._fill(sheet)
        return sheet

    def _fill(self, sheet: Sheet) -> None:
        """Says nothing, which leaves every item of an assignment at its default."""


@dataclass(frozen=True)
class Pick(Answer):
    """A choice, or the item that goes next where there are no positions."""

    choice: str

    def _fill(self, sheet: Sheet) -> None:
        call("wp_answer_pick", sheet, self.choice)


@dataclass(frozen=True)
class Assign(Answer):
    """A choice for each item, by their ids. Items that have a default may be left out."""

    values: Mapping[str, str] = dataclasses.field(hash=False)

    def _fill(self, sheet: Sheet) -> None:
        for item, choice in self.values.items():
            call("wp_answer_assign", sheet, item, choice)


@dataclass(frozen=True)
class Place(Answer):
    """An item's centre and facing. With no side or prompt, it serves as a standing order."""

    item: str
    x: float
    y: float
    facing: int = 0

    def _fill(self, sheet: Sheet) -> None:
        call("wp_answer_place", sheet, self.item, self.x, self.y, self.facing)


@dataclass(frozen=True)
class Withhold(Answer):
    """Discards a piece, or holds a unit off the table. That is legal only if there is no room."""

    item: str

    def _fill(self, sheet: Sheet) -> None:
        call("wp_answer_withhold", sheet, self.item)


@dataclass(frozen=True)
class Pass(Answer):
    """Moves nothing more, where the prompt has `may_pass`."""

    def _fill(self, sheet: Sheet) -> None:
        call("wp_answer_pass", sheet)


@dataclass(frozen=True)
class Throw(Answer):
    """What a handful of real dice shows."""

    dice: tuple[int, ...]

    def _fill(self, sheet: Sheet) -> None:
        faces = integers("dice", self.dice)
        call("wp_answer_dice", sheet, faces, len(faces))


@dataclass(frozen=True)
class Say(Answer):
    """A text, such as a phrase for fair dice."""

    text: str

    def _fill(self, sheet: Sheet) -> None:
        call("wp_answer_text", sheet, self.text)


@dataclass(frozen=True, kw_only=True)
class Verdict(Data):
    """Whether an answer is legal. The rest is None unless it says why not."""

    legal: bool
    code: str | None
    message: str | None
    item: str | None
    obstacle: str | None
    measure: float | None
    limit: float | None
