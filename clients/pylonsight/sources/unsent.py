"""Live video that never reached the server, as a file to stream later.

It is the PatrolRequest messages of one call, each after its length as a varint.
"""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from google.protobuf.message import DecodeError
from google.protobuf.proto import parse_length_prefixed, serialize_length_prefixed

from pylonsight.errors import SourceError
from pylonsight.files import write_whole
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight, PatrolRequest

SUFFIX = ".unsent"
_MAGIC = b"Pylonsight unsent video 1\n"


def write_unsent(path: Path, opening: OpenFlight, items: Iterable[Frame | Pose]) -> None:
    def packed(request: PatrolRequest) -> bytes:
        serialize_length_prefixed(request, buffer := io.BytesIO())
        return buffer.getvalue()

    def parts() -> Iterator[bytes]:
        yield _MAGIC + packed(PatrolRequest(open=opening))
        for item in items:
            yield packed(
                PatrolRequest(frame=item) if isinstance(item, Frame) else PatrolRequest(pose=item)
            )

    write_whole(path, parts())


class Unsent:
    """It names its flight and segment, so what it shows again is not reported again."""

    frame_count: int | None = None

    def __init__(self, path: Path, gps: bool) -> None:
        self._path, self._gps = path, gps
        self.opening = next(self._requests(), PatrolRequest()).open

    def _requests(self) -> Iterator[PatrolRequest]:
        with self._path.open("rb") as file:
            if file.read(len(_MAGIC)) != _MAGIC:
                raise SourceError(f"{self._path} is not unsent video of this release")
            try:
                while request := parse_length_prefixed(PatrolRequest, file):  # type: ignore[arg-type]
                    yield request
            except (DecodeError, ValueError, OverflowError, MemoryError) as error:
                raise SourceError(f"{self._path} is damaged, or cut short") from error

    def items(self) -> Iterator[Frame | Pose]:
        for request in self._requests():
            if request.HasField("frame"):
                yield request.frame
            elif request.HasField("pose") and self._gps:
                yield request.pose
