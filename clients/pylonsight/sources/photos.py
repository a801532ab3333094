"""Still photos, with the pose that each carries."""

from collections.abc import Iterator
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.base import as_text
from pylonsight.sources.cards import read_card
from pylonsight.telemetry.exif import read_tags
from pylonsight_proto import MAX_PHOTO_BYTES
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO, Frame, OpenFlight


def find_photos(folder: Path) -> list[Path]:
    """In and below `folder`, as `read_card` orders and chooses them."""
    card = read_card(folder)
    card.leave_out_videos()
    return card.photos


def read_photo(path: Path, gps: bool) -> Frame:
    try:
        if (size := path.stat().st_size) > MAX_PHOTO_BYTES:
            raise SourceError(
                f"{path}: {size / 2**20:.1f} MiB is over the limit of {MAX_PHOTO_BYTES >> 20} MiB"
            )
        data = path.read_bytes()
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    pose, taken = read_tags(data)
    frame = Frame(data=data, keyframe=True, pose=pose if gps else None)
    if taken:
        frame.time.FromDatetime(taken)
    return frame


class Photos:
    def __init__(self, path: Path, photos: list[Path], gps: bool) -> None:
        """`path` is the one photo, or the folder that holds them."""
        self._folder = path if path.is_dir() else path.parent
        self._paths = photos
        self._gps = gps
        self.frame_count: int | None = len(self._paths)
        self.opening = OpenFlight(
            codec=CODEC_PHOTO,
            source_name=as_text(path.resolve().name),
        )

    def items(self) -> Iterator[Frame]:
        """A photo that cannot be read does not stop the others: it is reported after them."""
        problems = []
        for number, path in enumerate(self._paths):
            try:
                frame = read_photo(path, self._gps)
            except SourceError as error:
                problems.append(error)
                continue
            frame.pts_seconds = number
            frame.name = as_text(path.relative_to(self._folder).as_posix())
            yield frame
        if problems:
            raise SourceError(
                f"{len(problems)} of {len(self._paths)} photos not sent; {problems[0]}"
            )
