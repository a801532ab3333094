"""What the SDK raises. Each message is one line, fit to show to a user."""

import grpc


class PylonsightError(Exception):
    pass


class SourceError(PylonsightError):
    """A video, photo or telemetry file cannot be used."""


class ServerError(PylonsightError):
    """The server refused a call or could not be reached."""

    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        super().__init__(message)
        self.code = code
