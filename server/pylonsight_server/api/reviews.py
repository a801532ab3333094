"""The calls of those who review defects."""

from collections.abc import AsyncIterator

from pylonsight_models.classes import SEVERITIES
from pylonsight_proto.v1 import review_pb2 as messages
from pylonsight_proto.v1.files_pb2 import Chunk
from pylonsight_proto.v1.review_pb2_grpc import ReviewServiceServicer
from pylonsight_server.access import caller
from pylonsight_server.api import files, requests, responses
from pylonsight_server.api.status import Context, answer
from pylonsight_server.errors import InvalidError
from pylonsight_server.reports.dataset import dataset
from pylonsight_server.reports.file import File
from pylonsight_server.services import Services
from pylonsight_server.store.reviews import VERDICTS, Defect

_USUAL, _MOST = 50, 200
_LONGEST_NOTE = 4000
_CHOICES = {"verdict": (*VERDICTS, ""), "severity": SEVERITIES}


def _message(defect: Defect) -> messages.Defect:
    same = ("defect_id", "tower_id", "severity", "verdict", "phase", "note", "earlier_verdict")
    return messages.Defect(
        **{name: getattr(defect, name) for name in same},
        event=responses.event(defect.event),
        time=responses.timestamp(defect.unix_seconds),
        has_evidence=defect.pictured_unix_seconds is not None,
    )


def _changes(request: messages.DecideRequest) -> dict[str, str]:
    changes = {field.name: value for field, value in request.ListFields() if field.has_presence}
    for name, value in changes.items():
        if name in _CHOICES and value not in _CHOICES[name]:
            raise InvalidError(f"{name} must be one of {', '.join(filter(None, _CHOICES[name]))}")
        if name == "tower_id" or (name == "phase" and value):
            requests.identifier(name, value)
    if len(request.note) > _LONGEST_NOTE:
        raise InvalidError(f"a note is over the limit of {_LONGEST_NOTE:,} characters")
    if not all(c.isprintable() or c in "\n\t" or c > "\x9f" for c in request.note):
        raise InvalidError("a note holds a control character")
    return changes


class ReviewService(ReviewServiceServicer):
    def __init__(self, services: Services) -> None:
        self._reviews = services.reviews

    def _in_full(self, defect_id: str) -> messages.Defect:
        message = _message(self._reviews.one(defect_id))
        for decision in self._reviews.decisions(defect_id):
            time = responses.timestamp(decision.unix_seconds)
            message.decisions.add(reviewer=decision.reviewer, time=time, changes=decision.changes)
        if frame := self._reviews.frame(defect_id, with_jpeg=False):
            message.frame.width, message.frame.height = frame.width, frame.height
        return message

    async def ListDefects(
        self, request: messages.ListDefectsRequest, context: Context
    ) -> messages.ListDefectsResponse:
        def work() -> messages.ListDefectsResponse:
            equal = {f.name: value for f, value in request.ListFields() if isinstance(value, str)}
            most = min(request.most or _USUAL, _MOST)
            page = self._reviews.page(min(request.cursor, 2**62), most + 1, **equal)
            return messages.ListDefectsResponse(
                defects=map(_message, page[:most]),
                next_cursor=page[most - 1].serial if page[most:] else 0,
            )

        return await answer(context, messages.ListDefectsResponse, work)

    async def GetDefect(
        self, request: messages.GetDefectRequest, context: Context
    ) -> messages.Defect:
        return await answer(context, messages.Defect, lambda: self._in_full(request.defect_id))

    async def Decide(self, request: messages.DecideRequest, context: Context) -> messages.Defect:
        def work() -> messages.Defect:
            reviewer = caller.get().token.name or requests.identifier("reviewer", request.reviewer)
            self._reviews.decide(request.defect_id, reviewer, _changes(request))
            return self._in_full(request.defect_id)

        return await answer(context, messages.Defect, work)

    async def GetEvidence(
        self, request: messages.GetEvidenceRequest, context: Context
    ) -> AsyncIterator[Chunk]:
        def work() -> File:
            if not request.whole_frame:
                return files.picture(self._reviews.crop(request.defect_id))
            frame = self._reviews.frame(request.defect_id)
            return files.picture(frame.jpeg if frame else b"")

        async for chunk in files.chunks(context, work):
            yield chunk

    async def ExportDataset(
        self, request: messages.ExportDatasetRequest, context: Context
    ) -> AsyncIterator[Chunk]:
        async for chunk in files.chunks(context, lambda: dataset(self._reviews)):
            yield chunk
