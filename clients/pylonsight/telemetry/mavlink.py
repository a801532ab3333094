"""MAVLink 1 and 2, from a link or a .tlog. pymavlink checks and unpacks each message."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pymavlink.dialects.v20 import ardupilotmega as dialect

from pylonsight.telemetry.fix import is_fix, make_pose, timed
from pylonsight.telemetry.track import BAD_CHECKSUM, NO_FIX, Clock, Track, is_date
from pylonsight_proto.v1.geometry_pb2 import Pose

log = logging.getLogger(__name__)

_POSITION = dialect.MAVLINK_MSG_ID_GLOBAL_POSITION_INT
_GIMBAL = dialect.MAVLINK_MSG_ID_GIMBAL_DEVICE_ATTITUDE_STATUS
_RECEIVERS = ("GPS_RAW_INT", "GPS2_RAW")
_MOUNTS = ("GIMBAL_DEVICE_ATTITUDE_STATUS", "MOUNT_ORIENTATION", "MOUNT_STATUS")
"""The best first."""
_WANTED = [
    getattr(dialect, f"MAVLINK_MSG_ID_{name}")
    for name in ("HEARTBEAT", "GLOBAL_POSITION_INT", "CAMERA_FOV_STATUS", *_RECEIVERS, *_MOUNTS)
]
# Looking only for these headers finds the way back after noise, where pymavlink's own framing
# swallows the messages that follow a false start.
_HEADER = re.compile(
    rb"\xfe[\x01-\x40]...[%b]|\xfd[\x01-\x7f][\x00\x01]....(?:%b)"
    % (
        re.escape(bytes(number for number in _WANTED if number < 256)),
        b"|".join(re.escape(number.to_bytes(3, "little")) for number in _WANTED),
    ),
    re.DOTALL,
)
_STAMP_BYTES = 8
_FRESH_SECONDS = 3
_OUR_SYSTEM = 253
"""Not 255, which an autopilot takes for its ground station."""


def _mount_angles(message: Any, airframe: float) -> tuple[float, float]:
    """The camera's heading and pitch; NaN where unknown."""
    if message.get_type() == "MOUNT_STATUS":
        return airframe + message.pointing_c / 100, message.pointing_a / 100
    if message.get_type() == "MOUNT_ORIENTATION":
        # MAVLink 1 has no such field, and then it reads as 0.
        stated = message.yaw_absolute and math.isfinite(message.yaw_absolute)
        return message.yaw_absolute if stated else airframe + message.yaw, message.pitch
    w, x, y, z = message.q
    # By the camera's right-hand axis, which stays level when it looks straight down.
    yaw = math.degrees(math.atan2(2 * (w * z - x * y), w * w - x * x + y * y - z * z))
    pitch = math.degrees(math.atan2(2 * (w * y - x * z), w * w - x * x - y * y + z * z))
    from_north = not message.flags & dialect.GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME and (
        message.flags
        & (dialect.GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME | dialect.GIMBAL_DEVICE_FLAGS_YAW_LOCK)
    )
    return yaw if from_north else airframe + yaw, pitch


