"""A file that is made as it is sent."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class File:
    name: str
    content_type: str
    parts: Iterable[bytes]
