"""Dice that call back into Python.

An exception that leaves a ctypes callback is only printed, and C gets whatever number was lying
there. No function can catch them all, since Ctrl-C can strike on its first line, before its `try`.
So the callback resumes a generator, which waits inside its `try`.
"""

import ctypes
import threading
from collections.abc import Callable, Generator
from types import GeneratorType

from ._convert import integer
from ._header import DiceCallback


class _Raised(threading.local):
    exception: BaseException | None = None


# What a roll raised, which waits here for the call that was rolling to return.
raised = _Raised()

# The context is the generator, so the library calls `generator.send(sides)`.
_RESUME = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.py_object, ctypes.c_int32)(GeneratorType.send)
CALLBACK = ctypes.cast(_RESUME, DiceCallback)


def _faces(roll: Callable[[int], int]) -> Generator[int, int, None]:
    while True:
        sides = face = 0
        try:
            while True:
                sides = yield face
                face, sides = integer("a die's face", roll(sides)), 0
        except BaseException as exception:
            if isinstance(exception, GeneratorExit) and not sides:
                return
            # Without this frame: whoever clears a traceback's frames would close the generator.
            below = exception.__traceback__ and exception.__traceback__.tb_next
            raised.exception = exception.with_traceback(below)


def context_for(roll: Callable[[int], int]) -> object:
    """What to give the library by its `id`, with CALLBACK, and to keep for as long as the dice."""
    faces = _faces(roll)
    next(faces)
    exception, raised.exception = raised.exception, None
    if exception is not None:
        raise exception
    return faces
