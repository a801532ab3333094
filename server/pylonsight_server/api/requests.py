"""Checked values from request messages."""

import secrets
import time

import numpy as np
from google.protobuf.timestamp_pb2 import Timestamp

from pylonsight_proto import FFMPEG_CODECS, GAP_MARGIN_SECONDS, MAX_PHOTO_BYTES, MAX_TOWERS
from pylonsight_proto.v1 import gallery_pb2, geometry_pb2, patrol_pb2
from pylonsight_server.errors import InvalidError, LimitError, PreconditionError
from pylonsight_server.events import Moment
from pylonsight_server.geo import Estimate, Pose, Position
from pylonsight_server.ingest.frames import PHOTO, Encoding, Fix, Packet
from pylonsight_server.store.records import Segment
from pylonsight_server.store.towers import Tower
from pylonsight_server.stream.opening import AfterGap, Backfill, Opening, Stretch

_SURVEY_ERROR_M = 3
_CODECS = FFMPEG_CODECS | {patrol_pb2.CODEC_PHOTO: PHOTO}
_POSE_RANGES = {
    "latitude": (-90, 90),
    "longitude": (-180, 180),
    "altitude_m": (-20_000, 20_000),
    "relative_altitude_m": (-20_000, 20_000),
    "ellipsoid_height_m": (-20_000, 20_000),
    "heading_degrees": (-360, 360),
    "pitch_degrees": (-180, 180),
    "field_of_view_degrees": (0.01, 179.99),
}


def _within(name: str, value: float, low: float, high: float) -> float:
    if not low <= value <= high:
        raise InvalidError(f"{name} must be a number from {low:g} to {high:g}, not {value:g}")
    return value


def _pts(value: float) -> float:
    return _within("pts_seconds", value, -1e10, 1e10)


def _unix_seconds(name: str, stamp: Timestamp) -> float:
    return _within(name, stamp.seconds + stamp.nanos / 1e9, -1e10, 1e11)


def _name(field: str, text: str) -> str:
    if len(text) > 512:
        raise InvalidError(f"{field} is over the limit of 512 characters")
    return text.replace("\0", "")  # PostgreSQL cannot store it.


def identifier(field: str, text: str) -> str:
    if not text.strip() or len(text) > 128 or not text.isprintable():
        raise InvalidError(f"{field} must be 1 to 128 printable characters")
    return text


def picture_bytes(data: bytes) -> bytes:
    if len(data) > MAX_PHOTO_BYTES:
        raise LimitError(f"a picture is over the limit of {MAX_PHOTO_BYTES >> 20} MiB")
    return data


def pose(message: geometry_pb2.Pose) -> Pose | None:
    values = {
        field.name: _within(field.name, value, *_POSE_RANGES[field.name])
        for field, value in message.ListFields()
        if field.name in _POSE_RANGES
    }
    if ("latitude" in values) != ("longitude" in values):
        raise InvalidError("a pose needs both latitude and longitude, or neither")
    if not (message.latitude or message.longitude):
        return None
    # Only changes of the relative altitude are used, so any datum will do for it.
    if (height_m := values.pop("ellipsoid_height_m", None)) and "altitude_m" not in values:
        values.setdefault("relative_altitude_m", height_m)
    if "heading_degrees" not in values and (centre := _position(message.frame_centre)):
        camera = Position(message.latitude, message.longitude)
        # Straight down, the direction to the middle of the frame is only noise.
        if camera.distance_m(centre) > 10:
            values["heading_degrees"] = camera.bearing_degrees(centre)
    return Pose(**values)


def _position(message: geometry_pb2.Position) -> Position | None:
    degrees = [_within(n, getattr(message, n), *_POSE_RANGES[n]) for n in ("latitude", "longitude")]
    return Position(*degrees) if any(degrees) else None


def _tower(message: gallery_pb2.Tower) -> Tower:
    place, height_m = None, None
    if message.HasField("position"):
        if not (position := _position(message.position)):
            raise InvalidError("0, 0 is not a position")
        error_m = _within("position_error_m", message.position_error_m or _SURVEY_ERROR_M, 0, 1000)
        place = Estimate(position, np.eye(2) * max(error_m, 0.1) ** 2)
    if message.HasField("height_m"):
        height_m = round(_within("height_m", message.height_m, 1, 500), 2)
    line, kind = (
        text and identifier(name, text)
        for name, text in (("line", message.line), ("tower_type", message.tower_type))
    )
    return Tower(identifier("tower_id", message.tower_id), 0, place, line, height_m, kind)


