"""Response messages from the server's own types."""

from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from pylonsight_proto.v1 import events_pb2, flights_pb2, gallery_pb2
from pylonsight_server.events import PlanProgress
from pylonsight_server.store.flights import Flight
from pylonsight_server.store.history import PastDefect
from pylonsight_server.store.records import Record
from pylonsight_server.store.towers import Tower


def timestamp(unix_seconds: float) -> Timestamp:
    stamp = Timestamp()
    stamp.FromMilliseconds(round(unix_seconds * 1000))
    return stamp


def event(record: Record) -> events_pb2.PatrolEvent:
    message = events_pb2.PatrolEvent(
        flight_id=record.flight_id,
        segment_id=record.segment_id,
        sequence=record.sequence,
        supersedes=record.supersedes,
        pts_seconds=record.pts_seconds,
        time=None if record.unix_seconds is None else timestamp(record.unix_seconds),
        frame_name=record.frame_name,
        decided_pts_seconds=record.decided_pts_seconds,
        **{record.kind: record.detail},  # type: ignore[arg-type]
    )
    if record.evidence_jpeg:
        message.defect_found.evidence.jpeg = record.evidence_jpeg
    return message


def tower(stored: Tower) -> gallery_pb2.Tower:
    message = gallery_pb2.Tower(
        tower_id=stored.ids["tower_id"],
        provisional_id=stored.ids["provisional_id"],
        templates=stored.templates,
        line=stored.line,
        height_m=stored.height_m,
        tower_type=stored.tower_type,
        surveyed=stored.surveyed,
    )
    if place := stored.place:
        message.position.latitude = round(place.position.latitude, 7)
        message.position.longitude = round(place.position.longitude, 7)
        message.position_error_m = round(place.error_m, 1)
    return message


def past_pass(row: dict[str, Any]) -> gallery_pb2.PastPass:
    return gallery_pb2.PastPass(time=timestamp(row.pop("unix_seconds")), **row)


def past_defect(past: PastDefect, height_m: float | None) -> gallery_pb2.PastDefect:
    return gallery_pb2.PastDefect(
        first_defect_id=past.finding.first_defect_id,
        kind=past.finding.kind,
        state=past.finding.state,
        place=events_pb2.PlaceOnTower(**vars(past.finding.spot.place(height_m))),
        flight_id=past.flight_id,
        time=timestamp(past.unix_seconds),
    )


def flight(stored: Flight, active: bool, plan: PlanProgress | None = None) -> flights_pb2.Flight:
    return flights_pb2.Flight(
        flight_id=stored.flight_id,
        source_name=stored.source_name,
        opened_time=timestamp(stored.opened_unix_seconds),
        updated_time=timestamp(stored.updated_unix_seconds),
        passes=stored.passes,
        defects=stored.defects,
        last_sequence=stored.last_sequence,
        active=active,
        plan=events_pb2.PlanProgress(**vars(plan)) if plan else None,
    )
