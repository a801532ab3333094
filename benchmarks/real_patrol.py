"""Tower names on the real patrol, and defect events on pans across real missing discs.

.venv/bin/python -m benchmarks.real_patrol
"""

import json
import os
import tempfile
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import numpy as np

from pylonsight_models.detections import centres
from pylonsight_models.training.evaluation import on_defects
from tests.support.real_patrol import corners, score_names, val_photos, write_pan
from tests.support.servers import json_lines, server_process


def names(patrol: Path, known_from: str, *options: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as data:
        command = "enroll" if known_from == "enrol" else "import"
        json_lines("towers", command, patrol / known_from, "--data", data, *options)
        started = time.monotonic()
        events = json_lines("stream", patrol / "flight", "--data", data, *options)
    return {
        "known_from": known_from,
        "options": options,
        **asdict(score_names(events, patrol / "expected.csv")),
        "defect_events": sum("defect_found" in event for event in events),
        "stream_seconds": round(time.monotonic() - started, 1),
    }


def pans(dvdi: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, server_process(Path(folder, "data")) as server:
        for photo in val_photos(dvdi):
            discs, clip = photo.boxes_of("disc_missing"), Path(folder, "pan.mp4")
            if not len(discs):
                continue
            y = np.clip(centres(discs)[0, 1] - 540, 0, photo.height - 1080)
            path = write_pan(clip, photo.read(), (1920, 1080), (0, y), (photo.width - 1920, y))
            boxes = [
                corners(event["defect_found"]["box"])
                + np.tile(path[round(event["pts_seconds"] * 30)], 2)
                for event in json_lines("stream", clip, "--server", server.listen)
                if "defect_found" in event
            ]
            on = on_defects(np.reshape(boxes, (-1, 4)), discs)
            found = int(on.any(0).sum())
            counts.update(
                discs=len(discs),
                found=found,
                repeated=int(on.sum()) - found,
                other_events=int((~on.any(1)).sum()),
            )
    return counts


if __name__ == "__main__":
    data = Path(os.environ["PYLONSIGHT_TEST_DATA"])
    for arguments in (["register.csv"], ["enrol"], ["enrol", "--no-gps"]):
        print(json.dumps(names(data / "patrol", *arguments)), flush=True)
    print(json.dumps(pans(data / "photos/dvdi")))
