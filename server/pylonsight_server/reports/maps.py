"""How each tower stands after a flight, and where the flight went."""

from collections.abc import Set
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from pylonsight_server.geo import Position, cells_around
from pylonsight_server.services import Services
from pylonsight_server.store.history import Coverage

DEFECTIVE, INSPECTED, UNINSPECTED, MISSED = "defective", "inspected", "uninspected", "missed"
_POINTS = 1000
_BESIDE_M = 400
_EARTH_M = 6_371_000


@dataclass(frozen=True)
class TowerState:
    tower_id: str
    position: Position | None
    state: str
    """Empty for one that the flight had nothing to do with."""
    inspected: bool


def _states(services: Services, flight_id: str, coverage: Coverage) -> dict[str, str]:
    states = dict.fromkeys(coverage.seen, UNINSPECTED)
    states |= dict.fromkeys(coverage.planned - coverage.passed, MISSED)
    states |= dict.fromkeys(coverage.inspected, INSPECTED)
    return states | dict.fromkeys(services.reviews.defective_towers(flight_id) - {""}, DEFECTIVE)


def _in_space(positions: list[Position]) -> np.ndarray:
    north, east = np.radians([(p.latitude, p.longitude) for p in positions]).T
    flat = _EARTH_M * np.cos(north)
    return np.column_stack([flat * np.cos(east), flat * np.sin(east), _EARTH_M * np.sin(north)])


def flight_map(
    services: Services, flight_id: str, also_seen: Set[str] = frozenset()
) -> tuple[list[list[Position]], list[TowerState]]:
    """The track of each segment, and the flight's towers with those beside the track."""
    services.flights.one(flight_id)
    coverage = services.history.coverage(flight_id)
    coverage.seen.update(also_seen)
    track, states = services.flights.track(flight_id), _states(services, flight_id, coverage)
    step = sum(map(len, track)) // _POINTS + 1
    track = [[*line[:-1:step], line[-1]] for line in track]
    points = [point for line in track for point in line]
    cells = {cell for point in points[::10] + points[-1:] for cell in cells_around(point)}
    places = services.towers.places(cells, states)
    if points and places:
        distances, _ = KDTree(_in_space(points)).query(_in_space(list(places.values())))
        beside = (
            name for name, metres in zip(places, distances, strict=True) if metres < _BESIDE_M
        )
        states = dict.fromkeys(beside, "") | states
    return track, [
        TowerState(name, places.get(name), states[name], name in coverage.inspected)
        for name in sorted(states)
    ]
