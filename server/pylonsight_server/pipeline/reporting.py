"""A pass's defects and its record, under its tower's name and against that tower's past."""

from collections.abc import Sequence
from dataclasses import replace

from pylonsight_models.classes import family
from pylonsight_server.events import NEW, NOT_SEEN, SEEN_AGAIN, Event, Finding, TowerPassed
from pylonsight_server.pipeline.passes import Defect, Pass
from pylonsight_server.pipeline.spots import same_spot
from pylonsight_server.store.history import History


def _finding(defect: Defect, tower: Pass, earlier: list[Finding]) -> Finding:
    """It is new unless just one earlier defect fits, and no other of this pass is that one."""
    kind, others = defect.found.kind, [d.finding for d in tower.defects if d is not defect]
    fits = [
        past.first_defect_id
        for past in earlier
        if family(past.kind) == family(kind) and same_spot(past.spot, defect.spot, tower.height_m)
    ]
    if len(fits) == 1 and all(
        other is None or other.first_defect_id != fits[0] for other in others
    ):
        return Finding(fits[0], kind, SEEN_AGAIN, defect.spot)
    return Finding(defect.found.defect_id, kind, NEW, defect.spot)


def _not_seen(tower: Pass, earlier: list[Finding], checked: Sequence[str]) -> list[Finding]:
    """A new defect of the same family may be the old one, misplaced, and so leaves the doubt."""
    found = [defect.finding for defect in tower.defects if defect.finding]
    return [
        replace(past, state=NOT_SEEN)
        for past in earlier
        if past.kind in checked
        and not any(
            now.first_defect_id == past.first_defect_id
            or (now.state == NEW and family(now.kind) == family(past.kind))
            for now in found
        )
        and any(same_spot(past.spot, at.middle, tower.height_m, at.half_m) for at in tower.looks)
    ]


class Reporter:
    def __init__(
        self, history: History, classes: Sequence[str], model_versions: dict[str, str]
    ) -> None:
        """`classes` are those that a quiet pass can vouch for."""
        self._history, self._classes, self._model_versions = history, classes, model_versions

    def news(self, tower: Pass) -> list[Event]:
        """What the client has not been told of this pass, or was told under another name."""
        ended = tower.closed and tower.recorded_as != tower.name
        stale = [defect for defect in tower.defects if defect.judged_as != tower.name]
        if not (stale or ended):
            return []
        past = self._history.defects(tower.name, tower.pass_id) if tower.name else []
        earlier, events = [defect.finding for defect in past], []
        for defect in stale:
            defect.finding = None
        for defect in stale:
            defect.judged_as, defect.finding = tower.name, _finding(defect, tower, earlier)
            again, sent = defect.finding.state == SEEN_AGAIN, defect.sent_as
            defect.sent_as = tower.ids["tower_id"]
            if sent != defect.sent_as:
                detail = replace(
                    defect.found,
                    tower_id=tower.ids["tower_id"],
                    provisional_id=tower.ids["provisional_id"],
                    place=defect.spot.place(tower.height_m),
                    history=defect.finding.state,
                    first_defect_id=defect.finding.first_defect_id if again else "",
                )
                events.append(Event(defect.moment, detail, (), tower.span, defect.frame))
                defect.frame = None
        return [*events, self._record(tower, earlier)] if ended else events

    def _record(self, tower: Pass, earlier: list[Finding]) -> Event:
        tower.recorded_as = tower.name
        inspected = sum(string.inspected for string in tower.strings.values())
        checked = list(self._classes) if 0 < inspected == len(tower.strings) else []
        gone = _not_seen(tower, earlier, checked)
        detail = TowerPassed(
            pass_id=tower.pass_id,
            first_pts_seconds=tower.first.pts_seconds,
            last_pts_seconds=tower.last.pts_seconds,
            classes_checked=checked,
            strings_seen=len(tower.strings),
            strings_inspected=inspected,
            sides_seen=sorted(tower.sides_seen),
            defect_ids=[defect.found.defect_id for defect in tower.defects],
            model_versions=self._model_versions,
            position=tower.position,
            defects_not_seen=[finding.first_defect_id for finding in gone],
            nearest_m=None if tower.nearest_m is None else round(tower.nearest_m, 1),
            **tower.ids,
        )
        found = [defect.finding for defect in tower.defects if defect.finding]
        return Event(tower.last, detail, (*found, *gone), tower.span)
