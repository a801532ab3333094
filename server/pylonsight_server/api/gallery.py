"""The gallery's calls."""

import asyncio
from collections.abc import AsyncIterator

from pylonsight_proto.v1 import gallery_pb2 as messages
from pylonsight_proto.v1.files_pb2 import Chunk
from pylonsight_proto.v1.gallery_pb2_grpc import GalleryServiceServicer
from pylonsight_proto.v1.geometry_pb2 import Box as BoxMessage
from pylonsight_server.api import files, requests, responses
from pylonsight_server.api.status import Context, answer, reporting
from pylonsight_server.events import Box
from pylonsight_server.gallery.enrolment import enrol
from pylonsight_server.services import Services

_PAGE = 1000


class GalleryService(GalleryServiceServicer):
    def __init__(self, services: Services) -> None:
        self._services, self._towers, self._register = services, services.towers, services.register
        # A decoded photo is large, and patrols need the loop's threads too.
        self._enrolling = asyncio.Semaphore(3)

    def _tower(self, tower_id: str) -> messages.Tower:
        return responses.tower(self._towers.one(tower_id))

    async def Enroll(
        self, request: messages.EnrollRequest, context: Context
    ) -> messages.EnrollResponse:
        def work() -> messages.EnrollResponse:
            tower_id = requests.identifier("tower_id", request.tower_id)
            photo, pose = requests.picture_bytes(request.photo), requests.pose(request.pose)
            vision = self._services.engine().vision()
            xyxy, added = enrol(self._services.templates, vision, tower_id, photo, pose)
            box = BoxMessage(**vars(Box.of(xyxy)))
            return messages.EnrollResponse(tower=self._tower(tower_id), box=box, added=added)

        async with self._enrolling:
            return await answer(context, messages.EnrollResponse, work)

    async def ListTowers(
        self, request: messages.ListTowersRequest, context: Context
    ) -> AsyncIterator[messages.Tower]:
        async with reporting(context):
            after_id, left = request.after_tower_id, request.most or 2**32
            while left:
                most = min(left, _PAGE)
                page = await asyncio.to_thread(self._towers.page, after_id, most, request.search)
                for tower in page:
                    yield responses.tower(tower)
                if len(page) < most:
                    return
                after_id, left = page[-1].tower_id, left - most

    async def GetTemplate(
        self, request: messages.GetTemplateRequest, context: Context
    ) -> AsyncIterator[Chunk]:
        jpeg = self._towers.template_jpeg
        async for chunk in files.chunks(context, lambda: files.picture(jpeg(request.template_id))):
            yield chunk

    async def GetTower(
        self, request: messages.GetTowerRequest, context: Context
    ) -> messages.TowerHistory:
        def work() -> messages.TowerHistory:
            tower, history = self._towers.one(request.tower_id), self._services.history
            defects = history.defects(tower.tower_id)
            return messages.TowerHistory(
                tower=responses.tower(tower),
                templates_by_flight=self._towers.templates_by_flight(tower.tower_id),
                template_ids=self._towers.template_ids(tower.tower_id),
                passes=map(responses.past_pass, history.passes(tower.tower_id)),
                defects=[responses.past_defect(defect, tower.height_m) for defect in defects],
            )

        return await answer(context, messages.TowerHistory, work)

    async def ImportTowers(
        self, request: messages.ImportTowersRequest, context: Context
    ) -> messages.ImportTowersResponse:
        def work() -> messages.ImportTowersResponse:
            done = self._register.take(requests.register(request))
            done.twins.update(self._services.gallery.provisional_twins())
            return messages.ImportTowersResponse(**vars(done))

        return await answer(context, messages.ImportTowersResponse, work)

    async def RenameTower(
        self, request: messages.RenameTowerRequest, context: Context
    ) -> messages.Tower:
        def work() -> messages.Tower:
            new = requests.identifier("new_tower_id", request.new_tower_id)
            self._register.rename(request.tower_id, new)
            return self._tower(new)

        return await answer(context, messages.Tower, work)

    async def MergeTowers(
        self, request: messages.MergeTowersRequest, context: Context
    ) -> messages.Tower:
        def work() -> messages.Tower:
            self._register.merge(request.tower_id, request.into_tower_id)
            return self._tower(request.into_tower_id)

        return await answer(context, messages.Tower, work)

    async def RemoveTowers(
        self, request: messages.RemoveTowersRequest, context: Context
    ) -> messages.Removed:
        def work() -> messages.Removed:
            return messages.Removed(**vars(self._register.remove({*request.tower_ids})))

        return await answer(context, messages.Removed, work)

    async def UndoEnrolment(
        self, request: messages.UndoEnrolmentRequest, context: Context
    ) -> messages.Removed:
        def work() -> messages.Removed:
            flight = self._services.flights.one(request.flight_id)
            return messages.Removed(**vars(self._register.undo(flight.flight_id)))

        return await answer(context, messages.Removed, work)
