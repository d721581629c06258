"""Makes threads take turns with a handle, as the C library requires.

ctypes lets go of the interpreter's lock during a call. Without this, one thread could change or
free what another is reading, and a dice callback could do the same to its own caller.

Ctrl-C can strike on the first line of any function, so none could be trusted to end a turn. A turn
therefore lasts while its own lock is held, and `with` releases that without running any Python.
To wait for a turn's end is to take that lock.
"""

import threading
from collections.abc import Callable
from typing import Any

_queue_lock = threading.RLock()
_queue: list["Turn"] = []  # in the order of asking


class Guard:
    """Any number of threads may read what this guards, or one may change it."""


class Turn:
    """Waits for all the guards at once. Each maps to whether it is wanted for writing."""

    def __init__(self, wanted: dict[Guard, bool]) -> None:
        self._wanted = wanted
        self._thread = threading.get_ident()
        self._lasting: Any = threading.RLock()  # which knows whether this thread holds it
        self._begun = self._ended = False

    def _clashes(self, other: "Turn") -> bool:
        shared = self._wanted.keys() & other._wanted.keys()
        return any(self._wanted[guard] or other._wanted[guard] for guard in shared)

    def _is_known_to_be_over(self, thread: int) -> bool:
        return self._ended or (self._thread == thread and not self._lasting._is_owned())

    def _begin(self) -> "Turn | None":
        """Begins, or else gives a turn to wait for."""
        with _queue_lock:
            _queue[:] = [turn for turn in _queue if not turn._is_known_to_be_over(self._thread)]
            if self not in _queue:
                _queue.append(self)
            ahead = [turn for turn in _queue if turn._begun]
            own = [turn for turn in ahead if turn._thread == self._thread]
            if any(map(self._clashes, own)):
                raise RuntimeError(
                    "a dice callback cannot use the objects of the call that is rolling"
                )
            # A thread already in a turn jumps the queue, which may be waiting for that turn.
            if not own:
                ahead += _queue[: _queue.index(self)]
            last = next(filter(self._clashes, reversed(ahead)), None)
            self._begun = last is None
            return last

    def __enter__(self) -> None:
        try:
            self._lasting.acquire()
            while other := self._begin():
                with other._lasting:
                    other._ended = True
        except BaseException:
            if self._lasting._is_owned():
                self._lasting.release()
            raise

    @property
    def __exit__(self) -> Callable[..., None]:
        release: Callable[..., None] = self._lasting.__exit__
        return release
