"""What a demuxer gives, and the little that we need to know of the inside of a frame."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

START_CODE = b"\x00\x00\x00\x01"
_START = START_CODE[1:]
_MOST_SETS = 32
_RECOVERY_POINT = 6
_MPEG2_SEQUENCE = re.compile(rb"\x00\x00\x01\xb3.{8,400}?(?=\x00\x00\x01[\x00\xb8]|\Z)", re.DOTALL)


@dataclass
class Unit:
    """One access unit. Times are seconds on the sender's clock, if it has one."""

    data: bytes
    pts: float | None
    dts: float | None = None
    keyframe: bool = False
    corrupt: bool = False
    """Some of its bytes may be missing."""
    after_loss: bool = False
    """It is whole, but frames before it may be missing."""
    position: int = -1
    """In the stream of bytes, if known."""
    shown_seconds: float = 0


@dataclass
class Metadata:
    """A packet of a data stream."""

    data: bytes
    stream: int
    pts: float | None
    position: int = -1


@dataclass
class Run:
    """Video with one set of streams: a file, or one connection."""

    codec: str
    packets: Iterator[Unit | Metadata]
    period_seconds: float = 1 / 30
    config: bytes = b""
    """Parameter sets that came out of band, as Annex B."""
    wrap_seconds: float | None = None
    """After which its stamps start again from 0."""
    may_restart: bool = True
    origin_seconds: float | None = None
    """The stamp that a file's clock counts from."""
    thermal: bool = False


def _kind(codec: str, nal: bytes) -> str:
    if codec == "h264":
        number = nal[0] & 31
        kinds = {5: "fresh", 6: "sei", 7: "sps", 8: "pps"}
        return kinds.get(number, "slice" if 0 < number < 5 else "")
    number = nal[0] >> 1 & 63
    kinds = {32: "vps", 33: "sps", 34: "pps", 39: "sei"}
    return kinds.get(number, "fresh" if 16 <= number <= 21 else "slice" if number < 32 else "")


def _head(codec: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The NAL units up to the first slice, which is not copied."""
    start = data.find(_START)
    while 0 <= start < len(data) - 3:
        kind = _kind(codec, data[start + 3 : start + 4])
        if kind in ("fresh", "slice"):
            yield kind, b""
            return
        end = data.find(_START, start + 3)
        yield kind, data[start + 3 : end if end >= 0 else None].rstrip(b"\0")
        start = end


def _has_recovery_point(sei: bytes) -> bool:
    sei = sei[:4096].replace(b"\x00\x00\x03", b"\x00\x00")
    while message := re.match(rb"(?s)(\xff*+.)(\xff*+.)", sei):
        if sum(message[1]) == _RECOVERY_POINT:
            return True
        sei = sei[message.end() + sum(message[2]) :]
    return False


class ParameterSets:
    """Remembers the latest, and puts them into each keyframe, so that decoding can start there."""

    def __init__(self, codec: str) -> None:
        self.codec = codec
        self._sets: dict[str, list[bytes]] = {"vps": [], "sps": [], "pps": []}
        self.changed = False
        """Whether the picture's size may differ from that at the start."""

    def begin(self, config: bytes) -> None:
        """A new run. Its sender may have sent its sets only once, before a stall."""
        self.complete(Unit(config, None))
        self.changed = False

    @property
    def known(self) -> bool:
        return self.codec == "mjpeg" or bool(self._sets["sps"])

    def complete(self, unit: Unit) -> bool:
        """Returns whether it is a keyframe that is whole at once, needing nothing before it."""
        if self.codec == "mpeg2video" and (unit.keyframe or not self.known):
            if header := _MPEG2_SEQUENCE.search(unit.data, 0, 2048):
                self._sets["sps"] = [header[0]]
            else:
                unit.data = b"".join((*self._sets["sps"], unit.data))
        if self.codec not in ("h264", "hevc"):
            return unit.keyframe
        found: dict[str, list[bytes]] = {}
        for kind, nal in _head(self.codec, unit.data):
            found.setdefault(kind, []).append(nal)
        skip = 1 if self.codec == "h264" else 2
        recovers = any(_has_recovery_point(sei[skip:]) for sei in found.get("sei", ()))
        unit.keyframe |= recovers or "fresh" in found
        if not unit.corrupt:
            self._remember(found)
        if unit.keyframe and not {"sps", "pps"} <= found.keys():
            sets = [START_CODE + nal for nals in self._sets.values() for nal in nals]
            unit.data = b"".join((*sets, unit.data))
        return "fresh" in found

    def _remember(self, found: dict[str, list[bytes]]) -> None:
        if found.get("sps", self._sets["sps"]) != self._sets["sps"]:
            self.changed |= self.known
            self._sets["pps"] = []
        for kind in ("vps", "sps"):
            self._sets[kind] = found.get(kind, self._sets[kind])[:_MOST_SETS]
        if new := found.get("pps"):  # A stream may have several, and send each only once.
            kept = [nal for nal in self._sets["pps"] if nal not in new]
            self._sets["pps"] = (kept + new)[-_MOST_SETS:]
