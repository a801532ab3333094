"""The user's choice of which classes are defects."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pylonsight_models.bundle import DETECTOR, SECOND_LOOK, Bundle, defect_thresholds
from pylonsight_models.classes import CLASSES, INSULATOR, SEVERITIES, TOWER, TYPE_PREFIX, class_name

log = logging.getLogger(__name__)

_USUAL_THRESHOLD = 0.5


@dataclass(frozen=True)
class Choice:
    kind: str
    threshold: float | None = None
    severity: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Choice":
        parts = re.fullmatch(
            rf"([^=:]+)(?:=(0?\.\d+))?(?::({'|'.join(SEVERITIES)}))?", text.lower()
        )
        if not parts or (parts[2] and not float(parts[2])):
            raise ValueError(
                f"{text!r} is not CLASS, CLASS=0.6, CLASS:major or CLASS=0.6:major, with a "
                f"threshold between 0 and 1 and a severity from {', '.join(SEVERITIES)}"
            )
        return cls(class_name(parts[1]), float(parts[2]) if parts[2] else None, parts[3])


def with_defects(
    bundles: dict[str, Bundle], chosen: Sequence[Choice], dropped: Sequence[str] = ()
) -> dict[str, Bundle]:
    """The same bundles, with manifests in which `chosen` raise events and `dropped` do not."""
    detector, look = (
        replace(m, thresholds=dict(m.thresholds), defects=dict(m.defects), checked=list(m.checked))
        for m in (bundles[DETECTOR].manifest, bundles[SECOND_LOOK].manifest)
    )
    known = dict.fromkeys([*detector.classes, *look.classes])
    if unknown := {*(choice.kind for choice in chosen), *dropped} - known.keys():
        raise ValueError(f"no class is called {min(unknown)}: there are {', '.join(known)}")
    for choice in chosen:
        # A detector with a threshold of its own for a string's defect was made to judge it.
        judge = (
            look
            if choice.kind in look.classes and choice.kind not in detector.thresholds
            else detector
        )
        usual = judge.thresholds.get(choice.kind, _USUAL_THRESHOLD)
        judge.thresholds[choice.kind] = choice.threshold or usual
        judge.defects[choice.kind] = choice.severity or judge.severity(choice.kind)
        if judge.thresholds[choice.kind] > usual and choice.kind in judge.checked:
            judge.checked.remove(choice.kind)
    for kind in dropped:
        for manifest in (detector, look):
            manifest.thresholds.pop(kind, None)
    changed = {DETECTOR: detector, SECOND_LOOK: look}
    return bundles | {role: Bundle(bundles[role].folder, m) for role, m in changed.items()}


def warn_of_gaps(bundles: dict[str, Bundle]) -> None:
    classes = bundles[DETECTOR].manifest.classes
    if TOWER not in classes:
        log.warning("the detector has no class `tower`, so no tower will be named")
    if INSULATOR not in classes:
        log.warning("the detector has no class `insulator`, so no string will get a second look")
    quiet = [name for name in classes if name not in (*CLASSES, *defect_thresholds(bundles))]
    if quiet := [name for name in quiet if not name.startswith(TYPE_PREFIX)]:
        log.warning("these classes raise no event unless --defect names them: %s", ", ".join(quiet))
