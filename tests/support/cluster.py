"""Two nodes on PostgreSQL behind HAProxy, as deploy/ has them."""

import signal
import ssl
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pylonsight import Client
from tests.support.programs import find, free_port, listening
from tests.support.servers import fetch, json_lines, server_process

DEPLOY = Path(__file__).parents[2] / "deploy"


@contextmanager
def cluster(folder, postgres, painted=False):
    """Gives a client of the proxy, and what ends the node that has a live flight."""
    data, port, haproxy = ("--database", postgres.new_database()), free_port(), find("haproxy")
    (made,) = json_lines("secure", "--host", "localhost", "--data", folder, *data)
    context, login = ssl.create_default_context(cafile=made["ca"]), f"Bearer {made['token']}"

    def is_busy(node):
        metrics = fetch(f"https://{node.http}/metrics", None, context, Authorization=login)[2]
        return b'streams_active{mode="live"} 1' in metrics

    def end_busy_node(how=signal.SIGKILL):
        (busy,) = filter(is_busy, nodes)
        busy.process.send_signal(how)

    with ExitStack() as stack:
        nodes = [stack.enter_context(server_process(folder, *data, painted=painted)) for _ in "AB"]
        names = {"PROXY_GRPC": f"127.0.0.1:{port}", "PROXY_HTTP": f"127.0.0.1:{free_port()}"}
        for name, node in zip(("NODE_A", "NODE_B"), nodes, strict=True):
            names[name], names[f"{name}_GRPC"] = node.listen.split(":")
            names[f"{name}_HTTP"] = node.http.split(":")[1]
        stack.enter_context(listening(port, haproxy, "-f", DEPLOY / "haproxy.cfg", env=names))
        with Client(f"127.0.0.1:{port}", token=made["token"], ca=made["ca"]) as client:
            yield client, end_busy_node
