"""Servers to test against, in this process and in another."""

import http.client
import json
import signal
import subprocess
import sys
import urllib.parse
import urllib.request
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from pylonsight import Client
from pylonsight_proto.v1.patrol_pb2 import CODEC_H264, OpenFlight
from pylonsight_server.app import in_background
from pylonsight_server.services import Services
from pylonsight_server.settings import Settings
from tests.support.painted import PaintedBackend


@dataclass
class Running:
    client: Client
    services: Services
    http: str

    def api(self, method, status=200, **request):
        answer = fetch(f"http://{self.http}/api/{method}", request)
        assert answer[0] == status, answer[2]
        return json.loads(answer[2])

    def metric(self, name, **labels):
        return self.services.metrics.registry.get_sample_value(f"pylonsight_{name}", labels)


@contextmanager
def painted_server(data, max_streams=8, models=None, database="", settings=None, **backend):
    """With `settings`, it has an HTTP port too."""
    more = {} if settings is None else {"http": ("127.0.0.1", 0)} | settings
    with (
        closing(
            Services(data, models, PaintedBackend(**backend), database_url=database)
        ) as services,
        in_background(services, Settings(max_streams=max_streams, **more)) as (address, web),
        Client(address) as client,
    ):
        yield Running(client, services, web)


def fetch(url, body=None, context=None, **headers):
    """The status, headers and body of an answer. A body that is not bytes goes as JSON."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    address = urllib.parse.urlsplit(url).netloc
    connection = (
        http.client.HTTPSConnection(address, context=context)
        if context
        else http.client.HTTPConnection(address)
    )
    with closing(connection):
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(
            "GET" if data is None else "POST", url.partition(address)[2], data, names
        )
        response = connection.getresponse()
        return response.status, response.headers, response.read()


class Items:
    """A source made of ready messages."""

    frame_count = None

    def __init__(self, items, codec=CODEC_H264, **opening):
        self._items, self.opening = items, OpenFlight(codec=codec, **opening)

    def items(self):
        return iter(self._items)


def details(events, kind):
    return [getattr(event, kind) for event in events if event.WhichOneof("detail") == kind]


def command(*arguments):
    return [sys.executable, "-m", "pylonsight", *map(str, arguments)]


def run(*arguments, status=0, timeout=600, **options):
    done = subprocess.run(
        command(*arguments), capture_output=True, text=True, timeout=timeout, **options
    )
    assert done.returncode == status, done.stderr
    return done


def json_lines(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]


@dataclass
class ServerProcess:
    process: subprocess.Popen
    listen: str
    http: str
    backend: str
    precisions: dict

    def get(self, path):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://{self.http}{path}") as response:
            return response.read().decode()

    def samples(self):
        families = text_string_to_metric_families(self.get("/metrics"))
        return [sample for family in families for sample in family.samples]


@contextmanager
def server_process(data, *options, painted=False, **popen):
    """`pylonsight serve`, by default with the shipped weights."""
    arguments = command(
        "serve", "--data", data, "--listen", ":0", "--http", ":0", "--json", *options
    )
    if painted:
        arguments[2], popen["cwd"] = "tests.support.painted_command", Path(__file__).parents[2]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            running = ServerProcess(process, **json.loads(process.stdout.readline()))
            assert (running.backend == PaintedBackend.name) == painted
            yield running
        finally:
            process.send_signal(signal.SIGTERM)
            try:
                process.wait(60)
            finally:
                process.kill()
