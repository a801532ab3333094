"""The positions that come with a video file: beside it, or inside it."""

import re
from dataclasses import dataclass
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.container import demux, open_container
from pylonsight.sources.joining import Joiner
from pylonsight.telemetry.dji_srt import read_cues
from pylonsight.telemetry.fix import is_fix, make_pose
from pylonsight.telemetry.logs import read_log
from pylonsight.telemetry.track import Track
from pylonsight_proto.v1.geometry_pb2 import Pose

_ISO_6709 = re.compile(r"([-+]\d\d(?:\.\d+)?)([-+]\d{3}(?:\.\d+)?)([-+]\d+(?:\.\d+)?)?")
_LENS = re.compile(r"(?<=\d{4})_[wzvts](?=_|$)")


@dataclass(frozen=True)
class Log:
    path: Path
    track: Track

    def with_a_fix(self) -> Track:
        if not any(map(is_fix, self.track.poses)):
            raise SourceError(f"{self.path} {self.track.why_empty}")
        return self.track


def _beside(video: Path) -> Log | None:
    """Its own .SRT file, or else that of another lens in the same shot."""
    stem = video.stem.lower()
    files = sorted(path for path in video.parent.iterdir() if path.suffix.lower() == ".srt")
    if own := [path for path in files if path.stem.lower() == stem]:
        return Log(own[0], read_log(own[0]))
    if stem.startswith("dji_") and _LENS.search(stem):
        for path in files:
            if _LENS.sub("", path.stem.lower()) == _LENS.sub("", stem):
                track = read_log(path)
                for pose in track.poses:
                    pose.ClearField("field_of_view_degrees")
                return Log(path, track)
    return None


def _subtitle_track(video: Path) -> Log | None:
    """Of several, the one with the most fixes."""
    with open_container(video) as container:
        cues: dict[int, list[tuple[float, str]]] = {}
        streams = container.streams.subtitles
        length_bytes = 2 if "mp4" in container.format.name else 0
        for packet in container.demux(*streams) if streams else ():
            if packet.pts is not None and packet.time_base and packet.size > 2:
                text = bytes(packet)[length_bytes:].decode(errors="replace") + "\n"
                seconds = float(packet.pts * packet.time_base)
                cues.setdefault(packet.stream_index, []).append((seconds, text))
    tracks = [read_cues(stream) for stream in cues.values()]
    return Log(video, max(tracks, key=lambda track: len(track.fixes))) if tracks else None


def own_log(video: Path) -> Log:
    if found := _beside(video) or _subtitle_track(video):
        return found
    raise SourceError(f"no .SRT file lies beside {video}")


def klv_log(video: Path) -> Log | None:
    """It reads the whole file."""
    joiner = Joiner(live=False)
    with open_container(video) as container:
        if not container.streams.data:
            return None
        poses = [item for item in joiner.items(demux(container, video)) if isinstance(item, Pose)]
    kind = joiner.klv.kind if joiner.klv else "KLV"
    track = Track(kind, poses, left_out=joiner.left_out)
    return Log(video, track) if poses or track.left_out else None


def location_tag(video: Path) -> Log | None:
    """The one place that a phone writes."""
    with open_container(video) as container:
        tags = [value for key, value in container.metadata.items() if "location" in key.lower()]
    if not (place := next(filter(None, map(_ISO_6709.match, tags)), None)):
        return None
    altitude_m = float(place[3]) if place[3] else None
    pose = make_pose(float(place[1]), float(place[2]), altitude_m=altitude_m)
    note = "one place is no track: `stream` does not use it"
    return Log(video, Track("ISO 6709 location tag", [pose], notes=[note]))
