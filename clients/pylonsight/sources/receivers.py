"""One try at receiving video, for each kind of source."""

import errno
import itertools
import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import av
import av.logging

from pylonsight.errors import SourceError
from pylonsight.sources import rtmp, rtp
from pylonsight.sources.addresses import Address
from pylonsight.sources.container import demux, open_container, reading
from pylonsight.sources.links import Link, LinkError
from pylonsight.sources.units import Metadata, Run, Unit
from pylonsight.sources.wires import Wire, open_wire

type Play = Callable[[Run], None]
"""Reads a run to its end."""

_SNIFF_BYTES = 16 * 2**20
_CONTAINER = re.compile(rb"(?s)FLV|\x1aE\xdf\xa3|....ftyp|RIFF|nut/|\x00\x00\x01\xba")
_FORMATS = {
    "mjpeg": re.compile(rb"\A\xff\xd8\xff"),
    "mpegts": re.compile(rb"(?s)(?:G.{187}){4}G"),
    "hevc": re.compile(rb"\x00\x00\x01\x40\x01"),
    "h264": re.compile(rb"\x00\x00\x01[\x27\x47\x67]"),
    "mpegvideo": re.compile(rb"\x00\x00\x01\xb3"),
}
_QUICK_START = {
    # What is read while FFmpeg studies the streams is kept, so this costs delay but no frames.
    "analyzeduration": "500000",
    "fpsprobesize": "0",
    "max_probe_packets": "4",
    "fflags": "-genpts",
}
_NO_ANSWER = "it does not answer in time"
_RTP_MPEG_TS = 33
_RTP_LOSS = re.compile("RTP: missed|bad cseq")


class _Pipe:
    """Chunks of bytes, as a file for FFmpeg. An error ends it, and is kept for the caller."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest = chunks, b""
        self.error: Exception | None = None

    def read(self, size: int, /) -> bytes:
        try:
            data = self._rest or next(filter(None, self._chunks), b"")
        except (OSError, EOFError, LinkError) as error:
            data, self.error = b"", error
        self._rest = data[size:]
        return data[:size]

    def sniff(self) -> str | None:
        """The format, where FFmpeg would be slow to tell it or has no header to tell it by."""
        head, searched, found = bytearray(), 0, None
        while not found and len(head) < _SNIFF_BYTES and (data := self.read(_SNIFF_BYTES)):
            head += data
            if _CONTAINER.match(head):
                break
            if len(head) >= 1024:
                found = next((n for n, p in _FORMATS.items() if p.search(head, searched)), None)
                searched = len(head) - 1024
        self._rest = bytes(head)
        return found


@contextmanager
def open_bytes(chunks: Iterator[bytes], name: object, live: bool) -> Iterator[Run]:
    pipe = _Pipe(chunks)
    options = {"protocol_whitelist": "none"} | (_QUICK_START if live else {})
    try:
        with av.open(pipe, "r", pipe.sniff(), container_options=options) as container:
            yield demux(container, name)
    finally:
        if pipe.error:
            raise pipe.error


def read_pipe(path: Path | None) -> Iterator[bytes]:
    """None is the standard input."""
    # Unbuffered, because a buffered read holds a lock that stops Python from exiting.
    with open(path or 0, "rb", buffering=0, closefd=bool(path)) as file:
        yield from iter(lambda: file.read(2**16), b"")


def play_local(path: Path | None, name: str, play: Play) -> None:
    if path and path.is_file():
        with open_container(path) as container:
            play(demux(container, path))
    else:
        with reading(name), open_bytes(read_pipe(path), name, live=True) as run:
            play(run)


@contextmanager
def _retrying() -> Iterator[None]:
    """FFmpeg's own messages hold the whole URL, and so its secrets."""
    try:
        yield
    except av.ExitError as error:
        raise LinkError(_NO_ANSWER) from error
    except (av.InvalidDataError, av.EOFError) as error:
        raise LinkError("what it sends is not video, or breaks off") from error
    except av.FFmpegError as error:
        if error.errno == errno.EIO:
            raise EOFError from error
        raise LinkError(error.strerror or "it failed") from error
    except SourceError as error:
        if "not supported" in str(error):
            raise
        raise LinkError("it sends no video stream") from error


