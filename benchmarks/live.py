"""Live 1080p30 streams against one server, with the clients on the same machine.

    .venv/bin/python -m benchmarks.live --streams 2 8

The clip pans across inspection photos, so hardware is in view all the time: a worst case.
"""

import argparse
import itertools
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil

from pylonsight_models.arrays import Image
from tests.support import media
from tests.support.real_patrol import val_photos
from tests.support.servers import ServerProcess, command, json_lines, server_process

SECONDS_PER_PHOTO = 5
PHOTOS = 8


def make_clip(data: Path, path: Path) -> None:
    def frames() -> Iterator[Image]:
        photos = (p for p in val_photos(data / "photos/dvdi") if p.width == 2560)
        for photo in itertools.islice(photos, 0, 2 * PHOTOS, 2):
            corners = np.linspace(
                (0, 0), (photo.width - 1920, photo.height - 1080), 30 * SECONDS_PER_PHOTO
            )
            yield from media.pan(photo.read(), 1920, 1080, corners)

    rate = {"x264-params": "bitrate=8000:vbv-maxrate=8000:vbv-bufsize=8000:bframes=0"}
    media.write_video(path, frames(), preset="superfast", **rate)
    # Beside an enrolled tower, so that matching has candidates to weigh.
    fixes = [(39.1706, 110.4422 + n * 2e-7, 90) for n in range(30 * SECONDS_PER_PHOTO * PHOTOS)]
    media.write_srt(path.with_suffix(".SRT"), fixes)


def latency_bound_ms(server: ServerProcess, share: float) -> float:
    """The histogram bucket that holds this share of the live frames."""
    buckets = [
        (float(sample.labels["le"]), sample.value)
        for sample in server.samples()
        if sample.name == "pylonsight_frame_latency_seconds_bucket"
        and sample.labels["mode"] == "live"
    ]
    return 1000 * next(bound for bound, count in buckets if count >= share * buckets[-1][1])


def measure(data: Path, clip: Path, streams: int) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder, server_process(Path(folder, "data")) as server:
        json_lines("towers", "enroll", data / "patrol/enrol", "--server", server.listen)
        process, peak_bytes = psutil.Process(server.process.pid), 0
        process.cpu_percent()
        logs = [Path(folder, f"{n}.jsonl") for n in range(streams)]
        clients = []
        for log in logs:
            with log.open("w") as file:
                arguments = command("stream", clip, "--live", "--json", "--server", server.listen)
                clients.append(subprocess.Popen(arguments, stdout=file))
        while any(client.poll() is None for client in clients):
            peak_bytes = max(peak_bytes, process.memory_info().rss)
            time.sleep(0.2)
        assert not any(client.returncode for client in clients)
        calls = [[json.loads(line) for line in log.read_text().splitlines()] for log in logs]
        finals = [call[-1]["status"] for call in calls]
        passes = [
            event["tower_passed"] for call in calls for event in call if "tower_passed" in event
        ]
        return {
            "streams": streams,
            "backend": server.backend,
            "least_analyses_per_second": round(
                min(s["frames_analysed"] for s in finals) / (SECONDS_PER_PHOTO * PHOTOS), 2
            ),
            "p50_under_ms": latency_bound_ms(server, 0.5),
            "p95_under_ms": latency_bound_ms(server, 0.95),
            "all_under_ms": latency_bound_ms(server, 1),
            "frames_received": sum(s["frames_received"] for s in finals),
            "frames_shed": sum(s["frames_shed"] for s in finals),
            "strings_seen": sum(p["strings_seen"] for p in passes),
            "strings_inspected": sum(p["strings_inspected"] for p in passes),
            "server_cores": round(process.cpu_percent() / 100, 2),
            "server_peak_mb": round(peak_bytes / 1e6),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, nargs="+", default=[2, 8])
    parser.add_argument("--clip", type=Path, default=Path("runs/live.mp4"), help="made if missing")
    arguments = parser.parse_args()
    data = Path(os.environ["PYLONSIGHT_TEST_DATA"])
    if not arguments.clip.with_suffix(".SRT").exists():
        arguments.clip.parent.mkdir(parents=True, exist_ok=True)
        make_clip(data, arguments.clip)
    for streams in arguments.streams:
        print(json.dumps(measure(data, arguments.clip, streams)), flush=True)


if __name__ == "__main__":
    main()
