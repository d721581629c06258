"""Events: all that happens in a battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .data import Data, needed_keys
from .enums import Stage

_BY_TYPE: dict[str, Any] = {}


@dataclass(frozen=True, kw_only=True)
class Event(Data):
    """Something that happened. Each `type` has fields of its own, such as `event["dice"]`.

    They are also attributes of its class in warprep.event_types. A type from a later release gives
    this class itself.
    """

    type: str
    stage: Stage | None
    side: int | None
    text: str

    def __init_subclass__(cls, of_type: str | None = None) -> None:
        if of_type is not None:
            _BY_TYPE[of_type] = cls

    @classmethod
    def _kind_for(cls, raw: Mapping[str, Any]) -> Any:
        own = _BY_TYPE.get(raw.get("type", ""))
        return own if own and issubclass(own, cls) and raw.keys() >= needed_keys(own) else cls

    def __str__(self) -> str:
        return self.text
