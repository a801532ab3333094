"""What passes through ingest."""

from dataclasses import dataclass

from pylonsight_models.picture import Picture
from pylonsight_server.events import Moment
from pylonsight_server.geo import Camera, Pose

PHOTO = "photo"


@dataclass(frozen=True)
class Encoding:
    codec: str
    """FFmpeg's name for it, or PHOTO."""
    config: bytes = b""
    rotation_degrees: int = 0
    """Clockwise."""
    on_gpu: bool = False
    """Whether to decode it there."""


@dataclass(frozen=True)
class Fix:
    pts_seconds: float
    pose: Pose | None
    """None says that there was no GPS at this time."""


@dataclass(frozen=True)
class Packet:
    data: bytes
    moment: Moment
    keyframe: bool
    fix: Fix | None
    arrived_at: float
    """By `time.monotonic`."""
    damaged: bool = False
    """By the transport's own account."""
    thermal: bool = False


@dataclass(frozen=True)
class Frame:
    picture: Picture
    moment: Moment
    pose: Pose | None
    arrived_at: float
    photo_sha256: str = ""
    """Empty for video."""

    @property
    def camera(self) -> Camera | None:
        return Camera(self.pose, self.picture.width, self.picture.height) if self.pose else None
