"""The video that may have to be sent, or sent again, in a file of bounded size."""

import bisect
import sqlite3
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from pylonsight.errors import SourceError
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame

_PAGE_BYTES = 16384
_POSES_BEFORE_SECONDS = 5


class Start(NamedTuple):
    """A frame at which decoding can begin."""

    number: int
    seconds: float


class Spool:
    """Frames are numbered from 0. When it is full, the oldest give way. It is not thread-safe."""

    def __init__(self, most_bytes: int) -> None:
        # With no name, SQLite makes a private file that goes when the process does.
        self._file = sqlite3.connect("", check_same_thread=False, isolation_level=None)
        self._file.executescript(
            f"""PRAGMA page_size = {_PAGE_BYTES};
            PRAGMA max_page_count = {max(most_bytes // _PAGE_BYTES, 8)};
            PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = OFF;
            CREATE TABLE frames (number INTEGER PRIMARY KEY, arrived_at, data);
            CREATE TABLE poses (before, seconds, data);
            CREATE INDEX poses_before ON poses (before);"""
        )
        self.end = 0
        """The number of the next frame."""
        self.starts: list[Start] = []
        self._marks_keyframes = False

    def close(self) -> None:
        self._file.close()

    def add(self, item: Frame | Pose, arrived_at: float, needed_from: int | None = None) -> None:
        """Frames from number `needed_from` on do not give way."""
        is_frame = isinstance(item, Frame)
        row = self.end, arrived_at if is_frame else item.pts_seconds, item.SerializeToString()
        while True:
            try:
                self._file.execute(
                    f"INSERT INTO {'frames' if is_frame else 'poses'} VALUES (?, ?, ?)", row
                )
                break
            except sqlite3.OperationalError as error:
                following = self.starts[1] if self.starts[1:] else Start(self.end, item.pts_seconds)
                if not self.starts or (needed_from is not None and following.number > needed_from):
                    raise SourceError(f"the spool has no room for a frame: {error}") from error
                self.discard(0, following)
        if isinstance(item, Frame):
            self._marks_keyframes |= item.keyframe
            if item.keyframe or not (self._marks_keyframes and self.starts):
                self.starts.append(Start(self.end, item.pts_seconds))
            self.end += 1

    def discard(self, number: int, up_to: Start) -> None:
        self._file.execute(
            "DELETE FROM frames WHERE number >= ? AND number < ?", (number, up_to.number)
        )
        self._file.execute(
            "DELETE FROM poses WHERE before >= ? AND before < ? AND seconds < ?",
            (number, up_to.number, up_to.seconds - _POSES_BEFORE_SECONDS),
        )
        first, last = (bisect.bisect_left(self.starts, (n,)) for n in (number, up_to.number))
        del self.starts[first:last]

    def start_by(self, seconds: float) -> Start:
        """The last at or before this time, or else the first."""
        return self.starts[max(bisect.bisect(self.starts, seconds, key=itemgetter(1)) - 1, 0)]

    def start_from(self, number: int) -> Start:
        """The first at or after this frame, or else the last."""
        return self.starts[min(bisect.bisect_left(self.starts, (number,)), len(self.starts) - 1)]

    def arrived_at(self, number: int) -> float | None:
        """None if the frame has gone."""
        query = "SELECT arrived_at FROM frames WHERE number = ?"
        return next((row[0] for row in self._file.execute(query, (number,))), None)

    def frame(self, number: int) -> Frame:
        query = "SELECT data FROM frames WHERE number = ?"
        return Frame.FromString(self._file.execute(query, (number,)).fetchone()[0])

    def items(self) -> Iterator[Frame | Pose]:
        """All that it holds, as a source gives it."""
        numbers = [row[0] for row in self._file.execute("SELECT number FROM frames")]
        for before, number in zip([-2, *numbers], numbers, strict=False):
            frame = self.frame(number)
            yield from self.poses(number, frame.pts_seconds if number > before + 1 else None)
            yield frame

    def poses(self, number: int, from_scratch_at: float | None = None) -> list[Pose]:
        """Those that came just before a frame. From scratch, all earlier ones that it may need."""
        if from_scratch_at is None:
            rows = self._file.execute("SELECT data FROM poses WHERE before = ?", (number,))
        else:
            rows = self._file.execute(
                "SELECT data FROM poses WHERE before = :n OR before < :n AND seconds >= :since "
                "ORDER BY before",
                {"n": number, "since": from_scratch_at - _POSES_BEFORE_SECONDS},
            )
        return [Pose.FromString(data) for (data,) in rows]
