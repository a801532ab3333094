"""An analysed frame's boxes, as clients are shown them."""

from collections.abc import Sequence

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import TOWER
from pylonsight_models.detections import Detections, iou
from pylonsight_server.events import Box, Detection, Event, FrameResult
from pylonsight_server.ingest.frames import Frame


def frame_result(
    frame: Frame,
    detections: Detections,
    thresholds: dict[str, float],
    towers: Sequence[tuple[dict[str, str], Boxes]],
) -> Event:
    """`towers` is the ids and the box of each that is tracked."""

    def ids(xyxy: Boxes) -> dict[str, str]:
        return next((ids for ids, box in towers if iou(xyxy[None], box[None]).item() > 0.7), {})

    shown = detections.above(thresholds)
    boxes = [
        Detection(
            str(kind), round(float(score), 3), Box.of(xyxy), **ids(xyxy) if kind == TOWER else {}
        )
        for kind, score, xyxy in zip(shown.labels, shown.scores, shown.xyxy, strict=True)
    ]
    return Event(frame.moment, FrameResult(frame.picture.width, frame.picture.height, boxes))
