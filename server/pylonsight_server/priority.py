"""Work that can wait yields the CPU to live flights."""

import contextlib
import os
import sys

_NICENESS = 5


def give_way() -> None:
    """For the rest of the calling thread's life."""
    if sys.platform == "linux":  # Elsewhere it would touch the whole process.
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
