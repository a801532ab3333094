"""What a crew needs to know of a flight."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pylonsight_models.classes import DEFECTS, SEVERITIES
from pylonsight_server.events import TowerIdentified, TowerPassed
from pylonsight_server.geo import Position
from pylonsight_server.reports.maps import INSPECTED, MISSED, UNINSPECTED, TowerState, flight_map
from pylonsight_server.services import Services
from pylonsight_server.store.flights import Flight
from pylonsight_server.store.reviews import Defect

COLUMNS = (
    *("tower_id", "status", "kind", "severity", "verdict", "phase", "place", "latitude"),
    *("longitude", "position_of", "time", "score", "history", "note", "defect_id", "flight_id"),
)
_NEVER_LOOKED_FOR = {
    "corrosion": ("corrosion", "rust"),
    "nests": ("nest",),
    "damage to conductors": ("conductor", "strand"),
    "vegetation": ("vegetation", "tree"),
}
"""With the words by which a user's own class would show that it is."""


def utc(unix_seconds: float) -> str:
    return f"{datetime.fromtimestamp(unix_seconds, UTC):%Y-%m-%d %H:%M:%S} UTC"


def _place(place: dict[str, Any]) -> str:
    share, height_m, side = place.get("height_share"), place.get("height_m"), place.get("side")
    height = "" if share is None else f"{share:.0%} of the way up"
    seen = side and f"seen from {'above' if side == 'above' else f'the {side}'}"
    parts = f"{height_m:.0f} m up" if height_m else height, place.get("across"), seen
    return ", ".join(filter(None, parts))


def _history(defect: Defect) -> str:
    if defect.event.detail.get("history") != "seen_again":
        return "new"
    return f"seen before{defect.earlier_verdict and f', and {defect.earlier_verdict} then'}"


@dataclass(frozen=True)
class Summary:
    flight: Flight
    active: bool
    track: list[list[Position]]
    towers: list[TowerState]
    defects: list[Defect]
    """By tower, and then the worst first."""
    planned: int
    nameless_passes: int
    checked: list[str]
    """The classes that an inspection covers."""
    versions: list[str]

    @classmethod
    def of(cls, services: Services, flight_id: str) -> "Summary":
        records = services.flights.outline(flight_id)
        passes = {r.subject: r for r in records if r.kind == TowerPassed.KIND}.values()
        names = {r.subject: r.name for r in records if r.kind == TowerIdentified.KIND}
        ended = {passed.subject for passed in passes}
        unended = {name for pass_id, name in names.items() if name and pass_id not in ended}
        track, towers = flight_map(services, flight_id, unended)
        checked = {kind for passed in passes for kind in passed.detail["classes_checked"]}
        defects = services.reviews.page(flight_id=flight_id)
        defects.sort(
            key=lambda d: (not d.tower_id, d.tower_id, SEVERITIES.index(d.severity), d.serial)
        )
        coverage = services.history.coverage(flight_id)
        return cls(
            services.flights.one(flight_id),
            flight_id in services.leases.active(),
            track,
            [tower for tower in towers if tower.state],
            defects,
            len(coverage.planned),
            sum(not passed.name for passed in passes),
            sorted(checked or services.checked_classes),
            sorted({f"{k} {v}" for p in passes for k, v in p.detail["model_versions"].items()}),
        )

    @property
    def not_looked_for(self) -> list[str]:
        checked = " ".join(self.checked)
        others = [
            n for n, words in _NEVER_LOOKED_FOR.items() if not any(w in checked for w in words)
        ]
        return others + [kind for kind in DEFECTS if kind not in self.checked]

    def named(self, state: str) -> list[TowerState]:
        """A defective tower counts as inspected, or not, like any other."""
        if state == MISSED:
            return [tower for tower in self.towers if tower.state == MISSED]
        flown = (tower for tower in self.towers if tower.state != MISSED)
        return [t for t in flown if t.inspected == (state == INSPECTED)]

    def defect_rows(self) -> Iterator[tuple[Defect, dict[str, Any]]]:
        places = {tower.tower_id: tower.position for tower in self.towers}
        for defect in self.defects:
            found, tower = defect.event.detail, places.get(defect.tower_id)
            position = vars(tower) if tower else found["position"] or {}
            row = self._row(defect.tower_id, "defect", position, "tower" if tower else "camera")
            same = ("severity", "phase", "note", "defect_id")
            yield (
                defect,
                row
                | {name: getattr(defect, name) for name in same}
                | {
                    "kind": found["kind"],
                    "verdict": defect.verdict or "not reviewed",
                    "place": _place(found.get("place", {})),
                    "time": utc(defect.unix_seconds),
                    "score": found["confidence"],
                    "history": _history(defect),
                },
            )

    def rows(self) -> Iterator[dict[str, Any]]:
        """One for each defect, and one for each tower."""
        yield from (row for _, row in self.defect_rows())
        for state, words in (
            (UNINSPECTED, "not inspected in full"),
            (MISSED, MISSED),
            (INSPECTED, INSPECTED),
        ):
            note = f"not checked for {', '.join(self.not_looked_for)}" * (state == INSPECTED)
            for tower in self.named(state):
                position = vars(tower.position) if tower.position else {}
                yield self._row(tower.tower_id, words, position, "tower") | {"note": note}

    def _row(
        self, tower_id: str, status: str, position: dict[str, float], of: str
    ) -> dict[str, Any]:
        known = {"tower_id": tower_id, "status": status, "flight_id": self.flight.flight_id}
        place = {name: round(degrees, 7) for name, degrees in position.items()}
        return dict.fromkeys(COLUMNS) | known | place | {"position_of": of if place else None}
