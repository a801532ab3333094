"""Which breaks are worth another call, and how soon."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grpc import StatusCode

from pylonsight.errors import ServerError

log = logging.getLogger(__name__)

_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.2, 3.0
_STEADY_SECONDS = 10
_FIRST_WORD_SECONDS = 30


def is_break(error: ServerError) -> bool:
    """As against a refusal, which another call would only meet again."""
    broken = StatusCode.UNAVAILABLE, StatusCode.CANCELLED, StatusCode.DEADLINE_EXCEEDED
    return error.code in broken


class Retries:
    def __init__(self, patience_seconds: float) -> None:
        self._patience_seconds = patience_seconds
        self._wait_seconds = _FIRST_WAIT_SECONDS
        self._up_at: float | None = None
        self._down_at: float | None = None
        self._patient_since = 0.0
        self.cause = ""
        """Why the link is down, while it is."""

    def connected(self) -> None:
        self._up_at = time.monotonic()
        if self._down_at is not None:
            log.warning("the link is back after %.0f s", self._up_at - self._down_at)
        self._down_at, self.cause = None, ""

    def wait_seconds(self, error: ServerError, endless: bool) -> float | None:
        """None gives up. Patience does not run out while it is `endless`."""
        now = time.monotonic()
        if self._down_at is None or endless:
            self._patient_since = now
        if now - self._patient_since >= self._patience_seconds:
            return None
        if self._down_at is None:
            log.warning("%s; trying again", error)
            self._down_at = now
            if self._up_at and now - self._up_at > _STEADY_SECONDS:
                self._wait_seconds = _FIRST_WAIT_SECONDS
        self.cause, seconds = str(error), self._wait_seconds
        self._wait_seconds = min(2 * seconds, _LONGEST_WAIT_SECONDS)
        return seconds * random.uniform(0.5, 1)


class Watchdog:
    """A link that is cut says nothing, and TCP would take minutes to give up on it."""

    def __init__(self, seconds: float, on_silence: Callable[[], object]) -> None:
        self._seconds, self._on_silence = seconds, on_silence
        self._deadline: float | None = time.monotonic() + _FIRST_WORD_SECONDS
        self._stopped = threading.Event()
        self.fired = False
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    @contextmanager
    def heard(self) -> Iterator[None]:
        """Time stands still while what was heard is dealt with."""
        self._deadline = None
        yield
        self._deadline = time.monotonic() + self._seconds

    def close(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not (self._stopped.wait(0.5) or self.fired):
            if (deadline := self._deadline) and time.monotonic() > deadline:
                self.fired = True
                self._on_silence()
