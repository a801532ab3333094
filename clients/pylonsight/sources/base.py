"""What the clients need of a source."""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight


class Source(Protocol):
    """Implement this to stream from a camera of your own."""

    opening: OpenFlight
    """The fields that describe the pictures: at least `codec`."""
    frame_count: int | None
    """If known; only for showing progress."""

    def items(self) -> Iterator[Frame | Pose]:
        """Frames in decoding order, each after the poses that it needs."""


@runtime_checkable
class Feed(Source, Protocol):
    """A source that comes at its own pace and cannot wait, so it is always streamed live.

    Its `opening` need be complete only once `items` has yielded something.
    """

    def stop(self) -> None:
        """From any thread: `items` is to end within a few seconds."""


def as_text(name: str) -> str:
    """A file name that protobuf accepts, even if the file system holds it in another encoding."""
    return name.encode(errors="replace").decode()[-512:]
