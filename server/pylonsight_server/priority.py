"""Work that can wait yields the CPU to live flights."""

import contextlib
import os
import sys


def give_way(niceness: int = 5) -> None:
    """For the rest of the calling thread's life."""
    if sys.platform == "linux":  # Elsewhere it would touch the whole process.
        with contextlib.suppress(OSError):
            os.nice(niceness)
