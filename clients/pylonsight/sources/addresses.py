"""Where a feed or live telemetry comes from. Standard library only, so that it loads at once."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, urlsplit

from pylonsight.errors import SourceError

_VIDEO_PORTS = {"rtsp": 554, "rtsps": 322, "rtmp": 1935, "rtmps": 443, "rtp": 0, "udp": 0, "tcp": 0}
_TELEMETRY_PORTS = {"udp": 0, "udpin": 0, "udpout": 0, "tcp": 0, "tcpin": 0}
_TELEMETRY_PORTS |= {"mqtt": 1883, "mqtts": 8883}
_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_SERIAL = re.compile(r"(serial:(?://)?)?(.+?)(?:(?:[,:]|\?baud(?:rate)?=)(\d{3,7}))?")
_RELAY = "relay it with `ffmpeg -i URL -map 0 -c copy -f mpegts - | pylonsight stream - --live`"


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    """Or a serial device."""
    port: int
    """Or its baud rate."""
    url: str = field(default="", repr=False)
    """In full, with any secrets."""

    def __str__(self) -> str:
        """Without the user, password, path and query, since any of them may be a secret."""
        if self.scheme == "serial":
            return f"{self.host},{self.port}"
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}"

    @property
    def parts(self) -> SplitResult:
        return urlsplit(self.url)

    @property
    def options(self) -> dict[str, str]:
        return dict(parse_qsl(self.parts.query, keep_blank_values=True))


def _parse(url: str, ports: dict[str, int], otherwise: str) -> Address:
    scheme, _, rest = url.partition("://")
    if (scheme := scheme.lower()) not in ports:
        raise SourceError(f"{scheme[:20]}:// is not supported; {otherwise}")
    try:
        parts = urlsplit(url := f"{scheme}://{rest}")
        host, port = parts.hostname, parts.port or ports[scheme]
        (host or "").encode("idna")
    except ValueError:
        host, port = None, 0
    if not host or not port:
        raise SourceError(
            f"write the address as {scheme}://HOST:PORT; to listen on every interface, "
            "give 0.0.0.0 as the host"
        )
    return Address(scheme, host, port, url)


def video_address(text: str) -> Address | None:
    """None for a file."""
    return _parse(text, _VIDEO_PORTS, _RELAY) if _URL.match(text) else None


def telemetry_address(text: str) -> Address | None:
    """None for a file. pymavlink's spellings are understood too."""
    text = re.sub(r"^(udp|udpin|udpout|tcp|tcpin):(?!//)", r"\1://", text)
    if serial := _SERIAL.fullmatch(text):
        device = serial[2]
        named = re.fullmatch(r"COM\d+|/dev/(tty|cu\.|serial|rfcomm|pts/).*", device)
        if serial[1] or named or (len(device) < 250 and Path(device).is_char_device()):
            return Address("serial", device, int(serial[3] or 57_600), text)
    if not _URL.match(text):
        return None
    address = _parse(text, _TELEMETRY_PORTS, "use udp://, tcp://, mqtt:// or a serial device")
    if not re.fullmatch(r"[01]?\d?\d|2[0-4]\d|25[0-5]", address.options.get("system", "1"), re.A):
        raise SourceError(f"{address}: system must be a MAVLink system id, from 1 to 255")
    return address
