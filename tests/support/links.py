"""A radio link on loopback, which can be cut, broken or slowed."""

import contextlib
import socket
import threading
import time

from pylonsight import Pose
from tests.support.servers import Items

PACE = 5
"""Live tests fly this many times faster than life, with the link's deadlines shrunk to match."""


class Aircraft(Items):
    """A feed that does things to the link at given times of its video."""

    def __init__(self, items, script, pace=PACE):
        super().__init__(items)
        self._script, self._pace = sorted(script.items()), pace

    def stop(self):
        pass

    def items(self):
        start = time.monotonic()
        for item in self._items:
            if not isinstance(item, Pose):  # A file's poses run ahead of its frames.
                time.sleep(max(start + item.pts_seconds / self._pace - time.monotonic(), 0))
                while self._script and self._script[0][0] <= item.pts_seconds:
                    self._script.pop(0)[1]()
                    start = time.monotonic() - item.pts_seconds / self._pace
            yield item


class Radio:
    def __init__(self, address, bytes_per_second=None):
        self.target, self.bytes_per_second = address, bytes_per_second
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets, self._dead, self._cut = [], set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Nothing gets through, and neither end is told. What was open stays dead."""
        self._cut = True
        self._dead.update(self._sockets)

    def mend(self):
        self._cut = False

    def reset(self):
        for end in self._sockets:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.reset()
        for end in self._sockets:
            end.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                self._sockets.append(near)
                while self._cut:  # As TCP keeps trying to connect.
                    time.sleep(0.02)
                self._join(near)

    def _join(self, near):
        host, _, port = self.target.rpartition(":")
        try:
            far = socket.create_connection((host, int(port)))
        except OSError:
            return near.close()
        self._sockets.append(far)
        for ends in ((near, far, True), (far, near, False)):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, upwards):
        with contextlib.suppress(OSError):
            while (data := source.recv(4096)) and source not in self._dead:
                if upwards and self.bytes_per_second:
                    time.sleep(len(data) / self.bytes_per_second)
                sink.sendall(data)
        if source not in self._dead:
            with contextlib.suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
