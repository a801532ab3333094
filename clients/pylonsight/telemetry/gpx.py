"""The track points of a GPX file. Waypoints and routes are plans, not positions."""

import io
from datetime import UTC, datetime

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from pylonsight.telemetry.fix import as_number, is_fix, make_pose, timed
from pylonsight.telemetry.track import NO_FIX, Clock, Track


def _unix_seconds(text: str) -> float | None:
    try:
        time = datetime.fromisoformat(text.strip())
        return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
    except ValueError:
        return None


def read_gpx(text: str) -> Track:
    track = Track("GPX", [], Clock.UTC)
    try:
        for _, element in iterparse(io.StringIO(text.lstrip())):
            if element.tag.rpartition("}")[2] != "trkpt":
                continue
            pose = make_pose(
                as_number(element.get("lat")),
                as_number(element.get("lon")),
                altitude_m=as_number(element.findtext("{*}ele")),
            )
            if (seconds := _unix_seconds(element.findtext("{*}time", ""))) is None:
                track.left_out["without a time"] += 1
            elif not is_fix(pose) or element.findtext("{*}fix") == "none":
                track.left_out[NO_FIX] += 1
            else:
                track.poses.append(timed(pose, seconds))
            element.clear()
    except (ParseError, DefusedXmlException) as error:
        track.left_out[f"with broken XML, where reading stopped ({error})"] += 1
    return track.counted_from()
