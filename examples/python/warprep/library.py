"""What the library in use is, and what it can do."""

from typing import Any

from ._native import call
from ._tree import result


def version() -> str:
    """The running library's version, such as "1.0.0"."""
    return str(call("wp_version").decode())


def has_feature(name: str) -> bool:
    """Whether this build has "json" (reading it, records included) or "rosters"."""
    return bool(call("wp_has_feature", name))


def limit(name: str) -> int:
    """A limit by its name in the manual, such as "units". Raises KeyError for an unknown one."""
    value: int = call("wp_limit", name)
    if value < 0:
        raise KeyError(name)
    return value


def catalogue() -> dict[str, Any]:
    """What a scenario can choose from: `presets`, `stages`, `victories`, and a host's `steps`."""
    return dict(result("wp_catalogue"))
