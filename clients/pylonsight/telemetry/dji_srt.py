"""DJI's subtitles. Every model lays them out differently, so values are found by key."""

import re
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.container import open_container
from pylonsight.telemetry.fix import field_of_view, make_pose
from pylonsight_proto.v1.geometry_pb2 import Pose

_NUMBER = r"[-+]?\d{1,12}(?:\.\d{1,20})?"
# A number must be followed by something, or it may be the stump of a cue that was cut off.
_KEYED = re.compile(rf"\b([a-z][a-z_.]{{0,20}}) ?[: ] ?({_NUMBER})(?=m?[\]\s,])")
_BRACKETED = re.compile(rf"\b(?:gps|rtk) ?\( ?({_NUMBER}), ?({_NUMBER})(?:, ?{_NUMBER}(m)?)? ?\)")


def parse_cue(text: str) -> Pose:
    text = " ".join(text.lower().split()) + " "
    values = dict(_KEYED.findall(text if "[" not in text else text[: text.rfind("]") + 1]))

    def first(*keys: str) -> float | None:
        return next((float(values[key]) for key in keys if key in values), None)

    latitude, longitude = first("latitude"), first("longitude", "longtitude")
    if gps := _BRACKETED.search(text):
        # Longitude comes first, except where the third number is an altitude marked with M.
        latitude, longitude = map(float, gps.group(1, 2) if gps[3] else gps.group(2, 1))
    focal_35mm = first("focal_len")
    if focal_35mm and "." not in values["focal_len"]:
        focal_35mm /= 10
    if focal_35mm and (zoom := first("dzoom_ratio")):
        focal_35mm *= zoom if "." in values["dzoom_ratio"] else zoom / 10_000
    return make_pose(
        latitude,
        longitude,
        altitude_m=first("abs_alt", "altitude"),
        relative_altitude_m=first("rel_alt", "barometer", "hb", "h"),
        heading_degrees=first("gb_yaw"),
        pitch_degrees=first("gb_pitch"),
        field_of_view_degrees=field_of_view(focal_35mm, 16, 9),
    )


def read_poses(path: Path) -> list[Pose]:
    """One pose for each cue of a .SRT file, or of a video's subtitle track."""
    poses = []
    with open_container(path, "DJI subtitle file") as container:
        if not container.streams.subtitles:
            raise SourceError(f"{path} is not a DJI subtitle file")
        for packet in container.demux(container.streams.subtitles[0]):
            if packet.pts is not None and packet.time_base and packet.size > 2:
                pose = parse_cue(bytes(packet).decode(errors="replace"))
                pose.pts_seconds = float(packet.pts * packet.time_base)
                poses.append(pose)
    return poses
