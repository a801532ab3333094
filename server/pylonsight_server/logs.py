"""The server's log, for people or as JSON. A line about a flight carries its id."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime

flight_in_hand: ContextVar[str] = ContextVar("flight_in_hand", default="")


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        flight = f"flight {name}: " if (name := flight_in_hand.get()) else ""
        return f"{self.formatTime(record)} {record.levelname} {flight}{record.message}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "flight_id": flight_in_hand.get(),
            "traceback": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps({name: value for name, value in fields.items() if value})


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Text())
    logging.basicConfig(handlers=[handler], force=True)
    for package in ("pylonsight_server", "pylonsight_models"):
        logging.getLogger(package).setLevel(logging.INFO)
