"""The `pylonsight.v1` protocol: `.proto` files and the stubs generated from them."""

import ipaddress

MAX_MESSAGE_BYTES = 64 * 2**20
"""The largest message that either end accepts."""
MAX_PHOTO_BYTES = 60 * 2**20
"""The largest photo or video frame. It leaves room in a message for the other fields."""
KEEPALIVE_MS = 20_000
"""How often each end pings a silent peer. A server tolerates pings twice as frequent."""
MAX_TOWERS = 500_000
"""In one import."""
FFMPEG_CODECS = {1: "h264", 2: "hevc", 3: "mpeg2video", 4: "mjpeg"}
"""FFmpeg's name for each video `Codec`."""
GAP_MARGIN_SECONDS = 10
"""A pass that begins this soon after a gap in live video is one that the backfill decides."""


def is_loopback(host: str) -> bool:
    """Only there may either end do without TLS."""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
