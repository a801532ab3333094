"""One writer for each flight, over all nodes."""

import secrets
import time
from dataclasses import dataclass, field

from sqlalchemy import Connection, Engine, delete, insert, select, update

from pylonsight_server.errors import BusyError, TakenOverError
from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import leases

BEAT_SECONDS = 1.0
_DEAD_AFTER_SECONDS = 3.5
_ACTIVE_SECONDS = 10


@dataclass(frozen=True)
class Lease:
    flight_id: str
    station_key: str = ""
    token: str = field(default_factory=lambda: secrets.token_hex(8))

    def beat(self, connection: Connection) -> None:
        """Raises unless it is still held. It then is until the transaction ends."""
        held = update(leases).filter_by(flight_id=self.flight_id, token=self.token)
        beat = held.values(beats=leases.c.beats + 1, beat_unix_seconds=time.time())
        if not connection.execute(beat).rowcount:
            raise TakenOverError(f"a later call has taken flight {self.flight_id} over")


class Leases:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def take(self, lease: Lease) -> None:
        """At once from the same station. Another is watched, to see whether it still lives."""
        first, deadline = None, time.monotonic() + _DEAD_AFTER_SECONDS
        theirs = select(*leases.c["station_key", "token", "beats"]).filter_by(
            flight_id=lease.flight_id
        )
        while True:
            with writing(self._database) as connection:
                holder = connection.execute(theirs.with_for_update()).first()
                first = first or holder
                ours = holder and lease.station_key and holder.station_key == lease.station_key
                if not holder or ours or (holder == first and time.monotonic() > deadline):
                    connection.execute(delete(leases).filter_by(flight_id=lease.flight_id))
                    connection.execute(
                        insert(leases), vars(lease) | {"beats": 0, "beat_unix_seconds": 0}
                    )
                    lease.beat(connection)
                    return
            if time.monotonic() > deadline and holder != first:
                raise BusyError(f"flight {lease.flight_id} is being streamed to another server")
            time.sleep(BEAT_SECONDS / 4)

    def beat(self, lease: Lease) -> None:
        with writing(self._database, alone=False) as connection:
            lease.beat(connection)

    def release(self, lease: Lease) -> None:
        with writing(self._database, alone=False) as connection:
            connection.execute(delete(leases).filter_by(**vars(lease)))

    def active(self) -> set[str]:
        recent = leases.c.beat_unix_seconds > time.time() - _ACTIVE_SECONDS
        with self._database.connect() as connection:
            return set(connection.scalars(select(leases.c.flight_id).where(recent)))

    def ask_for_preview(self, flight_id: str) -> bytes | None:
        """Gives the answer to the last ask."""
        own = select(*leases.c["watched", "preview"]).filter_by(flight_id=flight_id)
        with self._database.connect() as connection:
            row = connection.execute(own).first()
        if row and not row.watched:
            with writing(self._database, alone=False) as connection:
                connection.execute(update(leases).filter_by(flight_id=flight_id), {"watched": True})
        return row.preview if row else None

    def is_watched(self, lease: Lease) -> bool:
        with self._database.connect() as connection:
            return bool(connection.scalar(select(leases.c.watched).filter_by(**vars(lease))))

    def show(self, lease: Lease, preview: bytes) -> None:
        with writing(self._database, alone=False) as connection:
            own = update(leases).filter_by(**vars(lease))
            connection.execute(own, {"watched": False, "preview": preview})
