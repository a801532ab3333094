"""Live 1080p30 patrols against one server, with the clients on the same machine.

.venv/bin/python -m benchmarks.live --streams 4 6
"""

import argparse
import json
import os
import resource
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

import psutil

from benchmarks import clips
from benchmarks.side_by_side import settled
from pylonsight import Client
from pylonsight.cli.bench import Recording, measure
from tests.support.servers import server_process

BOUND_MS = 200


def fly(clip: clips.Clip, streams: int, options: argparse.Namespace) -> dict[str, object]:
    recording, launched = Recording(clip.video, options.seconds or clip.seconds), time.monotonic()
    serving = "--backend", options.backend, "--max-streams", streams, "--workers", options.workers
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(Path(folder), *serving) as server,
        Client(server.listen) as client,
    ):
        for _ in range(options.workers - 1):
            server.process.stdout.readline()
        ready_seconds, parent = time.monotonic() - launched, psutil.Process(server.process.pid)
        processes = [parent, *parent.children()]
        clip.register_with(client)
        before = sum(map(settled, processes)), time.process_time()
        step = measure(client, recording, streams, BOUND_MS)
        server_seconds = sum(sum(process.cpu_times()[:4]) for process in processes) - before[0]
        client_seconds = time.process_time() - before[1]
        fallbacks = list(client.info().fallbacks)
    return asdict(step) | {
        "clip": clip.folder.name,
        "backend": server.backend,
        "fallbacks": fallbacks,
        "ready_seconds": round(ready_seconds, 1),
        "server_cores": round(server_seconds / recording.seconds, 2),
        "client_cores": round(client_seconds / recording.seconds, 2),
        # Of the largest worker of this run so far, so give --streams in rising order.
        "server_peak_mb": round(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 976.6),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, nargs="+", default=[4, 6])
    parser.add_argument("--backend", default="auto")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seconds", type=float, help="fly only the clip's start")
    parser.add_argument("--hardware", action="store_true", help="fly pans over real photos")
    parser.add_argument("--clips", type=Path, default=Path("runs/clips"), help="made if missing")
    options = parser.parse_args()
    if options.hardware:
        clip = clips.hardware(options.clips, Path(os.environ["PYLONSIGHT_TEST_DATA"]), "1080p")
    else:
        clip = clips.patrol(options.clips, "1080p")
    for streams in options.streams:
        print(json.dumps(fly(clip, streams, options)), flush=True)


if __name__ == "__main__":
    main()