class MavlinkParser:
    """Follows one vehicle: `system`, or else the first to send a fix."""

    kind = "MAVLink"

    def __init__(self, system: int | None = None) -> None:
        self.left_out: Counter[str] = Counter()
        self.vehicle: int | None = None
        """The system id of an autopilot that has been heard."""
        self._system, self._chosen = system, system is not None
        self._codec = dialect.MAVLink(None, _OUR_SYSTEM, dialect.MAV_COMP_ID_ONBOARD_COMPUTER)
        self._buffer = b""
        self._searched = 0
        self._latest: dict[tuple[int, str], tuple[float | None, Any]] = {}

    def feed(self, data: bytes) -> list[Pose]:
        return [pose for _, pose in self.logged(data)]

    def logged(self, data: bytes) -> Iterator[tuple[float, Pose]]:
        """Each pose, after the Unix time that a .tlog has put before its message."""
        for stamp, message in self._messages(self._buffer + data):
            system = message.get_srcSystem()
            if message.get_msgId() == _POSITION:
                if (pose := self._position(message, system)) is not None:
                    yield int.from_bytes(stamp) / 1e6, pose
            elif message.get_type() != "HEARTBEAT":
                self._latest[system, message.get_type()] = None, message
            elif message.autopilot != dialect.MAV_AUTOPILOT_INVALID:
                self.vehicle = self._system or system

    def request(self) -> bytes:
        """Asks for positions. Never a heartbeat: that would hold off the link-loss failsafe."""
        target, codec = self.vehicle or self._system or 0, self._codec
        command = dialect.MAV_CMD_SET_MESSAGE_INTERVAL
        messages = [
            codec.command_long_encode(target, 0, command, 0, number, 200_000, 0, 0, 0, 0, 0)
            for number in (_POSITION, _GIMBAL)
        ]
        messages.append(
            codec.request_data_stream_encode(target, 0, dialect.MAV_DATA_STREAM_POSITION, 5, 1)
        )
        return b"".join(message.pack(codec, force_mavlink1=True) for message in messages)

    def _messages(self, data: bytes) -> Iterator[tuple[bytes, Any]]:
        at, unfinished = self._searched, None
        while header := _HEADER.search(data, at):
            start = header.start()
            signed = data[start] == 0xFD and data[start + 2]
            end = header.end() + data[start + 1] + 2 + (13 if signed else 0)
            at = start + 1
            if end > len(data):
                unfinished = start if unfinished is None else unfinished
                continue
            try:
                message = self._codec.decode(bytearray(data[start:end]))
            except dialect.MAVError:
                if re.match(rb"(?s)\xfe\x1c...!|\xfd.{6}!", header[0]):  # Surely a position.
                    self.left_out[BAD_CHECKSUM] += 1
                continue
            at, unfinished = end, None
            yield data[max(start - _STAMP_BYTES, 0) : start], message
        at = max(at, len(data) - 9) if unfinished is None else unfinished
        self._searched = min(at, _STAMP_BYTES)
        self._buffer = data[at - self._searched :]

    def _fresh(self, system: int, seconds: float, *names: str) -> list[Any]:
        """Components have clocks of their own, so a message is timed by the next position."""
        fresh = []
        for name in names:
            if latest := self._latest.get((system, name)):
                since, message = seconds if latest[0] is None else latest[0], latest[1]
                self._latest[system, name] = since, message
                if abs(seconds - since) <= _FRESH_SECONDS:
                    fresh.append(message)
        return fresh

    def _position(self, message: Any, system: int) -> Pose | None:
        if self._system not in (None, system):
            cause = f"from another vehicle (system {system})"
            if not self.left_out[cause] and not self._chosen:
                log.warning("following MAVLink system %d, and not system %d", self._system, system)
            self.left_out[cause] += 1
            return None
        seconds = message.time_boot_ms / 1000
        heading, pitch = math.nan if message.hdg == 65535 else message.hdg / 100, None
        if mounts := self._fresh(system, seconds, *_MOUNTS):
            heading, pitch = _mount_angles(mounts[0], heading)
        elif any((system, name) in self._latest for name in _MOUNTS):
            heading = math.nan  # There is a gimbal, and it may point anywhere.
        lenses = self._fresh(system, seconds, "CAMERA_FOV_STATUS")
        pose = make_pose(
            message.lat / 1e7,
            message.lon / 1e7,
            altitude_m=message.alt / 1000,
            relative_altitude_m=message.relative_alt / 1000,
            heading_degrees=heading % 360,
            pitch_degrees=pitch,
            field_of_view_degrees=lenses[0].hfov if lenses else None,
        )
        # An autopilot that has lost GPS goes on sending its last or its guessed position.
        receivers = self._fresh(system, seconds, *_RECEIVERS)
        if not is_fix(pose) or max((r.fix_type for r in receivers), default=3) < 2:
            self.left_out[NO_FIX] += 1
            return Pose(pts_seconds=seconds)
        self._system = system
        return timed(pose, seconds)


def read_tlog(data: bytes) -> Track | None:
    """None if it is not MAVLink. A raw capture has no stamps, and keeps the time since boot."""
    parser = MavlinkParser()
    logged = list(parser.logged(data))
    if not (logged or parser.vehicle):
        return None
    stamped = [(seconds, pose) for seconds, pose in logged if is_date(seconds)]
    if 2 * len(stamped) <= len(logged):
        poses = [pose for _, pose in logged]
        return Track("MAVLink", poses, Clock.ELAPSED, left_out=parser.left_out).counted_from()
    start = int.from_bytes(data[:_STAMP_BYTES]) / 1e6
    poses = [timed(pose, seconds) for seconds, pose in stamped]
    track = Track("MAVLink .tlog", poses, Clock.UTC, left_out=parser.left_out)
    return track.counted_from(start if is_date(start) else None)
