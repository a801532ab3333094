"""The peer: Ultralytics YOLO26n on OpenVINO INT8, with SAHI's slices. `make bench` runs it.

It needs an environment of its own, with `peer-requirements.txt`. Ultralytics is AGPL-3.0, so
nothing of Pylonsight imports this file, and this file imports nothing of Pylonsight.

    python benchmarks/peer.py WORK CLIP...

For each clip it prints a JSON line with its CPU seconds. The weights are untrained, so it finds no
boxes, and spends nothing on merging, tracking or naming them.
"""

import itertools
import json
import math
import os
import sys
import time
from pathlib import Path

WORK, *CLIPS = map(Path, sys.argv[1:])
WORK.mkdir(parents=True, exist_ok=True)
# Before any import: no usage reports, no checks for a network, and no downloads.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=str(WORK))
sys.modules["openvino_telemetry"] = None

import av
import cv2
import torch
from av.video.reformatter import VideoReformatter
from sahi.slicing import get_slice_bboxes
from ultralytics import YOLO, settings
from ultralytics.utils.export.openvino import torch2openvino

DETECTIONS_PER_SECOND, SLICINGS_PER_SECOND = 5, 1
FRAME_SHAPE, TILE_PX, OVERLAP = (384, 640), 512, 0.1
BATCH = 3
"""The quickest of 1, 3 and 15 on one core, by a little."""


def int8(shape: tuple[int, int], batch: int, sample: Path) -> YOLO:
    """What `export(quantize=8)` gives, without the data set that it would download."""
    folder = WORK / f"yolo26n_{shape[0]}x{shape[1]}x{batch}_openvino_model"
    if not (folder / "model.xml").exists():
        model = YOLO("yolo26n.yaml")
        traced = []
        model.add_callback("on_export_end", lambda exporter: traced.append(exporter.model))
        Path(model.export(format="openvino", imgsz=shape, batch=batch)).rename(folder)
        with av.open(str(sample)) as video:
            frames = itertools.islice(video.decode(video=0), 0, 60, 20)
            images = [f.to_ndarray(width=shape[1], height=shape[0], format="rgb24") for f in frames]
        inputs = [torch.tensor(i).permute(2, 0, 1).repeat(batch, 1, 1, 1) / 255 for i in images]
        for stale in folder.glob("yolo26n.*"):
            stale.unlink()
        data = [batch.numpy() for batch in inputs]
        torch2openvino(traced[0], inputs[0], folder, quantize=8, calibration_dataset=data)
    return YOLO(folder, task="detect")


def measure(clip: Path) -> dict[str, float]:
    with av.open(str(clip)) as video:
        stream = video.streams.video[0]
        stream.thread_count = 1
        width, height = stream.cctx.width, stream.cctx.height
        tiles = get_slice_bboxes(height, width, TILE_PX, TILE_PX, False, OVERLAP, OVERLAP)
        whole, sliced = int8(FRAME_SHAPE, 1, clip), int8((TILE_PX, TILE_PX), BATCH, clip)
        scaler, detected, tiled, started = VideoReformatter(), -1, -1, None
        for frame in itertools.chain([None], video.decode(stream)):
            # The first round compiles the networks, and is not timed.
            frame = frame or av.VideoFrame(width, height, "yuv420p")
            seconds = frame.time if started else -1
            slot = math.floor(seconds * DETECTIONS_PER_SECOND + 0.01)
            if slot != detected:
                detected = slot
                small = scaler.reformat(frame, 640, 360, "bgr24", threads=1).to_ndarray()
                whole.predict(small, imgsz=FRAME_SHAPE, verbose=False)
            slot = math.floor(seconds * SLICINGS_PER_SECOND + 0.01)
            if slot != tiled or not started:
                tiled, image = slot, frame.to_ndarray(format="bgr24", threads=1)
                parts = [image[top:bottom, left:right] for left, top, right, bottom in tiles]
                for first in range(0, len(parts), BATCH):
                    sliced.predict(parts[first : first + BATCH], imgsz=TILE_PX, verbose=False)
            started = started or time.process_time()
    return {"cpu_seconds": time.process_time() - started, "tiles": len(tiles)}


if __name__ == "__main__":
    os.chdir(WORK)
    settings.update({"sync": False})
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    for path in CLIPS:
        print(json.dumps(measure(path)), flush=True)
