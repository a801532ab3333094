"""How far each webhook has got through the event log."""

import time

from sqlalchemy import Engine, insert, select, update

from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import webhooks


class Deliveries:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def begin(self, webhook_id: str, serial: int) -> None:
        """A webhook that is known goes on where it was."""
        with writing(self._database) as connection:
            if not connection.execute(select(webhooks).filter_by(webhook_id=webhook_id)).first():
                row = {"webhook_id": webhook_id, "serial": serial, "due_unix_seconds": 0}
                connection.execute(insert(webhooks), row)

    def reached(self, webhook_id: str) -> int:
        with self._database.connect() as connection:
            query = select(webhooks.c.serial).filter_by(webhook_id=webhook_id)
            return int(connection.execute(query).scalar_one())

    def claim(self, webhook_id: str, serial: int, seconds: float) -> bool:
        """Whether this node is the one to deliver what follows `serial`, within these seconds."""
        now = time.time()
        due = update(webhooks).filter_by(webhook_id=webhook_id, serial=serial)
        with writing(self._database, alone=False) as connection:
            due = due.where(webhooks.c.due_unix_seconds <= now)
            return bool(connection.execute(due, {"due_unix_seconds": now + seconds}).rowcount)

    def settle(self, webhook_id: str, serial: int, wait_seconds: float) -> None:
        due = time.time() + wait_seconds if wait_seconds else 0
        own = update(webhooks).filter_by(webhook_id=webhook_id).where(webhooks.c.serial <= serial)
        with writing(self._database, alone=False) as connection:
            connection.execute(own.values(serial=serial, due_unix_seconds=due))
