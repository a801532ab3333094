"""`pylonsight probe`."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from pylonsight.cli.output import count, notice, say
from pylonsight.errors import SourceError
from pylonsight.telemetry.track import Clock, Track, as_datetime, is_date
from pylonsight_proto.v1.geometry_pb2 import Pose

_HEIGHTS = {
    "altitude_m": "above sea level, or an unstated datum",
    "relative_altitude_m": "above take-off",
    "ellipsoid_height_m": "above the ellipsoid",
}
_ANGLES = {"heading_degrees": "heading", "pitch_degrees": "pitch", "field_of_view_degrees": "lens"}


def _time(track: Track, seconds: float) -> str | None:
    if track.clock not in (Clock.UTC, Clock.LOCAL) or not is_date(track.start_seconds + seconds):
        return None
    text = as_datetime(track.start_seconds + seconds).isoformat(timespec="milliseconds")
    return text.replace("+00:00", "Z" if track.clock is Clock.UTC else "")


def _json_lines(track: Track, file: Path | None) -> Iterator[str]:
    """By hand, because protobuf's own JSON takes longer than reading the file."""
    end = f', "file": {json.dumps(str(file))}}}\n' if file else "}\n"
    keys = {field: f', "{field.name}": ' for field in Pose.DESCRIPTOR.fields}
    del keys[Pose.DESCRIPTOR.fields_by_name["pts_seconds"]]
    dated = track.clock is Clock.UTC
    for fix in track.fixes:
        line = f'{{"time_seconds": {fix.pts_seconds:.6f}'
        for field, value in fix.ListFields():
            if key := keys.get(field):
                line += key + (repr(value) if type(value) is float else _as_json(value))
        if dated and (time := _time(track, fix.pts_seconds)):
            line += f', "time": "{time}"'
        yield line + end


def _as_json(message: Message) -> str:
    return json.dumps(MessageToDict(message, preserving_proto_field_name=True))


def _summary(track: Track, fixes: list[Pose]) -> list[tuple[str, str]]:
    rows = [("positions", f"{count(len(fixes), 'fix', 'fixes')} from {track.kind}")]
    for label, fix in {"first": fixes[0], "last": fixes[-1]}.items():
        time = _time(track, fix.pts_seconds)
        when = f"{fix.pts_seconds:.3f} s" + (f" ({time})" if time else "")
        rows.append((label, f"{fix.latitude:.7f}, {fix.longitude:.7f} at {when}"))
    rows = rows[: 1 + len(fixes)]
    if len(fixes) > 1:
        rows.append(("clock", track.clock.value))
    for name, datum in _HEIGHTS.items():
        if values := [getattr(fix, name) for fix in fixes if fix.HasField(name)]:  # type: ignore[arg-type]
            ends = dict.fromkeys(f"{end(values):.1f}" for end in (min, max))
            rows.append(("height", f"{' to '.join(ends)} m {datum}"))
    known = [word for name, word in _ANGLES.items() if any(f.HasField(name) for f in fixes)]  # type: ignore[arg-type]
    rows.append(("camera", ", ".join(known) or "no direction: the way of travel stands in"))
    rows += [("filmed", f"{start:.1f} to {end:.1f} s") for start, end in track.recordings]
    return rows + [("left out", track.causes)] * bool(track.left_out)


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--telemetry", metavar="FILE", help="Show how this log would be joined to the video.")
@click.option(
    "--telemetry-offset", type=float, metavar="SECONDS", help="Move the positions this much later."
)
@click.option("--json", "as_json", is_flag=True, help="One JSON line for each valid fix.")
def probe(path: Path, telemetry: str | None, telemetry_offset: float | None, as_json: bool) -> None:
    """Show what would be read from a video, photo, log or folder, and why. It needs no server."""
    from pylonsight.sources.findings import examine

    if re.match(r"[a-z]{2,}[0-9+a-z]*:[/\\]", str(path)) and not path.exists():
        raise SourceError("probe reads files and folders: give a live source to `stream`")
    for finding in examine(path, Path(telemetry) if telemetry else None, telemetry_offset):
        track = finding.track
        if not (fixes := track.fixes) and not finding.picture:
            raise SourceError(f"{finding.path} {track.why_empty}")
        if as_json:
            sys.stdout.write("".join(_json_lines(track, finding.path if path.is_dir() else None)))
            if not fixes:
                notice(f"{finding.path} {track.why_empty}")
            elif track.left_out:
                notice(f"{finding.path}: left out {track.causes}")
            continue
        say(str(finding.path))
        rows = [("picture", finding.picture)] * bool(finding.picture)
        rows += _summary(track, fixes) if fixes else [("positions", f"it {track.why_empty}")]
        for label, text in rows + [("note", note) for note in track.notes]:
            say(f"  {label:<11}{text}")
