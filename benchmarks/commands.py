"""The wall time of each command, on a usual input and on ten times as much.

.venv/bin/python -m benchmarks.commands
"""

import json
import os
import shutil
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.side_by_side import settled
from tests.support import media
from tests.support.servers import run, server_process

TOWERS, TEMPLATES, PHOTOS, LOG_MINUTES = 1000, 4, 5, 3


def timed(*arguments: object) -> float:
    started = time.monotonic()
    run(*arguments)
    return round(time.monotonic() - started, 1)


def copied(photos: list[Path], folder: Path) -> Path:
    for photo in photos:
        (folder / photo.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copy(photo, folder / photo.parent.name)
    return folder


def measure(patrol: Path, work: Path, times: int) -> dict[str, float]:
    register, log = work / "register.csv", work / "log.SRT"
    rows = (f"T{n},{40 + n // 100 / 100},{5 + n % 100 / 250}\n" for n in range(TOWERS * times))
    register.write_text("tower_id,latitude,longitude\n" + "".join(rows))
    media.write_srt(log, [(45, 10 + n * 1e-6, 0) for n in range(1800 * LOG_MINUTES * times)])
    templates = copied(sorted(patrol.glob("enrol/*/*"))[: TEMPLATES * times], work / "enrol")
    photos = copied(sorted(patrol.glob("flight/*"))[: PHOTOS * times], work / "photos")
    started = time.monotonic()
    with server_process(work / "data") as server:
        ready, on = round(time.monotonic() - started, 1), ("--server", server.listen)
        settled(psutil.Process(server.process.pid))
        return {
            "times": times,
            "serve": ready,
            "--help": timed("--help"),
            "probe": timed("probe", log),
            "towers import": timed("towers", "import", register, *on),
            "towers list": timed("towers", "list", *on),
            "towers enroll": timed("towers", "enroll", templates, *on),
            "stream": timed("stream", photos / "flight", "--flight", "f", *on),
            "flights events": timed("flights", "events", "f", *on),
            "flights report": timed("flights", "report", "f", "--output", work / "f.html", *on),
        }


if __name__ == "__main__":
    for factor in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            data = Path(os.environ["PYLONSIGHT_TEST_DATA"], "patrol")
            print(json.dumps(measure(data, Path(folder), factor)), flush=True)
