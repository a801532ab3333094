"""The `osd` messages of DJI's Cloud API, which an aircraft publishes every two seconds."""

import json
import logging
import re
from typing import Any

from pylonsight.telemetry.fix import as_number, camera_heading, is_fix, make_pose, timed
from pylonsight.telemetry.track import is_date
from pylonsight_proto.v1.geometry_pb2 import Pose

log = logging.getLogger(__name__)

TOPIC = "thing/product/+/osd"
_MOST_BYTES = 2**20
_PAYLOAD_INDEX = re.compile(r"\d+-\d+-\d+")


def _gimbal(data: dict[str, Any]) -> dict[str, Any]:
    """A payload is under a key such as "52-0-0", or in a list."""
    payloads = [value for key, value in sorted(data.items()) if _PAYLOAD_INDEX.fullmatch(key)]
    for key in ("payloads", "payload"):
        payloads += data[key] if isinstance(data.get(key), list) else []
    return next((p for p in payloads if isinstance(p, dict) and "gimbal_pitch" in p), {})


class OsdParser:
    """Follows the first aircraft that sends a fix."""

    def __init__(self) -> None:
        self._topic: str | None = None
        self._warned = False

    def parse(self, topic: str, payload: bytes) -> Pose | None:
        try:
            message = json.loads(payload[:_MOST_BYTES])
            data = dict(message["data"])
            gimbal = _gimbal(data)
        except (ValueError, TypeError, LookupError, RecursionError):
            return None
        # The controller and the dock publish where they stand, on topics of the same form.
        flies = {"attitude_head", "elevation", "horizontal_speed"} & data.keys() or gimbal
        if not flies or "latitude" not in data:
            return None
        if self._topic not in (None, topic):
            if not self._warned:
                log.warning("following %s, and not %s; name a topic to choose", self._topic, topic)
            self._warned = True
            return None
        pose = make_pose(
            as_number(data["latitude"]),
            as_number(data.get("longitude")),
            relative_altitude_m=as_number(data.get("elevation")),
            ellipsoid_height_m=as_number(data.get("height")),
            heading_degrees=camera_heading(
                as_number(gimbal.get("gimbal_yaw")), as_number(data.get("attitude_head"))
            ),
            pitch_degrees=as_number(gimbal.get("gimbal_pitch")),
        )
        if is_fix(pose):
            self._topic = topic
        seconds = (as_number(message.get("timestamp")) or 0) / 1000
        return timed(pose, seconds if is_date(seconds) else 0)
