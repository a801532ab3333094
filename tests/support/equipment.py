"""What aircraft send: KLV, MAVLink, NMEA, transport streams and RTP, made on the spot."""

import io
import random
import struct
from fractions import Fraction
from functools import reduce

import av
import numpy as np
from pymavlink.dialects.v20 import ardupilotmega as mavlink

from pylonsight import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame

ST_0601 = bytes.fromhex("060e2b34020b01010e01030101000000")
NOON = 1_717_243_200
"""2024-06-01 12:00:00 UTC."""


def split(items):
    items = list(items)
    return [i for i in items if isinstance(i, Frame)], [i for i in items if isinstance(i, Pose)]


def klv(seconds, latitude=None, longitude=7.0, **tags):
    """Further tags are given as t11=b"IR"."""
    values = {2: round(seconds * 1e6).to_bytes(8)}
    if latitude is not None:
        values[13] = struct.pack(">i", round(latitude / 90 * (2**31 - 1)))
        values[14] = struct.pack(">i", round(longitude / 180 * (2**31 - 1)))
    values |= {int(name[1:]): value for name, value in tags.items()}
    body = b"".join(bytes([tag, len(value)]) + value for tag, value in values.items()) + b"\1\2"
    packet = ST_0601 + b"\x82" + (len(body) + 2).to_bytes(2) + body
    total = sum(byte << 8 * (1 - i % 2) for i, byte in enumerate(packet))
    return packet + (total % 65536).to_bytes(2)


def nmea(body):
    return f"${body}*{reduce(int.__xor__, body.encode()):02X}\r\n".encode()


def gga(seconds, latitude, longitude=7.0):
    def angle(degrees, width, sides):
        minutes = round(abs(degrees) * 60, 6)
        return f"{int(minutes // 60):0{width}}{minutes % 60:09.6f},{sides[degrees < 0]}"

    clock = f"{seconds // 3600 % 24:02}{seconds // 60 % 60:02}{seconds % 60:02}.00"
    place = f"{angle(latitude, 2, 'NS')},{angle(longitude, 3, 'EW')}"
    return nmea(f"GNGGA,{clock},{place},1,09,0.8,120.5,M,47.0,M,,")


class Autopilot:
    """Packs messages with pymavlink."""

    def __init__(self, system=1, version=2, signed=False):
        self.codec, self._old = mavlink.MAVLink(None, system, 1), version == 1
        if signed:
            self.codec.signing.secret_key, self.codec.signing.sign_outgoing = bytes(32), True

    def pack(self, name, *fields):
        message = getattr(self.codec, f"{name}_encode")(*fields)
        return message.pack(self.codec, force_mavlink1=self._old)

    def heartbeat(self):
        return self.pack("heartbeat", 2, mavlink.MAV_AUTOPILOT_PX4, 0, 0, 4)

    def position(self, seconds, latitude, longitude=7.0, heading=9000):
        place = round(latitude * 1e7), round(longitude * 1e7)
        return self.pack(
            "global_position_int", round(seconds * 1000), *place, 130_000, 30_000, 0, 0, 0, heading
        )


def tlog(records):
    return b"".join(round(seconds * 1e6).to_bytes(8) + message for seconds, message in records)


def moving(count, width=96, height=64):
    """Texture that pans, so that a frame predicted from the wrong one shows it."""
    blocks = np.random.default_rng(0).integers(
        0, 255, (height // 8, width // 8 + count, 3), "uint8"
    )
    image = blocks.repeat(8, 0).repeat(8, 1)
    return [np.ascontiguousarray(image[:, 2 * n : 2 * n + width]) for n in range(count)]


def transport_stream(frames, *data_streams, start=0):
    """H.264 frames, and for each data stream {frame number: (pts_seconds or None, bytes)}."""
    file, base = io.BytesIO(), Fraction(1, 90_000)
    with av.open(file, "w", "mpegts", container_options={"mpegts_copyts": "1"}) as container:
        video = container.add_mux_stream("h264", rate=30, width=96, height=64)
        streams = [container.add_data_stream("klv") for _ in data_streams]

        def mux(stream, seconds, data, keyframe=True):
            packet = av.Packet(data)
            packet.stream, packet.time_base, packet.is_keyframe = stream, base, keyframe
            packet.pts = packet.dts = start + round(seconds * 90_000)
            container.mux(packet)

        for number, frame in enumerate(frames):
            for stream, packets in zip(streams, data_streams, strict=True):
                if number in packets:
                    mux(stream, frame.pts_seconds, packets[number][1])
            mux(video, frame.pts_seconds, frame.data, frame.keyframe)
    data = bytearray(file.getvalue())
    # The muxer sorts packets by time, so their own stamps are written afterwards.
    for pid, packets in enumerate(data_streams, 0x101):
        starts = [i for i in range(0, len(data), 188) if data[i + 1 : i + 3] == _pid(pid)]
        for at, (seconds, _) in zip(starts, packets.values(), strict=True):
            at += 4 + (data[at + 4] + 1 if data[at + 3] & 32 else 0)
            if seconds is None:
                data[at + 7], data[at + 9 : at + 14] = 0, b"\xff" * 5
            else:
                t = (start + round(seconds * 90_000)) % 2**33
                stamp = 2 << 36 | t >> 30 << 33 | (t >> 15 & 32767) << 17 | (t & 32767) << 1
                data[at + 9 : at + 14] = (stamp | 0x100010001).to_bytes(5)
    return bytes(data)


def _pid(number):
    return (0x4000 | number).to_bytes(2)


def rtp_packets(frames, size=300, sequence=0, stamp=0, sender=7):
    """For each H.264 frame, its datagrams."""
    for frame in frames:
        payloads = []
        for nal in frame.data.split(b"\0\0\1")[1:]:
            nal = nal.rstrip(b"\0")
            pieces = [nal[i : i + size] for i in range(1, len(nal), size)]
            for n, piece in enumerate(pieces):
                flags = (n == 0) << 7 | (n == len(pieces) - 1) << 6 | nal[0] & 31
                payloads.append(bytes([nal[0] & 224 | 28, flags]) + piece if pieces[1:] else nal)
        time = (stamp + round(frame.pts_seconds * 90_000)) % 2**32
        yield [
            struct.pack(
                ">BBHII", 128, 96 | (n == len(payloads)) << 7, (sequence + n) % 2**16, time, sender
            )
            + payload
            for n, payload in enumerate(payloads, 1)
        ]
        sequence += len(payloads)


def mutations(data, count=150):
    rng = random.Random(0)
    awkward = [b"", b"\xff" * 9, b"9" * 400, b"nan", b"-", b"\0", b'"', b"\n", b"1e999", b","]
    for _ in range(count):
        mutant = bytearray(data)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(mutant) + 1)
            mutant[at : at + rng.randint(0, 6)] = rng.choice([*awkward, rng.randbytes(3)])
        yield bytes(mutant)
