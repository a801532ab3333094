"""Keeping a link up, and telling the user about it without filling the screen."""

import logging
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    stall: float = 3
    """Silence after which the user is told, and a datagram stream is taken to have ended."""
    opening: float = 10
    reading: float = 15
    """Silence after which a connection is dropped and made again."""
    first_retry: float = 0.25
    longest_retry: float = 5
    repeat: float = 30
    """Between two notices of one kind."""

    def for_telemetry(self) -> "Patience":
        """DJI sends a fix only every two seconds."""
        return replace(self, stall=2 * self.stall)


class LinkError(Exception):
    """The link is down, or brings nothing of use. Another try may go better."""


class Link:
    def __init__(self, what: str, name: str, patience: Patience, stopped: threading.Event) -> None:
        self.patience, self.stopped = patience, stopped
        self._what, self._name = what, name
        self._alive_at = self.heard_at = time.monotonic()
        """`heard_at` is when something of the right kind last came, even if it was of no use."""
        self._retry_seconds = patience.first_retry
        self._told_at: dict[str, float] = {}
        self._down = self._has_worked = self.draining = False
        """`draining` is while a sender that has stopped gives up its last frames."""

    def alive(self) -> None:
        now = time.monotonic()
        if self.draining:
            return
        if self._down or not self._has_worked:
            after = f" again after {now - self._alive_at:.0f} s" if self._has_worked else ""
            log.info("receiving %s from %s%s", self._what, self._name, after)
        self._alive_at = self.heard_at = now
        self._down, self._has_worked = False, True

    def check(self) -> None:
        """Call it often: it reports a stall, unless its cause has just been reported."""
        now = time.monotonic()
        explained = self._down and now - max(self._told_at.values()) < self.patience.repeat
        if now - self._alive_at > self.patience.stall and not explained:
            self.report("it has stalled; waiting" if self._has_worked else "waiting")

    def report(self, cause: str) -> None:
        now = time.monotonic()
        if now - self._told_at.get(cause, -math.inf) >= self.patience.repeat:
            self._told_at[cause], self._down = now, True
            log.warning("no %s from %s: %s", self._what, self._name, cause)

    def keep_up(self, connect: Callable[[], None]) -> None:
        """Call `connect` until stopped, pausing longer after each try that brought nothing."""
        while not self.stopped.is_set():
            alive_at = self._alive_at
            try:
                connect()
                continue
            except EOFError:
                cause = "the connection was closed"
            except LinkError as error:
                cause = str(error)
            except OSError as error:
                cause = error.strerror or str(error)
            if self.stopped.is_set():
                return
            self.report(f"{cause}; trying again")
            if self._alive_at != alive_at:
                self._retry_seconds = self.patience.first_retry
                continue
            self.stopped.wait(self._retry_seconds)
            self._retry_seconds = min(2 * self._retry_seconds, self.patience.longest_retry)