def _until_silent(wire: Wire, link: Link, seconds: float, first: bytes = b"") -> Iterator[bytes]:
    """It also ends if bytes come but frames do not, as when a sender has changed its streams."""
    began_at = heard_at = time.monotonic()
    link.draining = False
    yield from filter(None, [first])
    while not link.stopped.is_set():
        data, now = wire.receive(), time.monotonic()
        if data:
            heard_at = now
            yield data
        elif now - heard_at > seconds:
            link.draining = True
            return
        if now - max(began_at, link.heard_at) > link.patience.reading:
            return


def _play_datagrams(datagrams: Iterator[bytes], sdp: rtp.Description, play: Play) -> None:
    head = list(itertools.islice(datagrams, 6))
    senders = [packet.sender for packet in map(rtp.parse, head) if packet]
    chunks: Iterator[bytes] = itertools.chain(head, datagrams)
    if len(senders) > len({*senders}) + 1:
        packets = rtp.in_order(chunks)
        first = next(packets)
        packets = itertools.chain([first], packets)
        if first.payload_type < _RTP_MPEG_TS:  # Sound, JPEG, or bare MPEG-2.
            raise LinkError("this kind of RTP is not read: send H.264, H.265 or MPEG-TS")
        if first.payload[:1] != b"G" or len(first.payload) % 188:
            play(rtp.video(packets, sdp.codec, sdp.config))
            return
        chunks = (packet.payload for packet in packets)
    with open_bytes(chunks, sdp.address, live=True) as run:
        play(run)


def receive_udp(sdp: rtp.Description, link: Link, play: Play) -> None:
    """The socket stays open between runs, so that a sender's first keyframe is never missed."""
    with open_wire(sdp.address, True, link.stopped) as wire:
        while not link.stopped.is_set():
            if first := wire.receive():
                try:
                    with _retrying():
                        datagrams = _until_silent(wire, link, link.patience.stall, first)
                        _play_datagrams(datagrams, sdp, play)
                except (LinkError, EOFError) as error:
                    link.report(str(error) or "what it sends breaks off")


def receive_tcp(address: Address, listen: bool, link: Link, play: Play) -> None:
    """A stream of bytes, or an RTMP push."""
    with open_wire(address, listen, link.stopped) as wire, _retrying():
        chunks = _until_silent(wire, link, link.patience.reading)
        if address.scheme == "rtmp":
            _, _, key = address.parts.path.strip("/").partition("/")
            chunks = rtmp.as_flv(chunks, wire.send, key.rpartition("/")[2])
        with open_bytes(chunks, address, live=True) as run:
            play(run)
    raise EOFError


def _with_losses(
    packets: Iterable[Unit | Metadata], logs: list[tuple[int, str, str]]
) -> Iterator[Unit | Metadata]:
    """FFmpeg tells of lost RTP packets only in its log, a frame or two before it gives them."""
    suspects = 0
    for packet in packets:
        if any(_RTP_LOSS.search(message) for *_, message in logs):
            suspects = 3
        logs.clear()
        if suspects and isinstance(packet, Unit):
            packet.corrupt, suspects = True, suspects - 1
        yield packet


def _hear_ffmpeg() -> None:
    """These settings are the process's, so they are changed only if nobody has set them."""
    if av.logging.get_level() is None:
        logging.getLogger("libav").setLevel(logging.CRITICAL + 1)
        av.logging.set_level(av.logging.WARNING)
    av.logging.set_skip_repeated(False)


def receive_session(address: Address, link: Link, play: Play) -> None:
    """From an RTSP or RTMP server."""
    options = _QUICK_START | {"protocol_whitelist": "rtmp,rtmps,tcp,tls,rtp,udp"}
    opening, began_at = link.patience.opening, time.monotonic()
    if rtsp := address.scheme.startswith("rtsp"):
        _hear_ffmpeg()
        # The queue makes FFmpeg count losses on TCP too, where a relay passes them on.
        options |= {"rtsp_flags": "prefer_tcp", "reorder_queue_size": "128"}
        options["allowed_media_types"] = "video+data"
    else:
        options["rtmp_buffer"] = "100"
    with _retrying(), av.logging.Capture() as logs:
        try:
            container = av.open(
                address.url,
                "r",
                "rtsp" if rtsp else "flv",
                container_options=options,
                timeout=(opening, link.patience.reading),
            )
        except av.FFmpegError as error:
            # After its time FFmpeg gives whatever error the wait was in.
            if time.monotonic() - began_at >= opening:
                raise LinkError(_NO_ANSWER) from error
            raise
        with container:
            run = demux(container, address)
            run.packets = _with_losses(run.packets, logs)
            play(run)
    raise EOFError
