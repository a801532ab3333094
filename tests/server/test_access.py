"""Tokens, TLS, and other web sites."""

import json
import re
import ssl
import subprocess

import grpc
import pytest
from google.protobuf import descriptor_pool
from grpc import StatusCode
from grpc_health.v1 import health_pb2, health_pb2_grpc

from pylonsight import Client, ServerError
from pylonsight_server.api.server import _NAMES
from pylonsight_server.http.server import HttpServer
from tests.support import line
from tests.support.links import Aircraft
from tests.support.programs import on_both_databases
from tests.support.servers import fetch, json_lines, painted_server, run, server_process

REFLECTION = "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"
FOR_ALL = ("GetServerInfo", "GetCaller", "ServerReflectionInfo")


def roles_for(method):
    """Worked out apart from the server's own table."""
    name = method.rpartition("/")[2]
    if name in FOR_ALL:
        return {"stream", "view", "admin"}
    if name == "Patrol":
        return {"stream", "admin"}
    reads = re.match("Get|List|Watch|Export", name) and name != "ListTokens"
    return {"view", "admin"} if reads or "Service/" not in method else {"admin"}


@pytest.fixture
def secrets(server):
    tokens = server.services.tokens
    made = {role: tokens.create(role, role)[1] for role in ("stream", "view", "admin")}
    made["revoked"] = tokens.create("gone", "admin")[1]
    tokens.revoke("gone")
    server.services.access.read_again()
    return made | {"none": "", "wrong": "pst_wrong", "hash": tokens.all()[2].sha256}


def test_every_method_asks_for_the_right_role(server, secrets):
    services = map(descriptor_pool.Default().FindServiceByName, _NAMES)
    methods = [f"/{s.full_name}/{m.name}" for s in services for m in s.methods]
    assert len(methods) > 25
    with grpc.insecure_channel(server.client.address) as channel:
        for method in (*methods, REFLECTION):
            for role, secret in secrets.items():
                login = [("authorization", f"Bearer {secret}")] if secret else []
                call, code = channel.stream_stream(method)(iter([b""]), metadata=login), None
                try:
                    next(call, None)
                except grpc.RpcError as error:
                    code = error.code()
                call.cancel()
                known = role in ("stream", "view", "admin")
                refusal = StatusCode.PERMISSION_DENIED if known else StatusCode.UNAUTHENTICATED
                assert (code == refusal) == (role not in roles_for(method)), (method, role, code)
        probe = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert probe.status == probe.SERVING


def test_every_route_asks_for_the_right_role(tmp_path, monkeypatch):
    built, start = [], HttpServer.start
    monkeypatch.setattr(HttpServer, "start", lambda self, *a: built.append(self) or start(self, *a))
    with painted_server(tmp_path, settings={}) as server:
        secrets = {r: server.services.tokens.create(r, r)[1] for r in ("stream", "view", "admin")}
        server.services.access.read_again()
        routes = [r for r in built[0].app.router.routes() if r.method != "HEAD"]
        assert len(routes) > 30
        for route in routes:
            path = route.resource.canonical.replace("/console", "/console/main.js")
            for role, secret in (secrets | {"none": ""}).items():
                body = f"token={secret}".encode() if path == "/" else {}
                status, _, _ = fetch(
                    f"http://{server.http}{path}",
                    body if route.method == "POST" else None,
                    Authorization=f"Bearer {secret}",
                )
                allowed = role in roles_for(path) or path in ("/healthz", "/readyz")
                assert (status == (403 if secret else 401)) != allowed, (path, role, status)


@on_both_databases
def test_revoking_ends_a_flight_and_the_last_token_leaves_the_server_shut(server):
    token = server.api("TokenService/CreateToken", name="drone", role="stream")["secret"]
    assert token not in str(server.services.tokens.all())
    source = Aircraft(line.items(2), {1: lambda: server.services.tokens.revoke("drone")}, pace=1)
    with (
        Client(server.client.address, token=token) as drone,
        pytest.raises(ServerError, match="revoked"),
    ):
        list(drone.patrol(source))
    with pytest.raises(ServerError, match="needs a token"):
        list(server.client.towers())


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
        {"Host": "rebound.test"},
    ],
)
def test_another_web_site_is_refused(server, headers):
    for path, body in (("api/FlightService/ListFlights", {}), ("metrics", None)):
        assert fetch(f"http://{server.http}/{path}", body, **headers)[0] == 403


@pytest.mark.parametrize("option", ["--listen", "--http"])
def test_listening_beyond_loopback_needs_tls_and_a_token(tmp_path, option):
    done = run("serve", "--data", tmp_path, option, "0.0.0.0:0", status=1)
    assert "needs TLS and a token: run `pylonsight secure" in done.stderr


def test_one_command_sets_up_tls_and_mutual_tls(tmp_path):
    (made,) = json_lines("secure", "--data", tmp_path, "--host", "truck.test", "--client", "drone")
    ca, own, token = made["ca"], made["client"], made["token"]
    options = ("--client-ca", ca, "--log-format", "json")
    with server_process(tmp_path, *options, painted=True, stderr=subprocess.PIPE) as server:
        with Client(server.listen, token=token, ca=ca, certificate=own) as client:
            assert list(client.patrol(line.source(1, 1), flight_id="f"))[-1].status.finished
        assert json.loads(server.process.stderr.readline())["flight_id"] == "f"
        for login, words in (
            ({}, "needs --ca"),
            ({"ca": ca}, "--certificate"),
            ({"certificate": own}, "not trusted"),
        ):
            with (
                Client(server.listen, token=token, **login) as client,
                pytest.raises(ServerError, match=words),
            ):
                client.info()
        context, url = ssl.create_default_context(cafile=ca), f"https://{server.http}"
        login = {"Authorization": f"Bearer {token}"}
        assert fetch(f"{url}/readyz", None, context)[0] == 200
        assert fetch(f"{url}/metrics", None, context, **login)[0] == 403
        context.load_cert_chain(own)
        assert fetch(f"{url}/metrics", None, context, **login)[0] == 200
    (token,) = json_lines("tokens", "list", "--data", tmp_path)
    assert (token["role"], token["secret"]) == ("admin", "")
    secret_files = [
        path for path in (tmp_path / "tls").iterdir() if b"PRIVATE" in path.read_bytes()
    ]
    assert [path.stat().st_mode & 0o077 for path in secret_files] == [0] * 3
