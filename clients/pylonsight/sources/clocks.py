"""One rising clock from a sender's stamps, and its relation to the time here."""

import math

from pylonsight.sources.units import Run, Unit
from pylonsight.telemetry.track import nearest_turn

_REORDER_SECONDS = 1
"""A longer step back is a restart."""
_LEAP_SECONDS = 5
"""So is a live step forward that exceeds the time that has passed by this much."""
_RECORDED_LEAP_SECONDS = 600
_DRIFT = 0.002
_FASTEST_RAW_FPS = 65


class LeastDelay:
    """How far our clock is ahead of a sender's. The message that came soonest tells it best."""

    def __init__(self, stall_seconds: float) -> None:
        self.seconds = math.inf
        self._stall_seconds = stall_seconds
        self._seen_at = -math.inf

    def forget(self) -> None:
        self.seconds = math.inf

    def observe(self, stamp: float, now: float) -> None:
        # In a stall the sender's clock may have stood still. If not, its backlog soon tells.
        waited, self._seen_at = now - self._seen_at, now
        earlier = self.seconds + _DRIFT * waited if waited < self._stall_seconds else math.inf
        self.seconds = min(earlier, now - stamp)


class Timeline:
    """Keeps a sender's own spacing of frames, and closes over wraps, restarts and reconnections."""

    def __init__(self) -> None:
        self.latest = -math.inf
        """The latest frame's time."""
        self.reserved = -math.inf
        """The latest pose's. A restart goes on after both."""
        self.decoded_at = 0.0
        """The latest frame's place in the order of decoding."""
        self._shift = 0.0
        self._stamp: float | None = None
        self._arrived_at: float | None = None
        self._began_at = 0.0

    def begin(self, run: Run) -> None:
        self._run, self._stamp = run, None

    def convert(self, stamp: float) -> float:
        """A stamp of the same run as the latest frame, and near to it."""
        seconds, wrap = stamp + self._shift, self._run.wrap_seconds
        return nearest_turn(seconds, self.decoded_at, wrap) if wrap else seconds

    def place(self, unit: Unit, now: float | None) -> tuple[float, bool]:
        """Its time, and whether the sender's clock broke before it. `now` is None for a file."""
        first, period = self.latest == -math.inf, self._run.period_seconds
        waited = 0 if now is None or self._arrived_at is None else now - self._arrived_at
        self._arrived_at, broke = now, False
        if unit.pts is None:
            if now is not None and self._stamp is None:  # Raw video: it is timed by its arrival.
                period = max(now - self._began_at - self.latest, 1 / _FASTEST_RAW_FPS)
            seconds = self.decoded_at = 0 if first else self.decoded_at + period
        else:
            stamp = unit.pts if unit.dts is None else unit.dts
            broke = self._stamp is not None and self._restarted(unit, stamp, now, waited)
            if first:
                origin = self._run.origin_seconds if now is None else None
                self._shift = -(unit.pts if origin is None else origin)
            elif broke or self._stamp is None:
                self.decoded_at = max(self.latest + max(period, waited), self.reserved + period)
                self._shift = self.decoded_at - unit.pts
            self._stamp = stamp
            self.decoded_at = self.convert(stamp)
            seconds = self.convert(unit.pts)
            if abs(seconds - self.decoded_at) > _RECORDED_LEAP_SECONDS:  # A damaged stamp.
                seconds = self.decoded_at
        self.latest = max(self.latest, seconds)
        if now is not None and (first or unit.pts is not None):
            self._began_at = now - self.latest
        return seconds, broke

    def _restarted(self, unit: Unit, stamp: float, now: float | None, waited: float) -> bool:
        step = self.convert(stamp) - self.decoded_at
        back = _REORDER_SECONDS if unit.dts is None else _REORDER_SECONDS / 2
        if now is None:
            return self._run.may_restart and not -back < step < _RECORDED_LEAP_SECONDS
        return not -back < step < waited + _LEAP_SECONDS
