"""Names from the order of towers along a line, for passes that had no GPS.

One likeness is weak evidence. Several that point at neighbours, one after another, are strong. A
hidden Markov model weighs that: its state is the tower, and the tower that came before it.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import softmax

from pylonsight_models.arrays import Array
from pylonsight_server.gallery.index import Likenesses
from pylonsight_server.geo import Position
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.store.towers import Tower

LONGEST_SPAN_M = 1500
_STOPS = 14
_CANDIDATES = 8
_FOUND = 0.3
"""The chance of coming upon a known tower from nowhere."""
_STRAY_VIEWS = 0.6
_CERTAIN = 1e6
_SEVERAL_VIEWS = 2
"""How much more their mean says than one view, for which the embedder is calibrated."""
type State = tuple[str, str]
"""A tower, and the one before it, if known."""


@dataclass(frozen=True)
class _Habit:
    """What the next tower in view is. One that is aside belongs to another line, or is none."""

    onward: float
    skip: float
    back: float
    again: float
    aside: float


_HABITS = (_Habit(0.6, 0.08, 0.03, 0.12, 0.12), _Habit(0.9, 0.035, 0.002, 0.04, 0.02))
"""A flight that wanders, and one that goes from tower to tower. The stops tell which this is."""


def neighbours(tower: Tower, near: Sequence[Tower]) -> list[Tower]:
    """Registers do not list towers in order. Two are neighbours if none lies between them."""
    own = [t for t in near if t.line == tower.line and t.tower_id != tower.tower_id][:12]
    if not (tower.place and own):
        return []
    here = tower.place.position
    offsets = np.array([here.towards(t.place.position) for t in own if t.place])
    away, apart = np.hypot(*offsets.T), np.linalg.norm(offsets[:, None] - offsets, axis=-1)
    blocked = (np.maximum(away[:, None], apart) < away - 1e-6).any(0)
    return [own[i] for i in np.flatnonzero(~blocked)]


@dataclass(frozen=True)
class Stop:
    """A pass of the tower that the camera was following."""

    tower: Pass
    fixed: Tower | None = None
    """If geometry named it."""
    views: list[Likenesses] = field(default_factory=list)
    began_close: bool = False
    """Whether its tower was first seen in a close-up."""

    def repeats(self, other: "Stop", is_earlier: bool) -> bool:
        """Whether this is only a stray track on the tower of its neighbour."""
        if self.fixed or len(self.views) > _STRAY_VIEWS * len(other.views):
            return False
        (start, end), (other_start, other_end) = self.tower.span, other.tower.span
        shared = min(end, other_end) - max(start, other_start)
        alongside = 2 * shared > min(end - start, other_end - other_start)
        return alongside or (self.began_close and is_earlier)

    def leads(self) -> dict[str, float]:
        """How much more alike each likely tower is than the rest, over the views."""
        leads: dict[str, float] = defaultdict(float)
        for view in self.views:
            least = min(view.similarities.values())
            least -= 0.05 * (len(view.similarities) < view.rivals)
            for name, similarity in view.similarities.items():
                leads[name] += (similarity - least) / len(self.views)
        return leads


def _log_ratios(stops: list[Stop], slope: float) -> Iterator[tuple[dict[str, float], float]]:
    """For each stop: of each likely tower, and of any other. Their mean ratio is 1.

    Some templates look like everything in today's light. What a tower scores at the other stops
    is therefore taken off.
    """
    leads = [stop.leads() for stop in stops]
    for stop, own in zip(stops, leads, strict=True):
        if stop.fixed:
            yield {stop.fixed.tower_id: math.log(_CERTAIN)}, 0
            continue
        others = [other for other in leads if other and other is not own]
        logs = {
            name: slope * (lead - sum(o.get(name, 0) for o in others) / (len(others) + 1))
            for name, lead in own.items()
        }
        rest = max(max(view.rivals for view in stop.views) - len(logs), 0)
        mean = math.log((sum(map(math.exp, logs.values())) + rest) / (len(logs) + rest))
        yield {name: log - mean for name, log in logs.items()}, -mean


class Route:
    def __init__(self, near: Callable[[Position, float], list[Tower]], slope: float) -> None:
        self._near, self._slope = near, slope
        self._stops: deque[Stop] = deque(maxlen=_STOPS)
        self._next: dict[str, list[Tower]] = {}

    def add(self, stop: Stop) -> bool:
        """A pass keeps its turn. Gives whether this was news."""
        for i, known in enumerate(self._stops):
            if known.tower is stop.tower:
                self._stops[i] = stop
                return known != stop
        self._stops.append(stop)
        return True

    def _neighbours(self, tower: Tower) -> list[Tower]:
        if tower.tower_id not in self._next:
            near = self._near(tower.place.position, LONGEST_SPAN_M) if tower.place else []
            self._next[tower.tower_id] = neighbours(tower, near)
        return self._next[tower.tower_id]

    def guesses(self) -> list[tuple[Pass, Tower, dict[str, float]]]:
        """For each pass that had no GPS: the likeliest tower, and the chance of each."""
        stops = [stop for stop in self._stops if not stop.tower.joined]
        stops = [
            stop
            for i, stop in enumerate(stops)
            if not (i and stop.repeats(stops[i - 1], is_earlier=True))
            and not any(stop.repeats(later, is_earlier=False) for later in stops[i + 1 : i + 2])
        ]
        if len(stops) < 2 or all(stop.fixed for stop in stops):
            return []
        ratios = list(_log_ratios(stops, _SEVERAL_VIEWS * self._slope))
        seen = {name: t for stop in stops for view in stop.views for name, t in view.towers.items()}
        towers: dict[str, Tower] = {}
        for stop, (likely, _) in zip(stops, ratios, strict=True):
            best = sorted(likely, key=likely.__getitem__)[-_CANDIDATES:]
            chosen = (
                [stop.fixed, *self._neighbours(stop.fixed)] if stop.fixed else map(seen.get, best)
            )
            towers |= {tower.tower_id: tower for tower in chosen if tower}
        self._next = {name: self._neighbours(tower) for name, tower in towers.items()}
        rivals = max(len(towers), *(view.rivals for stop in stops for view in stop.views))
        states = [(t, "") for t in towers]
        states += [(t, before.tower_id) for t in towers for before in self._next[t]]
        # Nothing is known against a tower that has no template.
        blank = np.array([not towers[name].templates for name, _ in states])
        emissions = []
        for stop, (likely, other) in zip(stops, ratios, strict=True):
            logs = np.array([likely.get(name, other) for name, _ in states])
            emissions.append(np.exp(np.where(blank & (not stop.fixed), 0, logs)))
        fixed = [stop.fixed is not None for stop in stops]
        readings = [
            _smooth(self._moves(states, habit), habit, emissions, fixed, rivals, len(towers))
            for habit in _HABITS
        ]
        weights = softmax([evidence for evidence, _ in readings])
        blended = np.tensordot(weights, [chances for _, chances in readings], 1)
        guesses = []
        for stop, chances in zip(stops, blended, strict=True):
            by_tower = dict.fromkeys(towers, 0.0)
            for (name, _), chance in zip(states, chances.tolist(), strict=True):
                by_tower[name] += chance
            if not stop.fixed:
                guesses.append(
                    (stop.tower, towers[max(by_tower, key=by_tower.__getitem__)], by_tower)
                )
        return guesses

    def _moves(self, states: list[State], habit: _Habit) -> Array:
        rows, moves = {state: i for i, state in enumerate(states)}, np.zeros((len(states),) * 2)

        def onward(name: str, before: str) -> list[State]:
            return [(t.tower_id, name) for t in self._next.get(name, []) if t.tower_id != before]

        for (name, before), row in rows.items():
            ahead = onward(name, before)
            further = [state for step in ahead for state in onward(*step)]
            ways = (habit.onward, ahead), (habit.skip, further), (habit.back, [(before, name)])
            for chance, reached in ways:
                for state in reached:
                    if state in rows:
                        moves[row, rows[state]] += chance / len(reached)
        return moves


def _smooth(
    moves: Array, habit: _Habit, emissions: list[Array], fixed: list[bool], rivals: int, towers: int
) -> tuple[float, list[Array]]:
    """Forward and backward. Gives the log likelihood, and each stop's chance of each state.

    After the states come a copy of each, for a stop that is aside, and then one for being lost.
    """
    n = len(moves)
    arrival = (np.arange(n) < towers) / rivals
    steps = []
    for emission, certain in zip(emissions, fixed, strict=True):
        # The same tower in the same light says nothing new, so its ratio is capped at 1.
        again = np.diag(habit.again * emission / (1 if certain else max(emission.max(), 1)))
        lost = 1 - habit.again - habit.aside - moves.sum(1, keepdims=True)
        jump = _FOUND * arrival * emission
        on = np.hstack(
            [moves * emission + again + lost * jump, np.eye(n) * habit.aside, lost * (1 - _FOUND)]
        )
        steps.append(np.vstack([on, on, np.r_[jump, np.zeros(n), 1 - _FOUND]]))
    forward = [np.r_[arrival * emissions[0], np.zeros(n), 1]]
    for step in steps[1:]:
        forward.append(forward[-1] @ step / forward[-1].sum())
    backward, chances = np.ones(2 * n + 1), []
    for ahead, step in zip(forward[::-1], steps[::-1], strict=True):
        chances.append((ahead * backward)[:n] / (ahead @ backward))
        backward = step @ backward / backward.sum()
    return sum(math.log(ahead.sum()) for ahead in forward), chances[::-1]
