"""A separate server process, with the shipped weights."""

import json

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from pycocotools.coco import COCO

from pylonsight import Client, ServerError, open_source
from tests.support import media
from tests.support.painted import ground
from tests.support.servers import json_lines, run, server_process


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    frames = media.pan(ground(1400, 540), 960, 540, [(3 * n, 0) for n in range(120)])
    return media.write_video(tmp_path_factory.mktemp("clip") / "ground.mp4", frames)


def test_it_listens_on_loopback_and_says_what_it_runs(shipped_server):
    assert shipped_server.listen.startswith("127.0.0.1:")
    assert "127.0.0.1:50051" in run("serve", "--help").stdout
    with Client(shipped_server.listen) as client:
        info = client.info()
    assert info.backend == shipped_server.backend in ("openvino", "cuda")
    assert {model.role: model.precision for model in info.models} == shipped_server.precisions


def test_health_and_reflection(shipped_server):
    assert (shipped_server.get("/healthz"), shipped_server.get("/readyz")) == ("ok\n", "ready\n")
    with grpc.insecure_channel(shipped_server.listen) as channel:
        for service in ("", "pylonsight.v1.PatrolService"):
            reply = health_pb2_grpc.HealthStub(channel).Check(
                health_pb2.HealthCheckRequest(service=service)
            )
            assert reply.status == reply.SERVING
        reflected = ProtoReflectionDescriptorDatabase(channel)
        for service in reflected.get_services():
            assert reflected.FindFileContainingSymbol(service).service


def test_a_flight_shows_in_the_metrics(shipped_server, clip):
    events = json_lines("stream", clip, "--server", shipped_server.listen)
    assert events[-1]["status"]["frames_analysed"] == 21, "three of 24 come just before a keyframe"
    assert not any("defect_found" in event for event in events)
    values = {(s.name, *s.labels.values()): s.value for s in shipped_server.samples()}
    assert values["pylonsight_frames_received_total", "recorded"] >= 120
    assert values["pylonsight_frame_latency_seconds_count", "recorded"] >= 21
    # Over bare ground the detector runs only twice a second.
    assert values["pylonsight_batch_size_count", "detect"] >= 8
    for stage in ("decode", "detect", "track", "identify", "inspect", "store"):
        assert values["pylonsight_stage_seconds_count", stage] > 0


@pytest.mark.parametrize("option", ["listen", "http"])
def test_a_port_in_use_is_refused(shipped_server, tmp_path, option):
    ports = {"listen": ":0", "http": ":0", option: getattr(shipped_server, option)}
    done = run(
        "serve", "--data", tmp_path, "--listen", ports["listen"], "--http", ports["http"], status=1
    )
    (line,) = done.stderr.splitlines()
    assert f"cannot listen on {ports[option]}" in line


def test_sigterm_gives_a_live_flight_its_last_status(tmp_path, clip):
    with server_process(tmp_path) as server, Client(server.listen) as client:
        call = client.patrol(open_source(clip), live=True, reconnect_seconds=0)
        next(event for event in call if event.status.frames_analysed)
        server.process.terminate()
        assert any(event.status.finished for event in call)
        with pytest.raises(ServerError, match="stopping"):
            next(call)
        assert server.process.wait(30) == 0


def test_predict_writes_a_coco_file_and_reports_a_bad_photo(tmp_path):
    media.write_photo(tmp_path / "photos/a.jpg", ground(600, 800), orientation=6)
    (tmp_path / "photos/b.jpg").write_text("no")
    done = run(
        "models",
        "predict",
        tmp_path / "photos",
        "--coco",
        tmp_path / "out.json",
        "--json",
        status=1,
    )
    assert "b.jpg: not a JPEG" in done.stderr
    assert json.loads(done.stdout)["images"] == 1
    coco = COCO(tmp_path / "out.json")
    assert coco.dataset["images"] == [{"id": 1, "file_name": "a.jpg", "width": 800, "height": 600}]
    assert coco.cats[1]["name"] == "tower"
