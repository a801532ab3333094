"""What is in deploy/, against the tools that read it."""

import json
import math
import os
import shutil
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

import kubernetes_validate
import pytest
import yaml

from pylonsight import Client
from tests.support import line
from tests.support.cluster import DEPLOY
from tests.support.links import Aircraft
from tests.support.programs import find, free_port, listening, wait_for
from tests.support.servers import fetch, json_lines, server_process


def check(name, *arguments, **options):
    done = subprocess.run([find(name), *arguments], capture_output=True, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done


def test_the_alert_rules_pass_their_tests():
    assert (
        b"SUCCESS"
        in check("promtool", "test", "rules", DEPLOY / "prometheus/rules.test.yml").stdout
    )


def test_prometheus_scrapes_a_secured_node_and_every_query_has_data(tmp_path):
    (made,) = json_lines("secure", "--host", "node-a", "--data", tmp_path)
    folder, port = shutil.copytree(DEPLOY / "prometheus", tmp_path / "prometheus"), free_port()
    (viewer,) = json_lines("tokens", "create", "prometheus", "--role", "view", "--data", tmp_path)
    (folder / "token").write_text(viewer["secret"])
    shutil.copy(made["ca"], folder)
    panels = json.loads((DEPLOY / "grafana/dashboard.json").read_text())["panels"]
    queries = [t["expr"].replace("$__rate_interval", "1m") for p in panels for t in p["targets"]]
    rules = yaml.safe_load((folder / "rules.yml").read_text())["groups"][0]["rules"]
    queries += [rule["expr"].rsplit(" ", 2)[0] for rule in rules]

    def has_data(query):
        status, _, body = fetch(
            f"http://127.0.0.1:{port}/api/v1/query?{urlencode({'query': query})}"
        )
        series = json.loads(body)["data"]["result"] if status == 200 else []
        return any(math.isfinite(float(one["value"][1])) for one in series)

    with (
        server_process(tmp_path, painted=True) as node,
        Client(node.listen, token=made["token"], ca=made["ca"]) as client,
    ):
        config = (folder / "prometheus.yml").read_text().replace("10s", "1s")
        (folder / "prometheus.yml").write_text(
            config.replace('"node-a:8080", "node-b:8080"', repr(node.http))
        )
        options = f"--config.file={folder}/prometheus.yml", f"--storage.tsdb.path={tmp_path}/tsdb"
        with listening(
            port, find("prometheus"), *options, f"--web.listen-address=127.0.0.1:{port}"
        ):
            wait_for(lambda: has_data("pylonsight_database_up"))
            list(client.patrol(Aircraft(line.items(1), {})))
            wait_for(lambda: has_data("rate(pylonsight_frame_latency_seconds_count[1m]) > 0"))
            assert [query for query in queries if not has_data(query)] == []
        login = {"Authorization": f"Bearer {viewer['secret']}"}
        context = ssl.create_default_context(cafile=made["ca"])
        check(
            "promtool",
            "check",
            "metrics",
            input=fetch(f"https://{node.http}/metrics", None, context, **login)[2],
        )


def test_compose_accepts_its_file():
    passwords = dict.fromkeys(("POSTGRES_PASSWORD", "GRAFANA_PASSWORD"), "x")
    arguments = "-f", DEPLOY / "compose.yaml", "config", "--format", "json"
    services = json.loads(check("docker-compose", *arguments, env=os.environ | passwords).stdout)[
        "services"
    ]
    mounted = [
        v for service in services.values() for v in service["volumes"] if v["type"] == "bind"
    ]
    assert len(mounted) == 5
    assert all(Path(volume["source"]).exists() for volume in mounted)


@pytest.mark.parametrize("kind", ["cpu", "gpu"])
def test_the_kubernetes_manifests_fit_their_schemas(kind):
    built = check("kustomize", "build", DEPLOY / "kubernetes" / kind).stdout
    for manifest in yaml.safe_load_all(built):
        kubernetes_validate.validate(
            manifest, kubernetes_validate.utils.latest_version(), strict=True
        )
    assert (b"nvidia.com/gpu: 1" in built) == (kind == "gpu")


def test_systemd_accepts_the_unit(tmp_path):
    text = (DEPLOY / "pylonsight.service").read_text().replace("/opt/pylonsight", sys.prefix)
    (tmp_path / "pylonsight.service").write_text(text)
    assert (
        b"pylonsight"
        not in check("systemd-analyze", "verify", tmp_path / "pylonsight.service").stderr
    )
