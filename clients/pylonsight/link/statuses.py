"""The statuses of a patrol's calls, as if it were one."""

import time

from pylonsight_proto.v1.events_pb2 import PatrolEvent, Status

_EVERY_SECONDS = 0.9
_POSITIONS = ("frames_received", "frames_done")
_COUNTS = (
    *("frames_analysed", "frames_shed", "frames_damaged"),
    *("backfill_frames_received", "backfill_frames_done", "backfill_stretches_done"),
)


class Statuses:
    def __init__(self) -> None:
        self._before, self._replays = Status(), False
        self._latest: PatrolEvent | None = None
        self._shown_at = -_EVERY_SECONDS

    def take(self, event: PatrolEvent) -> bool:
        """Add the earlier calls' counts to it, and say whether to pass it on now."""
        status, self._latest = event.status, event
        for name in (*_POSITIONS, *_COUNTS):
            setattr(status, name, getattr(status, name) + getattr(self._before, name))
        # What a later call skips is only our own replay.
        status.frames_skipped = (
            self._before.frames_skipped if self._replays else status.frames_skipped
        )
        if status.finished or time.monotonic() - self._shown_at < _EVERY_SECONDS:
            return False
        self._shown_at = time.monotonic()
        return True

    def next_call(self, first_frame: int | None) -> None:
        """A call that replays counts on from its `first_frame`, so that no frame counts twice."""
        if self._latest:
            self._before.CopyFrom(self._latest.status)
            self._replays = True
        for name in _POSITIONS if first_frame is not None else ():
            setattr(self._before, name, first_frame)

    @property
    def last(self) -> list[PatrolEvent]:
        """It waits until it is known that no other call follows."""
        return [self._latest] if self._latest and self._latest.status.finished else []
