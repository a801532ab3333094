"""Real senders and brokers on loopback, and a feed that is read on a thread."""

import itertools
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

import av

from pylonsight.sources.addresses import video_address
from pylonsight.sources.links import Patience
from pylonsight.sources.opening import Opener
from pylonsight.sources.rtp import Description
from tests.support.equipment import split
from tests.support.programs import find, free_port, wait_for

BRISK = Patience(stall=0.5, opening=5, reading=5, first_retry=0.05, longest_retry=0.1)
HOST = "127.0.0.1"


def udp_port():
    return free_port(socket.SOCK_DGRAM)


def wait_until_bound(port, protocol="udp"):
    """Without calling it, since a listener may take only one call."""

    def bound():
        with open(f"/proc/net/{protocol}") as table:  # noqa: PTH123
            rows = [line.split() for line in table]
        return any(row[1].endswith(f":{port:04X}") and row[3] in ("07", "0A") for row in rows)

    wait_for(bound) if os.path.exists("/proc/net/udp") else time.sleep(1)  # noqa: PTH110


@contextmanager
def program(name, *arguments):
    with subprocess.Popen([find(name), *map(str, arguments)], stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def ffmpeg(clip, *output):
    """Sends a clip again and again, at its own pace."""
    looped = ("-re", "-stream_loop", "-1", "-i", clip)
    return program("ffmpeg", "-v", "fatal", *looped, "-c", "copy", *output)


def feed(url, listen=False, patience=BRISK, **options):
    return Opener(patience=patience, **options).network(Description(video_address(url)), listen)


class Reading:
    def __init__(self, source):
        self.source, self.items, self.error = source, [], None
        self.may_read = threading.Event()
        self.may_read.set()
        self.thread = threading.Thread(target=self._read, daemon=True)

    def _read(self):
        try:
            for item in self.source.items():
                self.items.append(item)
                self.may_read.wait()
        except Exception as error:  # noqa: BLE001
            self.error = error

    @property
    def frames(self):
        return split(self.items)[0]

    @property
    def poses(self):
        return split(self.items)[1]

    def wait_for_frames(self, count):
        wait_for(lambda: self.error or len(self.frames) >= count)
        assert not self.error
        return self.frames


@contextmanager
def reading(source):
    read = Reading(source)
    read.thread.start()
    try:
        yield read
    finally:
        source.stop()
        read.may_read.set()
        read.thread.join(10)
    assert not read.thread.is_alive()


@contextmanager
def udp_sender(port):
    wait_until_bound(port)
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.connect((HOST, port))
        yield udp


@contextmanager
def lossy_rtsp_relay(port, lost):
    """Passes one call on to `port`, but for one RTP packet of the answer."""

    def forward(caller, server):
        with suppress(OSError):
            for data in iter(lambda: caller.recv(4096), b""):
                server.sendall(data)

    def relay():
        with (
            suppress(OSError),
            listener.accept()[0] as caller,
            socket.create_connection((HOST, port)) as server,
            server.makefile("rb") as answer,
        ):
            threading.Thread(target=forward, args=(caller, server), daemon=True).start()
            numbers = itertools.count()
            while data := answer.read(1):
                if data == b"$":
                    data += answer.read(3)
                    data += answer.read(int.from_bytes(data[2:]))
                if not (data[:2] == b"$\0" and next(numbers) == lost):
                    caller.sendall(data)

    with socket.create_server((HOST, 0)) as listener:
        threading.Thread(target=relay, daemon=True).start()
        yield listener.getsockname()[1]


def keyframe_sizes(frames, codec="h264"):
    """Each keyframe is decoded with nothing but its own bytes."""
    sizes = []
    for frame in frames:
        if frame.keyframe:
            decoder = av.CodecContext.create(codec, "r")
            (picture,) = decoder.decode(av.Packet(frame.data)) + decoder.decode(None)
            sizes.append((picture.width, picture.height))
    return sizes
