"""The server's part of the `pylonsight` command. Heavy imports wait until a command runs."""

from pylonsight_server.commands.keeping import backup, restore, secure
from pylonsight_server.commands.serving import embedded, serve

__all__ = ["backup", "embedded", "restore", "secure", "serve"]
