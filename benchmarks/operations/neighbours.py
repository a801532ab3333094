"""A healthy live flight's latency beside bad clients, and beside open consoles."""

import contextlib
import itertools
import multiprocessing
import os
import random
import subprocess
import tempfile
import threading
import time

import click
import grpc

from benchmarks.operations import demo
from pylonsight import Client, ServerError
from pylonsight_proto.v1 import patrol_pb2
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight, PatrolRequest
from pylonsight_proto.v1.patrol_pb2_grpc import PatrolServiceStub
from tests.support.media import looped, small_clip
from tests.support.servers import Items, fetch, server_process


def _call(channel, mode, frames):
    opening = OpenFlight(codec=patrol_pb2.CODEC_H264, mode=mode, frame_results=True)
    requests = (PatrolRequest(frame=frame) for frame in frames)
    return PatrolServiceStub(channel).Patrol(
        itertools.chain([PatrolRequest(open=opening)], requests)
    )


def never_reads(server, stop):
    with grpc.insecure_channel(server["listen"]) as channel:
        call = _call(channel, patrol_pb2.MODE_RECORDED, looped(small_clip(), 10**9))
        stop.wait()
        call.cancel()


def floods(server, stop):
    """Live and as fast as it can, and again each time that it is refused."""
    with grpc.insecure_channel(server["listen"]) as channel:
        while not stop.is_set():
            with contextlib.suppress(grpc.RpcError):
                list(_call(channel, patrol_pb2.MODE_LIVE, looped(small_clip(), 10**9)))


def sends_damage(server, stop):
    rng, clip = random.Random(0), small_clip(6)
    with Client(server["listen"]) as client:
        for _ in range(1000):
            frames = [Frame.FromString(frame.SerializeToString()) for frame in clip]
            for frame in rng.sample(frames, 3):
                at = rng.randrange(len(frame.data))
                frame.data = frame.data[:at] + rng.randbytes(50) + frame.data[at + 50 :]
            with contextlib.suppress(ServerError):
                list(client.patrol(Items(frames)))
    print("  1,000 damaged videos sent", flush=True)


def watches(server, stop):
    """Asks what the console's live page asks, as often. A browser would be on another machine."""

    def repeat(seconds, method, **request):
        while not stop.wait(seconds * random.uniform(0.9, 1.1)):
            fetch(f"http://{server['http']}/api/{method}", request)

    for seconds, method, request in (
        (0.4, "FlightService/ListFlights", {"only_active": True}),
        (0.45, "FlightService/GetPreview", {"flight_id": server["flight"]}),
        (2, "FlightService/GetFlightMap", {"flight_id": server["flight"]}),
        (5, "ReviewService/ListDefects", {"most": 20}),
    ):
        threading.Thread(target=repeat, args=(seconds, method), kwargs=request).start()


def _elsewhere(neighbours, server, stop):
    os.nice(19)  # Their own work is not the server's.
    for neighbour in neighbours:
        threading.Thread(target=neighbour, args=(server, stop)).start()
    stop.wait()


COMPANY = {"alone": [], "consoles": [watches] * 5, "bad": [never_reads, floods, sends_damage]}


@click.command()
@click.argument("company", type=click.Choice(COMPANY), nargs=-1, required=True)
@click.option("--seconds", default=40)
def main(company, seconds):
    context, pooled = multiprocessing.get_context("spawn"), {}
    with (
        tempfile.TemporaryDirectory() as data,
        server_process(data, stderr=subprocess.DEVNULL) as server,
    ):
        with Client(server.listen) as client:
            client.import_towers(demo.register())
        demo.latencies_ms(server.listen, seconds)  # A warm-up.
        for number, name in enumerate(company):
            where, stop = (
                {"listen": server.listen, "http": server.http, "flight": str(number)},
                context.Event(),
            )
            others = context.Process(target=_elsewhere, args=(COMPANY[name], where, stop))
            others.start()
            time.sleep(3)
            latencies, status = demo.latencies_ms(server.listen, seconds, flight_id=str(number))
            stop.set()
            others.join()
            pooled.setdefault(name, []).extend(latencies)
            print(f"{name}: p95 {demo.p95(latencies)} ms, {status.frames_shed} shed", flush=True)
    print("Over all runs, p95 in ms:", {name: demo.p95(values) for name, values in pooled.items()})


if __name__ == "__main__":
    main()
