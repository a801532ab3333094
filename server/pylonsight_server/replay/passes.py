"""One record for a pass, from those of its parts."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from pylonsight_server.events import TowerPassed
from pylonsight_server.replay.told import Span, covers, span_of
from pylonsight_server.store.records import Record


def _worth(passed: Record) -> tuple[bool, int]:
    return bool(passed.detail["classes_checked"]), passed.detail["strings_inspected"]


def joined(old: Record, new: Record) -> Record:
    before, after = span_of(old), span_of(new)
    if covers(before, after) and not (covers(after, before) and _worth(new) > _worth(old)):
        return replace(old, findings=new.findings)
    if covers(after, before):
        return new
    a, b = old.detail, new.detail
    nearer = min(a, b, key=lambda detail: detail.get("nearest_m") or float("inf"))
    return new.with_detail(
        first_pts_seconds=min(before[0], after[0]),
        last_pts_seconds=max(before[1], after[1]),
        classes_checked=[kind for kind in b["classes_checked"] if kind in a["classes_checked"]],
        strings_seen=a["strings_seen"] + b["strings_seen"],
        strings_inspected=a["strings_inspected"] + b["strings_inspected"],
        sides_seen=sorted({*a["sides_seen"], *b["sides_seen"]}),
        position=nearer["position"],
        nearest_m=nearer.get("nearest_m"),
    )


def unvouched(about: Record, span: Span, defect_ids: Sequence[str]) -> Record:
    """For a pass of which only the name and the defects are left."""
    detail = TowerPassed(
        about.pass_id, "", *span, [], 0, 0, [], list(defect_ids), {}, None, "", [], None
    )
    return replace(
        about, kind=detail.KIND, subject=about.pass_id, detail=asdict(detail) | about.ids
    )
