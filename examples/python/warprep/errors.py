"""An exception for each status of the library."""

from ._header import ErrorStruct
from .enums import Status


class Problem(Exception):
    """A cause and its place. Branch on `code`: the wording of `message` may change."""

    def __init__(
        self, message: str, code: str = "", path: str = "", line: int = 0, column: int = 0
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.path = path or None
        self.line = line or None
        self.column = column or None
        self.file: str | None = None

    def __str__(self) -> str:
        if self.file:
            place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        else:
            place = f"line {self.line}" if self.line else ""
        return ": ".join(part for part in (place, self.path, self.message) if part)


class ArmyWarning(Problem, UserWarning):
    """Something in an army list that was not understood, or had to be assumed."""


class Error(Problem):
    """A call failed, and changed nothing. A status from a later release raises this class."""

    status: int


class ArgumentError(Error, ValueError):
    """A None, or an index or enumeration out of range."""

    status = Status.ARGUMENT


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed."""

    status = Status.MEMORY


class FormatError(Error, ValueError):
    """The bytes are not what the call reads."""

    status = Status.FORMAT


class InvalidValueError(Error, ValueError):
    """An unknown key, or a value that its key does not take."""

    status = Status.VALUE


class MissingValueError(Error, ValueError):
    """A rule needs a value that was not given."""

    status = Status.MISSING


class IllegalError(Error):
    """The rules forbid it."""

    status = Status.ILLEGAL


class StateError(Error):
    """Not at this moment, or not for this side."""

    status = Status.STATE


class DiceError(Error):
    """The dice ran out, or showed a face that the die lacks."""

    status = Status.DICE


class LimitError(Error):
    """Past one of the documented limits."""

    status = Status.LIMIT


class UnsupportedError(Error):
    """A feature left out of this build of the library, or a newer format."""

    status = Status.UNSUPPORTED


class MismatchError(Error):
    """A record that is damaged, or does not replay as written."""

    status = Status.MISMATCH


class ClosedError(ValueError):
    """An object was used after it was closed."""


class LibraryError(OSError):
    """libwarprep cannot be loaded, or is the wrong version."""


_BY_STATUS: dict[int, type[Error]] = {kind.status: kind for kind in Error.__subclasses__()}


def _details(struct: ErrorStruct) -> tuple[str, str, str, int, int]:
    message, code, path = (
        text.decode(errors="replace") for text in (struct.message, struct.code, struct.path)
    )
    return message, code, path, struct.line, struct.column


def error_from(struct: ErrorStruct) -> Error:
    """The exception for a wp_error."""
    error = _BY_STATUS.get(struct.status, Error)(*_details(struct))
    if type(error) is Error:
        error.status = struct.status
    return error


def warning_from(struct: ErrorStruct) -> ArmyWarning:
    """The warning that a wp_error describes."""
    return ArmyWarning(*_details(struct))
