"""The computer's players, thinking about one prompt."""

from dataclasses import dataclass

from ._native import Handle
from ._tree import result
from .answers import Answer


@dataclass(frozen=True, kw_only=True)
class Advice:
    """The best answer so far. It is final when no playouts are left."""

    answer: Answer
    why: str
    spent: int
    left: int


class Adviser(Handle):
    """What Battle.adviser() gives."""

    _struct = "wp_adviser"

    def think(self, playouts: int = 2**31 - 1) -> Advice:
        """Runs up to so many more playouts, by default all that are left."""
        told = result("wp_adviser_think", self, playouts)
        answer = Answer.from_dict(told["answer"])
        return Advice(answer=answer, why=told["why"], spent=told["spent"], left=told["left"])
