"""Keeps the garbage collector from slowing a command's start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_permanently() -> Iterator[None]:
    """For imports and content, which stay until the program ends. The collector never searches them.

    Searching them takes about a fifth of the time of a short command.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
