"""The requests of one patrol call, for both clients."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict, Unpack

from pylonsight.sources import Source
from pylonsight_proto.v1.patrol_pb2 import (
    MODE_LIVE,
    MODE_RECORDED,
    Frame,
    OpenFlight,
    PatrolRequest,
)


class PatrolOptions(TypedDict, total=False):
    flight_id: str
    """Add to this flight. By default the server starts a new one."""
    live: bool
    """Send frames at the pace of their timestamps, and let the server shed what it must."""
    frame_results: bool
    """Also get every analysed frame's boxes."""
    exhaustive: bool
    """Tile whole frames, not only the parts with hardware."""
    resume_after_sequence: int
    """First get the flight's stored events after this number."""
    planned_lines: list[str]
    planned_tower_ids: list[str]
    """With `planned_lines`: what the flight is to cover. The last status lists what it has not."""
    enroll: bool
    """False stores no templates and no provisional towers."""


class Upload:
    def __init__(self, source: Source, **options: Unpack[PatrolOptions]) -> None:
        if unknown := options.keys() - PatrolOptions.__annotations__.keys():
            raise TypeError(f"unknown option {unknown.pop()!r}")
        self._source = source
        self._live = options.get("live", False)
        self._opening = OpenFlight(
            flight_id=options.get("flight_id", ""),
            mode=MODE_LIVE if self._live else MODE_RECORDED,
            frame_results=options.get("frame_results", False),
            exhaustive=options.get("exhaustive", False),
            resume_after_sequence=options.get("resume_after_sequence"),
            planned_lines=options.get("planned_lines"),
            planned_tower_ids=options.get("planned_tower_ids"),
            no_enrolment=not options.get("enroll", True),
        )
        self._opening.MergeFrom(source.opening)
        self._error: Exception | None = None

    def __iter__(self) -> Iterator[tuple[float, PatrolRequest]]:
        """Each request, with the seconds to wait before sending it."""
        yield 0, PatrolRequest(open=self._opening)
        origin = None
        try:
            for item in self._source.items():
                if not isinstance(item, Frame):
                    yield 0, PatrolRequest(pose=item)
                    continue
                now = time.monotonic()
                # A jump in the timestamps is a cut in the recording, not a reason to stall.
                if origin is None or not -60 < origin + item.pts_seconds - now < 5:
                    origin = now - item.pts_seconds
                yield (
                    (origin + item.pts_seconds - now if self._live else 0),
                    PatrolRequest(frame=item),
                )
        except Exception as error:  # noqa: BLE001
            # gRPC would cancel the call and hide the cause. Ending it in good order keeps the
            # results of what was sent.
            self._error = error

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Raise what went wrong in the source, once the server has said all that it will."""
        yield
        if self._error:
            raise self._error
