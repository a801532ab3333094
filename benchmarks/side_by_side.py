"""The CPU cost of Pylonsight, of the peer and of decoding alone, in one run: `make bench`.

All of it runs on one core. A cost is in core-milliseconds for each second of video, and leaves out
the loading of models. Pylonsight's is that of a `serve` process and of its client, over gRPC.
"""

import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

import av
import psutil

from benchmarks import clips
from benchmarks.chart import draw
from benchmarks.clips import Clip
from pylonsight import Client, PatrolEvent, open_source
from pylonsight_models.bundle import open_bundles
from pylonsight_models.predict import open_vision
from pylonsight_server.ingest.decode import VideoDecoder
from pylonsight_server.ingest.frames import Encoding
from tests.support.servers import server_process

DETECTIONS_PER_SECOND, SLICINGS_PER_SECOND = 5, 1
PEER_SLICING = "512:10"


def decoding(clip: Clip) -> float:
    """These give CPU seconds."""
    with av.open(str(clip.video)) as video:
        video.streams.video[0].cctx.thread_count = 1
        started = time.process_time()
        for _ in video.decode(video=0):
            pass
        return time.process_time() - started


def peer(clip: Clip, python: Path, work: Path) -> float:
    arguments = [python, Path(__file__).with_name("peer.py"), work.resolve(), clip.video.resolve()]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(arguments, capture_output=True, text=True, env=environment)
    if done.returncode:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])["cpu_seconds"]


def same_work(clip: Clip) -> float:
    """Detection, and the peer's own tiles, at the peer's rates. Boxes are merged too."""
    pictures = VideoDecoder(Encoding("h264"))
    with (
        open_vision(open_bundles(), "openvino", True, PEER_SLICING, video=True) as vision,
        av.open(str(clip.video)) as video,
    ):
        video.streams.video[0].cctx.thread_count = 1
        detected = tiled = started = None
        for frame in video.decode(video=0):
            slot = math.floor(frame.time * DETECTIONS_PER_SECOND + 0.01)
            if slot == detected:
                continue
            detected, picture = slot, pictures._picture(frame)
            if not started:
                vision.slice(picture, vision.detect(picture, still=False), still=False)
                started, picture = time.process_time(), pictures._picture(frame)
            overview = vision.detect(picture, still=False)
            if (slot := math.floor(frame.time * SLICINGS_PER_SECOND + 0.01)) != tiled:
                tiled = slot
                vision.slice(picture, overview, still=False)
        return time.process_time() - started


def settled(server: psutil.Process) -> float:
    """Its CPU seconds, once it has stopped compiling networks."""
    while server.cpu_percent(0.5) > 5:
        pass
    return sum(server.cpu_times()[:4])


def served(flights: list[Clip], exhaustive: bool = False) -> tuple[float, list[list[PatrolEvent]]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(Path(folder), "--backend", "openvino") as server,
        Client(server.listen) as client,
    ):
        flights[0].register_with(client)
        process = psutil.Process(server.process.pid)
        before = settled(process) + time.process_time()
        events = [list(client.patrol(open_source(f.video), exhaustive=exhaustive)) for f in flights]
        return sum(process.cpu_times()[:4]) + time.process_time() - before, events


def measure(clip: Clip, python: Path, work: Path) -> dict[str, object]:
    seconds = {
        "decoding": decoding(clip),
        "peer": peer(clip, python, work),
        "pylonsight": served([clip])[0],
        "same_work": same_work(clip),
    }
    decode, theirs, ours, same = seconds.values()
    return {
        "clip": clip.folder.name,
        "seconds": round(clip.seconds),
        **{name: round(1000 * value / clip.seconds) for name, value in seconds.items()},
        "ratio": round(theirs / ours, 2),
        "same_work_ratio": round((theirs - decode) / (same - decode), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, required=True, help="the peer's own Python")
    parser.add_argument("--clips", type=Path, default=Path("runs/clips"), help="made if missing")
    parser.add_argument("--chart", type=Path, default=Path("runs/speed.svg"))
    parser.add_argument("--sizes", nargs="+", choices=clips.SIZES, default=clips.SIZES)
    options, data = parser.parse_args(), Path(os.environ["PYLONSIGHT_TEST_DATA"])
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    rows = []
    for size in options.sizes:
        for clip in (clips.patrol(options.clips, size), clips.hardware(options.clips, data, size)):
            rows.append(measure(clip, options.peer, options.clips / "peer"))
            print(json.dumps(rows[-1]), flush=True)
    draw(rows, options.chart)


if __name__ == "__main__":
    main()
