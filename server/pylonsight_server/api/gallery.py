"""The gallery's calls."""

import asyncio
from collections.abc import AsyncIterator

from pylonsight_models.bundle import EMBEDDER
from pylonsight_proto.v1.gallery_pb2 import EnrollRequest, EnrollResponse, ListTowersRequest, Tower
from pylonsight_proto.v1.gallery_pb2_grpc import GalleryServiceServicer
from pylonsight_proto.v1.geometry_pb2 import Box as BoxMessage
from pylonsight_server.api import requests, responses
from pylonsight_server.api.status import Context, reporting
from pylonsight_server.events import Box
from pylonsight_server.gallery.enrolment import enrol
from pylonsight_server.services import Services


class GalleryService(GalleryServiceServicer):
    def __init__(self, services: Services) -> None:
        self._services = services
        # A decoded photo is large, and patrols need the loop's threads too.
        self._enrolling = asyncio.Semaphore(3)

    async def Enroll(self, request: EnrollRequest, context: Context) -> EnrollResponse:
        async with reporting(context), self._enrolling:
            return await asyncio.to_thread(self._enrol, request)
        return EnrollResponse()

    def _enrol(self, request: EnrollRequest) -> EnrollResponse:
        tower_id = requests.identifier("tower_id", request.tower_id)
        photo, pose = requests.picture_bytes(request.photo), requests.pose(request.pose)
        engine = self._services.engine()
        enrolled = enrol(
            self._services.towers, engine.vision(), engine.versions[EMBEDDER], tower_id, photo, pose
        )
        box = BoxMessage(**vars(Box.of(enrolled.xyxy)))
        return EnrollResponse(tower=responses.tower(enrolled.tower), box=box, added=enrolled.added)

    async def ListTowers(
        self, request: ListTowersRequest, context: Context
    ) -> AsyncIterator[Tower]:
        async with reporting(context):
            after_id = ""
            while page := await asyncio.to_thread(self._services.towers.page, after_id):
                for tower in page:
                    yield responses.tower(tower)
                after_id = page[-1].tower_id
