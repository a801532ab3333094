"""`pylonsight`, with networks that read painted scenes."""

from pylonsight.cli import main
from pylonsight_server import services
from pylonsight_server.engine import Engine
from tests.support.painted import PaintedBackend

services.Engine = lambda bundles, chosen, metrics: Engine(bundles, PaintedBackend(), metrics)

if __name__ == "__main__":
    main()
