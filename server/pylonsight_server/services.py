"""The parts of a server that all calls share."""

import threading
from collections.abc import Sequence
from pathlib import Path

from pylonsight_models.backends import Backend
from pylonsight_models.bundle import EMBEDDER, judges, open_bundles
from pylonsight_models.defects import Choice, warn_of_gaps, with_defects
from pylonsight_server.access import Access
from pylonsight_server.engine import Engine
from pylonsight_server.feed import EventFeed
from pylonsight_server.gallery.enrolment import embed_again
from pylonsight_server.gallery.index import Gallery
from pylonsight_server.metrics import Metrics
from pylonsight_server.store.database import open_database, trouble
from pylonsight_server.store.deliveries import Deliveries
from pylonsight_server.store.flights import FlightStore
from pylonsight_server.store.history import History
from pylonsight_server.store.leases import Leases
from pylonsight_server.store.register import Register
from pylonsight_server.store.reviews import Reviews
from pylonsight_server.store.templates import TemplateStore
from pylonsight_server.store.tokens import TokenStore
from pylonsight_server.store.towers import TowerStore


class Services:
    def __init__(
        self,
        data: Path,
        models: Path | None = None,
        backend: str | Backend = "auto",
        defects: Sequence[Choice] = (),
        dropped: Sequence[str] = (),
        database_url: str = "",
    ) -> None:
        self._bundles, self._backend = with_defects(open_bundles(models), defects, dropped), backend
        self._database = open_database(data, database_url)
        self.metrics = Metrics()
        self.flights = FlightStore(self._database)
        self.leases = Leases(self._database)
        self.reviews, self.deliveries = Reviews(self._database), Deliveries(self._database)
        self.tokens = TokenStore(self._database)
        self.access = Access(self.tokens)
        self.feed = EventFeed(self.flights)
        self.towers = TowerStore(self._database)
        self.register, self.history = Register(self._database), History(self._database)
        embedder = self._bundles[EMBEDDER]
        self.templates = TemplateStore(self._database, embedder.version)
        self.gallery = Gallery(
            self.towers, embedder.version, embedder.manifest.arguments["dimensions"], self.metrics
        )
        self._engine: Engine | None = None
        self._lock = threading.Lock()

    def engine(self) -> Engine:
        """Loads the models on first use, so that a command that only reads starts quickly."""
        with self._lock:
            if self._engine is None:
                warn_of_gaps(self._bundles)
                engine = Engine(self._bundles, self._backend, self.metrics)
                embed_again(self.templates, engine.vision())
                self._engine = engine
            return self._engine

    @property
    def checked_classes(self) -> list[str]:
        return [kind for kind, judge in judges(self._bundles).items() if kind in judge.checked]

    def database_trouble(self) -> str:
        return trouble(self._database)

    def close(self) -> None:
        with self._lock:
            if self._engine:
                self._engine.close()
        self.gallery.close()
        self._database.dispose()
