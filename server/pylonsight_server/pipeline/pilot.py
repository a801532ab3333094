"""What the pilot should know of the tower that the camera is on."""

from collections.abc import Sequence

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import sides
from pylonsight_server.events import InView
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.passes import Pass

_PATIENCE_SECONDS = 2
_NEAR_SHARE = 0.6
"""Of the frame's height."""
_NEAR_M, _ABEAM = 150, 1.02


def _going_by(frame: Frame, tower: Pass, xyxy: Boxes) -> bool:
    """A tower that is still far ahead is small as a matter of course."""
    if sides(xyxy)[1] >= _NEAR_SHARE * frame.picture.height:
        return True
    if not (frame.pose and tower.tower and tower.tower.place and tower.nearest_m):
        return False
    distance_m = frame.pose.position.distance_m(tower.tower.place.position)
    return _ABEAM * tower.nearest_m < distance_m < _NEAR_M


def in_view(frame: Frame, visible: Sequence[tuple[Pass, Boxes]], sharp: bool) -> InView | None:
    if not visible:
        return None
    tower, xyxy = max(visible, key=lambda pair: sides(pair[1])[1].item())
    first, last = tower.span
    hindrance = ""
    if last - first >= _PATIENCE_SECONDS and _going_by(frame, tower, xyxy):
        inspected = [string.inspected for string in tower.strings.values()]
        if not sharp and not (inspected and all(inspected)):
            hindrance = "blurred"
        elif not (tower.looks or any(inspected)):
            hindrance = "too_small"
    return InView(hindrance=hindrance, **tower.ids)
