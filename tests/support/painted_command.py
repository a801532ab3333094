"""`pylonsight`, with networks that read painted scenes."""

from pylonsight.cli import main
from pylonsight_server import services
from tests.support.painted import PaintedBackend

services.open_backend = lambda *_, **__: PaintedBackend()

if __name__ == "__main__":
    main()
