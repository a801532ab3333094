"""The limit on how fast live messages may come."""

import time

from pylonsight_server.errors import LimitError


class Pace:
    def __init__(self, what: str, per_second: int, at_once: int) -> None:
        self._what, self._per_second, self._at_once = what, per_second, at_once
        self._credit, self._at = float(at_once), time.monotonic()

    def count(self) -> None:
        now = time.monotonic()
        self._credit = min(self._credit + (now - self._at) * self._per_second, self._at_once) - 1
        self._at = now
        if self._credit < 0:
            raise LimitError(
                f"live {self._what} came faster than the limit of {self._per_second} a second; "
                "send a recording in recorded mode"
            )