def register(request: gallery_pb2.ImportTowersRequest) -> list[Tower]:
    if len(request.towers) > MAX_TOWERS:
        raise LimitError(f"an import is over the limit of {MAX_TOWERS:,} towers")
    towers = []
    for message in request.towers:
        try:
            towers.append(_tower(message))
        except InvalidError as error:
            raise InvalidError(f"tower {message.tower_id[:128]!r}: {error}") from None
    return towers


def opening(request: patrol_pb2.PatrolRequest | None) -> Opening:
    if request is None or not request.HasField("open"):
        raise PreconditionError("the first message must be `open`, before any frame or pose")
    message = request.open
    if message.codec not in _CODECS:
        names = ", ".join(patrol_pb2.Codec.keys()[1:])
        raise InvalidError(f"unknown codec {message.codec}: use one of {names}")
    if message.mode not in patrol_pb2.Mode.values():
        raise InvalidError(f"unknown mode {message.mode}")
    if message.rotation_degrees not in (0, 90, 180, 270):
        raise InvalidError("rotation_degrees must be 0, 90, 180 or 270")
    new_flight = time.strftime("%Y%m%d-%H%M%S-", time.gmtime()) + secrets.token_hex(3)
    return Opening(
        Segment(
            identifier("flight_id", message.flight_id or new_flight),
            identifier("segment_id", message.segment_id or secrets.token_hex(8)),
        ),
        _name("source_name", message.source_name),
        Encoding(_CODECS[message.codec], message.codec_config, message.rotation_degrees),
        live=message.mode == patrol_pb2.MODE_LIVE,
        frame_results=message.frame_results,
        exhaustive=message.exhaustive,
        start_unix_seconds=_unix_seconds("start_time", message.start_time)
        if message.HasField("start_time")
        else None,
        resume_after_sequence=message.resume_after_sequence
        if message.HasField("resume_after_sequence")
        else None,
        planned_lines=[identifier("a planned line", line) for line in message.planned_lines],
        planned_tower_ids=[identifier("a planned tower", i) for i in message.planned_tower_ids],
        enrols=not message.no_enrolment,
        station_key=message.station_key and identifier("station_key", message.station_key),
        replay_from_seconds=_pts(message.replay_from_pts_seconds)
        if message.HasField("replay_from_pts_seconds")
        else None,
        status_every_seconds=_within(
            "status_every_seconds", round(message.status_every_seconds or 1, 3), 0.1, 10
        ),
    )


def item(
    request: patrol_pb2.PatrolRequest, opened: Opening
) -> Packet | Fix | AfterGap | Stretch | Backfill:
    match request.WhichOneof("content"), request.backfill.WhichOneof("content"):
        case "open", _:
            raise PreconditionError("`open` may be sent only once in a call")
        case "pose", _:
            return _fix(request.pose)
        case "frame", _:
            packet = _packet(request.frame, opened)
            until_seconds = packet.moment.pts_seconds + GAP_MARGIN_SECONDS
            return AfterGap(packet, until_seconds) if request.frame.after_gap else packet
        case _, "gap_end_pts_seconds":
            return Stretch(_pts(request.backfill.gap_end_pts_seconds) + GAP_MARGIN_SECONDS)
        case _, "pose":
            return Backfill(_fix(request.backfill.pose))
        case _, "frame":
            return Backfill(_packet(request.backfill.frame, opened))
        case _, "end":
            return Backfill(None)
    raise InvalidError("a message holds no frame and no pose")


def _fix(message: geometry_pb2.Pose) -> Fix:
    return Fix(_pts(message.pts_seconds), pose(message))


def _packet(frame: patrol_pb2.Frame, opened: Opening) -> Packet:
    pts_seconds, unix_seconds = _pts(frame.pts_seconds), None
    if frame.HasField("time"):
        unix_seconds = _unix_seconds("time", frame.time)
    elif opened.start_unix_seconds is not None:
        unix_seconds = opened.start_unix_seconds + pts_seconds
    return Packet(
        picture_bytes(frame.data),
        Moment(pts_seconds, unix_seconds, _name("name", frame.name)),
        frame.keyframe,
        Fix(pts_seconds, pose(frame.pose)) if frame.HasField("pose") else None,
        time.monotonic(),
        frame.damaged,
        frame.thermal,
    )
