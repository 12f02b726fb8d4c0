"""Keeps NumPy to one thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np  # noqa: F401 (its library can be found only once it is loaded)
from threadpoolctl import ThreadpoolController

_controller = cache(lambda: ThreadpoolController().select(user_api="blas"))


@contextmanager
def one_thread() -> Iterator[None]:
    """On matrices this small, more threads only spin, at twenty times the cost. They also reorder sums."""
    counts = [(library, library.num_threads) for library in _controller().lib_controllers]
    for library, _ in counts:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, count in counts:
            library.set_num_threads(count)
