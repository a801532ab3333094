"""`pylonsight bench`: how many live streams a server holds."""

import itertools
import json
import math
import secrets
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import click
import grpc

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.demo import SAMPLE
from pylonsight.cli.output import count, say
from pylonsight.client import Client
from pylonsight.errors import ServerError, SourceError
from pylonsight.sources import open_source
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO, Frame, OpenFlight

LEAST_ANALYSES_PER_SECOND = 5
_STAGGER_SECONDS = 2


class Recording:
    """The start of a video, held in memory, so that many streams cost the client little."""

    def __init__(self, path: Path, seconds: float) -> None:
        source = open_source(path)
        if source.opening.codec == CODEC_PHOTO:
            raise SourceError(f"{path} is not a video")
        self._items = list(
            itertools.takewhile(
                lambda item: isinstance(item, Pose) or item.pts_seconds < seconds, source.items()
            )
        )
        self.opening: OpenFlight = source.opening
        times = sorted(item.pts_seconds for item in self._items if isinstance(item, Frame))
        if len(times) < 2 or times[-1] == times[0]:
            raise SourceError(f"{path} is too short")
        self.frame_count: int | None = len(times)
        self.fps = (len(times) - 1) / (times[-1] - times[0])
        self.seconds = len(times) / self.fps

    def items(self) -> Iterator[Frame | Pose]:
        return iter(self._items)


@dataclass(frozen=True)
class _Flown:
    latencies: list[float]
    shed: int
    strings: tuple[int, int]
    """Seen, and inspected."""
    uninspected: int


@dataclass(frozen=True)
class Step:
    streams: int
    held: bool
    p50_ms: int | None
    p95_ms: int | None
    """From the reading of a frame to the arrival of its result, both in this client."""
    least_analyses_per_second: float
    frames_shed: int
    strings_seen: int
    strings_inspected: int
    towers_uninspected: int
    """Passes that saw insulator strings and gave none a second look."""


def _fly(client: Client, recording: Recording, flight_id: str, delay_seconds: float) -> _Flown:
    time.sleep(delay_seconds)
    read_at: dict[float, float] = {}
    latencies, passes, shed = [], {}, 0
    for event in client.patrol(
        recording,
        flight_id=flight_id,
        live=True,
        frame_results=True,
        enroll=False,
        reconnect_seconds=0,
        on_frame=lambda frame: read_at.setdefault(frame.pts_seconds, time.monotonic()),
    ):
        if event.HasField("frame_result") and event.pts_seconds in read_at:
            latencies.append(time.monotonic() - read_at.pop(event.pts_seconds))
        elif event.HasField("tower_passed"):
            passes[event.tower_passed.pass_id] = event.tower_passed
        elif event.HasField("status"):
            shed = event.status.frames_shed
    strings = [(p.strings_seen, p.strings_inspected) for p in passes.values()]
    totals = sum(seen for seen, _ in strings), sum(looked for _, looked in strings)
    return _Flown(latencies, shed, totals, sum(seen > 0 == looked for seen, looked in strings))


def _percentile_ms(ranked: Sequence[float], share: float) -> int | None:
    return round(1000 * ranked[math.ceil(share * len(ranked)) - 1]) if ranked else None


def measure(client: Client, recording: Recording, streams: int, bound_ms: float) -> Step:
    """The streams start apart, as aircraft would, so that they do not all meet a tower at once."""
    name = f"bench-{secrets.token_hex(4)}"
    spread = min(_STAGGER_SECONDS * streams, recording.seconds / 8) / streams
    with ThreadPoolExecutor(streams) as threads:
        flights = list(
            threads.map(
                lambda n: _fly(client, recording, f"{name}-{n}", n * spread), range(streams)
            )
        )
    ranked = sorted(seconds for flight in flights for seconds in flight.latencies)
    rate = min(len(flight.latencies) for flight in flights) / recording.seconds
    p95_ms = _percentile_ms(ranked, 0.95)
    keeps_up = rate >= min(LEAST_ANALYSES_PER_SECOND, 0.9 * recording.fps)
    return Step(
        streams,
        keeps_up and p95_ms is not None and p95_ms <= bound_ms,
        _percentile_ms(ranked, 0.5),
        p95_ms,
        round(rate, 2),
        sum(flight.shed for flight in flights),
        sum(flight.strings[0] for flight in flights),
        sum(flight.strings[1] for flight in flights),
        sum(flight.uninspected for flight in flights),
    )


def next_count(held: int, failed: int | None, most: int) -> int | None:
    """Double until a step fails, then halve the gap."""
    streams = min(max(2 * held, 1), most) if failed is None else (held + failed) // 2
    return streams if streams > held else None


def _line(step: Step) -> str:
    return (
        f"{count(step.streams, 'stream')}: {'held' if step.held else 'NOT held'}; "
        f"p50 {step.p50_ms} ms, p95 {step.p95_ms} ms, {step.least_analyses_per_second} analyses a "
        f"second, {step.frames_shed} frames shed, {step.strings_inspected} of {step.strings_seen} "
        "strings inspected"
    )


@click.command()
@click.argument("video", type=click.Path(exists=True, path_type=Path), required=False)
@click.option(
    "--latency",
    "bound_ms",
    metavar="MS",
    type=click.IntRange(1),
    default=200,
    show_default=True,
    help="The bound on the 95th percentile.",
)
@click.option(
    "--seconds",
    type=click.IntRange(1, 600),
    default=30,
    show_default=True,
    help="How much of the video each step flies.",
)
@click.option(
    "--up-to",
    "most",
    type=click.IntRange(1, 1024),
    default=128,
    show_default=True,
    help="The most streams to try.",
)
@with_server(writes=True)
def bench(
    video: Path | None, bound_ms: int, seconds: int, most: int, connect: Connect, as_json: bool
) -> None:
    """Find how many live copies of VIDEO a server holds. By default it is the demo's clip.

    A step holds if results come within the bound, and every stream is analysed 5 times a second.
    The server stores the flights, as bench-*, and their defects: do not use one with real records.
    """
    recording = Recording(video or SAMPLE / "flight.mp4", seconds)
    held, failed, limit = 0, None, "--up-to"
    with connect() as client:
        backend = client.info().backend
        while streams := next_count(held, failed, most):
            try:
                step = measure(client, recording, streams, bound_ms)
            except ServerError as error:
                if not held:
                    raise
                full = error.code == grpc.StatusCode.RESOURCE_EXHAUSTED
                failed, limit = streams, "the server's --max-streams" if full else str(error)
                continue
            say(json.dumps(asdict(step)) if as_json else _line(step))
            held, failed, limit = (streams, failed, limit) if step.held else (held, streams, "load")
    summary = {"streams_held": held, "latency_ms": bound_ms, "backend": backend, "limit": limit}
    text = f"It holds {count(held, 'live stream')} within {bound_ms} ms on {backend}."
    say(json.dumps(summary) if as_json else f"{text} The limit: {limit}.")
