"""Writing a file that appears only when it is whole."""

import tempfile
from collections.abc import Iterable
from pathlib import Path


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with Path(scratch, "draft").open("wb") as file:
            file.writelines(parts)
        Path(scratch, "draft").replace(path)
