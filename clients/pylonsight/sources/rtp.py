"""Bare RTP: H.264 (RFC 6184), H.265 (RFC 7798) and MPEG-TS (RFC 2250).

FFmpeg needs an SDP for these, owns the socket while it reads them, and keeps losses to itself.
"""

import base64
import itertools
import re
import struct
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.addresses import Address
from pylonsight.sources.units import START_CODE, Run, Unit
from pylonsight_proto import MAX_PHOTO_BYTES

_RTCP = range(72, 80)
_REORDER_PACKETS, _REORDER_SECONDS = 128, 0.05
_RESTART_PACKETS = 3000
_TAKE_OVER_SECONDS = 0.3
_CODECS = {"H264": "h264", "H265": "hevc", "HEVC": "hevc"}


@dataclass
class Packet:
    payload: bytes
    sequence: int
    stamp: int
    sender: int
    payload_type: int
    last: bool
    """Of its frame."""
    after_loss: bool = False


def parse(datagram: bytes) -> Packet | None:
    if len(datagram) < 14 or datagram[0] >> 6 != 2 or datagram[1] & 127 in _RTCP:
        return None
    flags, kind, sequence, stamp, sender = struct.unpack_from(">BBHII", datagram)
    start = 12 + 4 * (flags & 15)
    if flags & 16:
        start += 4 + 4 * int.from_bytes(datagram[start + 2 : start + 4])
    payload = datagram[start : max(len(datagram) - (datagram[-1] if flags & 32 else 0), 0)]
    return Packet(payload, sequence, stamp, sender, kind & 127, bool(kind & 128))


def in_order(datagrams: Iterable[bytes]) -> Iterator[Packet]:
    """One sender's packets. It ends when that sender restarts, or another takes its place."""
    held: dict[int, Packet] = {}
    sender, expected, heard_at, waiting_since = None, 0, 0.0, 0.0

    def release(lost: bool) -> Iterator[Packet]:
        nonlocal expected
        if lost:
            expected = min(held, key=lambda sequence: (sequence - expected) % 65_536)
            held[expected].after_loss = True
        while expected in held:
            yield held.pop(expected)
            expected = (expected + 1) % 65_536

    for packet in filter(None, map(parse, datagrams)):
        now = time.monotonic()
        if sender is None:
            sender, expected = packet.sender, packet.sequence
        ahead = (packet.sequence - expected) % 65_536
        if packet.sender != sender or ahead > _RESTART_PACKETS:
            if now - heard_at > _TAKE_OVER_SECONDS:
                break
            continue
        heard_at, waiting_since = now, waiting_since if held else now
        held[packet.sequence] = packet
        yield from release(lost=False)
        if held and (len(held) > _REORDER_PACKETS or now - waiting_since > _REORDER_SECONDS):
            yield from release(lost=True)
    while held:
        yield from release(lost=True)


def _annex_b(codec: str, payload: bytes) -> tuple[bytes, bool]:
    """And whether a NAL unit begins with it."""
    size = 1 if codec == "h264" else 2
    if len(payload) <= size:
        return b"", False
    kind = payload[0] & 31 if codec == "h264" else payload[0] >> 1 & 63
    if kind == (28 if codec == "h264" else 49):  # A fragment.
        if not (fragment := payload[size]) & 128:
            return payload[size + 1 :], False
        first = payload[0] & 224 | fragment & 31
        if codec == "hevc":
            first = payload[0] & 129 | (fragment & 63) << 1
        return START_CODE + bytes([first]) + payload[1:size] + payload[size + 1 :], True
    if kind != (24 if codec == "h264" else 48):  # Not an aggregate.
        return START_CODE + payload, True
    nals, at = [], size
    while at + 2 < len(payload):
        end = at + 2 + int.from_bytes(payload[at : at + 2])
        nals.append(START_CODE + payload[at + 2 : end])
        at = end
    return b"".join(nals), True


def _begins_frame(codec: str, data: bytes) -> bool:
    """With a parameter set or a delimiter, so that no slice of it can have been lost."""
    return len(data) > 4 and (
        data[4] & 31 in (7, 9) if codec == "h264" else data[4] >> 1 in (32, 35)
    )


def _units(codec: str, packets: Iterable[Packet]) -> Iterator[Unit]:
    unit, stamp, data = None, 0, bytearray()
    for packet in packets:
        piece, begins = _annex_b(codec, packet.payload)
        if unit:
            unit.corrupt |= packet.after_loss
            if packet.stamp != stamp or len(data) > MAX_PHOTO_BYTES // 2:
                unit.data = bytes(data)
                yield unit
                unit = None
        if not unit:
            unit, stamp, data = Unit(b"", packet.stamp / 90_000), packet.stamp, bytearray()
            unit.after_loss = packet.after_loss
            unit.corrupt = (packet.after_loss and not _begins_frame(codec, piece)) or not begins
        data += piece
        if packet.last:
            unit.data = bytes(data)
            yield unit
            unit = None


def video(packets: Iterator[Packet], codec: str | None, config: bytes) -> Run:
    """Without a `codec`, it is told by the second byte of each packet of the first frames."""
    head: list[Packet] = []
    while not codec and (packet := next(packets, None)):
        head.append(packet)
        # In H.265 that is a small layer number. In H.264 it is large where a frame begins.
        if packet.payload[1:2] and not 0 < packet.payload[1] < 8:
            codec = "h264"
        elif len({p.stamp for p in head}) > 2 or len(head) > _RESTART_PACKETS:
            codec = "hevc"
    codec = codec or "h264"
    units = _units(codec, itertools.chain(head, packets))
    return Run(codec, units, config=config, wrap_seconds=2**32 / 90_000)


@dataclass(frozen=True)
class Description:
    address: Address
    codec: str | None = None
    config: bytes = b""


def read_sdp(path: Path) -> Description:
    """It only says where to listen: nothing is ever sent to an address in it."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            session, *media = re.split(r"(?m)^\s*m=", file.read(2**16))
        section = next(text for text in media if text.startswith("video "))
        host = re.findall(r"(?m)^\s*c=IN IP[46] ([\w.:-]{1,60})", session + section)[-1]
        port = int(section.split()[1].partition("/")[0])
        sets = ",".join(re.findall(r"sprop-(?:parameter-sets|[vsp]ps)=([\w+/=,]+)", section))
        config = b"".join(START_CODE + base64.b64decode(s + "==") for s in sets.split(",") if s)
        host.encode("idna")
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except (StopIteration, IndexError, ValueError):
        port = 0
    if not 0 < port < 65_536:
        raise SourceError(f"{path} is not an SDP file with a video port and an address")
    name = next(iter(re.findall(r"a=rtpmap:\d+ ([\w-]+)", section)), "MP2T").upper()
    if name != "MP2T" and name not in _CODECS:
        raise SourceError(f"{path}: {name[:20]} is not supported; use H.264, H.265 or MPEG-TS")
    return Description(Address("rtp", host, port), _CODECS.get(name), config)
