"""The library's trees as Python values.

They cross as JSON, which every build can write: one call, where walking takes several a node.
"""

import json
from collections.abc import Mapping
from typing import Any, Self

from ._convert import sized
from ._native import Borrowed, Handle, call, lent, written
from .enums import DataKind, JsonStyle


def reads_json() -> bool:
    """Whether this build of the library can."""
    return bool(call("wp_has_feature", "json"))


def value_of(node: "Tree | Borrowed") -> Any:
    """A node as dicts, lists, texts and numbers."""
    return json.loads(written("wp_data_write_json", node, JsonStyle.COMPACT))


class Tree(Handle):
    """A wp_data that we own."""

    _struct = "wp_data"

    @classmethod
    def made_by(cls, name: str, *values: object) -> Self:
        """The tree that a call makes."""
        return cls._adopt(call(name, *values))

    @classmethod
    def from_json(cls, content: str | bytes) -> Self:
        """The tree that some JSON describes."""
        return cls.made_by("wp_data_read_json", *sized("json", content))

    @classmethod
    def of(cls, value: Any) -> Self:
        """A tree of dicts, lists, texts and numbers, in every build."""
        if reads_json():
            return cls.from_json(json.dumps(value, ensure_ascii=False))
        tree = cls.made_by("wp_data_new", DataKind.OBJECT)
        tree._set("", value)
        return tree

    def _set(self, path: str, value: Any) -> None:
        if value is None or isinstance(value, str):
            call("wp_data_set_text", self, path, value)
        elif isinstance(value, bool):
            call("wp_data_set_flag", self, path, value)
        elif isinstance(value, Mapping):
            call("wp_data_set", self, path, self.made_by("wp_data_new", DataKind.OBJECT))
            for key, member in value.items():
                quoted = key.replace("\\", "\\\\").replace('"', '\\"')
                self._set(f'{path}["{quoted}"]', member)
        elif isinstance(value, list | tuple):
            call("wp_data_set", self, path, self.made_by("wp_data_new", DataKind.LIST))
            for index, member in enumerate(value):
                self._set(f"{path}[{index}]", member)
        else:
            call("wp_data_set_number", self, path, value)

    def at(self, path: str) -> Any:
        """The value at a path, or None."""
        node = lent("wp_data_get", self, path)
        return None if node is None else value_of(node)

    def to_json(self) -> str:
        """The tree as JSON for people."""
        return written("wp_data_write_json", self, JsonStyle.PRETTY)


def result(name: str, *values: object) -> Any:
    """The tree that a call makes, as Python values."""
    with Tree.made_by(name, *values) as tree:
        return value_of(tree)
