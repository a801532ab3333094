"""Refusals that a client can act on. The API gives each its gRPC status."""


class RefusedError(Exception):
    pass


class InvalidError(RefusedError):
    """A value, or a picture, that makes no sense."""


class PreconditionError(RefusedError):
    """A message out of turn, or a photo that shows no tower."""


class LimitError(RefusedError):
    pass


class BusyError(RefusedError):
    """The flight has another writer."""


class TakenOverError(RefusedError):
    """The flight has gone to a later call."""


class NoTokenError(RefusedError):
    """None, or one that is unknown or revoked."""


class WrongRoleError(RefusedError):
    pass


class NotFoundError(RefusedError):
    pass


class DamagedError(RefusedError):
    """Part of a recording could not be decoded. The rest was analysed."""


class SilentError(RefusedError):
    """The client has said nothing for too long."""


class StoppingError(RefusedError):
    """The server is shutting down."""
