"""Questions about the server itself."""

import asyncio
from importlib.metadata import version

from pylonsight_proto.v1.server_pb2 import GetServerInfoRequest, Model, ServerInfo
from pylonsight_proto.v1.server_pb2_grpc import ServerServiceServicer
from pylonsight_server.api.status import Context
from pylonsight_server.services import Services


class ServerService(ServerServiceServicer):
    def __init__(self, services: Services) -> None:
        self._services = services

    async def GetServerInfo(self, request: GetServerInfoRequest, context: Context) -> ServerInfo:
        engine = await asyncio.to_thread(self._services.engine)
        return ServerInfo(
            version=version("pylonsight"),
            backend=engine.backend_name,
            fallbacks=engine.fallbacks,
            models=[
                Model(role=role, version=v, precision=engine.precisions[role])
                for role, v in engine.versions.items()
            ],
            defect_classes=engine.defect_thresholds,
        )
