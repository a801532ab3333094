"""An event as it is stored and sent."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from pylonsight_server.events import DefectFound, Event, Finding, WholeFrame


@dataclass(frozen=True)
class Segment:
    flight_id: str
    segment_id: str


@dataclass(frozen=True)
class Record:
    flight_id: str
    segment_id: str
    kind: str
    subject: str
    pts_seconds: float
    unix_seconds: float | None
    frame_name: str
    detail: dict[str, Any]
    evidence_jpeg: bytes | None = None
    sequence: int = 0
    supersedes: int = 0
    decided_pts_seconds: float | None = None
    serial: int = 0
    findings: tuple[Finding, ...] = ()
    frame: WholeFrame | None = None
    """This and `findings` go to tables of their own, and are not read back with the event."""

    @classmethod
    def of(cls, segment: Segment, event: Event) -> "Record":
        detail = asdict(event.detail)
        return cls(
            **vars(segment),
            **vars(event.moment),
            kind=event.detail.KIND,
            subject=detail.get("defect_id") or detail.get("pass_id", ""),
            evidence_jpeg=detail.get("evidence", {}).pop("jpeg", None),
            detail=detail,
            findings=event.findings,
            frame=event.frame,
        )

    @property
    def pass_id(self) -> str:
        return str(self.detail["pass_id"])

    @property
    def ids(self) -> dict[str, str]:
        return {key: self.detail.get(key, "") for key in ("tower_id", "provisional_id")}

    @property
    def name(self) -> str:
        """The tower's id, which may be provisional."""
        return "".join(self.ids.values())

    def with_detail(self, **changes: Any) -> "Record":
        return replace(self, detail=self.detail | changes)

    def under(self, pass_id: str) -> "Record":
        subject = self.subject if self.kind == DefectFound.KIND else pass_id
        return replace(self, subject=subject).with_detail(pass_id=pass_id)
