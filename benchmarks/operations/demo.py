"""The demo's patrol as a live source, and the latency of its results."""

import functools
import itertools
import statistics
import time

import av

from pylonsight import Client, Pose, open_source, read_register
from pylonsight.cli.demo import SAMPLE
from tests.support import media
from tests.support.servers import Items


def register():
    return read_register(SAMPLE / "register.csv").towers


def source(seconds=float("inf")):
    video = open_source(SAMPLE / "flight.mp4")
    items = [item for item in video.items() if item.pts_seconds < seconds]
    return Items(items, codec_config=video.opening.codec_config)


@functools.cache
def _without_b_frames(seconds):
    """As a live encoder sends it. The clip's own B-frames would hold each picture for 0.4 s."""
    with av.open(SAMPLE / "flight.mp4") as clip:
        pictures = itertools.islice(clip.decode(video=0), 10 * seconds)
        frames = media.encode((p.to_ndarray(format="rgb24") for p in pictures), 10)
    poses = [item for item in source(seconds).items() if isinstance(item, Pose)]
    return sorted(poses + frames, key=lambda item: item.pts_seconds)


def latencies_ms(address, seconds, **options):
    """From each frame's leaving the source to its result's arrival, with the last status."""
    left, latencies = {}, []

    def note(frame):
        left[frame.pts_seconds] = time.monotonic()

    with Client(address) as client:
        wanted = {"live": True, "frame_results": True, "enroll": False, "on_frame": note}
        for event in client.patrol(Items(_without_b_frames(seconds)), **wanted | options):
            if event.HasField("frame_result"):
                latencies.append(1000 * (time.monotonic() - left[event.pts_seconds]))
    return latencies, event.status


def p95(values):
    return round(statistics.quantiles(values, n=20)[-1], 1)
