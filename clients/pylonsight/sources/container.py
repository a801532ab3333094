"""Opening a file with FFmpeg."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av

from pylonsight.errors import SourceError


@contextmanager
def open_container(path: Path, expected: str) -> Iterator[av.container.InputContainer]:
    """Only local files are read, even if `path` is a playlist that names a host."""
    try:
        with av.open(f"file:{path}", container_options={"protocol_whitelist": "file"}) as container:
            yield container
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except av.FFmpegError as error:
        raise SourceError(f"{path} is not a {expected}, or is damaged") from error
