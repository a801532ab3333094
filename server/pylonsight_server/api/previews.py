"""The latest picture of a flight in progress. It is drawn only when someone asks."""

import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from pylonsight_models.picture import jpeg
from pylonsight_proto.v1.flights_pb2 import Preview
from pylonsight_server.api.recent import Recent
from pylonsight_server.priority import give_way
from pylonsight_server.store.leases import Leases
from pylonsight_server.stream.call import Call

_LONGEST_PX = 800
_SHARED_SECONDS = 0.3


class Previews:
    def __init__(self, calls: Mapping[str, Call], leases: Leases) -> None:
        """`calls` is those in progress on this node, by flight id."""
        self._calls, self._leases = calls, leases
        self._painter = ThreadPoolExecutor(1, "preview", give_way)
        self.get = Recent(self._latest, _SHARED_SECONDS).get

    def _latest(self, flight_id: str) -> Preview:
        if call := self._calls.get(flight_id):
            return self._painter.submit(self._draw, call).result()
        return Preview.FromString(self._leases.ask_for_preview(flight_id) or b"")

    def for_other_nodes(self, call: Call) -> bytes:
        return self._painter.submit(self._draw, call).result().SerializeToString()

    def _draw(self, call: Call) -> Preview:
        status, shown = call.status, call.shown
        fields = {"status": asdict(status)} if status else {}
        preview = Preview(silent_seconds=time.monotonic() - call.frame_at, **fields)  # type: ignore[arg-type]
        preview.live = call.opening.live
        if shown:
            picture, result = shown
            preview.jpeg = jpeg(
                picture.scaled(min(1, _LONGEST_PX / max(picture.width, picture.height)))
            )
            preview.MergeFrom(Preview(frame=asdict(result().detail)))  # type: ignore[arg-type]
        return preview

    def close(self) -> None:
        self._painter.shutdown()
