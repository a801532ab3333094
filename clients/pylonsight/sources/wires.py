"""Sockets and serial ports, each read with a deadline."""

import contextlib
import ipaddress
import socket
import struct
import threading
from collections.abc import Iterator
from typing import Any, Protocol

from pylonsight.sources.addresses import Address

POLL_SECONDS = 0.25
"""How long a read waits, and so how soon its caller notices a stop."""
_CONNECT_SECONDS = 5
_RECEIVE_BUFFER_BYTES = 8 * 2**20


class Wire(Protocol):
    def receive(self) -> bytes:
        """Empty if nothing came in time. Raises EOFError or OSError once nothing more can."""

    def send(self, data: bytes) -> None: ...


class _Datagrams:
    def __init__(self, udp: socket.socket, peer: Any = None) -> None:
        self._socket, self._peer = udp, peer

    def receive(self) -> bytes:
        try:
            data, self._peer = self._socket.recvfrom(65_536)
        except (TimeoutError, ConnectionError):  # Windows reports an unheard send here.
            return b""
        return data

    def send(self, data: bytes) -> None:
        if self._peer:
            self._socket.sendto(data, self._peer)


class _Connection:
    def __init__(self, tcp: socket.socket) -> None:
        self._socket = tcp
        tcp.settimeout(POLL_SECONDS)

    def receive(self) -> bytes:
        try:
            data = self._socket.recv(65_536)
        except TimeoutError:
            return b""
        if not data:
            raise EOFError
        return data

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)


class _SerialPort:
    def __init__(self, port: Any) -> None:
        self._port = port

    def receive(self) -> bytes:
        return bytes(self._port.read(self._port.in_waiting or 1))

    def send(self, data: bytes) -> None:
        self._port.write(data)


def _resolve(address: Address) -> tuple[socket.AddressFamily, Any]:
    found = socket.getaddrinfo(address.host, address.port, type=socket.SOCK_DGRAM)
    family, *_, place = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return family, place


def _bind(udp: socket.socket, place: Any, address: Address) -> None:
    with contextlib.suppress(OSError):
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)
    if not (group := ipaddress.ip_address(place[0])).is_multicast:
        udp.bind(place)
        return
    udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        udp.bind(place)
    except OSError:  # Windows does not bind to a group.
        udp.bind(("", address.port))
    if group.version == 4:
        interface = socket.inet_aton(address.options.get("localaddr", "0.0.0.0"))
        udp.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group.packed + interface)
    else:
        membership = group.packed + struct.pack("@I", place[3])
        udp.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_JOIN_GROUP, membership)


def _accept(address: Address, stopped: threading.Event) -> socket.socket:
    family, place = _resolve(address)
    with socket.create_server(place, family=family) as listener:
        listener.settimeout(POLL_SECONDS)
        while not stopped.is_set():
            with contextlib.suppress(TimeoutError):
                return listener.accept()[0]
    raise EOFError


@contextlib.contextmanager
def open_wire(address: Address, listen: bool, stopped: threading.Event) -> Iterator[Wire]:
    if address.scheme == "serial":
        import serial

        try:
            port = serial.Serial(address.host, address.port, timeout=POLL_SECONDS, write_timeout=1)
        except ValueError as error:
            raise OSError(str(error)) from error
        with port:
            yield _SerialPort(port)
    elif address.scheme in ("tcp", "tcpin", "rtmp"):
        with (
            _accept(address, stopped)
            if listen or address.scheme == "tcpin" or "listen" in address.options
            else socket.create_connection((address.host, address.port), _CONNECT_SECONDS)
        ) as tcp:
            yield _Connection(tcp)
    else:
        family, place = _resolve(address)
        with socket.socket(family, socket.SOCK_DGRAM) as udp:
            udp.settimeout(POLL_SECONDS)
            if address.scheme != "udpout":
                _bind(udp, place, address)
            yield _Datagrams(udp, place if address.scheme == "udpout" else None)
