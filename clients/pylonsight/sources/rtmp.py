"""The receiving end of an RTMP push, which it turns into FLV.

FFmpeg can listen too, but it makes four system calls for every 128 bytes, and takes any stream key.
"""

import hmac
import os
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from pylonsight.sources.links import LinkError

_SET_CHUNK_SIZE, _ABORT, _ACK, _WINDOW, _BANDWIDTH, _VIDEO, _COMMAND = 1, 2, 3, 5, 6, 9, 20
_HANDSHAKE_BYTES = 1536
_CHUNK_BYTES, _WINDOW_BYTES = 60_000, 2_500_000
_MOST_CHUNK_STREAMS = 16
_EXTENDED = 0xFFFFFF
_FLV_WITH_VIDEO = b"FLV\x01\x01" + struct.pack(">II", 9, 0)


def _amf(value: str | float | dict[str, str | float] | None) -> bytes:
    if value is None:
        return b"\x05"
    if isinstance(value, str):
        return b"\x02" + struct.pack(">H", len(value)) + value.encode()
    if isinstance(value, dict):
        pairs = (_amf(name)[1:] + _amf(item) for name, item in value.items())
        return b"\x03" + b"".join(pairs) + b"\0\0\x09"
    return b"\0" + struct.pack(">d", value)


def _text(data: bytes, at: int) -> tuple[bytes, int]:
    """An AMF string, and where it ends."""
    end = at + 3 + int.from_bytes(data[at + 1 : at + 3])
    return data[at + 3 : end], end


@dataclass
class _Message:
    """The one in progress on a chunk stream. A header repeats what it leaves out."""

    milliseconds: int = 0
    step: int = 0
    length: int = 0
    kind: int = 0
    extended: bool = False
    body: bytearray = field(default_factory=bytearray)


class _Push:
    def __init__(self, chunks: Iterator[bytes], send: Callable[[bytes], None], key: str) -> None:
        self._chunks, self._send, self._key = chunks, send, key.encode()
        self._buffer = bytearray()
        self._received = self._acknowledged = 0
        self._chunk_bytes = 128
        self._streams: dict[int, _Message] = {}
        self._publishing = False

    def _take(self, count: int) -> bytearray:
        while len(self._buffer) < count:
            if not (data := next(self._chunks, b"")):
                raise EOFError
            self._buffer += data
            self._received += len(data)
        taken = self._buffer[:count]
        del self._buffer[:count]
        return taken

    def _number(self, size: int) -> int:
        return int.from_bytes(self._take(size))

    def _say(self, kind: int, body: bytes, stream: int = 0) -> None:
        channel = 3 if kind == _COMMAND else 2
        self._send(
            struct.pack(">IHBBI", channel << 24, *divmod(len(body), 256), kind, stream << 24) + body
        )

    def _shake_hands(self) -> None:
        if self._take(1) != b"\x03":
            raise LinkError("what it sends is not RTMP")
        self._send(
            b"\x03" + bytes(8) + os.urandom(_HANDSHAKE_BYTES - 8) + self._take(_HANDSHAKE_BYTES)
        )
        self._take(_HANDSHAKE_BYTES)

    def _header(self) -> tuple[int, _Message]:
        form, channel = divmod(self._number(1), 64)
        if channel < 2:
            channel = 64 + int.from_bytes(self._take(channel + 1), "little")
        if channel not in self._streams and len(self._streams) == _MOST_CHUNK_STREAMS:
            raise LinkError("what it sends is not RTMP")
        message = self._streams.setdefault(channel, _Message())
        if form < 3:
            message.step, message.body = self._number(3), bytearray()
            message.extended = message.step == _EXTENDED
        if form < 2:
            message.length, message.kind = self._number(3), self._number(1)
        if form == 0:
            message.milliseconds = 0
            self._take(4)
        if message.extended:
            message.step = self._number(4)
        message.milliseconds += 0 if message.body else message.step
        return channel, message

    def _take_following_chunks(self, channel: int, message: _Message) -> None:
        """A frame is hundreds of chunks in a row, each with the same byte as its header."""
        stride = self._chunk_bytes + 1
        wanted = (message.length - len(message.body)) // self._chunk_bytes
        count = min(wanted, len(self._buffer) // stride)
        headers = self._buffer[: count * stride : stride]
        if channel < 64 and not message.extended and headers.count(0xC0 | channel) == count:
            run = self._take(count * stride)
            del run[::stride]
            message.body += run

    def _command(self, body: bytes) -> None:
        name, at = _text(body, 0)
        result = _amf("_result") + body[at : at + 9]
        if name == b"connect":
            self._say(_WINDOW, _WINDOW_BYTES.to_bytes(4))
            self._say(_BANDWIDTH, _WINDOW_BYTES.to_bytes(4) + b"\x02")
            self._say(_SET_CHUNK_SIZE, _CHUNK_BYTES.to_bytes(4))
            server = _amf({"fmsVer": "FMS/3,0,1,123", "capabilities": 31})
            self._say(_COMMAND, result + server + _status("NetConnection.Connect.Success"))
        elif name == b"createStream":
            self._say(_COMMAND, result + _amf(None) + _amf(1))
        elif name in (b"releaseStream", b"FCPublish"):
            self._say(_COMMAND, result + _amf(None))
        elif name == b"publish":
            key = _text(body, at + 10)[0].partition(b"?")[0].rstrip(b"/").rpartition(b"/")[2]
            if self._key and not hmac.compare_digest(key, self._key):
                raise LinkError("a sender gave another stream key")
            start = _status("NetStream.Publish.Start")
            self._say(_COMMAND, _amf("onStatus") + _amf(0) + _amf(None) + start, stream=1)
            self._publishing = True
        elif name == b"play":
            raise LinkError("a player called, and not a sender")

    def flv(self) -> Iterator[bytes]:
        self._shake_hands()
        start = _FLV_WITH_VIDEO
        while True:
            channel, message = self._header()
            message.body += self._take(min(self._chunk_bytes, message.length - len(message.body)))
            self._take_following_chunks(channel, message)
            if len(message.body) < message.length:
                continue
            body, message.body = bytes(message.body), bytearray()
            if message.kind == _VIDEO and self._publishing:
                high, low = divmod(message.milliseconds % 2**32, 2**24)
                tag = struct.pack(">II3x", _VIDEO << 24 | len(body), low << 8 | high) + body
                yield start + tag + len(tag).to_bytes(4)
                start = b""
            elif message.kind == _SET_CHUNK_SIZE:
                self._chunk_bytes = min(max(int.from_bytes(body[:4]), 1), _EXTENDED)
            elif message.kind == _ABORT:
                self._streams.get(int.from_bytes(body[:4]), message).body.clear()
            elif message.kind == _COMMAND:
                self._command(body)
            if self._received - self._acknowledged > _WINDOW_BYTES // 2:
                self._acknowledged = self._received
                self._say(_ACK, (self._received % 2**32).to_bytes(4))


def _status(code: str) -> bytes:
    return _amf({"level": "status", "code": code, "description": code, "objectEncoding": 0})


def as_flv(chunks: Iterator[bytes], send: Callable[[bytes], None], key: str) -> Iterator[bytes]:
    """With an empty `key`, any will do. It ends by raising EOFError or LinkError."""
    return _Push(chunks, send, key).flv()
